"""A room and its props in, the columns and furniture that stand in it out."""
