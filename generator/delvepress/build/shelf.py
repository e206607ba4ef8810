"""A folder of our files and its manifest. What the user changed or added there stays theirs."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from pydantic import ValidationError

from delvepress.build.disk import PARTIAL, draft, file_hash, locked, write_whole
from delvepress.errors import InputError, warn
from delvepress.model.record import FORMAT
from delvepress.model.saved import adapter

MANIFEST = "manifest.json"
Files = Iterable[tuple[str, bytes | Iterable[bytes]]]


@dataclass(frozen=True, kw_only=True)
class Product:
    """Files that are made together, such as a zine and its booklet."""

    inputs: str  # a digest of everything that they depend on
    files: dict[str, str]  # SHA-256 by path


@dataclass(kw_only=True)
class Manifest:
    format: int = FORMAT
    about: dict[str, Any] = field(default_factory=dict)
    products: dict[str, Product] = field(default_factory=dict)

    def files(self) -> dict[str, str]:
        return {name: sha for made in self.products.values() for name, sha in made.files.items()}


def is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not (path.is_absolute() or ".." in path.parts or "\\" in name or ":" in name)


def read_manifest(path: Path) -> Manifest:
    """With no readable manifest, every file that is there counts as the user's."""
    try:
        saved = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError):
        return Manifest()
    if isinstance(saved, dict) and type(saved.get("format")) is int and saved["format"] > FORMAT:
        raise InputError(f"{path}: a newer Delvepress wrote this. Upgrade, or use another --out.")
    with suppress(ValidationError):
        manifest: Manifest = adapter(Manifest).validate_python(saved)
        if all(map(is_inside, manifest.files())):
            return manifest
    return Manifest()


def _read_journal(path: Path) -> set[tuple[str, str]]:
    try:
        lines = path.read_text("utf-8", "replace").splitlines()
    except FileNotFoundError:  # another run has just finished
        return set()
    entries = (line.partition(" ") for line in lines)
    return {(name, sha) for sha, _, name in entries if name and is_inside(name)}


class Shelf:
    def __init__(self, folder: Path, manifest_name: str = MANIFEST, force: bool = False) -> None:
        self.folder = folder
        self.force = force
        self.written: list[Path] = []
        self.kept: list[Path] = []
        self._manifest_path = folder / manifest_name
        self.manifest = read_manifest(self._manifest_path)
        # A run that was stopped wrote the files in the journal, and never got to its manifest.
        self._journal = folder / f".delvepress-journal-{self._manifest_path.stem}"
        self.interrupted = self._journal.exists()
        self._left = _read_journal(self._journal) if self.interrupted else set()
        self._ours = {*self.manifest.files().items(), *self._left}
        self._disowned: set[str] = set()

    def is_users(self, name: str) -> bool:
        found = file_hash(self.folder / name)
        return found is not None and (name, found) not in self._ours

    def claim(self, name: str, sha: str) -> None:
        """Allows these bytes to be replaced, because the user asked for just that."""
        self._ours.add((name, sha))

    def disown(self, name: str) -> None:
        """Keeps a file out of the journal, so that it is the user's even if this run is stopped."""
        self._disowned.add(name)

    def intact(self) -> dict[str, str]:
        """The inputs of each product whose files are all as they were written."""
        return {
            name: product.inputs
            for name, product in self.manifest.products.items()
            if all(file_hash(self.folder / file) == sha for file, sha in product.files.items())
        }

    def put(self, name: str, inputs: str, files: Files) -> None:
        hashes = {file: self._write(file, content) for file, content in files}
        self.remove(name, but=hashes)
        self.manifest.products[name] = Product(inputs=inputs, files=hashes)

    def remove(self, name: str, but: Iterable[str] = ()) -> None:
        product = self.manifest.products.pop(name, None)
        for file in sorted(product.files.keys() - but) if product else ():
            if self.force or not self.is_users(file):
                self._delete(file)

    def _delete(self, name: str) -> None:
        path = self.folder / name
        path.unlink(missing_ok=True)
        with suppress(OSError):
            if path.parent != self.folder:
                path.parent.rmdir()

    def _write(self, name: str, content: bytes | Iterable[bytes]) -> str:
        path = self.folder / name
        with draft(self.folder, content) as drafted:
            found = file_hash(path)
            if found == drafted.sha256:
                return drafted.sha256
            if found is None or self.force or (name, found) in self._ours:
                with self._journal.open("a", encoding="utf-8") as journal:
                    journal.write("" if name in self._disowned else f"\n{drafted.sha256} {name}")
                drafted.become(path)
                self.written.append(path)
            else:
                warn(f"Kept {path}, which you changed or added. --force replaces it.")
                self.kept.append(path)
            return drafted.sha256

    def _close(self) -> None:
        self.manifest.products = dict(sorted(self.manifest.products.items()))
        data = adapter(Manifest).dump_json(self.manifest, indent=2) + b"\n"
        path = self._manifest_path
        old = path.read_bytes() if path.exists() else None
        if old and not self.force and not read_manifest(path).products:
            warn(f"Kept {path}, which is not a manifest that can be read. --force replaces it.")
            self.kept.append(path)
            return
        # With the journal gone, what the stopped run left over would pass for the user's.
        for name, sha in sorted(self._left - self.manifest.files().items()):
            if file_hash(self.folder / name) == sha:
                self._delete(name)
        if old != data:
            write_whole(path, data)
        self._journal.unlink(missing_ok=True)


@contextmanager
def open_shelf(folder: Path, manifest_name: str = MANIFEST, force: bool = False) -> Iterator[Shelf]:
    """Locks the folder for writing. The manifest is written last, and only if all went well."""
    with locked(folder):
        (folder / PARTIAL).unlink(missing_ok=True)
        shelf = Shelf(folder, manifest_name, force)
        yield shelf
        if shelf.manifest.products:
            shelf._close()
