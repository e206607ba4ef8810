"""The frozen records of a dungeon, the views that players may see, and the saved format."""
