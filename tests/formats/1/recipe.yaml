title: Format One
seed: format-one
theme: solis@1
paper: letter
map_style: diagram
formats: [json]
dungeons:
  - {kind: labyrinth, seed: kept, sites: 1, playtests: 20, rerolls: [C2]}
  - kind: site
    seed: kept
    locations: 5
    method: d6
    depth: 2
    entrances: 2
    scale: region
    title: The Salt Door
    rerolls: [3, 3]
    edits:
      2: {name: Net Loft, text: Weighted nets twitch overhead.}
  - {kind: site, seed: kept, theme: theme}
