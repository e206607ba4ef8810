"""What a run did."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from delvepress.errors import DelvepressError
from delvepress.store.folder import Folder


@dataclass(frozen=True, kw_only=True, slots=True)
class Built:
    """One dungeon's folder. `written` names the files that changed, and `kept` the user's own."""

    folder: Path
    title: str = ""
    command: str = ""  # makes it again
    difficulty: str | None = None
    written: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    error: DelvepressError | None = None
    removed: tuple[str, ...] = ()  # ours, which would have shown the dungeon as it used to be


@dataclass(kw_only=True)
class Extras:
    """What became of the files that dungeons share: the index, anthology, zip and wikis."""

    paths: list[Path] = field(default_factory=list)
    removed: list[Path] = field(default_factory=list)
    held: list[Path] = field(default_factory=list)  # open in another program

    def add(self, folder: Folder[Any], paths: Iterable[Path]) -> None:
        self.paths += paths
        self.removed += (folder.path / name for name in sorted(folder.removed))
        self.held += (folder.path / name for name in sorted(set(folder.held)))


@dataclass(kw_only=True)
class Report:
    dungeons: list[Built] = field(default_factory=list)  # in the recipe's order
    extras: list[Path] = field(default_factory=list)  # the index, anthology, zip and wikis
    removed: list[Path] = field(default_factory=list)  # of those, files that are no longer made

    @property
    def failed(self) -> list[Built]:
        return [built for built in self.dungeons if built.error]
