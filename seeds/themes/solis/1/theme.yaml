# Solis, first edition. Its tables are model-written, and dedicated to the public domain (CC0).
name: solis@1
language: en
world: Solis
garden: Celestial Garden
include:
- rules.yaml
- tables
- biomes
- premises
- frames
- troubles
