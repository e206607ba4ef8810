"""Turns `{file: loot.csv}` or `{mode: add, rows: […]}` in a theme into a table's rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import gcd
from pathlib import Path
from typing import Annotated, Any, Literal

from delvepress.content.tables import RandomTable, choose_column, choose_table
from delvepress.content.theme.grammar import literal
from delvepress.content.theme.shape import Shape
from delvepress.content.validation import Filled, validate_yaml
from delvepress.content.yaml_loader import Mapping, Node, Rows, Where, mapping, rows, scalar
from delvepress.errors import InputError, suggest, warn
from delvepress.model.record import AnyCase, Record


@dataclass(frozen=True, kw_only=True)
class Source(Record):
    file: Filled | None = None
    table: Filled | None = None
    column: Filled | None = None
    rows: Any = None
    mode: Annotated[Literal["replace", "add"], AnyCase] = "replace"

    def __post_init__(self) -> None:
        if (self.file is None) == (self.rows is None):
            raise ValueError("a table takes either 'file' or 'rows'")
        if self.file is None and (self.table or self.column):
            raise ValueError("'table' and 'column' choose within a 'file'; remove them")


def is_table_source(node: Mapping, row: Shape) -> bool:
    """Or else it is the table's only row."""
    return row.kind == "value" or not node.keys().isdisjoint(Source.__dataclass_fields__)


def read_source(node: Mapping) -> Source:
    return validate_yaml(Source, node)


def imported_rows(tables: Sequence[RandomTable], path: Path, source: Source, row: Shape) -> Rows:
    table = choose_table(tables, source.table, str(path))
    for warning in table.warnings:
        warn(warning)
    fields = _columns(table, source, row, path) if row.kind == "keys" else None
    picked = list(fields.values()) if fields else [choose_column(table, source.column, str(path))]
    found: dict[tuple[str, ...], Node] = {}
    weights: dict[tuple[str, ...], int] = {}
    for written in table.rows:
        where = Where(str(path), written.line)
        # Imported text is never evaluated.
        cells = tuple(literal(written.results[index]) for index in picked)
        if not any(cells):
            warn(f"{where}: this row is empty in the chosen column, and is left out.")
            continue
        weights[cells] = weights.get(cells, 0) + written.weight
        if fields:
            named = zip(fields, cells, strict=True)
            found[cells] = mapping({f: scalar(cell, where) for f, cell in named if cell}, where)
        else:
            found[cells] = scalar(cells[0], where)
    return _weighted(rows(list(found.values()), Where(str(path), 1)), list(weights.values()))


def joined(first: Rows, second: Rows) -> Rows:
    """Each part keeps its own odds, and gets a share that follows its number of rows."""
    one, two = first.weights or (1,) * len(first), second.weights or (1,) * len(second)
    scale_one, scale_two = len(one) * sum(two), len(two) * sum(one)
    weights = [*(weight * scale_one for weight in one), *(weight * scale_two for weight in two)]
    return _weighted(rows([*first, *second], second.where), weights)


def _weighted(table: Rows, weights: list[int]) -> Rows:
    """In lowest terms, so that the same odds roll the same rows however they were written."""
    common = gcd(*weights)
    table.weights = tuple(weight // common for weight in weights)
    return table


def _columns(table: RandomTable, source: Source, row: Shape, path: Path) -> dict[str, int]:
    """By heading; or, where a table has just two columns, in order."""
    fields = list(row.fields)
    if any(row.fields[name].kind != "value" for name in row.required):
        raise InputError("these rows hold tables of their own, so write them in YAML.")
    if source.column:
        raise InputError(
            f"these rows have several fields. Remove 'column', and head the columns of {path} "
            f"with: {', '.join(fields)}."
        )
    headings = [heading.strip().lower() for heading in table.columns]
    named = {field: headings.index(field) for field in fields if field in headings}
    if len(headings) == 2 >= len(row.required) and all(
        fields.index(field) == at for field, at in named.items()
    ):
        return {fields[0]: 0, fields[1]: 1}
    if not all(field in named for field in row.required):
        raise InputError(
            f"{path} needs columns headed {' and '.join(map(repr, row.required))} for this table, "
            f"and has: {', '.join(table.columns)}."
        )
    for index, heading in enumerate(table.columns):
        if index not in named.values():
            warn(f"{path}: the column '{heading}' is not used. {suggest(heading, fields)}")
    return named
