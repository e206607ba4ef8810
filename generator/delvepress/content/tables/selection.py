"""Picks the random tables among a file's drafts, joins those in pieces, and names them."""

import re
from collections import Counter, defaultdict
from statistics import median

from delvepress.content.tables.cells.headers import is_generic
from delvepress.content.tables.cells.rolls import follows
from delvepress.content.tables.draft import Draft
from delvepress.content.tables.link import has_link, shown
from delvepress.content.tables.stated_die import nearby_die

_CONTINUED = re.compile(r"\bcont(?:inued|'?d|\b)", re.I)
_INVITATION = re.compile(r"\b(?:roll|random)", re.I)
_PAGE_NUMBER = re.compile(r"(?:\. ?){4,} ?\d+$")
_PAGE_NUMBER_REACH = 40  # characters from the end of a row, which bounds the search
# What a list with no die must be like, beside tables that have one.
_USUAL_SIZES = (4, 6, 8, 10, 12, 20, 30, 36, 50, 100)
_FIGURES_SHARE = 0.2  # with as many cells that hold figures, it is a price list or the like
_FIELDS_SHARE = 0.5  # with more rows such as `Armour: 2`, it is a list of fields
_SHORT_WORDS = 4  # in the median row; rows so short are names or things
_FEWEST_SHORT_ROWS = 3
_LONG_WORDS = 12  # unnumbered rows that are any longer are prose
_FEWEST_LONG_ROWS = 5  # and as many as a usual die has sides
_MANY_ROWS = 21  # so long a list is a table at any size


def join_pieces(drafts: list[Draft]) -> list[Draft]:
    """Joins the pieces that a page break or a repeated header leaves of one table."""
    joined: list[Draft] = []
    for draft in drafts:
        if joined and _continues(joined[-1], draft):
            joined[-1].absorb(draft)
        else:
            joined.append(draft)
    return joined


def _continues(first: Draft, second: Draft) -> bool:
    if not (first.keyed and second.keyed) or second.die not in (None, first.die):
        return False
    last_row, next_row = first.rows[-1], second.rows[0]
    next_roll = next_row.spans[0].low
    if len(last_row.results) != len(next_row.results) or first.sheet != second.sheet:
        return False
    same_title = second.title in ("", first.title) or bool(_CONTINUED.search(second.title))
    on_the_die = first.die is not None and next_roll <= first.die.high
    return follows(last_row.spans[-1].high, next_roll) and (same_title or on_the_die)


def random_tables(drafts: list[Draft]) -> list[Draft]:
    """The drafts that are plainly random and those that look so; all, if none plainly is."""
    drafts = [draft for draft in drafts if not _is_contents(draft)]
    for draft in drafts:
        draft.sure = draft.sure or bool(draft.die or nearby_die(draft))
    if not any(draft.sure for draft in drafts):
        return drafts
    kept = [draft for draft in drafts if draft.sure or _looks_random(draft)]
    for draft in kept:
        if not draft.sure:
            draft.warn(draft.line, "no die is named here; check that this is a random table.")
    return kept


def _is_contents(draft: Draft) -> bool:
    """Whether every row is like `Weather ..... 12`."""
    paged = all(_PAGE_NUMBER.search(row.results[-1][-_PAGE_NUMBER_REACH:]) for row in draft.rows)
    return paged and bool(draft.rows) and not draft.die


def _looks_random(draft: Draft) -> bool:
    count = len(draft.rows)
    if count < 2:
        return False
    if _INVITATION.search(draft.title):
        return True
    if draft.columns and draft.keyed:
        return False  # numbered by level or the like, since its header names no roll
    cells = [shown(cell) for row in draft.rows for cell in row.results]
    if len(draft.columns) > 1:
        figures = sum(any(map(str.isdigit, cell)) for cell in cells)
        return count in _USUAL_SIZES and figures / len(cells) < _FIGURES_SHARE
    if not draft.keyed and sum(": " in cell for cell in cells) / len(cells) > _FIELDS_SHARE:
        return False
    words = median(len(cell.split()) for cell in cells)
    if words <= _SHORT_WORDS and not any(cell.endswith(".") for cell in cells):
        return count >= _FEWEST_SHORT_ROWS
    likely_size = count >= _MANY_ROWS or (count >= _FEWEST_LONG_ROWS and count in _USUAL_SIZES)
    return likely_size and (words <= _LONG_WORDS or draft.keyed)


def table_names(drafts: list[Draft], stem: str) -> list[str]:
    """Names each draft. Namesakes are told apart by a column, a heading or, at worst, a number."""
    names = [draft.title or _column_name(draft) or stem for draft in drafts]
    namesakes = defaultdict(list)
    for index, name in enumerate(names):
        namesakes[name.casefold()].append(index)
    for group in namesakes.values():
        if len(group) == 1:
            continue
        options = [_distinctions(drafts[index], names[index]) for index in group]
        counts = Counter(mark for marks in options for mark in set(marks))
        for place, (index, marks) in enumerate(zip(group, options, strict=True), 1):
            mark = next((mark for mark in marks if counts[mark] == 1), str(place))
            names[index] += f" ({mark})"
    return [shown(name) for name in names]


def _distinctions(draft: Draft, name: str) -> list[str]:
    marks = [_column_name(draft), draft.sheet, *reversed(draft.headings), draft.label]
    return [mark for mark in marks if mark and mark != name]


def _column_name(draft: Draft) -> str:
    if len(draft.columns) == 1 and not (is_generic(draft.columns[0]) or has_link(draft.columns[0])):
        return draft.columns[0]
    return ""
