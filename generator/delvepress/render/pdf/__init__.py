"""Takes a dungeon or a player's view, and gives PDFs as bytes. Start at `press.Press`."""
