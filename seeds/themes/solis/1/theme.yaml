# Solis, first edition. Its tables are model-written, and dedicated to the public domain (CC0).
name: solis@1
language: en
world: Solis
garden: Celestial Garden
article: the

# For a frame or a room that lacks its own.
words:
  spot: off to one side
  nook: just out of sight
  worker: a labourer
  horn: a cow horn
  food: a pork pie
  garb: a magistrate’s gown
  tool: a long iron crowbar
  light: a storm lantern
  animal: a tabby cat

tables:
  treasure-line:
  - A careful search turns up <treasure>.
  - An earlier visitor left in a hurry, and without <treasure>.
  - Under a layer of dust is <treasure>.
  - Wrapped in oilcloth and wedged out of reach is <treasure>.
  door:
  - A way leads off <spot>, to somewhere else altogether.
  - Steps begin <spot>, and go a long way down.

include:
- rules.yaml
- tables
- biomes
- premises
- frames
- troubles
