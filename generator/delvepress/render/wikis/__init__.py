"""A pack as the pages of a wiki: which pages there are, then how each wiki wants them."""
