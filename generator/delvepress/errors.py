"""The failures that a user is told about in words, with no traceback."""

import difflib
import logging
from collections.abc import Iterable


class DelvepressError(Exception):
    """Something went wrong that the input did not cause. The command exits 1."""


class InputError(DelvepressError):
    """An argument or a file is wrong. The message names the cause; the command exits 2."""


def warn(message: str) -> None:
    """Tells the user of something that did not stop the work."""
    logging.getLogger("delvepress").warning("%s", message)


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    choices = list(known)
    nearest = difflib.get_close_matches(word.lower(), choices, n=1)
    if nearest:
        return f"Did you mean '{nearest[0]}'?"
    more = ", …" if len(choices) > 20 else ""
    return f"Choose from: {', '.join(choices[:20])}{more}." if choices else "There are none."
