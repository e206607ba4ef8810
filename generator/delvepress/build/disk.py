"""Whole files or none, and one writer at a time."""

import errno
import hashlib
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from delvepress.errors import DelvepressError, InputError

PARTIAL = ".delvepress-partial"


class UnwritableError(DelvepressError):
    """The disk refused. What was finished is safe, and the same run can make the rest."""


def unwritable(error: OSError, folder: Path) -> UnwritableError:
    """Names the file that was wanted, and never a draft or a descriptor."""
    path = str(error.filename2 or error.filename or folder)
    if Path(path).name.startswith(".delvepress"):
        path = str(Path(path).parent)
    return UnwritableError(f"Cannot write to {path}: {error.strerror}.")


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    """Refuses a hopeless folder before any work is spent on it."""
    try:
        existing = next(path for path in (out, *out.absolute().parents) if path.exists())
        if not existing.is_dir():
            raise InputError(f"--out: {existing} is a file. Give a folder.")
        if not os.access(existing, os.W_OK):
            raise DelvepressError(f"Cannot write to {existing}: it is read-only. Try --out DIR.")
        yield
    except OSError as error:
        raise unwritable(error, out) from None


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_hash(path: Path) -> str | None:
    """None if nothing is there. A folder or a link is nobody's file, and matches no hash."""
    try:
        if path.is_symlink():
            return "link"
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except IsADirectoryError:
        return "folder"


class Draft:
    """Bytes that are on the disk but have no name yet. Use it while holding the folder's lock."""

    def __init__(self, folder: Path, file: BinaryIO, nameless: bool, hashed: str) -> None:
        self._partial = folder / PARTIAL
        self._file = file
        self._nameless = nameless
        self.sha256 = hashed

    def become(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            # Or a power cut could leave neither the old bytes nor the new.
            os.fsync(self._file.fileno())
        if self._nameless:
            descriptors = os.open("/proc/self/fd", os.O_RDONLY)
            try:
                os.link(str(self._file.fileno()), self._partial, src_dir_fd=descriptors)
            finally:
                os.close(descriptors)
        self._file.close()
        self._partial.replace(path)


def _open_nameless(folder: Path) -> BinaryIO | None:
    """On Linux a file can be written before it is named, so even kill -9 leaves no half."""
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        try:
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666), "wb")
        except OSError as error:
            if error.errno not in (errno.EOPNOTSUPP, errno.EISDIR, errno.EINVAL):
                raise
    return None


@contextmanager
def draft(folder: Path, content: bytes | Iterable[bytes]) -> Iterator[Draft]:
    nameless = _open_nameless(folder)
    try:
        with nameless or (folder / PARTIAL).open("wb") as file:
            hashed = hashlib.sha256()
            for chunk in [content] if isinstance(content, bytes) else content:
                hashed.update(chunk)
                file.write(chunk)
            file.flush()
            yield Draft(folder, file, nameless is not None, hashed.hexdigest())
    finally:
        (folder / PARTIAL).unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with draft(path.parent, content) as drafted:
        drafted.become(path)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits for any other run to finish with a folder. A lock dies with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    if sys.platform != "win32":
        import fcntl

        # Locking the folder itself leaves no lock file in a finished pack.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            held = False
            with suppress(OSError):  # some network disks lock only files
                fcntl.flock(descriptor, fcntl.LOCK_EX)
                held = True
            if held:
                yield
                return
        finally:
            os.close(descriptor)
    from filelock import FileLock

    with FileLock(folder / ".delvepress-lock"):
        yield
