"""The failures that a user is told about in words, with no traceback."""

import difflib
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

on_command_line = ContextVar("on_command_line", default=False)
_on_warning = ContextVar[Callable[[str], object]]("on_warning")


class DelvepressError(Exception):
    """Something went wrong that the input did not cause. The command exits 1."""


class InputError(DelvepressError):
    """An argument or a file is wrong. The message names the cause; the command exits 2."""


class UnfinishedError(DelvepressError):
    """A run could not go on. What it finished is safe, and the same run can make the rest."""


def warn(message: str) -> None:
    """Tells the user of something that did not stop the work."""
    _on_warning.get(logging.getLogger("delvepress").warning)(message)


@contextmanager
def warnings_sent_to(handler: Callable[[str], object]) -> Iterator[None]:
    """Gives each warning to `handler`, in place of the logger `delvepress`."""
    before = _on_warning.set(handler)
    try:
        yield
    finally:
        _on_warning.reset(before)


def as_typed(option: str, value: object = None) -> str:
    """An option as the user would type it: `--map-style ink`, or in Python `map_style='ink'`."""
    if not on_command_line.get():
        return option if value is None else f"{option}={value!r}"
    flag = {"seed": "SEED", "formats": "--format"}.get(option, f"--{option.replace('_', '-')}")
    return flag if value in (None, True) else f"{flag} {value}"


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else lists them."""
    choices = list(known)
    for near in difflib.get_close_matches(word := word.lower(), choices):
        # A loose likeness, as of 'bleed' to 'seed', is a slip only if the first letter is right.
        if near[:1] == word[:1] or difflib.SequenceMatcher(a=near, b=word).ratio() >= 0.7:
            return f"Did you mean '{near}'?"
    more = ", …" if len(choices) > 20 else ""
    return f"Choose from: {', '.join(choices[:20])}{more}." if choices else "There are none."
