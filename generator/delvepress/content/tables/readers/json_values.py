"""Parses JSON within the limits on a file's size, with each object knowing its line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from delvepress.content.tables.errors import ReadError, check_nesting, check_values

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}\n]')
_SPACE = re.compile(r"\s*")


class JsonObject(dict[str, Any]):
    line = 1


def parse_values(text: str) -> Iterator[Any]:
    """Each value in turn, since a file may hold one to a line. Every number is a float."""
    lines = iter(_object_lines(text))

    def make(pairs: list[tuple[str, Any]]) -> JsonObject:
        made = JsonObject()
        made.line = next(lines, 1)
        for key, value in pairs:
            if key in made:
                raise ReadError(made.line, f"the key {key[:40]!a} is repeated. Remove one.")
            made[key] = value
        return made

    # As floats, numbers of any length parse in linear time.
    decoder = json.JSONDecoder(object_pairs_hook=make, parse_int=float)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            cause = f"this is not valid JSON ({error.msg}, column {error.colno})."
            raise ReadError(error.lineno, f"{cause} Mend it, or export the table again.") from None
        yield value


def _object_lines(text: str) -> list[int]:
    """The line on which each object opens, in the order that they close."""
    line, opened, closed = 1, [], []
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            opened.append(line)
            check_nesting(len(opened), line)
        elif token in ("]", "}") and opened:
            start = opened.pop()
            if token == "}":
                closed.append(start)
                check_values(len(closed), line)
    return closed
