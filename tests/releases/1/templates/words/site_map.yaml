# Words on a site's map. The legend's other terms are in game.yaml.
location: Location
north: N
distance: A mile or more
players: Player’s map
description:
  gm: >-
    Map of {{ title }}. Circles are Features, triangles Dangers and squares Opportunities.
    A ring marks an entrance, and a hexagon a nested site.
  player: Player’s map of {{ title }}. A ring marks the entrance.
  path: "{{ start }} to {{ end }}: {{ say('game.path.' ~ type) }}."
