"""Reads Foundry VTT RollTables: an export, a list of them, or a pack with one to a line."""

import json
import re
from collections.abc import Iterator
from typing import Any

from delvepress.content.tables.die import parse_die
from delvepress.content.tables.draft import Draft, Entry
from delvepress.content.tables.faults import Fault, check_nesting, check_values, quote
from delvepress.content.tables.markup import describe, plain
from delvepress.content.tables.rolls import Span

_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[\[\]{}\n]')
_SPACE = re.compile(r"\s*")


class _Object(dict[str, Any]):
    line = 1


def read_foundry(text: str) -> list[Draft]:
    tables = [table for value in _parse(text) for table in _tables(value)]
    if not tables:
        raise Fault(
            1,
            "this JSON is not a Foundry RollTable, which has a list of `results`. "
            "In Foundry, right-click the table and choose Export Data.",
        )
    return [_draft(table) for table in tables]


def _parse(text: str) -> Iterator[Any]:
    lines = iter(_object_lines(text))

    def make(pairs: list[tuple[str, Any]]) -> _Object:
        made = _Object()
        made.line = next(lines, 1)
        for key, value in pairs:
            if key in made:
                raise Fault(made.line, f"the key {key[:40]!a} is repeated. Remove one.")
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
            raise Fault(error.lineno, f"{cause} Mend it, or export the table again.") from None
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


def _tables(value: Any) -> Iterator[_Object]:
    """Adventures and compendium exports hold their tables at various depths."""
    if isinstance(value, _Object):
        results = value.get("results")
        if isinstance(results, list) and (
            "formula" in value or any(isinstance(row, dict) and "range" in row for row in results)
        ):
            yield value
            return
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from _tables(item)


def _draft(table: _Object) -> Draft:
    draft = Draft(table.line, title=_text(table, "name"))
    if formula := _text(table, "formula"):
        draft.die = parse_die(formula, table.line)
        if not draft.die:
            cause = f"the formula {quote(formula)} is not one that can be read."
            draft.faults.append((table.line, f"{cause} Write it like 1d20, 2d6 or 1d8 + 1d12."))
    for result in table["results"]:
        if not isinstance(result, _Object):
            raise Fault(
                table.line,
                "the results are not in this file. In Foundry, choose Export Data on the table.",
            )
        # Version 13 replaced `text` with `name` and `description`.
        text = describe(
            _text(result, "name"), _text(result, "description") or _text(result, "text")
        )
        draft.entries.append(Entry(result.line, [text], (_span(result),)))
    return draft


def _text(holder: _Object, key: str) -> str:
    value = holder.get(key)
    if isinstance(value, float):
        return f"{value:.15g}"
    if value is not None and not isinstance(value, str):
        raise Fault(holder.line, f"`{key}` is not text. Put it in double quotes.")
    return plain(value or "", holder.line)


def _span(result: _Object) -> Span:
    ends = result.get("range")
    if isinstance(ends, list) and len(ends) == 2:
        numbers = [re.fullmatch(r"(-?\d{1,9})(?:\.0)?", str(end)) for end in ends]
        if numbers[0] and numbers[1]:
            return Span(*sorted((int(numbers[0][1]), int(numbers[1][1]))))
    raise Fault(
        result.line,
        "this result has no `range` of two whole numbers, such as [1, 3]. "
        "In Foundry, choose Normalize Results and export the table again.",
    )
