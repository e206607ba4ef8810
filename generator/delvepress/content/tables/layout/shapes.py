"""Rewrites unusual layouts as a column of rolls beside columns of results."""

import re

from delvepress.content.tables.cells.die import digit_die, first_die
from delvepress.content.tables.cells.headers import are_bounds
from delvepress.content.tables.cells.rolls import (
    digits_as_rolls,
    in_sequence,
    parse_rolls,
    split_roll,
    starts_result,
)
from delvepress.content.tables.draft import GridRow

_FEWEST_ROLLS_ACROSS = 3

_Grid = tuple[GridRow, list[GridRow]]  # a header and its body


def upright(rows: list[GridRow]) -> list[GridRow]:
    """Turns a table that runs sideways, and parts cells that hold both roll and result."""
    return _turned(rows) or _parted(rows) or rows


def _turned(rows: list[GridRow]) -> list[GridRow]:
    across = [parse_rolls(cell) for cell in rows[0].cells]
    if not across[0]:
        del across[0]
    if len(rows) < 2 or len(across) < _FEWEST_ROLLS_ACROSS or not in_sequence(across):
        return []
    if any(parse_rolls(row.cells[0]) for row in rows[1:]):
        return []
    columns = zip(*(row.cells for row in rows), strict=True)
    return [GridRow(rows[0].line, list(cells)) for cells in columns]


def _parted(rows: list[GridRow]) -> list[GridRow]:
    titles, body = [], rows
    if not split_roll(rows[0].cells[0])[0]:
        titles = [GridRow(rows[0].line, [next(filter(None, rows[0].cells)), ""])]
        body = rows[1:]
    parted = []
    for line, cells in body:
        for cell in filter(None, cells):
            spans, mark, result = split_roll(cell)
            if not spans or not result or not starts_result(mark, result):
                return []
            roll = cell.removesuffix(result).strip(" -–—=|")
            parted.append((spans, GridRow(line, [roll, result])))
    parted.sort(key=lambda pair: pair[0])
    if len(parted) < 2 or not in_sequence([spans for spans, _ in parted]):
        return []
    return titles + [row for _, row in parted]


def with_one_roll_column(head: GridRow, body: list[GridRow]) -> _Grid:
    """Rewrites a roll that is spread out: Min and Max, or the two dice of a d66."""
    for rewrite in (_from_bounds, _from_square, _from_digits_in_a_cell, _from_two_digit_columns):
        if grid := rewrite(head, body):
            return grid
    return head, body


def _from_bounds(head: GridRow, body: list[GridRow]) -> _Grid | None:
    """`Min | Max | Result`, or those three columns with no header."""
    headers = head.cells
    starts = [
        index
        for index in range(len(headers) - 1)
        if are_bounds(*headers[index : index + 2]) and parse_rolls(body[0].cells[index])
    ]
    unheaded = len(headers) > 2 and not any(headers) and len(body) > 1
    if unheaded and in_sequence([parse_rolls("-".join(row.cells[:2])) for row in body]):
        starts = [0]
    if not starts:
        return None
    start, stop = starts[0], starts[0] + 2
    rows = []
    for line, cells in body:
        roll = "-".join(filter(None, cells[start:stop]))
        rows.append(GridRow(line, [*cells[:start], roll, *cells[stop:]]))
    return GridRow(head.line, [*headers[:start], "Roll", *headers[stop:]]), rows


def _from_square(head: GridRow, body: list[GridRow]) -> _Grid | None:
    """A d66 with its tens down the side and its units across the top."""
    # The square's own size shows that a d44 or a d88 is two digits as well.
    size = f"{len(body)}{len(head.cells) - 1}"
    named = first_die(head.cells[0], head.line)
    die = digit_die(int(size)) if str(named) == f"d{size}" else named
    if not die or not die.digits:
        return None
    if head.cells[1:] != [str(units) for units in range(1, die.sides[-1] + 1)]:
        return None
    if len({row.cells[0][:1] for row in body}) < len(body):
        return None  # the rows are whole rolls, and the columns are for a third die
    rows = [
        GridRow(line, [f"{cells[0][:1]}{units}", result])
        for line, cells in body
        for units, result in enumerate(cells[1:], 1)
    ]
    return GridRow(head.line, [head.cells[0], ""]), rows


def _from_digits_in_a_cell(head: GridRow, body: list[GridRow]) -> _Grid | None:
    """A d66 whose rolls are written `1,2` or `1-5;1-6`."""
    die = first_die(head.cells[0], head.line)
    if not die or not die.digits or not all(digits_as_rolls(row.cells[0]) for row in body):
        return None
    rows = [GridRow(line, [digits_as_rolls(cells[0]), *cells[1:]]) for line, cells in body]
    rolls = (span for row in rows for span in parse_rolls(row.cells[0]))
    if min(rolls, default=(0,))[0] != die.low:
        return None  # `1-3` and `4-6` under `d6/d6` are ranges
    return head, rows


def _from_two_digit_columns(head: GridRow, body: list[GridRow]) -> _Grid | None:
    """A d66 with a column for its tens, which may be given only once, and one for its units."""
    if len(head.cells) < 3:
        return None
    rows, tens = [], ""
    for line, cells in body:
        if not re.fullmatch(r"[1-9]?,[1-9]", ",".join(cells[:2])):
            return None
        tens = cells[0] or tens
        rows.append(GridRow(line, [tens + cells[1], *cells[2:]]))
    die = digit_die(int(rows[-1].cells[0]))
    if not die or [row.cells[0] for row in rows] != [str(face) for face in die.faces]:
        return None
    return GridRow(head.line, [str(die), *head.cells[2:]]), rows
