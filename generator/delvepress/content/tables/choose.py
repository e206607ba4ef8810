"""Picks the table and the column that a theme asks for."""

from collections.abc import Sequence

from delvepress.content.tables.link import fold
from delvepress.content.tables.table import AnyTable, RandomTable, RefusedTable
from delvepress.errors import InputError

_MOST_LISTED = 60


def choose_table(tables: Sequence[AnyTable], name: str | None, source: str) -> RandomTable:
    """The table with that name or number. If it was refused, the reason is raised."""
    table = tables[_choose([table.name for table in tables], name, "table", f"{source}: the file")]
    if isinstance(table, RefusedTable):
        raise InputError(table.reason)
    return table


def choose_column(table: RandomTable, name: str | None, source: str) -> int:
    """The index of the column in each row's `results`."""
    return _choose(table.columns, name, "column", f"{source}: the table '{table.name}'")


def _choose(names: Sequence[str], wanted: str | None, noun: str, holder: str) -> int:
    found: Sequence[int] = range(len(names))
    problem = f"has {len(names)} {noun}s"
    if wanted and wanted.strip():
        found = _matches([fold(name) for name in names], fold(wanted))
        problem = f"has {len(found)} {noun}s named '{wanted}'"
    if len(found) == 1:
        return found[0]
    if not found:
        found = range(len(names))
        problem = f"has no {noun} '{wanted}'"
    lines = [f"  {index + 1}. {names[index]}" for index in found[:_MOST_LISTED]]
    if len(found) > _MOST_LISTED:
        lines.append(f"  … and {len(found) - _MOST_LISTED} more")
    fix = f"Add `{noun}:` with one of these names or numbers:"
    raise InputError("\n".join([f"{holder} {problem}. {fix}", *lines]))


def _matches(names: list[str], wanted: str) -> list[int]:
    if exact := [index for index, name in enumerate(names) if name == wanted]:
        return exact
    if numbered := [index for index in range(len(names)) if str(index + 1) == wanted]:
        return numbered
    # "Weather (Spring)" also answers to either half.
    return [
        index
        for index, name in enumerate(names)
        if name.startswith(f"{wanted} (") or name.endswith(f" ({wanted})")
    ]
