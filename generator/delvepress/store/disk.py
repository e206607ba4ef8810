"""Writes whole files or none, with one writer to a folder at a time."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from delvepress.errors import DelvepressError, InputError, UnfinishedError, as_typed

DRAFT = ".delvepress-partial"
LOCK = ".delvepress-lock"
Content = bytes | Iterable[bytes]


class UnwritableError(UnfinishedError):
    """The disk refused."""


def unwritable(error: OSError, folder: Path) -> UnwritableError:
    """The error to show. It names the file that was wanted, and never a draft."""
    path = str(error.filename2 or error.filename or folder)
    if Path(path).name.startswith(".delvepress"):
        path = str(Path(path).parent)
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 - Path's can raise
        return held_open([Path(path)])
    return UnwritableError(f"Cannot write to {path}: {error.strerror}.")


def held_open(paths: Iterable[Path]) -> UnwritableError:
    """The error for files that could not be replaced, as on Windows while a viewer shows them."""
    return UnwritableError(
        f"Cannot change {', '.join(map(str, paths))}: permission denied. "
        "If another program has a file open, such as a PDF viewer, close it there."
    )


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    """Refuses a hopeless folder before any work is spent on it."""
    try:
        existing = next(path for path in (out, *out.absolute().parents) if path.exists())
        if not existing.is_dir():
            raise InputError(f"{as_typed('out')}: {existing} is a file. Give a folder.")
        if not os.access(existing, os.W_OK):
            advice = f"Give another {as_typed('out')}."
            raise DelvepressError(f"Cannot write to {existing}: it is read-only. {advice}")
        yield
    except OSError as error:
        raise unwritable(error, out) from None


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_hash(path: Path) -> str | None:
    """A file's SHA-256, or None if there is none. A folder or a link matches no hash."""
    try:
        if path.is_symlink():
            return "link"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        if path.is_dir():  # Windows says only that permission is denied
            return "folder"
        raise


@contextmanager
def drafted(folder: Path, content: Content) -> Iterator[Path]:
    """Writes a temporary file, which is removed unless it is published."""
    draft = folder / DRAFT
    try:
        with draft.open("wb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def publish(draft: Path, path: Path) -> None:
    """Puts a draft in a file's place, in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        _replace(draft, path)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        # Its folder is a link to another disk, and only a move within one disk is a single step.
        with drafted(path.parent, b"") as nearer:
            shutil.copyfile(draft, nearer)
            _replace(nearer, path)


def _replace(draft: Path, path: Path) -> None:
    if path.exists():
        with draft.open("rb+") as file:
            os.fsync(file)  # or a power cut could leave neither the old bytes nor the new
    draft.replace(path)


def write_whole(path: Path, content: bytes) -> None:
    with drafted(path.parent, content) as draft:
        publish(draft, path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other run to finish with a folder. A lock dies with its process."""
    from filelock import FileLock

    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / LOCK):
        try:
            (folder / DRAFT).unlink(missing_ok=True)
            yield
        finally:
            # A run that waits on this file sees it go, and locks a new one.
            with suppress(PermissionError):  # on Windows, filelock removes it
                (folder / LOCK).unlink(missing_ok=True)
