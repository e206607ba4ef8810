"""Reads a user's text file, however their editor saved it."""

import codecs
import re
from pathlib import Path

from delvepress.errors import InputError

MAX_BYTES = 5_000_000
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
    """UTF-8, UTF-16 with a BOM or Windows-1252, with every line ending made LF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.startswith(codecs.BOM_UTF8):
        encodings = ["utf-8-sig"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            # DOS programs end a file with Ctrl-Z.
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\x1a", "")
    raise InputError(
        f"{name}: this is not text in UTF-8, UTF-16 with a BOM or Windows-1252. Save it as UTF-8."
    )


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))
