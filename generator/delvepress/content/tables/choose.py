"""Picks the table and the column that a theme asks for."""

import unicodedata
from collections.abc import Sequence

from delvepress.content.tables.table import RandomTable
from delvepress.errors import InputError

_MOST_LISTED = 60


def choose_table(tables: Sequence[RandomTable], name: str | None, source: str) -> RandomTable:
    return tables[_choose([table.name for table in tables], name, "table", f"{source}: the file")]


def choose_column(table: RandomTable, name: str | None, source: str) -> int:
    """The index of the column in each row's `results`."""
    return _choose(table.columns, name, "column", f"{source}: the table '{table.name}'")


def _choose(names: Sequence[str], wanted: str | None, noun: str, holder: str) -> int:
    if wanted is None or not wanted.strip():
        found: Sequence[int] = range(len(names))
        problem = f"has {len(names)} {noun}s"
    else:
        found = _matches([_fold(name) for name in names], _fold(wanted))
        problem = f"has {len(found)} {noun}s named" if found else f"has no {noun}"
        problem += f" '{wanted}'"
    if len(found) == 1:
        return found[0]
    listed = found or range(len(names))
    lines = [f"  {index + 1}. {names[index]}" for index in listed[:_MOST_LISTED]]
    if len(listed) > _MOST_LISTED:
        lines.append(f"  … and {len(listed) - _MOST_LISTED} more")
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


def _fold(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())
