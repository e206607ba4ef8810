"""Turns `{file: loot.csv}` or `{mode: add, rows: […]}` in a theme into a table's rows."""

import re
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from itertools import chain, count
from math import gcd
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from delvepress.content.tables import RandomTable, TableFile, TableRow, choose_column, choose_table
from delvepress.content.tables.errors import DeadLink
from delvepress.content.tables.folder import TableFolder, Target
from delvepress.content.tables.link import Link, Pieces, block_key
from delvepress.content.theme.grammar import literal
from delvepress.content.theme.references import keys_at
from delvepress.content.theme.shape import Shape
from delvepress.content.validation import Filled, validate_yaml
from delvepress.content.yaml_loader import (
    MAX_VALUES,
    Mapping,
    Node,
    Rows,
    Where,
    mapping,
    rows,
    scalar,
)
from delvepress.errors import InputError, suggest, warn
from delvepress.model.record import AnyCase, Record, as_id

LINKED = "linked_"  # starts the name of every table that a link brought into a theme
_LONGEST_NAME = 50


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


class _Column(NamedTuple):
    """The columns that make one value of a row. Only prose can roll on another table."""

    indexes: tuple[int, ...]
    is_prose: bool


class _Text(NamedTuple):
    row: TableRow
    cells: tuple[str, ...]


def is_table_source(node: Mapping, row: Shape) -> bool:
    """Whether a mapping says where a table's rows are, or else is its only row."""
    return row.kind == "value" or not node.keys().isdisjoint(Source.__dataclass_fields__)


def read_source(node: Mapping) -> Source:
    return validate_yaml(Source, node)


class Importer:
    """Makes a theme's rows of the tables in its folder.

    A table that a row links to becomes one of the theme's own tables, and the link becomes
    a `<reference>` to it. So links are rolled, and limited, as references are.
    """

    def __init__(self, folder: Path, inherited: Mapping) -> None:
        self.files: set[str] = set()
        self._linked: dict[str, Rows] = {}
        self._folder = TableFolder(folder)
        self._taken = set(keys_at(inherited, "tables"))
        self._names: dict[Hashable, str] = {}
        self._waiting: list[tuple[str, Target]] = []
        self._linked_rows = 0

    def rows(self, path: Path, source: Source, row: Shape) -> Rows:
        file = self._folder.read(path)
        table = self._checked(file, _chosen(file, source.table))
        if row.kind == "keys":
            fields = _columns(table, source, row, path)
            columns = [_Column((at,), bool(row.fields[f].prose)) for f, at in fields.items()]
        else:
            fields = {}
            columns = [_Column((choose_column(table, source.column, str(path)),), bool(row.prose))]
        found = _as_rows(self._texts(file, table, columns), list(fields), file)
        # In a loop, since a chain of links may be longer than Python's stack is deep.
        while self._waiting:
            self._import_linked(*self._waiting.pop(0))
        return found

    def add_linked_tables(self, tree: Mapping) -> None:
        """Puts the tables that links have led to among the theme's `tables`."""
        for name, linked in self._linked.items():
            tables = tree.setdefault("tables", mapping({}, tree.where))
            if isinstance(tables, Mapping) and tables.setdefault(name, linked) is not linked:
                where = tables[name].where
                raise InputError(f"{where}: a link's table is named '{as_id(name)}'. Rename this.")
        self._linked.clear()

    def _checked(self, file: TableFile, table: RandomTable) -> RandomTable:
        table = self._folder.checked(file, table)
        for warning in table.warnings:
            warn(warning)
        self.files.add(str(file.path))
        return table

    def _import_linked(self, name: str, target: Target) -> None:
        table = self._checked(target.file, target.table)
        texts = []
        for indexes in target.column_groups:
            texts += self._texts(target.file, table, [_Column(indexes, is_prose=True)])
        self._linked_rows += len(texts)
        if self._linked_rows > MAX_VALUES:
            raise InputError(f"the linked tables are over the limit of {MAX_VALUES:,} rows.")
        self._linked[name] = _as_rows(texts, [], target.file)

    def _texts(self, file: TableFile, table: RandomTable, columns: list[_Column]) -> list[_Text]:
        """The text of each row, less the rows that are empty or have a dead link."""
        indexes = [index for column in columns for index in column.indexes]
        filled = []
        for row in table.rows:
            if any(row.results[index] for index in indexes):
                filled.append(row)
            else:
                where = Where(str(file.path), row.line)
                warn(f"{where}: this row is empty in the chosen column, and is left out.")
        sound = [row for row in filled if not self._has_dead_link(file, row, indexes)]
        # With no other row to roll, the reader is at least told which table to roll on.
        if sound and len(sound) < len(filled):
            cause = "rows with a link that leads nowhere are rolled again"
            warn(f"{file.path}: in the table '{table.name}', {cause}.")
        return [
            _Text(row, tuple(self._text(file, row, column) for column in columns))
            for row in sound or filled
        ]

    def _has_dead_link(self, file: TableFile, row: TableRow, indexes: list[int]) -> bool:
        if not row.pieces:
            return False
        links = (piece for at in indexes for piece in row.pieces[at] if isinstance(piece, Link))
        return any(isinstance(self._folder.follow(file, link), DeadLink) for link in links)

    def _text(self, file: TableFile, row: TableRow, column: _Column) -> str:
        cells = []
        for index in column.indexes:
            pieces: Pieces = (row.results[index],)
            if row.pieces and column.is_prose:
                pieces = row.pieces[index]
            cells.append("".join(self._written(file, row, piece) for piece in pieces))
        return ", ".join(filter(None, cells))

    def _written(self, file: TableFile, row: TableRow, piece: str | Link) -> str:
        """A piece of a result, in the theme's grammar. Imported text is never evaluated."""
        if isinstance(piece, str):
            return literal(piece)
        target = self._folder.follow(file, piece)
        if isinstance(target, DeadLink):
            return literal(str(piece))
        identity = (id(target.table), target.column_groups)
        if identity not in self._names:
            self._waiting.append((self._new_name(identity, piece.label), target))
        once = f"<{as_id(self._names[identity])}>"
        repeats = [", ".join([once] * times) for times in target.times]
        if len(repeats) == 1:
            return repeats[0]
        if (once, piece.times) not in self._names:
            name = self._new_name((once, piece.times), f"{piece.times} {piece.label}")
            where = Where(str(file.path), row.line)
            table = rows([scalar(text, where) for text in repeats], where)
            self._linked[name] = _weighted(table, list(target.times.values()))
        return f"<{as_id(self._names[once, piece.times])}>"

    def _new_name(self, identity: Hashable, label: str) -> str:
        """Names a linked table after its link, so that moving a file changes no roll."""
        words = "_".join(re.findall(r"[^\W_]+", label.lower()))[:_LONGEST_NAME].rstrip("_")
        base = f"{LINKED}{words or 'table'}"
        names = chain([base], (f"{base}_{number}" for number in count(2)))
        name = next(name for name in names if name not in self._taken)
        self._taken.add(name)
        self._names[identity] = name
        return name


def _chosen(file: TableFile, name: str | None) -> RandomTable:
    """The table with that name, number or Obsidian `^block-id`."""
    if name and name.startswith("^") and (found := file.by_key.get(block_key(name[1:]))):
        return choose_table(found, None, str(file.path))
    return choose_table(file.tables, name, str(file.path))


def _as_rows(texts: list[_Text], fields: list[str], file: TableFile) -> Rows:
    """Rows of one value or, if there are `fields`, of several. Repeats add to a row's odds."""
    found: dict[tuple[str, ...], Node] = {}
    weights: Counter[tuple[str, ...]] = Counter()
    for row, cells in texts:
        where = Where(str(file.path), row.line)
        weights[cells] += row.weight
        if fields:
            named = zip(fields, cells, strict=True)
            found[cells] = mapping({f: scalar(cell, where) for f, cell in named if cell}, where)
        else:
            found[cells] = scalar(cells[0], where)
    return _weighted(rows(list(found.values()), Where(str(file.path), 1)), list(weights.values()))


def joined(first: Rows, second: Rows) -> Rows:
    """Joins two tables. Each keeps its own odds, and gets a share by its number of rows."""
    one, two = first.weights or (1,) * len(first), second.weights or (1,) * len(second)
    scale_one, scale_two = len(one) * sum(two), len(two) * sum(one)
    weights = [*(weight * scale_one for weight in one), *(weight * scale_two for weight in two)]
    return _weighted(rows([*first, *second], second.where), weights)


def _weighted(table: Rows, weights: list[int]) -> Rows:
    """Sets weights in lowest terms, so that the same odds always roll the same rows."""
    common = gcd(*weights)
    table.weights = tuple(weight // common for weight in weights)
    return table


def _columns(table: RandomTable, source: Source, row: Shape, path: Path) -> dict[str, int]:
    """The column of each field: by heading or, where a table has just two columns, in order."""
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
