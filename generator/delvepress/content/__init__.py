"""Reads what people write: recipes, themes and random tables."""
