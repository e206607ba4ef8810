"""Turns a rolled dungeon into maps, pages and keys. It never rolls content."""
