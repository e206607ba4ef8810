"""Reads random tables from the files that game masters already keep.

A reader for each format finds `Draft` tables; `odds` then settles their dice and weights.
"""

from delvepress.content.tables.choose import choose_column, choose_table
from delvepress.content.tables.formats import read_tables
from delvepress.content.tables.table import RandomTable, TableRow

__all__ = ["RandomTable", "TableRow", "choose_column", "choose_table", "read_tables"]
