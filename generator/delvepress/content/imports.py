"""Turns `{file: loot.csv}` or `{mode: add, rows: […]}` in a theme into a table's rows."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from delvepress.content.grammar import literal
from delvepress.content.tables import RandomTable, choose_column, choose_table, read_tables
from delvepress.content.validation import validate_yaml
from delvepress.content.yaml_loader import Mapping, Node, Rows, Where, mapping, rows, scalar
from delvepress.errors import InputError, warn
from delvepress.model.record import AnyCase, Record

_ROOM = ("name", "text", "spot", "nook", "ploy", "props", "outer")
# Tables whose rows have several fields take them from columns; the first two are needed.
_FIELDS = {
    **dict.fromkeys(("feature", "danger", "opportunity"), _ROOM),
    **dict.fromkeys(("place", "places"), ("name", "text")),
    **dict.fromkeys(("levers", "secrets"), ("text", "rumour")),
    "blocked": ("text", "key"),
    "hidden": ("text", "clue"),
}


@dataclass(frozen=True, kw_only=True)
class _Source(Record):
    file: str | None = None
    table: str | None = None
    column: str | None = None
    rows: Any = None
    mode: Annotated[Literal["replace", "add"], AnyCase] = "replace"

    def __post_init__(self) -> None:
        if (self.file is None) == (self.rows is None):
            raise ValueError("a table takes either 'file' or 'rows'")


def is_table_source(node: Mapping) -> bool:
    return not node.keys().isdisjoint(("file", "rows", "mode", "column"))


def resolve_table(base: Node | None, node: Mapping, key: str, find: Callable[[str], Path]) -> Rows:
    source = validate_yaml(_Source, node)
    if source.file is None:
        own = _as_rows(node["rows"])
    else:
        path = find(source.file)
        tables = read_tables(path)
        try:
            own = _imported(choose_table(tables, source.table, str(path)), path, source.column, key)
        except InputError as error:
            raise InputError(f"{node.where}: {error}") from None
    if source.mode == "replace" or base is None:
        return own
    return _joined(_as_rows(base), own)


def _as_rows(node: Node) -> Rows:
    return node if isinstance(node, Rows) else rows([node], node.where)


def _imported(table: RandomTable, path: Path, column: str | None, key: str) -> Rows:
    for warning in table.warnings:
        warn(warning)
    fields = _columns(table, _FIELDS[key], path) if key in _FIELDS else None
    picked = list(fields.values()) if fields else [choose_column(table, column, str(path))]
    found: dict[tuple[str, ...], Node] = {}
    weights: dict[tuple[str, ...], int] = {}
    for row in table.rows:
        where = Where(str(path), row.line)
        # Imported text is never evaluated.
        cells = tuple(literal(row.results[i]) if i < len(row.results) else "" for i in picked)
        if not (row.weight and any(cells)):
            continue
        weights[cells] = weights.get(cells, 0) + row.weight
        if fields:
            named = zip(fields, cells, strict=True)
            found[cells] = mapping({f: scalar(cell, where) for f, cell in named if cell}, where)
        else:
            found[cells] = scalar(cells[0], where)
    imported = rows(list(found.values()), Where(str(path), 1))
    imported.weights = tuple(weights.values())
    return imported


def _columns(table: RandomTable, fields: tuple[str, ...], path: Path) -> dict[str, int]:
    """By heading; or, where a table has just two columns, in order."""
    headings = [heading.strip().lower() for heading in table.columns]
    named = {field: headings.index(field) for field in fields if field in headings}
    if all(field in named for field in fields[:2]):
        return named
    if len(headings) == 2 and all(fields.index(field) == at for field, at in named.items()):
        return {fields[0]: 0, fields[1]: 1}
    raise InputError(
        f"{path} needs columns headed '{fields[0]}' and '{fields[1]}' for this table, "
        f"and has: {', '.join(table.columns)}."
    )


def _joined(first: Rows, second: Rows) -> Rows:
    """Each part keeps its own odds, and gets a share that follows its number of rows."""
    one, two = first.weights or (1,) * len(first), second.weights or (1,) * len(second)
    joined = rows([*first, *second], second.where)
    joined.weights = (
        *(weight * len(one) * sum(two) for weight in one),
        *(weight * len(two) * sum(one) for weight in two),
    )
    return joined
