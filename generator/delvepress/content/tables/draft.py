"""A table as a reader found it, before its odds are worked out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from delvepress.content.tables.die import Die
from delvepress.content.tables.rolls import Span


class Row(NamedTuple):
    """One line of a spreadsheet or of a Markdown table."""

    line: int
    cells: list[str]


@dataclass
class Entry:
    line: int
    results: list[str]
    spans: tuple[Span, ...] = ()


@dataclass
class Draft:
    """Either every entry has spans, or none has."""

    line: int
    entries: list[Entry] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    title: str = ""
    die: Die | None = None
    # The headings above the table, outermost first, and the prose that leads into it.
    headings: tuple[str, ...] = ()
    lead: str = ""
    # What tells it from another table with the same title.
    label: str = ""
    # False where nothing marks it as random: a price list, or the steps of a procedure.
    sure: bool = True
    warnings: list[tuple[int, str]] = field(default_factory=list)
    # Rows that could not be read: an error in a lone table, a warning in a chapter.
    faults: list[tuple[int, str]] = field(default_factory=list)

    @property
    def keyed(self) -> bool:
        return bool(self.entries and self.entries[0].spans)

    def warn(self, line: int, message: str) -> None:
        self.warnings.append((line, message))

    def absorb(self, other: "Draft") -> None:
        self.entries += other.entries
        self.warnings += other.warnings
        self.faults += other.faults
