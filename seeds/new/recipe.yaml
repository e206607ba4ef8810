# A recipe takes the command line's options, at the top or in an entry.
title: My Delves
seed: my-delves  # change this for different dungeons
theme: solis@2  # an edition gives the same dungeons for good
paper: a4  # or letter
formats: [svg, md, pdf]  # also png, pocket, vtt, dice, play
# wiki: [obsidian]  # or mkdocs, github, mediawiki
# anthology: true  # one PDF of them all
# zip: true

dungeons:
  - {kind: labyrinth, difficulty: fair}
  - {kind: site, count: 4}

  # One dungeon, changed to taste:
  # - kind: site
  #   seed: amber-heron
  #   title: The Salt Door
  #   rerolls: [3]
  #   edits:
  #     2: {name: Net Loft, text: Weighted nets twitch overhead.}
