"""Turns names into paths inside the output folder, and refuses all others."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path

from delvepress.errors import InputError
from delvepress.store.manifest import is_inside
from delvepress.store.names import slug


class MissingError(InputError):
    """The output folder has nothing of that name."""


class ConflictError(InputError):
    """Something was changed since the version that a change was made to."""


class FieldError(InputError):
    """Faults in a form's values. `args` are the whole message, and the faults by field."""

    def __str__(self) -> str:
        return str(self.args[0])

    @staticmethod
    def of(field: str, message: str) -> "FieldError":
        return FieldError(message, {field: message})


@dataclass(frozen=True)
class Root:
    path: Path  # with no link in it

    def holds(self, path: Path) -> bool:
        return "\0" not in str(path) and Path(os.path.realpath(path)).is_relative_to(self.path)

    def at(self, *names: str) -> Path:
        """A path that need not exist. Each name may have slashes."""
        path = self.path.joinpath(*names)
        if not (all(name and is_inside(name) for name in names) and self.holds(path)):
            raise MissingError(f"'{'/'.join(names)}' is not in the output folder.")
        return path

    def folder(self, *names: str) -> Path:
        """A folder in which any file may be read or written, since no link in it leads out."""
        folders = [path := self.at(*names)]
        for folder in folders:
            for entry in os.scandir(folder) if os.path.isdir(folder) else ():  # noqa: PTH112 - Path's can raise
                if entry.is_dir(follow_symlinks=False):
                    folders.append(Path(entry))
                if (entry.is_symlink() or entry.is_dir()) and not self.holds(Path(entry)):
                    name = self.name_of(Path(entry))
                    raise InputError(f"{name} is a link that leads out of the output folder.")
        return path

    def find(self, *patterns: str) -> list[Path]:
        """The files that match, less hidden ones."""
        found = sorted(path for pattern in patterns for path in self.path.glob(pattern))
        shown = (path for path in found if "/." not in f"/{self.name_of(path)}")
        return [path for path in shown if self.holds(path) and path.is_file()]

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()


def free_name(text: str, usual: str, taken: Callable[[str], bool]) -> str:
    """A name for a file or a folder that is safe on any system, with a number if need be."""
    stem = slug(text) or usual
    if stem.rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt"):  # Windows' devices
        stem = f"{stem}-{usual}"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(name for name in names if not taken(name))
