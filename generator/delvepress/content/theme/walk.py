"""Visits every table and every piece of prose in a theme, with the keys that lead to it."""

from collections.abc import Iterator
from typing import Any

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema import Plot, Prose, Theme
from delvepress.content.theme.shape import Shape, theme_shape
from delvepress.content.yaml_loader import Mapping
from delvepress.dice import digest

Keys = tuple[str | int, ...]


def lines(theme: Theme | Mapping) -> Iterator[tuple[Keys, str, Prose]]:
    """Of a theme, or of the tree that it is read from, whether or not that is valid."""
    for trail, value, shape in _walk(theme, (), theme_shape()):
        if shape.prose and value and isinstance(value, str):
            yield trail, value, shape.prose


def tables(theme: Theme) -> Iterator[tuple[Keys, Table[Any]]]:
    for trail, value, _ in _walk(theme, (), theme_shape()):
        if isinstance(value, Table):
            yield trail, value


def plots(theme: Theme) -> Iterator[tuple[Keys, Plot]]:
    """Every plot, whether of a trouble or of a frame."""
    for name, trouble in theme.troubles.items():
        for index, plot in enumerate(trouble.plots.rows):
            yield ("troubles", name, "plots", index), plot
    for name, frame in theme.frames.items():
        if frame.home:
            yield ("frames", name, "home"), frame.home
        for index, plot in enumerate(frame.homes.rows):
            yield ("frames", name, "homes", index), plot


def content_digest(theme: Theme) -> str:
    """Of what a theme says, so that comments, encodings and file names make no difference."""
    parts = []
    for trail, value, shape in _walk(theme, (), theme_shape()):
        if said := value if shape.kind == "value" else getattr(value, "weights", None):
            parts.append(f"{'/'.join(map(str, trail))}={said}")
        elif value == 0:
            parts.append("/".join(map(str, trail)))
    return digest(*parts)


def _walk(value: Any, trail: Keys, shape: Shape) -> Iterator[tuple[Keys, Any, Shape]]:
    yield trail, value, shape
    if shape.kind == "keys":
        items = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        for key, item in list(items.items()):
            if not isinstance(value, str | list) and (inner := shape.at(key)):
                yield from _walk(item, (*trail, key), inner)
    elif shape.item:
        rows = value.rows if isinstance(value, Table) else value
        for index, row in enumerate(rows if isinstance(rows, list | tuple) else [rows]):
            yield from _walk(row, (*trail, index), shape.item)
