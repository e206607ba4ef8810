"""Reads random tables: a user's file goes in, and `RandomTable`s with their odds come out.

The stages, in order:

1. `formats` knows the file by its name and content. `unread` refuses other tools' files by name.
2. One of the `readers` finds `Draft` tables in it, with `layout` to tell rolls from results and
   `cells` to read a die, a roll or a result.
3. `catalog` joins, selects and names the drafts. `stated_die` gives each its die, and `odds` its
   rows. `equal_odds` checks one that has no rolls. A draft that cannot be read with confidence
   becomes a `RefusedTable`.
4. `folder` follows the links between tables, to files that `folder_files` finds.

Where a reader must guess, its threshold is a named constant at the head of its module.
"""

from delvepress.content.tables.choose import choose_column, choose_table
from delvepress.content.tables.folder import TableFolder, read_table_file, read_tables
from delvepress.content.tables.table import RandomTable, RefusedTable, TableFile, TableRow

__all__ = [
    "RandomTable",
    "RefusedTable",
    "TableFile",
    "TableFolder",
    "TableRow",
    "choose_column",
    "choose_table",
    "read_table_file",
    "read_tables",
]
