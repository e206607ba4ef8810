"""Restores the columns that are lost when a table is pasted as text."""

import re

from delvepress.content.tables.cells.markup import plain
from delvepress.content.tables.cells.rolls import follows, split_roll
from delvepress.content.tables.draft import Draft, DraftRow

_NUMBER = re.compile(r"(?<=\s)\(?\d")
_GAP = re.compile(r"(?:\t|  )\s*")
_MOST_COLUMNS = 10
# How many numbers must count on, inside results, before they are believed to be rolls.
_FEWEST_ROLLS = 3
_FEWEST_ROLLS_UNDER_DIE = 2


def unfold(draft: Draft) -> None:
    """Parts rows that share a line: `1 Rat 4 Bat` over `2 Cat 5 Eel`, or `1. Rat 2. Cat`."""
    column = draft.rows
    for _ in range(_MOST_COLUMNS):
        column = _next_column(draft, column)
        if not column:
            break
        draft.rows = draft.rows + column
    next_rolls = [*(row.spans[0].low for row in draft.rows[1:]), None]
    pairs = zip(draft.rows, next_rolls, strict=True)
    draft.rows = [part for row, next_roll in pairs for part in _run_in(draft, row, next_roll)]


def _cut(row: DraftRow, previous: int) -> tuple[DraftRow, DraftRow] | None:
    """The row in two, at the roll that follows `previous`."""
    text = row.results[0]
    for number in _NUMBER.finditer(text):
        spans, _, rest = split_roll(text[number.start() :])
        if spans and rest and follows(previous, spans[0].low):
            left = text[: number.start()].rstrip(" ,;|")
            return DraftRow(row.line, [left], row.spans), DraftRow(row.line, [rest], spans)
    return None


def _next_column(draft: Draft, column: list[DraftRow]) -> list[DraftRow]:
    """Cuts from a column the one that was printed to its right, which may be one row shorter."""
    previous = column[-1].spans[-1].high
    if len(column) < 2 or (draft.die and previous >= draft.die.high):
        return []
    cuts = []
    for row in column:
        if not (cut := _cut(row, previous)):
            break
        cuts.append(cut)
        previous = cut[1].spans[-1].high
    believed = len(cuts) >= _FEWEST_ROLLS
    if draft.die:
        believed = len(cuts) >= _FEWEST_ROLLS_UNDER_DIE or previous == draft.die.high
    if not believed or len(cuts) < len(column) - 1:
        return []
    for row, (left, _) in zip(column, cuts, strict=False):
        row.results = left.results
    return [right for _, right in cuts]


def _run_in(draft: Draft, row: DraftRow, next_roll: int | None) -> list[DraftRow]:
    """The rows inside a row, if they fill the gap before the next roll exactly."""

    def is_complete(high: int) -> bool:
        if next_roll is not None:
            return follows(high, next_roll)
        return draft.die is not None and high == draft.die.high

    high = row.spans[-1].high
    if is_complete(high) or (draft.die and high >= draft.die.high):
        return [row]
    parts = [row]
    while cut := _cut(parts[-1], high):
        parts[-1:] = cut
        high = parts[-1].spans[-1].high
        if is_complete(high):
            return parts
    if len(draft.rows) == 1 and len(parts) >= _FEWEST_ROLLS:
        return parts
    return [row]


def split_columns(draft: Draft, header: str, lines: list[str]) -> None:
    """Parts results that are lined up with spaces under a header."""
    names = _GAP.split(header)[1:]
    if len(names) < 2 or len(lines) != len(draft.rows):
        return
    parted = []
    for row, line in zip(draft.rows, lines, strict=True):
        cells = [plain(cell, row.line) for cell in _GAP.split(line)[1:]]
        if len(cells) != len(names) or " ".join(cells) != row.results[0]:
            return
        parted.append(cells)
    draft.columns = [plain(name, draft.line) for name in names]
    if draft.title == " ".join(draft.columns):
        draft.title = ""
    for row, cells in zip(draft.rows, parted, strict=True):
        row.results = cells
