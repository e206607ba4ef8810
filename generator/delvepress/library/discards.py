"""Discarded dungeons and packs, which wait in a hidden folder until their owner deletes them."""

import os
from contextlib import suppress

from delvepress.library.root import Root, free_name
from delvepress.store.disk import writing_to

_DISCARDED = ".discarded"


class Discards:
    """Each is at `.discarded/SLOT/NAME`. The slot keeps two of one name apart."""

    def __init__(self, root: Root) -> None:
        self._root = root

    def put(self, name: str) -> None:
        with writing_to(hidden := self._root.at(_DISCARDED)):
            slot = free_name(name, "folder", lambda it: (hidden / it).exists())
            (place := hidden / slot / name).parent.mkdir(parents=True)
            self._root.at(name).rename(place)

    def find(self, *patterns: str) -> list[str]:
        """The folders of the files that matched a pattern before they were discarded."""
        files = (file for it in patterns for file in self._root.path.glob(f"{_DISCARDED}/*/{it}"))
        return sorted(self._root.name_of(file.parent) for file in files if self._root.holds(file))

    @staticmethod
    def old_name(discarded: str) -> str:
        return discarded.split("/", 2)[2]

    def restore(self, discarded: str, name: str) -> None:
        with writing_to(folder := self._root.at(name)):
            folder.parent.mkdir(exist_ok=True)
            self._root.at(discarded).rename(folder)
        with suppress(OSError):
            os.removedirs(self._root.at(discarded).parent)
