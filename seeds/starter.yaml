# yaml-language-server: $schema=recipe.schema.json
# One labyrinth to play alone, and three sites to run for friends.
title: Starter Delves
seed: starter
theme: solis@2
paper: a4  # or letter
dungeons:
  - {kind: labyrinth, difficulty: fair}
  - {kind: site, count: 2}
  - {kind: site, scale: region, depth: 1}
