# yaml-language-server: $schema=recipe.schema.json
# Fifty sites to scatter over a hex map, each with a map for a virtual tabletop.
title: Fifty Places
seed: fifty
theme: solis@2
formats: [svg, md, pdf, png]
dungeons:
  - {kind: site, count: 30}
  - {kind: site, count: 10, locations: 4, method: d6}
  - {kind: site, count: 6, scale: region, entrances: 2}
  - {kind: site, count: 4, blank: true}
