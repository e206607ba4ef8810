# A pack's index and contact sheet.
language: en
untitled: Dungeons
columns: {title: Dungeon, premise: Premise, kind: Kind, seed: Seed, files: Files}
files:
  zine: zine
  booklet: booklet
  map: map
  handout: handout
  saved: saved
rated: "{{ say('game.difficulty.' ~ label) | lower }}, by simulation"
spoilers: For game masters. These maps show everything.
map_of: "Map of {{ title }}"
