theme: solis@1
dungeons:
- kind: site
  seed: kept
  locations: 5
  method: d6
  depth: 2
  entrances: 2
  scale: region
  rerolls:
  - '3'
  - '3'
  title: The Salt Door
  edits:
    '2':
      name: Net Loft
      text: Weighted nets twitch overhead.
