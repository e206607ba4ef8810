"""Restores the columns that are lost when a table is pasted as text."""

import re

from delvepress.content.tables.draft import Draft, Entry
from delvepress.content.tables.markup import plain
from delvepress.content.tables.rolls import follows, split_roll

_NUMBER = re.compile(r"(?<=\s)\(?\d")
_GAP = re.compile(r"(?:\t|  )\s*")
_MOST_FOLDS = 10


def unfold(draft: Draft) -> None:
    """Parts rows that share a line: `1 Rat 4 Bat` over `2 Cat 5 Eel`, or `1. Rat 2. Cat`."""
    column = draft.entries
    for _ in range(_MOST_FOLDS):
        column = _next_column(draft, column)
        if not column:
            break
        draft.entries = draft.entries + column
    entries = []
    for index, entry in enumerate(draft.entries, 1):
        after = draft.entries[index].spans[0].low if index < len(draft.entries) else None
        entries += _run_in(draft, entry, after)
    draft.entries = entries


def _cut(entry: Entry, previous: int) -> tuple[Entry, Entry] | None:
    """The entry in two, at the roll that follows `previous`."""
    text = entry.results[0]
    for number in _NUMBER.finditer(text):
        spans, _, rest = split_roll(text[number.start() :])
        if spans and rest and follows(previous, spans[0].low):
            left = text[: number.start()].rstrip(" ,;|")
            return Entry(entry.line, [left], entry.spans), Entry(entry.line, [rest], spans)
    return None


def _next_column(draft: Draft, column: list[Entry]) -> list[Entry]:
    previous = column[-1].spans[-1].high
    if len(column) < 2 or (draft.die and previous >= draft.die.high):
        return []
    cuts = []
    for entry in column:
        if not (cut := _cut(entry, previous)):
            break
        cuts.append(cut)
        previous = cut[1].spans[-1].high
    complete = draft.die is not None and previous == draft.die.high
    if len(cuts) < len(column) - 1 or (
        len(cuts) < 3 and not complete and not (draft.die and len(cuts) == 2)
    ):
        return []
    for entry, (left, _) in zip(column, cuts, strict=False):
        entry.results = left.results
    return [right for _, right in cuts]


def _run_in(draft: Draft, entry: Entry, after: int | None) -> list[Entry]:
    """The rows inside an entry, if they fill the gap before the next roll exactly."""
    high = entry.spans[-1].high
    if (after is not None and follows(high, after)) or (draft.die and high >= draft.die.high):
        return [entry]
    pieces = [entry]
    while cut := _cut(pieces[-1], high):
        pieces[-1:] = cut
        high = pieces[-1].spans[-1].high
        if (after is not None and follows(high, after)) or (
            after is None and draft.die and high == draft.die.high
        ):
            return pieces
    return pieces if after is None and len(draft.entries) == 1 and len(pieces) > 2 else [entry]


def split_columns(draft: Draft, header: str, rows: list[str]) -> None:
    """Parts results that are lined up with spaces under a header."""
    names = _GAP.split(header)[1:]
    cells = [_GAP.split(row)[1:] for row in rows]
    if len(names) < 2 or len(rows) != len(draft.entries):
        return
    parted = [
        [plain(cell, entry.line) for cell in row]
        for entry, row in zip(draft.entries, cells, strict=True)
    ]
    pairs = list(zip(draft.entries, parted, strict=True))
    if all(len(row) == len(names) and " ".join(row) == entry.results[0] for entry, row in pairs):
        draft.columns = [plain(name, draft.line) for name in names]
        if draft.title == " ".join(draft.columns):
            draft.title = ""
        for entry, row in pairs:
            entry.results = row
