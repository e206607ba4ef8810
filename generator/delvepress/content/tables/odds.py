"""Settles a draft's die, and gives each roll to one row."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise

from delvepress.content.tables.die import Die, dice_in, digit_die
from delvepress.content.tables.draft import Draft, Entry
from delvepress.content.tables.faults import Fault, quote
from delvepress.content.tables.rolls import OPEN, Span
from delvepress.content.tables.table import TableRow

_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


def settle_die(draft: Draft) -> Die:
    """The die that is stated, or else the one that the rows imply. Every entry gets spans."""
    if not draft.keyed:
        return _number_rows(draft)
    spans = [span for entry in draft.entries for span in entry.spans]
    ends = sorted({end for span in spans for end in span if abs(end) != OPEN})
    die = draft.die or nearby_die(draft) or _implied_die(draft, spans, ends)
    as_digits = digit_die(die.high) if len(die.sides) == 1 and not die.bonus else None
    if as_digits and _fits_digits(as_digits, ends):
        return as_digits
    if die.digits and 0 < ends[0] < 10:
        draft.warn(draft.line, f"the rows are not numbered as a {die}; each number counts once.")
        return Die((ends[-1],))
    if ends[0] == 0 and die.sides in ((10,), (100,), (1000,)) and ends[-1] == die.sides[0] - 1:
        _count_zero_as_highest(draft, die)
    return die


def nearby_die(draft: Draft) -> Die | None:
    """A die from the prose or headings above a table, if it fits the rows exactly."""
    dice = [die for text in (draft.lead, *reversed(draft.headings)) for die in dice_in(text)]
    if not draft.keyed:
        return next((die for die in dice if len(die.faces) == len(draft.entries)), None)
    low = min(span.low for entry in draft.entries for span in entry.spans)
    high = max(span.high for entry in draft.entries for span in entry.spans)
    last = max(span.low for entry in draft.entries for span in entry.spans)
    for die in dice:
        if low in (die.low, -OPEN) and high in (die.high, OPEN) and last <= die.high:
            return die
    return None


def _number_rows(draft: Draft) -> Die:
    count = len(draft.entries)
    die = draft.die or nearby_die(draft) or Die((count,))
    if len(die.faces) != count:
        draft.warn(
            draft.line,
            f"{die} has {len(die.faces)} rolls for {count} unnumbered rows; read as d{count}.",
        )
        die = Die((count,))
    for entry, face in zip(draft.entries, die.faces, strict=True):
        entry.spans = (Span(face, face),)
    return die


def _fits_digits(die: Die, ends: list[int]) -> bool:
    return len(ends) > 2 and ends[0] == die.low and set(ends) <= set(die.faces)


def _implied_die(draft: Draft, spans: list[Span], ends: list[int]) -> Die:
    low, high = ends[0], ends[-1]
    from_below = any(span.low == -OPEN for span in spans)
    open_ended = from_below or any(span.high == OPEN for span in spans)
    if from_below and open_ended and ends == [6, 7, 9, 10]:
        die = Die((6, 6))
    elif 2 <= low <= 4 and high % low == 0 and high // low in _USUAL_SIDES:
        die = Die((high // low,) * low)
    elif low == 0 and high in (9, 99, 999):
        return Die((high + 1,))
    elif low < 1:
        die = Die((high - low + 1,), low - 1)
    elif open_ended:
        die = Die((high,))
    else:
        return Die((high,))
    draft.warn(draft.line, f"no die is stated; read as {die}. Name the die above the rolls.")
    return die


def _count_zero_as_highest(draft: Draft, die: Die) -> None:
    top = Span(die.high, die.high)
    for entry in draft.entries:
        if not die.bonus and any(span.low == 0 for span in entry.spans):
            rest = (Span(span.low or 1, span.high) for span in entry.spans if span.high)
            entry.spans = (*rest, top)


def weigh(draft: Draft, die: Die) -> tuple[TableRow, ...]:
    """The rows in order of their rolls. An overlap goes to the first; a gap is rolled again."""
    claims: list[tuple[int, int, Entry]] = []
    for entry in draft.entries:
        for span in entry.spans:
            start, stop = bisect_left(die.faces, span.low), bisect_right(die.faces, span.high)
            if start == stop:
                result = quote(entry.results[0])
                draft.warn(entry.line, f"{die} never rolls {_show(*span)}; {result} is left out.")
                continue
            if -OPEN < span.low < die.low or die.high < span.high < OPEN:
                draft.warn(entry.line, f"{die} rolls only part of {_show(*span)}.")
            claims.append((start, stop, entry))
    if not claims:
        raise Fault(draft.line, f"{die} gives none of these rows. Correct the die or the rolls.")

    rows: list[TableRow] = []
    won = [0] * len(claims)
    for start, stop, owner in _share_out(claims, len(die.faces)):
        low, high = die.faces[start], die.faces[stop - 1]
        if owner is None:
            line = rows[-1].line if rows else draft.line
            draft.warn(line, f"gap: no row has {_show(low, high)}, so it is rolled again.")
            continue
        entry = claims[owner][2]
        won[owner] += stop - start
        weight = die.ways(start, stop - 1)
        rows.append(TableRow(low, high, tuple(entry.results), weight, entry.line))
    for (start, stop, entry), kept in zip(claims, won, strict=True):
        if kept < stop - start:
            rolls = _show(die.faces[start], die.faces[stop - 1])
            outcome = "which keeps what they share" if kept else "so this row is left out"
            draft.warn(entry.line, f"overlap: {rolls} overlaps an earlier row, {outcome}.")
    return tuple(rows)


def _share_out(
    claims: list[tuple[int, int, Entry]], faces: int
) -> Iterator[tuple[int, int, int | None]]:
    """Runs of faces, each with the earliest claim on it, in one sweep."""
    waiting = sorted(range(len(claims)), key=lambda index: -claims[index][0])
    edges = sorted({0, faces, *(edge for claim in claims for edge in claim[:2])})
    active: list[int] = []
    start, owner = 0, None
    for edge, _ in pairwise(edges):
        while waiting and claims[waiting[-1]][0] <= edge:
            heappush(active, waiting.pop())
        while active and claims[active[0]][1] <= edge:
            heappop(active)
        earliest = active[0] if active else None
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
    return str(low) if low == high else f"{low}{' to ' if low < 0 else '-'}{high}"
