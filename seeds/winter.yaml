# yaml-language-server: $schema=recipe.schema.json
# A pack to publish: one anthology, one zip and a wiki, with one site changed to taste.
title: Winter Delves
seed: winter
theme: solis@2
formats: [svg, md, pdf]
wiki: [obsidian]
anthology: true
zip: true
dungeons:
  - {kind: labyrinth, count: 2, difficulty: fair}
  - {kind: site, count: 10, depth: 1}
  - kind: site
    seed: amber-heron
    title: The Salt Door
    rerolls: [3, 3, 5]
    edits:
      2: {name: Net Loft}
