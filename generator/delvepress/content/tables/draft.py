"""A table as a reader found it, before its odds are worked out."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from delvepress.content.tables.cells.die import Die
from delvepress.content.tables.cells.rolls import Span, any_range

_WEIGHT_DECIMALS = 4


class Line(NamedTuple):
    """One line of text."""

    number: int
    text: str


class GridRow(NamedTuple):
    """One line of a spreadsheet or of a Markdown table."""

    line: int
    cells: list[str]


@dataclass
class DraftRow:
    line: int
    results: list[str]
    spans: tuple[Span, ...] = ()


@dataclass
class Draft:
    """A table in the making. Either every row has spans, or none has."""

    line: int
    rows: list[DraftRow] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    title: str = ""
    sheet: str = ""
    die: Die | None = None
    # Where a die may be stated, as written: over the column of rolls, and just above the table.
    roll_header: str = ""
    heading: str = ""
    # The headings above the table, outermost first, and the prose that leads into it.
    headings: tuple[str, ...] = ()
    lead: str = ""
    # What tells it from another table with the same title.
    label: str = ""
    # What links may call it.
    keys: set[str] = field(default_factory=set)
    # False where nothing marks it as random: a price list, or the steps of a procedure.
    sure: bool = True
    warnings: list[Line] = field(default_factory=list)
    # The cells in the column of rolls that are not rolls.
    unread_rolls: list[Line] = field(default_factory=list)
    # Messages about rows with too many cells: an error in a lone table, a warning in a chapter.
    overfull_rows: list[Line] = field(default_factory=list)
    # The first reason why it cannot be read.
    refusal: Line | None = None

    @property
    def keyed(self) -> bool:
        """Whether the rows have rolls."""
        return bool(self.rows and self.rows[0].spans)

    @property
    def spans(self) -> list[Span]:
        return [span for row in self.rows for span in row.spans]

    @property
    def ranged(self) -> bool:
        return any_range(self.spans)

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Line(line, message))

    def refuse(self, line: int, message: str) -> None:
        self.refusal = self.refusal or Line(line, message)

    def absorb(self, other: "Draft") -> None:
        """Takes in the rest of this table, which was found as a table of its own."""
        self.rows += other.rows
        self.keys |= other.keys
        self.warnings += other.warnings
        self.unread_rolls += other.unread_rolls
        self.overfull_rows += other.overfull_rows
        self.refusal = self.refusal or other.refusal

    def roll_by_weight(self, weights: list[Decimal]) -> None:
        """Gives each row as many faces of one die as its weight, scaled to whole numbers."""
        weights = [round(weight, _WEIGHT_DECIMALS) for weight in weights]
        scale = 1
        while any(weight * scale % 1 for weight in weights):
            scale *= 10
        total = 0
        for row, weight in zip(self.rows, weights, strict=True):
            if faces := int(weight * scale):
                row.spans = (Span(total + 1, total + faces),)
                total += faces
            else:
                self.warn(row.line, "this row has no chance, so it is left out.")
        self.rows = [row for row in self.rows if row.spans]
        if total:
            self.die = Die((total,))
