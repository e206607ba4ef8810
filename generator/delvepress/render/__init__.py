"""Takes a frozen dungeon or a player's view, and templates. Gives maps, PDFs, keys and wikis."""
