"""Reads a user's text file, however their editor saved it."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from delvepress.errors import InputError

MAX_BYTES = 5_000_000
LARGEST_PICTURE = 100_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is {'a folder' if path.is_dir() else 'not a file'}.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {reason}.") from None
    if len(data) > limit:
        raise InputError(f"{path}: the file is over the limit of {limit // 1_000_000} MB.")
    return data


def decode(data: bytes, name: str) -> str:
    """Turns a file's bytes into text, with every line ending made LF."""
    # Taken in our order, since the library's own ranking reads some valid UTF-8 as Windows-1252.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100, preemptive_behaviour=False)
    reading = min(readings, key=lambda found: _ENCODINGS.index(found.encoding), default=None)
    if reading is None or _CONTROL.search(str(reading)):
        raise InputError(
            f"{name}: this is not text in UTF-8, UTF-16 with a BOM or Windows-1252. "
            "Save it as UTF-8."
        )
    # DOS programs end a file with Ctrl-Z.
    return str(reading).replace("\r\n", "\n").replace("\r", "\n").replace("\x1a", "")


def files_below(folder: Path) -> list[str]:
    """The name of every file at any depth, with forward slashes, in order."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))
