"""Turns a file's drafts into its tables: joins, sifts, names and weighs them."""

import re
from collections import Counter, defaultdict
from statistics import median

from delvepress.content.tables.die import Die
from delvepress.content.tables.draft import Draft
from delvepress.content.tables.enrichers import UNRESOLVED
from delvepress.content.tables.faults import Fault, check_length, check_values, quote
from delvepress.content.tables.headers import is_generic
from delvepress.content.tables.markup import describe
from delvepress.content.tables.odds import nearby_die, settle_die, weigh
from delvepress.content.tables.rolls import follows
from delvepress.content.tables.table import RandomTable

_USUAL_SIZES = (4, 6, 8, 10, 12, 20, 30, 36, 50, 100)
_CONTINUED = re.compile(r"\bcont(?:inued|'?d|\b)", re.I)
_INVITATION = re.compile(r"\b(?:roll|random)", re.I)
_MOST_WARNINGS = 40
# Enough for a few rows of 1000d1000, or any table on everyday dice.
_MOST_EFFORT = 12_000_000


def catalog(drafts: list[Draft], source: str, stem: str) -> tuple[RandomTable, ...]:
    for draft in drafts:
        if draft.faults and not draft.entries:
            raise Fault(*draft.faults[0])
    drafts = _sift(_join([draft for draft in drafts if _tidy(draft)]))
    if not drafts:
        raise Fault(
            1,
            "no random table was found. Write one as a table, a list, or lines such as "
            "`1-2 Rats` under `d6 Encounters`.",
        )
    if len(drafts) == 1 and drafts[0].faults:
        raise Fault(*drafts[0].faults[0])
    dice = [settle_die(draft) for draft in drafts]
    _check_limits(drafts, dice)
    tables = zip(drafts, dice, _names(drafts, stem), strict=True)
    return tuple(_finish(draft, die, name, source) for draft, die, name in tables)


def _check_limits(drafts: list[Draft], dice: list[Die]) -> None:
    values = effort = 0
    for draft, die in zip(drafts, dice, strict=True):
        values += sum(len(entry.results) * len(entry.spans) for entry in draft.entries)
        check_values(values, draft.line)
        effort += len(draft.entries) * die.effort
        if effort > _MOST_EFFORT:
            cause = f"this is over the limit of rows for a die as large as {die}."
            raise Fault(draft.line, f"{cause} Use fewer dice.")


def _tidy(draft: Draft) -> bool:
    for entry in draft.entries:
        # Foundry's table importer puts a description after `###`.
        entry.results = [describe(*text.partition(" ### ")[::2]) for text in entry.results]
        if entry.spans and not any(entry.results):
            draft.warn(entry.line, "this row has no result, so it is left out.")
    draft.entries = [entry for entry in draft.entries if any(entry.results)]
    return bool(draft.entries)


def _join(drafts: list[Draft]) -> list[Draft]:
    """A page break or a repeated header leaves one table in several pieces."""
    joined: list[Draft] = []
    for draft in drafts:
        if joined and _continues(joined[-1], draft):
            joined[-1].absorb(draft)
        else:
            joined.append(draft)
    return joined


def _continues(first: Draft, second: Draft) -> bool:
    return (
        first.keyed
        and second.keyed
        and follows(first.entries[-1].spans[-1].high, second.entries[0].spans[0].low)
        and len(first.entries[0].results) == len(second.entries[0].results)
        and second.die in (None, first.die)
        and (
            second.title in ("", first.title)
            or bool(_CONTINUED.search(second.title))
            or (first.die is not None and second.entries[0].spans[0].low <= first.die.high)
        )
    )


def _sift(drafts: list[Draft]) -> list[Draft]:
    """Beside tables that are plainly random, others must look the part."""
    for draft in drafts:
        draft.sure = draft.sure or bool(draft.die or nearby_die(draft))
    if not any(draft.sure for draft in drafts):
        return drafts
    kept = [draft for draft in drafts if draft.sure or _looks_random(draft)]
    for draft in kept:
        if not draft.sure:
            draft.warn(draft.line, "no die is named here; check that this is a random table.")
    return kept


def _looks_random(draft: Draft) -> bool:
    count = len(draft.entries)
    cells = [cell for entry in draft.entries for cell in entry.results]
    words = median(len(cell.split()) for cell in cells)
    if _INVITATION.search(draft.title):
        return count > 1
    if draft.columns and (draft.keyed or len(draft.columns) > 1):
        figures = sum(any(map(str.isdigit, cell)) for cell in cells)
        return count in _USUAL_SIZES and figures * 5 < len(cells) and not draft.keyed
    if not draft.keyed and sum(": " in cell for cell in cells) * 2 > len(cells):
        return False
    if words <= 4 and not any(cell.endswith(".") for cell in cells):
        return count > 2
    return count > 4 and (count in _USUAL_SIZES or count > 20) and (words <= 12 or draft.keyed)


def _names(drafts: list[Draft], stem: str) -> list[str]:
    """Tables with one title are told apart by a column, a heading or, at worst, a number."""
    names = [draft.title or _column_name(draft) or stem for draft in drafts]
    namesakes = defaultdict(list)
    for index, name in enumerate(names):
        namesakes[name.casefold()].append(index)
    for group in (group for group in namesakes.values() if len(group) > 1):
        options = [_marks(drafts[index], names[index]) for index in group]
        counts = Counter(mark for marks in options for mark in set(marks))
        for place, (index, marks) in enumerate(zip(group, options, strict=True), 1):
            mark = next((mark for mark in marks if counts[mark] == 1), str(place))
            names[index] += f" ({mark})"
    return names


def _marks(draft: Draft, name: str) -> list[str]:
    marks = [_column_name(draft), *reversed(draft.headings), draft.label]
    return [mark for mark in marks if mark and mark != name]


def _column_name(draft: Draft) -> str:
    return draft.columns[0] if len(draft.columns) == 1 and not is_generic(draft.columns[0]) else ""


def _finish(draft: Draft, die: Die, name: str, source: str) -> RandomTable:
    rows = weigh(draft, die)
    width = len(rows[0].results)
    columns = tuple(
        column or ("Result" if width == 1 else f"Result {number}")
        for number, column in enumerate(draft.columns or [""] * width, 1)
    )
    if die.high == 1 and not draft.die:
        draft.warn(draft.line, "this table has one row. Put each result on a line of its own.")
    for row in rows:
        for column, result in zip(columns, row.results, strict=True):
            check_length(result, row.line)
            if not result:
                draft.warn(row.line, f"this row has nothing under {quote(column)}.")
            elif UNRESOLVED.search(result):
                draft.warn(row.line, f"{quote(result)} holds a link that is not followed.")
    notes = draft.faults + sorted(dict.fromkeys(draft.warnings), key=lambda note: note[0])
    if len(notes) > _MOST_WARNINGS:
        more = f"and {len(notes) - _MOST_WARNINGS} more warnings from here on."
        notes[_MOST_WARNINGS:] = [(notes[_MOST_WARNINGS][0], more)]
    warnings = tuple(f"{source}:{line}: {message}" for line, message in notes)
    return RandomTable(name, str(die), columns, rows, warnings)
