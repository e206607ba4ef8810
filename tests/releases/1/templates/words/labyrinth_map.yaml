# Words on a labyrinth's maps and cover. The legend's other terms are in game.yaml.
subtitle: A labyrinth of {{ world }}
players: Player’s map. Begin at D4, the {{ garden }}.
legend:
  events: Events
  sizes: Sizes
  marks: Marks
  relics: Relics
  entry: Entry number
  relic: "{{ relic.coordinate }}: {{ relic.name }}"
description:
  gm: >-
    Map of {{ title }}: 49 Segments, A1 to G7, round the {{ garden }} at D4. Each shows its entry
    number, Biome, size and events. A star marks a relic, and a hexagon a site.
  player: >-
    Player’s map of {{ title }}: 49 Segments, A1 to G7, round the {{ garden }} at D4.
    Each shows only its entry number.
  cover: Cover art for {{ title }}.
