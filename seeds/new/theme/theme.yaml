# A theme says only what differs. Its name is its folder's, unless you add `name:`.
# `delvepress check FOLDER` finds its faults.
extends: solis@1

# The names that belong to the source game.
world: Vesper
garden: Lantern Court

tables:
  # A table from a file in this folder: Markdown, CSV, TSV, plain text or Foundry JSON.
  # Without `mode: add` it replaces ours. If the file has several, add `table:` or `column:`.
  treasure: {file: treasure.csv, mode: add}

  # Rows in place may name a <table>, roll <2d6>, or point to a location with <where>.
  wandering:
    mode: add
    rows:
      - <name> is herding <2d6> geese towards <where>, and losing.

biomes:
  salt-orchard: {name: Pale Orchard}

# Any number in the rules. The book and the playtester both follow.
rules:
  candles: 18
