# Words on a floor plan. Its other terms are in game.yaml and site_map.yaml.
door: Door
down: Down
scale: 1 square = 5 feet
description:
  gm: >-
    Floor plan of {{ title }}. Circles are Features, triangles Dangers and squares Opportunities.
    A ring marks an entrance, and a hexagon a nested site.
  player: Player’s floor plan of {{ title }}. A ring marks the entrance.
