"""What a run did."""

from dataclasses import dataclass, field
from pathlib import Path

from delvepress.errors import DelvepressError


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


@dataclass(kw_only=True)
class Report:
    dungeons: list[Built] = field(default_factory=list)  # in the recipe's order
    extras: list[Path] = field(default_factory=list)  # the index, anthology, zip and wikis

    @property
    def failed(self) -> list[Built]:
        return [built for built in self.dungeons if built.error]
