"""Checks a table whose rows would count once each, for odds that no reader understood.

It is the last check of every format and layout, and it never changes the odds.
"""

import re
from string import ascii_lowercase

from delvepress.content.tables.cells.headers import looks_like_die
from delvepress.content.tables.cells.rolls import Rolls, Span, any_range, in_sequence
from delvepress.content.tables.draft import Draft, Line
from delvepress.content.tables.errors import ReadError, quote
from delvepress.content.tables.link import shown
from delvepress.content.tables.odds import unread_roll

_HIGHEST_FIRST_ROLL = 3  # that of 3d6
_ROUNDING = 1  # by which percentages may miss 100
_FEWEST_ROWS = 2
_REACH = 40  # characters at each end of a cell, which bounds the search

# One number, or two with a dash or a short word of any language between them.
_RANGE = r"(?<![\w.])(\d{1,4})(?:(?: ?[-–—]+ ?| [^\W\d]{1,6} )(\d{1,4}))?(?![\w%])"
_ROLL_PLACES = (re.compile(rf"^\W*{_RANGE}"), re.compile(rf"{_RANGE}\W*$"))
_PERCENT = r"(\d{1,3}(?:[.,]\d+)?) ?%"
_PERCENT_PLACES = (re.compile(rf"^\W*{_PERCENT}"), re.compile(rf"{_PERCENT}\W*$"))
_MARKED_WEIGHT = re.compile(r"(?:[:*^×=]|\bx) ?\d{1,4}\W*$")
_LETTER = re.compile(r"\(?([A-Za-z])[.):] ")
_NUMBER = re.compile(r"\d{1,4}(?:[.,]\d+)?")
_ROLL_HEADER = re.compile(r"(?:die |dice )?rolls?|wurf|tirada|jet", re.I)


def check_equal_odds(draft: Draft) -> None:
    """Raises `ReadError` for what looks like rolls, and warns of what looks like weights."""
    if len(draft.rows) < _FEWEST_ROWS or (draft.die and len(draft.die.faces) == len(draft.rows)):
        return
    line = draft.rows[0].line
    columns = list(zip(*(map(_ends, row.results) for row in draft.rows), strict=False))
    headers = draft.columns or [""] * len(columns)
    for index, (header, cells) in enumerate(zip(headers, columns, strict=False)):
        if any(_are_rolls(place, cells) for place in _ROLL_PLACES):
            raise ReadError(
                line,
                f"{quote(cells[0])} and the rows below seem to hold rolls. Start each row with "
                "its roll, like 3 or 4-6, lowest first.",
            )
        if _are_lettered(cells):
            fix = "Number the rows, or remove the letters."
            draft.warn(line, f"the letter of {quote(cells[0])} is printed with it. {fix}")
        beside_results = len(columns) > 1
        leads = beside_results and index == 0
        if leads and _ROLL_HEADER.fullmatch(header) and not any(map(looks_like_die, cells)):
            raise unread_roll(Line(line, cells[0]))
        # Under a header of their own, numbers after the results are prices or the like.
        unexplained = leads or (beside_results and not header)
        if _are_weights(cells) or (unexplained and all(map(_NUMBER.fullmatch, cells))):
            fix = "If they are odds, give them a column headed `Weight`."
            cause = f"numbers such as {quote(cells[0])} are read as text, and rows count once each."
            draft.warn(line, f"{cause} {fix}")


def _ends(cell: str) -> str:
    text = shown(cell)
    if len(text) <= 2 * _REACH:
        return text
    return f"{text[:_REACH]}…{text[-_REACH:]}"


def _are_rolls(place: re.Pattern[str], cells: tuple[str, ...]) -> bool:
    """Whether the numbers at one end of the cells, once sorted, share out the faces of a die."""
    rolls: list[Rolls] = []
    for cell in cells:
        if not (match := place.search(cell)):
            return False
        rolls.append((Span(int(match[1]), int(match[2] or match[1]) or 100),))
    rolls.sort()
    starts_low = rolls[0][0].low <= _HIGHEST_FIRST_ROLL
    return starts_low and in_sequence(rolls) and any(map(any_range, rolls))


def _are_lettered(cells: tuple[str, ...]) -> bool:
    """Whether the cells start `a)`, `b)` and so on, in place of rolls."""
    starts = [_LETTER.match(cell) for cell in cells]
    letters = "".join(start[1].lower() if start else "?" for start in starts)
    return ascii_lowercase.startswith(letters)


def _are_weights(cells: tuple[str, ...]) -> bool:
    """Whether the cells hold percentages that make 100, or all end like `x3` or `:3`."""
    for place in _PERCENT_PLACES:
        shares = [float(m[1].replace(",", ".")) for cell in cells if (m := place.search(cell))]
        if len(shares) == len(cells) and abs(sum(shares) - 100) <= _ROUNDING:
            return True
    return all(map(_MARKED_WEIGHT.search, cells))
