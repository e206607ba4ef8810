theme: solis@1
dungeons:
- kind: labyrinth
  seed: kept
  sites: 1
  playtests: 20
  rerolls:
  - C2
