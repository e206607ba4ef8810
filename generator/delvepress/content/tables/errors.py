"""The errors that readers and links raise, and the limits on a file's size."""

from delvepress.content.tables.link import shown
from delvepress.content.yaml_loader import MAX_NESTING, MAX_VALUES

MAX_CHARACTERS = 10_000
_LONGEST_QUOTE = 40


class ReadError(Exception):
    """A cause and its fix, at a line. The file's name is added before a user sees it."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class DeadLink(Exception):
    """Why a link leads nowhere, and what to do."""


def check_values(count: int, line: int) -> None:
    if count > MAX_VALUES:
        raise ReadError(line, f"this is over the limit of {MAX_VALUES:,} values. Split the file.")


def check_nesting(depth: int, line: int) -> None:
    if depth > MAX_NESTING:
        raise ReadError(line, f"this is nested past the limit of {MAX_NESTING} levels. Flatten it.")


def check_length(text: str, line: int) -> None:
    if len(text) > MAX_CHARACTERS:
        cause = f"this is over the limit of {MAX_CHARACTERS:,} characters."
        raise ReadError(line, f"{cause} Shorten it.")


def quote(text: str) -> str:
    """The start of a user's text, in quotes, for a message."""
    text = shown(text)
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f"'{text}'"
