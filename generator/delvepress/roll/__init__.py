"""Pure functions from a seed and a theme to a dungeon."""
