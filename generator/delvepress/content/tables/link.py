"""A link from a result to another table, and how a result's text carries one.

Readers cut and join results as strings, so a link travels inside the string as one word, between
two of the code points that Unicode reserves for a program's own use.
"""

import json
import re
import unicodedata
from dataclasses import astuple, dataclass, replace
from typing import Literal

_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_EMBEDDED = re.compile(f"{_OPEN}x([0-9a-f]*){_CLOSE}")
_CUT_SHORT = re.compile(f"{_OPEN}(?:x[0-9a-f]*)?|{_CLOSE}")


@dataclass(frozen=True)
class Link:
    """Where a result says to roll again."""

    label: str
    # Where to look: in the Obsidian note called `note`, in any Foundry file, or in the same file.
    scope: Literal["note", "foundry", "file"]
    # A key from the functions below, and a second to try. With none, it is the note's only table.
    key: str = ""
    second_key: str = ""
    note: str = ""
    column: str = ""
    # How often to roll: a number or a die.
    times: str = "1"
    # True where it may as well name an item or a paragraph. Then it is text if no table is found.
    optional: bool = False
    # False where it may be only for readers. Then it is text, and a table there is warned of.
    rolls: bool = True

    def embedded(self) -> str:
        # In hexadecimal, no part of it can be taken for markup, a separator or a die.
        fields = astuple(replace(self, label=shown(self.label)))
        return f"{_OPEN}x{json.dumps(fields).encode().hex()}{_CLOSE}"

    def __str__(self) -> str:
        if self.optional:
            return self.label
        if self.times == "1":
            return f"[roll on {self.label}]"
        return f"[roll {self.times} times on {self.label}]"


Pieces = tuple[str | Link, ...]


def block_key(block_id: str) -> str:
    return f"^{fold(block_id)}"


def heading_key(heading: str) -> str:
    """Ignores punctuation, since links spell `Maps & Charts` as `maps--charts`, too."""
    return "#" + re.sub(r"[\W_]+", "", fold(heading))


def id_key(foundry_id: str) -> str:
    return f"@{foundry_id}"


def name_key(name: str) -> str:
    return f"={fold(name)}"


def fold(name: str) -> str:
    """The name without differences of letter case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def without_marks(text: str) -> str:
    """Removes the reserved code points from a user's text, so that it cannot forge a link."""
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def has_link(text: str) -> bool:
    return _OPEN in text


def split_links(text: str) -> Pieces:
    pieces: list[str | Link] = []
    for index, piece in enumerate(_EMBEDDED.split(text)):
        if index % 2:
            pieces.append(Link(*json.loads(bytes.fromhex(piece))))
        elif piece:
            pieces.append(_CUT_SHORT.sub("", piece))
    return tuple(pieces)


def shown(text: str) -> str:
    """The text as a person reads it."""
    if not has_link(text):
        return text
    return "".join(map(str, split_links(text)))
