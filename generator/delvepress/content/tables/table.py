"""The records that reading a file gives."""

from dataclasses import dataclass, field
from pathlib import Path

from delvepress.content.tables.link import Pieces

# The kinds of file that a link can lead to.
MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".mkd", ".mdx")
FOUNDRY_SUFFIXES = (".json", ".jsonl", ".db")


@dataclass(frozen=True)
class TableRow:
    """One range of rolls and its results.

    `weight` counts the ways that the die gives this row, and is at least 1. In a row that links
    to other tables, `pieces` has each result again as its words and links.
    """

    min: int
    max: int
    results: tuple[str, ...]
    weight: int
    line: int
    pieces: tuple[Pieces, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class RandomTable:
    """A table that was read. Each warning names its file and line.

    Rows never overlap, and hold one result for each column, which may be empty.
    """

    name: str
    die: str
    columns: tuple[str, ...]
    rows: tuple[TableRow, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class RefusedTable:
    """A table that could not be read. `reason` names the file, the line, the cause and the fix."""

    name: str
    reason: str


AnyTable = RandomTable | RefusedTable


@dataclass(frozen=True)
class TableFile:
    """Everything that was found in one file."""

    path: Path
    # A refused table keeps its place, so that mending it does not renumber the others.
    tables: tuple[AnyTable, ...]
    # By the keys that links use. A link may also reach a list that is not among `tables`.
    by_key: dict[str, list[AnyTable]]
    # Of tables that were refused or passed over.
    warnings: tuple[str, ...]
