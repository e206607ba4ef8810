# Words on a labyrinth's maps and cover. The legend's other terms are in game.yaml.
players: Player’s map
biomes: Biomes
events: Events, in order
entry: Entry number
chambers: Chambers
description:
  gm: >-
    Map of {{ title }}: 49 Segments, A1 to G7, round the {{ garden }} at D4. Each shows its entry
    number, Biome, size and events. A star marks a relic, and a hexagon a site.
  player: >-
    Player’s map of {{ title }}: 49 Segments, A1 to G7, round the {{ garden }} at D4.
    Each shows only its entry number.
  cover: Cover art for {{ title }}.
