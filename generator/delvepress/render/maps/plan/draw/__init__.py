"""A `Plan` in, its walls, floors, furniture and lettering out, at ten units to a cell."""
