"""The schema of a theme as plain data, so that a theme can be merged and searched unvalidated."""

import dataclasses
from dataclasses import MISSING, dataclass, field, replace
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema import Prose, Theme


@dataclass(frozen=True)
class Shape:
    kind: Literal["keys", "table", "list", "value"] = "value"
    fields: dict[str, "Shape"] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    item: "Shape | None" = None  # of each row, or of each key that the author names
    prose: Prose | None = None

    def at(self, key: str) -> "Shape | None":
        return self.fields.get(key, self.item)


@cache
def theme_shape() -> Shape:
    return _shape(Theme)


@cache
def written_shape() -> Shape:
    """As an author writes it: their own tables are among `tables`, and there is no digest."""
    fields = dict(theme_shape().fields)
    del fields["digest"]
    fields["tables"] = replace(fields["tables"], item=fields.pop("named").item)
    return Shape("keys", fields)


def _shape(hint: Any) -> Shape:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Annotated:
        prose = next((mark for mark in arguments if isinstance(mark, Prose)), None)
        return Shape(prose=prose) if prose else _shape(arguments[0])
    if origin in (Union, UnionType):
        return _shape(arguments[0])
    if origin is dict:
        return Shape("keys", item=_shape(arguments[1]))
    if origin in (Table, tuple):
        return Shape("table" if origin is Table else "list", item=_shape(arguments[0]))
    return _record(hint) if isinstance(hint, type) and dataclasses.is_dataclass(hint) else Shape()


@cache
def _record(kind: type) -> Shape:
    hints, fields = get_type_hints(kind, include_extras=True), dataclasses.fields(kind)
    return Shape(
        "keys",
        {one.name: _shape(hints[one.name]) for one in fields},
        tuple(one.name for one in fields if one.default is one.default_factory is MISSING),
    )
