"""Tells titles, rolls and results apart: rows of cells or lines go in, and drafts come out."""
