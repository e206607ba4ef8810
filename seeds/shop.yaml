# yaml-language-server: $schema=recipe.schema.json
# A book to sell: a PDF, a print shop's two files, a zip for buyers and pictures for the listing.
title: Lantern Country
seed: lantern
theme: solis@2
formats: [pdf, png]   # add vtt for virtual tabletops
book:
  author: Your Name
  publisher: Your Imprint
  rights: |
    Selection and arrangement © Your Name. All rights reserved.
  blurb: |
    Past the last toll gate the maps are out of date, and everyone you meet has a plan that is about to go wrong.

    Here are twelve places to spend an evening, each on four pages and ready to run, and one labyrinth for the night that nobody else turns up.
  # cover: cover.jpg   # a picture beside this file; without one, the cover is drawn for you
  trim: 6x9
  print: true
  seeds: false
dungeons:
  - {kind: site, count: 12}
  - {kind: labyrinth, difficulty: fair, formats: [pdf, png, play]}
