"""Takes a dungeon or a player's view, and gives its maps and other art as SVG `Drawing`s."""
