"""Decides which dungeon to roll: a seed, options and a theme go in, and a rated one comes out."""
