"""Finds the files that links name, and never one outside a theme's folder."""

import os
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path, PurePosixPath

from delvepress.content.tables.errors import DeadLink, quote
from delvepress.content.tables.link import fold
from delvepress.content.tables.table import FOUNDRY_SUFFIXES, MARKDOWN_SUFFIXES

# A file may lie in a folder that holds much else, such as a home folder.
MAX_FILES_SEARCHED = 20_000


class FolderFiles:
    def __init__(self, root: Path) -> None:
        self.root = root

    def __str__(self) -> str:
        return f"the folder '{self.root.resolve().name}'"

    def note(self, name: str, source: Path) -> Path | None:
        """Finds a note as Obsidian does: by its path from `source`, or by the end of its path."""
        wanted = _note_parts(name)
        if wanted == _note_parts(source.name):
            return source
        beside = os.path.realpath(source.parent / name.replace("\0", ""))
        if ".." in wanted and not Path(beside).is_relative_to(self.root.resolve()):
            raise DeadLink(f"{quote(name)} is outside {self}. Copy it there.")
        if not (namesakes := self._notes.get(wanted[-1])):
            return None
        scores = [_closeness(path, wanted, beside) for path in namesakes]
        if scores.count(max(scores)) > 1:
            cause = f"{len(namesakes)} notes are named {quote(name)}."
            raise DeadLink(f"{cause} Put its folder in the link.")
        return namesakes[scores.index(max(scores))]

    def foundry_files(self) -> list[Path]:
        return [path for path in self._files if path.suffix.lower() in FOUNDRY_SUFFIXES]

    @cached_property
    def _files(self) -> list[Path]:
        """The notes and Foundry files that lie inside the folder, less hidden ones."""
        folders, files, left = [self.root], [], MAX_FILES_SEARCHED
        for folder in folders:
            with suppress(OSError), os.scandir(folder) as listing:
                entries = sorted(islice(listing, left), key=lambda entry: entry.name)
                left -= len(entries)
                for entry in (entry for entry in entries if not entry.name.startswith(".")):
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(folder / entry.name)
                    elif entry.name.lower().endswith(MARKDOWN_SUFFIXES + FOUNDRY_SUFFIXES):
                        files.append(folder / entry.name)
        root = self.root.resolve()
        return [path for path in files if Path(os.path.realpath(path)).is_relative_to(root)]

    @cached_property
    def _notes(self) -> dict[str, list[Path]]:
        notes = defaultdict(list)
        for path in self._files:
            if path.suffix.lower() in MARKDOWN_SUFFIXES:
                notes[fold(path.stem)].append(path)
        return notes


def _note_parts(name: str) -> tuple[str, ...]:
    """The folders and the name of a note, in any letter case and with no extension."""
    path = PurePosixPath("/", fold(name).replace("\\", "/"))
    if path.suffix in MARKDOWN_SUFFIXES:
        path = path.with_suffix("")
    return path.parts[1:] or ("",)


def is_note(path: Path, name: str) -> bool:
    return _note_parts(name)[-1] == fold(path.stem)


def _closeness(path: Path, wanted: tuple[str, ...], beside: str) -> tuple[bool, int]:
    """Ranks namesakes: the one beside the linking note, then by the folders that match."""
    parts = _note_parts(os.path.realpath(path))
    shared = sum(parts[-count:] == wanted[-count:] for count in range(1, len(wanted) + 1))
    return parts == _note_parts(beside), shared
