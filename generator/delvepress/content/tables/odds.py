"""Gives each roll of a table's die to one row, and counts the ways that each row comes up."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from delvepress.content.tables.cells.die import Die
from delvepress.content.tables.cells.rolls import OPEN
from delvepress.content.tables.draft import Draft, DraftRow, Line
from delvepress.content.tables.errors import ReadError, quote
from delvepress.content.tables.link import has_link, shown, split_links
from delvepress.content.tables.table import TableRow


class _Claim(NamedTuple):
    """The slice of the die's faces that one of a row's spans names."""

    start: int
    stop: int
    row: DraftRow


def weigh(draft: Draft, die: Die) -> tuple[TableRow, ...]:
    """The rows in order of their rolls. An overlap goes to the first; a gap is rolled again."""
    claims = list(_claims(draft, die))
    if not claims:
        raise ReadError(
            draft.line, f"{die} gives none of these rows. Correct the die or the rolls."
        )
    rows: list[TableRow] = []
    faces_won: Counter[int] = Counter()
    line, has_gap = draft.line, False
    for start, stop, owner in _share_out(claims, len(die.faces)):
        low, high = die.faces[start], die.faces[stop - 1]
        if owner is None:
            has_gap = True
            draft.warn(line, f"gap: no row has {_show(low, high)}, so it is rolled again.")
            continue
        faces_won[owner] += stop - start
        rows.append(_table_row(claims[owner].row, low, high, die.ways(start, stop - 1)))
        line = rows[-1].line
    for index, (start, stop, row) in enumerate(claims):
        overlap = f"overlap: {_show(die.faces[start], die.faces[stop - 1])} overlaps an earlier row"
        if not faces_won[index]:
            draft.warn(row.line, f"{overlap}, so this row is left out.")
        elif faces_won[index] < stop - start:
            draft.warn(row.line, f"{overlap}, which keeps what they share.")
    for cell in draft.unread_rolls:
        # Where every roll has a row, words can only be a note or a subheading.
        may_be_a_roll = not draft.die and not draft.rows[0].line < cell.number < draft.rows[-1].line
        if has_gap or may_be_a_roll or re.search(r"\d", cell.text):
            raise unread_roll(cell)
        draft.warn(cell.number, f"{quote(cell.text)} is not a roll, so its row is left out.")
    return tuple(rows)


def unread_roll(cell: Line) -> ReadError:
    return ReadError(cell.number, f"{quote(cell.text)} is not a roll. Write it like 3, 4-6 or 10+.")


def _table_row(row: DraftRow, low: int, high: int, weight: int) -> TableRow:
    results = tuple(map(shown, row.results))
    if any(map(has_link, row.results)):
        return TableRow(low, high, results, weight, row.line, tuple(map(split_links, row.results)))
    return TableRow(low, high, results, weight, row.line)


def _claims(draft: Draft, die: Die) -> Iterator[_Claim]:
    for row in draft.rows:
        for span in row.spans:
            start, stop = bisect_left(die.faces, span.low), bisect_right(die.faces, span.high)
            if start == stop:
                result = quote(row.results[0])
                draft.warn(row.line, f"{die} never rolls {_show(*span)}; {result} is left out.")
                continue
            if -OPEN < span.low < die.low or die.high < span.high < OPEN:
                draft.warn(row.line, f"{die} rolls only part of {_show(*span)}.")
            yield _Claim(start, stop, row)


def _share_out(claims: list[_Claim], faces: int) -> Iterator[tuple[int, int, int | None]]:
    """Slices the faces in one sweep, and gives each slice the index of its earliest claim."""
    waiting = sorted(range(len(claims)), key=lambda index: -claims[index].start)
    edges = sorted({0, faces, *(edge for claim in claims for edge in (claim.start, claim.stop))})
    active: list[int] = []
    start, owner = 0, None
    for edge, _ in pairwise(edges):
        while waiting and claims[waiting[-1]].start <= edge:
            heappush(active, waiting.pop())
        while active and claims[active[0]].stop <= edge:
            heappop(active)
        earliest = next(iter(active), None)
        if edge and earliest != owner:
            yield start, edge, owner
            start = edge
        owner = earliest
    yield start, faces, owner


def _show(low: int, high: int) -> str:
    if high == OPEN:
        return f"{low}+"
    if low == -OPEN:
        return f"{high} or less"
    if low == high:
        return str(low)
    if low < 0:
        return f"{low} to {high}"
    return f"{low}-{high}"
