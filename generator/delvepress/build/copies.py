"""Dungeons that already exist: saved, edited, rerolled or held in memory."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from delvepress.build.disk import sha256
from delvepress.build.names import folder_name
from delvepress.build.provenance import USER, Provenance, provenance_of
from delvepress.build.rolling import reroll_parts
from delvepress.build.shelf import Shelf
from delvepress.content.dungeon_file import DUNGEON_FILE, dungeon_path, parse_dungeon
from delvepress.content.files import read_bytes
from delvepress.errors import InputError
from delvepress.model.labyrinth import Dungeon
from delvepress.model.origin import SiteOptions
from delvepress.model.saved import to_json
from delvepress.model.site import Site


@dataclass(frozen=True, kw_only=True)
class Copy:
    read: Callable[[], bytes]  # when its turn comes, so that a big pack is never held whole
    kind: str
    folder_name: str
    provenance: Provenance
    file: Path | None = None
    rerolled_from: str | None = None  # the file's hash

    @property
    def home(self) -> Path | None:
        """A file under another name has no folder of its own; it gets one beside itself."""
        if self.file and self.file.name != DUNGEON_FILE:
            return self.file.with_name(f"{self.file.stem}-printed")
        return self.file and self.file.parent


def copy_of(dungeon: Dungeon) -> Copy:
    if isinstance(dungeon, Site) and dungeon.address:
        raise InputError("This site lies inside another dungeon. Write that one, which has it.")
    data = to_json(dungeon)
    provenance = Provenance(sha256(data), USER)
    return Copy(
        read=lambda: data, kind=dungeon.kind, folder_name=_name(dungeon), provenance=provenance
    )


def open_copies(paths: Iterable[Path]) -> list[Copy]:
    """Each path is a dungeon.json, its folder, or a folder of such folders."""
    files: list[Path] = []
    for path in paths:
        inner = sorted(path.glob(f"*/{DUNGEON_FILE}")) if path.is_dir() else []
        files += inner if inner and not dungeon_path(path).exists() else [dungeon_path(path)]
    return [_open(file)[0] for file in dict.fromkeys(files)]


def rerolled_copy(path: Path, parts: Sequence[str], theme: str | None) -> Copy:
    copy, dungeon, sha = _open(dungeon_path(path))
    data = to_json(reroll_parts(dungeon, parts, theme))
    provenance = Provenance(sha256(data), USER, copy.provenance.edited)
    return replace(copy, read=lambda: data, provenance=provenance, rerolled_from=sha)


def _open(file: Path) -> tuple[Copy, Dungeon, str]:
    data = read_bytes(file)
    dungeon = parse_dungeon(data, str(file))
    if file.name == DUNGEON_FILE:
        provenance = provenance_of(Shelf(file.parent), data)
    else:
        provenance = Provenance(sha256(data), file.name, edited=True)
    copy = Copy(
        read=partial(read_bytes, file),
        kind=dungeon.kind,
        folder_name=_name(dungeon),
        provenance=provenance,
        file=file,
    )
    return copy, dungeon, sha256(data)


def _name(dungeon: Dungeon) -> str:
    return folder_name(dungeon.seed, dungeon.theme, dungeon.options or SiteOptions())
