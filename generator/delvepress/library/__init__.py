"""An output folder as a whole: its dungeons and their past versions, its packs, and its tables.

Names go in, never paths, and nothing outside the folder is read or written, even through a link.
"""

from os import PathLike
from pathlib import Path

from delvepress.library.dungeons import Dungeons
from delvepress.library.packs import Packs
from delvepress.library.root import Root
from delvepress.library.tables import Tables
from delvepress.library.themes import Themes


class Library:
    """It holds no state, so any number of processes may each have one for the same folder."""

    def __init__(self, out: str | PathLike[str]) -> None:
        root = Root(Path(out).resolve())
        self.path = root.path
        self.dungeons = Dungeons(root)
        self.tables = Tables(root)
        self.themes = Themes(root, self.tables)
        self.packs = Packs(root, self.dungeons, self.themes)
