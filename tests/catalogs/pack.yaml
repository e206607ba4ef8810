# The seeds that a pack or a difficulty chooses are part of an edition's promise.
seed: catalog
dungeons:
  - {kind: site, count: 25}
  - {kind: site, count: 8, scale: region, depth: 1}
  - {kind: site, count: 6, blank: true}
  - {kind: site, count: 5, seed: own}
  - {kind: site}
  - {kind: labyrinth, count: 12}
  - {kind: labyrinth, seed: amber-heron, difficulty: easy}
  - {kind: labyrinth, seed: amber-heron, difficulty: hard, sites: 0}
  - {kind: labyrinth, count: 2, difficulty: fair}
