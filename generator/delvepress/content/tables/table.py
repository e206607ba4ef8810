"""A random table as it was understood."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableRow:
    """`weight` counts the ways that the die gives this row, and is at least 1."""

    min: int
    max: int
    results: tuple[str, ...]
    weight: int
    line: int


@dataclass(frozen=True)
class RandomTable:
    """Rows never overlap, and hold one result for each column, which may be empty.

    Each warning names its file and line.
    """

    name: str
    die: str
    columns: tuple[str, ...]
    rows: tuple[TableRow, ...]
    warnings: tuple[str, ...]
