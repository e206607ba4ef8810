name: kept-theme
extends: solis@1
world: Vesper
garden: Lantern Court
replace: [frames]
rules: {candles: 20, brute: {hp: 4}}
biomes:
  salt-orchard: {name: Pale Orchard}
tables:
  treasure: {file: loot.csv, column: Loot}
  smell: [tar, apples, wet dog]
  wandering:
    mode: add
    rows:
      - <name> drives <2d6> geese towards <where>.
frames:
  cellar:
    setting: masonry
    openings: The cellar smells of <smell>.
    feature:
      - {name: Steps, text: Each step is a different height., outer: yes, props: stairs}
      - {name: Coal Hole, text: Daylight falls through a grating.}
      - {name: Larder, text: The shelves are labelled in chalk.}
    danger:
      - {name: Sump, text: The boards over the water are soft.}
      - {name: Boiler Room, text: The boiler groans at every slammed door.}
      - {name: Bottle Store, text: Overripe bottles burst at a touch.}
    opportunity:
      - {name: Safe Room, text: An open safe holds <treasure>.}
      - {name: Trunk Room, text: The trunks are unlocked.}
      - {name: Old Well, text: The bucket brings up <treasure>.}
