"""The second edition's sites: a plot's pieces on seats, moved by its steps, under one rule.

A frame, a plot and a layout go in, and a format 2 `Site` comes out. `site` is the way in.
"""
