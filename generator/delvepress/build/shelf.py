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
_JOURNAL = ".delvepress-journal"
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


class Shelf:
    def __init__(self, folder: Path, manifest_name: str = MANIFEST, force: bool = False) -> None:
        self.folder = folder
        self.force = force
        self.written: list[Path] = []
        self.kept: list[Path] = []
        self._manifest_path = folder / manifest_name
        self.manifest = read_manifest(self._manifest_path)
        self._ours = set(self.manifest.files().items())
        # A run that was stopped wrote these, and never got to its manifest.
        self.interrupted = (folder / _JOURNAL).exists()
        with suppress(FileNotFoundError, NotADirectoryError):
            for line in (folder / _JOURNAL).read_text("utf-8", "replace").splitlines():
                sha, _, name = line.partition(" ")
                self._ours.add((name, sha))

    def is_users(self, name: str) -> bool:
        found = file_hash(self.folder / name)
        return found is not None and (name, found) not in self._ours

    def claim(self, name: str, sha: str) -> None:
        """Allows these bytes to be replaced, because the user asked for just that."""
        self._ours.add((name, sha))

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
            path = self.folder / file
            if self.force or not self.is_users(file):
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
                with (self.folder / _JOURNAL).open("a", encoding="utf-8") as journal:
                    journal.write(f"\n{drafted.sha256} {name}")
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
        if old != data:
            write_whole(path, data)
        (self.folder / _JOURNAL).unlink(missing_ok=True)


@contextmanager
def open_shelf(folder: Path, manifest_name: str = MANIFEST, force: bool = False) -> Iterator[Shelf]:
    """Locks the folder for writing. The manifest is written last, and only if all went well."""
    with locked(folder):
        (folder / PARTIAL).unlink(missing_ok=True)
        shelf = Shelf(folder, manifest_name, force)
        yield shelf
        if shelf.manifest.products:
            shelf._close()
