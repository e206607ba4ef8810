# Words on the printed pages. The rules are in rules.yaml, and the games' terms in game.yaml.
press: Delvepress
notes: Notes
contents: Contents
page: page
cover:
  labyrinth: "A labyrinth of {{ world }}"
  needs: For one player, with a pencil and a ten-sided die
  site: "An adventure site{{ ' of many miles' if scale == 'region' }}, for any game"
  places: "{{ count }} locations, on {{ maps }} map{{ 's' if maps != 1 }}"
premise: How it began
relics: The relics
characters: Who you may meet
rules: How to play
fog:
  heading: The fog map
  spare: A spare fog map
tracks:
  modifier: Modifier
  hp: HP
  candles: Candles
  charms: Charms
  relics: Relics
  found: found
  home: home
entries:
  heading: The entries
  head: Entries
  then: "Then:"
  size: "{{ say('game.size.' ~ size) }}"
  garden: Safe ground, where every journey begins and ends
  homecoming: When you deliver a relic, read its homecoming, which follows the Biome tables.
  site: A site opens here.
biomes:
  heading: Biome tables
  intro: Roll a d10 here whenever the rules call for an event that no entry gives you.
homecomings:
  heading: Homecomings
  intro: Read each one only when you deliver its relic.
sites:
  heading: Sites
  within: "Inside {{ address }}"
endings:
  heading: Endings
  intro: Read only the one that you have earned.
  win: If you win
  lose: If you lose
spoilers:
  heading: Spoilers overleaf
  warning: >-
    The next page shows the whole labyrinth, with every Biome and every relic.
    Turn it when the game is over, or if you are running it for someone else.
  map: The full map
  sites: The sites in full
back:
  blurb: >-
    {{ segments }} places in the dark, {{ candles }} candles to see them by, and
    {{ relics | length }} relics to carry home to the {{ garden }}.
  rating: Simulated rating
  unrated: This book has not been rated.
  printing: To print and fold
  flip: >-
    Print booklet.pdf at actual size on both sides, flipping on the short edge.
    Fold the stack in half and staple the fold.
site:
  exit: "{{ to }}{{ ' (' ~ say('game.path.' ~ type) | lower ~ ')' if type != 'normal' }}"
  exits: To
  entrance: entrance
  opens: Way in
  holds: Leads into
  wandering: "{{ say('game.wandering') }} (d6)"
  rumours: "{{ say('game.rumours') }} (all true)"
  clock: "{{ say('game.clock') }} (turns)"
  rebuild: Make it again
handout:
  site: Player’s handout
  labyrinth: "Player’s handout · {{ say('zine.cover.labyrinth', world=world) }}"
pocket:
  kind: A pocket site
  map: The map, with each location’s number in its symbol.
  left_out: >-
    Only in zine.pdf:
    {% for name in missing %}{{ say('zine.pocket.missing.' ~ name) }}{{ '.' if loop.last else ', ' }}{% endfor %}
  see: Described there.
  missing:
    rumours: rumours
    wandering: wandering table
    rules: movement rules
    nested: nested sites
  cut: Cut short. The rest is in zine.pdf.
dice:
  heading: The raw dice
  intro: >-
    Every die is a plain d10, to read against your own rulebook. Cover the columns that you have
    not reached. A smaller size drops the last events; roll any others at the table.
  segment: Segment
  entry: Entry
  size: Size
  events: Events
anthology:
  kind: An anthology
  art: A honeycomb of small maps.
  count: >-
    {% if labyrinths %}{{ labyrinths }} labyrinth{{ 's' if labyrinths != 1 }}{% endif %}
    {{- ' and ' if labyrinths and sites }}
    {%- if sites %}{{ sites }} site{{ 's' if sites != 1 }}{% endif %}
  folios: Pages are numbered at the foot, in the middle. A labyrinth also keeps its own numbers.
