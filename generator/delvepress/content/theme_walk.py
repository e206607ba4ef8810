"""Visits every table and every piece of prose in a theme, with the keys that lead to it."""

import dataclasses
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple, get_args, get_type_hints

from delvepress.content.table import Table
from delvepress.content.theme import Prose, Theme


class Found(NamedTuple):
    trail: tuple[str | int, ...]
    value: Any
    prose: Prose | None


def lines(theme: Theme) -> Iterator[tuple[tuple[str | int, ...], str, Prose]]:
    for trail, value, prose in _walk(theme, (), None):
        if prose and value and isinstance(value, str):
            yield trail, value, prose


def tables(theme: Theme) -> Iterator[tuple[tuple[str | int, ...], Table[Any]]]:
    for trail, value, _ in _walk(theme, (), None):
        if isinstance(value, Table):
            yield trail, value


def _walk(value: Any, trail: tuple[str | int, ...], prose: Prose | None) -> Iterator[Found]:
    yield Found(trail, value, prose)
    if isinstance(value, Table | tuple):
        for index, row in enumerate(value.rows if isinstance(value, Table) else value):
            yield from _walk(row, (*trail, index), prose)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _walk(item, (*trail, key), prose)
    elif dataclasses.is_dataclass(value):
        kind: type = type(value)
        for name, mark in _marks(kind).items():
            yield from _walk(getattr(value, name), (*trail, name), mark)


@cache
def _marks(kind: type) -> dict[str, Prose | None]:
    hints = get_type_hints(kind, include_extras=True)
    return {field.name: _mark(hints[field.name]) for field in dataclasses.fields(kind)}


def _mark(hint: Any) -> Prose | None:
    return hint if isinstance(hint, Prose) else next(filter(None, map(_mark, get_args(hint))), None)
