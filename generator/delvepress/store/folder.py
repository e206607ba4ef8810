"""A folder of our files and its manifest. What the user changed or added there stays theirs."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Generic, Self

from delvepress.errors import as_typed, warn
from delvepress.store import disk
from delvepress.store.disk import file_hash
from delvepress.store.manifest import (
    About,
    Manifest,
    Product,
    is_inside,
    parse_manifest,
    read_manifest,
    spare,
)

Files = Iterable[tuple[str, disk.Content]]


def stale(wanted: dict[str, str], intact: dict[str, str]) -> list[str]:
    """The products that must be made, given the inputs of those wanted and of those on disk."""
    return [name for name, inputs in wanted.items() if intact.get(name) != inputs]


class Folder(Generic[About]):
    def __init__(self, path: Path, kind: type[About], force: bool = False) -> None:
        self.path = path
        self.force = force
        self.written: list[str] = []
        self.kept: list[str] = []
        self.removed: list[str] = []
        self.held: list[str] = []  # by another program, so that they could not be changed
        self.manifest: Manifest[About] = read_manifest(path, kind)
        # A run that was stopped wrote the files in the journal, and never got to its manifest.
        self._journal = path / f".delvepress-journal-{Path(kind.FILE).stem}"
        self.interrupted = self._journal.exists() or (path / disk.LOCK).exists()
        self._left = _read_journal(self._journal)
        self._ours = {*self.manifest.files().items(), *self._left}
        self._disowned: set[str] = set()  # kept out of the journal

    @classmethod
    @contextmanager
    def open(cls, path: Path, **options: Any) -> Iterator[Self]:
        """Locks a folder for writing. The manifest is written last, and only if all went well."""
        with disk.locked(path):
            folder = cls(path, **options)
            yield folder
            if folder.manifest.products:
                folder._close()

    def is_users(self, name: str) -> bool:
        """Whether a file is there with other bytes than we wrote."""
        found = file_hash(self.path / name)
        return found is not None and (name, found) not in self._ours

    def intact(self, only: str | None = None) -> dict[str, str]:
        """The inputs of each product whose files are as they were written. With force, none."""
        return {
            name: product.inputs
            for name, product in self.manifest.products.items()
            if not self.force
            and only in (None, name)
            and all(file_hash(self.path / file) == sha for file, sha in product.files.items())
        }

    def intact_files(self) -> dict[str, str]:
        """The hash of each file that is as it was written. With force, none."""
        files = {} if self.force else self.manifest.files()
        return {name: sha for name, sha in files.items() if file_hash(self.path / name) == sha}

    def refresh(self, name: str, inputs: str, make: Callable[[], Files]) -> list[str]:
        """Makes a product if it is stale. Returns the names of its files."""
        if stale({name: inputs}, self.intact(name)):
            self.put(name, inputs, make())
        return list(self.manifest.products[name].files)

    def put(self, name: str, inputs: str, files: Files) -> None:
        """Writes a product's files, and removes those that it no longer has."""
        self.record(name, inputs, {file: self.write(file, content) for file, content in files})

    def record(self, name: str, inputs: str, hashes: dict[str, str]) -> None:
        """Makes a product of files that are already written, given their hashes."""
        self.remove(name, but=hashes)
        self.manifest.products[name] = Product(inputs=inputs, files=hashes)

    def remove(self, name: str, but: Iterable[str] = ()) -> None:
        if product := self.manifest.products.pop(name, None):
            for file in sorted(product.files.keys() - but):
                if self.force or not self.is_users(file):
                    self._delete(file)
                else:
                    advice = "It has left the index, and will not be brought up to date."
                    self._keep(file, "you changed", advice)

    def _delete(self, name: str) -> None:
        path = self.path / name
        with suppress(FileNotFoundError, NotADirectoryError), self._unless_held(name):
            path.unlink()
            self.removed.append(name)
        with suppress(OSError):
            if path.parent != self.path and not _is_link(path.parent):
                path.parent.rmdir()

    @contextmanager
    def _unless_held(self, name: str) -> Iterator[None]:
        """Goes on without a file that Windows will not let go of, and leaves it to the next run."""
        try:
            yield
        except PermissionError:
            if not (sha := file_hash(self.path / name)):
                raise
            self.held.append(name)
            if not self.is_users(name):
                self._note(name, sha)

    def _note(self, name: str, sha: str) -> None:
        with self._journal.open("a", encoding="utf-8") as journal:
            journal.write("" if name in self._disowned else f"\n{sha} {name}")

    def write(self, name: str, content: disk.Content) -> str:
        """Writes a file, unless it is the same or is the user's. Returns the content's hash."""
        with disk.drafted(self.path, content) as draft:
            sha = str(file_hash(draft))
            if file_hash(self.path / name) == sha:
                return sha
            if self.force or not self.is_users(name):
                self._note(name, sha)
                with self._unless_held(name):
                    disk.publish(draft, self.path / name)
                    self.written.append(name)
            else:
                advice = f"{as_typed('force', True)} replaces it."
                self._keep(name, "you changed or added", advice)
        return sha

    def _keep(self, name: str, reason: str, advice: str) -> None:
        warn(f"Kept {self.path / name}, which {reason}. {advice}")
        self.kept.append(name)

    def _close(self) -> None:
        manifest, path = self.manifest, self.path / self.manifest.about.FILE
        manifest.products = dict(sorted(manifest.products.items()))
        data = manifest.to_json()
        old = path.read_bytes() if path.exists() else None
        if old and old != data and not (self.force or parse_manifest(path, type(manifest.about))):
            self._keep(path.name, "is not a manifest that can be read", "Delete it for a new one.")
            disk.write_whole(spare(path), data)
            self._journal.touch()  # so that each run comes here, and warns
            return
        # With the journal gone, what the stopped run left over would pass for the user's.
        for name, sha in sorted(self._left - manifest.files().items()):
            if file_hash(self.path / name) == sha:
                self._delete(name)
        if old != data:
            disk.write_whole(path, data)
        spare(path).unlink(missing_ok=True)
        if not self.held:
            self._journal.unlink(missing_ok=True)


def _is_link(folder: Path) -> bool:
    """Whether it is a link or a junction, which on Windows rmdir would remove even if not empty."""
    return folder.resolve() != folder.parent.resolve() / folder.name


def _read_journal(path: Path) -> set[tuple[str, str]]:
    try:
        lines = path.read_text("utf-8", "replace").splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return set()
    parts = (line.partition(" ") for line in lines)
    return {(name, sha) for sha, _, name in parts if name and is_inside(name)}
