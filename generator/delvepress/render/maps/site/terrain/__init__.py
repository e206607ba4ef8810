"""Painters: each takes a site's `Ground`, and draws the land beneath its props and symbols."""
