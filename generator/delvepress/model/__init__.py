"""What a dungeon is, once rolled: frozen, complete and free of markup."""
