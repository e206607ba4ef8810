"""The versions that a kept dungeon has had, in a hidden folder beside its dungeon.json."""

import gzip
import zlib
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field

from delvepress.content.files import MAX_BYTES
from delvepress.errors import InputError
from delvepress.model.saved import adapter
from delvepress.store.disk import sha256, write_whole

HISTORY = ".history"
ELSEWHERE = "A change made outside this page"
_LOG = "log.json"


@dataclass(frozen=True)
class Version:
    sha: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    change: str  # what made it from the one before
    edited: bool  # as in Provenance


@dataclass
class Log:
    past: list[Version] = field(default_factory=list)  # ends with the present
    future: list[Version] = field(default_factory=list)  # what was undone, the next one last
    to_print: list[str] = field(default_factory=list)  # formats that a change has outdated


class History:
    def __init__(self, folder: Path, present: bytes, edited: bool) -> None:
        """Reads the log. If it does not end with `present`, that is added as a further change."""
        self._folder, self._new, self._dropped = folder / HISTORY, dict[str, bytes](), set[str]()
        self.log = Log()
        with suppress(OSError, ValueError):
            self.log = adapter(Log).validate_json((self._folder / _LOG).read_bytes())
        if not self.log.past or self.log.past[-1].sha != sha256(present):
            self.add(present, ELSEWHERE, edited)

    @property
    def undoes(self) -> str:
        return self.log.past[-1].change if len(self.log.past) > 1 else ""

    @property
    def redoes(self) -> str:
        return self.log.future[-1].change if self.log.future else ""

    def add(self, data: bytes, change: str, edited: bool) -> None:
        self._dropped |= {version.sha for version in self.log.future}
        self._new[sha256(data)] = data
        self.log.past.append(Version(sha256(data), change, edited))
        self.log.future = []

    def undo(self) -> None:
        if not self.undoes:
            raise InputError("There is nothing to undo.")
        self.log.future.append(self.log.past.pop())

    def redo(self) -> None:
        if not self.redoes:
            raise InputError("There is nothing to redo.")
        self.log.past.append(self.log.future.pop())

    def present(self) -> bytes:
        sha = self.log.past[-1].sha
        if sha in self._new:
            return self._new[sha]
        with suppress(OSError, EOFError, zlib.error), gzip.open(self._file(sha)) as file:
            if sha256(data := file.read(MAX_BYTES)) == sha:
                return data
        raise InputError(f"That version is no longer in the dungeon's {HISTORY} folder.")

    def save_versions(self) -> None:
        for sha, data in self._new.items():
            write_whole(self._file(sha), gzip.compress(data, compresslevel=1, mtime=0))

    def save_log(self) -> None:
        write_whole(self._folder / _LOG, adapter(Log).dump_json(self.log))
        for sha in self._dropped - {version.sha for version in self.log.past}:
            self._file(sha).unlink(missing_ok=True)

    def _file(self, sha: str) -> Path:
        return self._folder / f"{sha}.json.gz"
