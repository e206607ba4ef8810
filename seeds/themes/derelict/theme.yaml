# An example of another genre: sites aboard a derelict space station. Model-written, CC0.
# Its labyrinths keep the fantasy Biomes and premises of solis.
name: derelict
extends: solis@1
replace: [frames, troubles]
include: [station.yaml, troubles.yaml]

words:
  spot: against the bulkhead
  nook: behind an access panel

tables:
  treasure: {file: salvage.csv, column: Salvage}
  normal: {file: notes.md, table: Corridors}
  hidden: {file: notes.md, table: Hidden ways}
  entrance: {file: notes.md, table: Other ways in}
  blank-title: {file: notes.md, table: Titles}

  # Rows that use a slot are written here, since imported text is never evaluated.
  blocked:
  - text: A pressure door has no power. Fit the battery (<at>), or crank it open, deafeningly.
    key: A charged battery is running nothing but a night light.
  - text: The passage is open to vacuum. Seal it with foam (<at>), or dash across and burst an eardrum.
    key: Somebody has been making sculptures from a can of hull foam.
  - text: A checkpoint wants an officer. Show the purser's badge (<at>), or be sprayed with tracking dye.
    key: The purser's badge is pinned to a toy rabbit.
  - text: A live cable thrashes across the deck. Wear lineman's gloves (<at>), or jump, and fry your radio.
    key: Two lineman's gloves have been inflated and given faces.
  treasure-line:
  - Taped behind a cover plate is <treasure>.
  door:
  - A transit tube opens <spot>, and runs to another ring.
  treasure-rumour:
  - The insurers never paid out on one item at <where>, listed as <treasure>.
  - A tug pilot, cut off in mid-boast, placed <treasure> at <where>.
  - Your scanner keeps returning to <where>, and suggests <treasure>.
  - Divorce papers filed groundside say that <where> holds <treasure>.
  hidden-rumour:
  - The builders billed for more corridor than the plans show near <where>.
  - Crew trackers used to vanish at <where>, usually in pairs.
  - Air pumped to <where> goes somewhere else as well.
  - No child chased as far as <where> was ever caught.
  danger-rumour:
  - The last salvage team's recording ends at <where>.
  - Union rules gave triple pay for any shift at <where>.
  - Every repair drone sent to <where> is marked as running late.
  - Your contract excludes injuries received at <where>, in bold.
  wandering:
  - A catering trolley is taking <2d6> frozen breakfasts to <where>.
  - An empty pressure suit walks to <where>, finishing its owner's round.
  - Two rival salvagers, short of air, will trade anything for directions to <where>.
  - Floor lights ripple towards <where>, guiding an evacuation that ended years ago.
  - A cat in a tiny harness swims through the air, bound for <where>.
  - Something heavy crosses the outer hull, step by step, towards <where>.
