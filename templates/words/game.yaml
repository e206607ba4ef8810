# The games' own terms, shared by maps, pages, keys and wikis.
kind: {labyrinth: Labyrinth, site: Site}
location: {feature: Feature, danger: Danger, opportunity: Opportunity}
path: {normal: Normal, blocked: Blocked, hidden: Hidden, found: 'Hidden, now found'}
scale: {place: Place, region: Region}
size: {poi: Point of Interest, small: Small, standard: Standard}
event:
  prowler: Prowler
  brute: Brute
  hazard: Hazard
  spirit: Spirit
  cache: Cache
  stranger: Stranger
difficulty: {easy: Easy, fair: Fair, hard: Hard}
entrance: Entrance
nested: Nested site
exits: Exits
paths: Paths
clock: Clock
turn: "Turn {{ turn }}"
rumours: Rumours
wandering: Wandering
# Labels for a key or clue in the entry where it lies.
find:
  blocked: "Opens {{ start }}–{{ end }}"
  hidden: "Betrays {{ start }}–{{ end }}"
discord: Discord
biome: Biome
relic: Relic
bearings: Bearings
rating: >-
  {{ say('game.difficulty.' ~ rating.label) }}: won in {{ (rating.win_rate * 100) | round | int }}%
  of {{ rating.games }} simulated games
  {%- if rating.low is not none %}, from {{ (rating.low * 100) | round | int }}% to
  {{ (rating.high * 100) | round | int }}% by route and caution{% endif %}.
  {%- if rating.low is not none and rating.hopeless %} Be warned: it is almost never won.{% endif %}
rebuild: To make this dungeon again
before_changes: as first rolled, before it was changed
short_credits: >-
  {{ say('book.byline') }}Made with Delvepress{{ '; its bundled tables are model-written' if imprint.notice }}.
  After Mythscribe’s Guide for Soliloquists.
credits: "{{ say('book.byline') }}{{ say('game.made_with') }}"
made_with: >-
  Made with Delvepress.{{ ' Its bundled tables are model-written, and free to use under CC0.' if imprint.notice }}
  Labyrinths follow the grid-crawl of In the Shadow of Stars, with house rules that only a machine
  has playtested. Sites follow Mythscribe’s Guide for Soliloquists. Delvepress is not affiliated
  with either.
