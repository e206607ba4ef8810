"""Makes drafts of a header and its rows: one for each column of rolls, or one with no rolls."""

import re
from decimal import Decimal
from typing import NamedTuple

from delvepress.content.tables.cells.die import first_die, split_die
from delvepress.content.tables.cells.headers import (
    header_die,
    is_only_a_die,
    is_weight,
    names_rolls,
)
from delvepress.content.tables.cells.rolls import is_dash, is_date, parse_rolls
from delvepress.content.tables.draft import Draft, DraftRow, GridRow, Line
from delvepress.content.tables.errors import check_length, check_values, quote
from delvepress.content.tables.layout.roll_columns import roll_columns
from delvepress.content.tables.layout.shapes import with_one_roll_column

_AMOUNT = re.compile(r"\d{1,6}(?:[.,]\d{1,17})? ?%?")
_PRICE = re.compile(r"cost|price|value|gp|lbs?|kg|slots?", re.I)
# A date that has been formatted as a number again is a count of days since 1900.
_DAY_NUMBER = re.compile(r"4[3-9]\d{3}")
_MOST_ROWS_BELOW_DAY_NUMBERS = 10_000  # in a longer table, 45000 may be a roll
_BEFORE_DOUBLE_ZERO = 99  # on a d100


class _Group(NamedTuple):
    """Neighbouring columns of rolls, and the columns of results that they share."""

    rolls: list[int]
    results: list[int]


def read_columns(header: GridRow | None, body: list[GridRow]) -> list[Draft]:
    head = header or GridRow(body[0].line, [""] * len(body[0].cells))
    # A long table repeats its header on each page.
    body = [row for row in body if row.cells != head.cells]
    if not body:
        return []
    head, body = with_one_roll_column(head, body)
    used = [i for i in range(len(head.cells)) if any(row.cells[i] for row in body)]
    keys = roll_columns(head, body, used)
    if not keys:
        return [_unkeyed(head, body, used)]
    drafts: list[Draft] = []
    values = 0
    for group in _groups(keys, used):
        for key in group.rolls:
            values += len(group.results) * len(body)
            check_values(values, head.line)
            if len(group.rolls) > 1:
                # A dash says that the row belongs to another column's table.
                own = [row for row in body if not is_dash(row.cells[key])]
                drafts.append(_keyed(head, own, key, group.results))
                drafts[-1].label = head.cells[key]
                continue
            draft = _keyed(head, body, key, group.results)
            if drafts and _is_second_half(drafts[-1], draft):
                drafts[-1].absorb(draft)
            else:
                drafts.append(draft)
    return drafts


def _groups(keys: list[int], used: list[int]) -> list[_Group]:
    rolls = set(keys)
    if len(keys) == 1 or keys == used[-len(keys) :]:
        return [_Group(keys, [index for index in used if index not in rolls])]
    groups = [_Group([], [])]
    for index in used:
        if index not in rolls:
            groups[-1].results.append(index)
        elif groups[-1].rolls and groups[-1].results:
            groups.append(_Group([index], []))
        else:
            groups[-1].rolls.append(index)
    return [group for group in groups if group.results]


def _keyed(head: GridRow, body: list[GridRow], key: int, results: list[int]) -> Draft:
    header = head.cells[key]
    die, other_words = header_die(header, head.line)
    draft = Draft(head.line, columns=[head.cells[i] for i in results], die=die, roll_header=header)
    draft.sure = not header or names_rolls(header, head.line)
    if not draft.sure:
        draft.warn(head.line, f"the column {quote(header)} is read as the roll.")
    if die and draft.columns == [""]:
        draft.columns = [other_words]
    for column in filter(is_weight, draft.columns):
        draft.warn(head.line, f"the rolls give the odds; the column {quote(column)} does not.")
    may_be_day_number = draft.sure and len(body) < _MOST_ROWS_BELOW_DAY_NUMBERS
    for line, cells in body:
        roll = cells[key]
        if is_date(roll) or (may_be_day_number and _DAY_NUMBER.fullmatch(roll)):
            draft.sure = True
            draft.refuse(
                line,
                f"{quote(roll)} is a date; a spreadsheet has changed a range such as 1-2. "
                "Format the column as text and type the range again.",
            )
        else:
            _add_row(draft, line, roll, [cells[index] for index in results])
    if not header and draft.spans != sorted(draft.spans) and not draft.ranged:
        fix = "If they are weights, head their column `Weight`."
        draft.warn(head.line, f"the numbers are out of order, and are read as rolls. {fix}")
    return draft


def _add_row(draft: Draft, line: int, roll: str, results: list[str]) -> None:
    longest = max(results, key=len)
    if roll == "0" and draft.rows and draft.rows[-1].spans[-1].high == _BEFORE_DOUBLE_ZERO:
        roll = "00"  # which a spreadsheet has shortened
    if spans := parse_rolls(roll):
        draft.rows.append(DraftRow(line, results, spans))
    elif not longest:
        if roll and not is_dash(roll):
            draft.warn(line, f"{quote(roll)} is not a row, so it is left out.")
    elif not roll and draft.rows:
        above = draft.rows[-1]
        above.results = [f"{a} {b}".strip() for a, b in zip(above.results, results, strict=True)]
        check_length(max(above.results, key=len), line)
        draft.warn(line, f"{quote(longest)} has no roll, so it joins the row above.")
    elif not roll or is_dash(roll):
        draft.warn(line, f"{quote(longest)} has no roll, so it is left out.")
    else:
        draft.unread_rolls.append(Line(line, roll))


def _is_second_half(left: Draft, right: Draft) -> bool:
    """Whether two tables side by side are one that was folded, by columns or row by row."""
    if not (left.keyed and right.keyed) or len(left.columns) != len(right.columns):
        return False
    start = right.rows[0].spans[0].low
    if right.die not in (None, left.die) or start <= left.rows[0].spans[-1].high:
        return False
    return start > left.rows[-1].spans[0].low or left.columns == right.columns


def _unkeyed(head: GridRow, body: list[GridRow], used: list[int]) -> Draft:
    draft = Draft(head.line, sure=False)
    weights = _weight_column(draft, head, body, used)
    results = [index for index in used if index != weights]
    draft.columns = [head.cells[index] for index in results]
    draft.rows = [DraftRow(line, [cells[index] for index in results]) for line, cells in body]
    if weights is not None:
        amounts = (row.cells[weights].rstrip("% ").replace(",", ".") for row in body)
        draft.roll_by_weight([Decimal(amount or 1) for amount in amounts])
        draft.warn(head.line, f"the column {quote(head.cells[weights])} is read as the odds.")
    elif len(results) == 1:
        draft.die, draft.columns[0] = split_die(draft.columns[0], head.line)
    elif is_only_a_die(draft.columns[0], head.line):
        _doubt_words_under_die(draft)
    else:
        draft.lead = " ".join(draft.columns)
    return draft


def _doubt_words_under_die(draft: Draft) -> None:
    """Words under a die are its results in order, if there is one for each face."""
    draft.sure = True
    die = first_die(draft.columns[0], draft.line)
    if die and len(die.faces) == len(draft.rows) and die.is_flat:
        draft.warn(draft.line, f"the column under {die} holds no rolls, so rows count once each.")
        return
    cells = (Line(row.line, row.results[0]) for row in draft.rows)
    draft.unread_rolls = [cell for cell in cells if not parse_rolls(cell.text)]
    draft.rows = []


def _weight_column(draft: Draft, head: GridRow, body: list[GridRow], used: list[int]) -> int | None:
    """The column that gives the odds, if any. Warns of one that is so headed but is not numbers."""
    if len(used) < 2:
        return None
    # In a list of equipment, Weight is what a thing weighs.
    priced = any(_PRICE.fullmatch(header) for header in head.cells)
    for index in used:
        header = head.cells[index]
        percents = not header and all(row.cells[index].endswith("%") for row in body)
        if not (percents or is_weight(header)) or (priced and header.lower() == "weight"):
            continue
        unread = next((row for row in body if not _AMOUNT.fullmatch(row.cells[index] or "1")), None)
        if not unread:
            return index
        cause = (
            f"{quote(unread.cells[index])} is not a number, so its column does not give the odds"
        )
        draft.warn(unread.line, f"{cause}. Write each weight like 3 or 25%.")
    return None
