# Words in key.md, which the wikis share.
# These headings are linked to. Only one made of ASCII letters, digits and hyphens has the same
# anchor everywhere, so any other is printed without its link.
heading:
  map: Map
  rules: Rules
  entries: Entries
  biomes: Biomes
  endings: Endings
  credits: Credits
  biome: "Biome-{{ die }}"
  site: "Site-{{ address }}"
title_and_kind: "{{ title }} ({{ say('game.kind.' ~ kind) }})"
map_of: "Map of {{ title }}"
labyrinth_of: "A labyrinth of {{ world }}, for one player."
relics: Relics
characters: Characters
grid: Each square gives a Segment and the number of its entry.
entries: "Begin at {{ garden }}. Entries are in shuffled order, so that one does not spoil its neighbours."
entry: "Entry {{ number }}"
recipe: If that file is not beside this one, save this under its name
then: Then
direction: {north: north, east: east, south: south, west: west}
side: {west: West, middle: Middle, east: East}
symbol: {feature: ●, danger: ▲, opportunity: ■}
deliver: When you deliver a relic
homecoming: "On delivering the {{ name }}"
win: If you win
lose: If you lose
biomes: Roll a d10 on a Biome’s table for Shifts and returns. An Ambush brings one of its Prowlers.
truth: Truth
inside: Entered from
find_at: {blocked: key at, hidden: clue at}
later_entrance: A later entrance
known_entrance: A later entrance, now known
rumours: All are true.
wandering: Roll a d6.
wandering_nothing: "On {{ first }}{% if first < 6 %}–6{% endif %}, nothing comes."
blank:
  name: Name
  premise: Premise
  contents: Contents
  line: ........................................................
