# yaml-language-server: $schema=recipe.schema.json
# A pack played straight, from the second bundled theme: a labyrinth and six sites.
title: Cold Ground
seed: grim
theme: umbra@1
formats: [svg, md, pdf]
anthology: true
dungeons:
  - {kind: labyrinth, difficulty: fair}
  - {kind: site, frame: barrow}
  - {kind: site, frame: crypt, trouble: restless-dead}
  - {kind: site, count: 3}
  - {kind: site, scale: region}
