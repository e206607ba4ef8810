# A theme says only what differs. Its name is its folder's, unless you add `name:`.
# `delvepress check FOLDER` finds its faults, and docs/themes.md lists every table.
extends: solis@2

# A frame and a trouble of your own, added to ours.
include: [windmill.yaml, goose.yaml]

# The names that belong to the source game.
world: Vesper
garden: Lantern Court

tables:
  # A table from a file in this folder: Markdown, CSV, TSV, plain text or Foundry JSON.
  # Without `mode: add` it replaces ours. If the file has several, add `table:` or `column:`.
  treasure: {file: treasure.csv, mode: add}

  # Rows in place may name a <table>, roll <2d6>, or point to a location with <where>.
  # One of these is the last row of each site's wandering table.
  wandering:
    - <name> is herding <2d6> <livestock> towards <where>, and losing.
    - A lamplighter has been told that <where> is on his round.
    - Two porters are taking a grandfather clock to <where>, on tiptoe.
    - A child with a jam jar is tracking something back to <where>.

  # A table of your own is dealt wherever a row names it.
  livestock: [geese, piglets, tortoises]

biomes:
  salt-orchard: {name: Pale Orchard}

# Any number in the rules. The book and the playtester both follow.
rules:
  candles: 18
