# Words in wiki exports. Those of the entries themselves are in key.yaml.
title: Dungeons
untitled: Untitled
# Pages are named after these.
index: Dungeon index
tags: Dungeon tags
rules: Rules of play
other_rules: "Rules of play {{ number }}"
inner_site: "site {{ address }}"

edition:
  gm: The GM's edition, with every secret. Players have an edition of their own.
  player: The players’ edition. Nothing here is a secret.
site_name: "{{ title }}{% if players %} (players){% endif %}"
kinds: {labyrinth: Labyrinths, site: Sites}
menu: {index: Index, rules: Rules, tags: Tags}
recipe: To have the changes too, save this recipe in a file and run delvepress build on it
tagged: Tags
played_by: Played by these rules
play: Play this book in your browser
map_alone: Open the map by itself
player:
  map_of: "Player’s map of {{ title }}"
  start: "You begin at {{ centre }}, the {{ garden }}."
  grid: Each square gives a Segment and the entry to read when you get there.
  entrance: "You enter at {{ label }}."

obsidian:
  tag: "delvepress/{{ tag }}"
mediawiki:
  # Different, so that importing one edition never overwrites the other.
  page: {gm: "{{ name }}", player: "{{ name }} (players)"}
  category: "Dungeons ({{ tag }})"
  about_category: "Dungeons tagged {{ tag }}."
