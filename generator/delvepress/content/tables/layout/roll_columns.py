"""Decides which columns of a table hold rolls."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from delvepress.content.tables.cells.die import first_die
from delvepress.content.tables.cells.headers import is_weight, looks_like_die, names_rolls
from delvepress.content.tables.cells.rolls import (
    Rolls,
    Span,
    any_range,
    follows,
    is_dash,
    is_date,
    parse_rolls,
    share_in_sequence,
)
from delvepress.content.tables.draft import GridRow

_READABLE_SHARE = 0.5  # of its cells must be rolls for a column to be read as rolls
_SEQUENCE_SHARE = 0.8  # of its rows must follow the row above for a column to count upwards
_NUMBERED_SHARE = 0.8  # of its cells must hold a number for a column to be unreadable rolls
_TERRAIN_SEQUENCE_SHARE = 0.6  # is enough where every other column counts upwards too
_DISTINCT_SHARE = 2 / 3  # of its numbers must differ for a column with no header to be rolls
_HIGHEST_FIRST_ROLL = 2  # of shuffled rolls; amounts seldom start so low
_HEADERS_SEARCHED = 3  # for a die that is not over the first column
_LONGEST_UNREAD_ROLL = 24  # characters


@dataclass
class _Column:
    index: int
    header: str
    line: int
    cells: list[str]  # less the empty ones and dashes

    @cached_property
    def rolls(self) -> list[Rolls]:
        return [spans for cell in self.cells if (spans := parse_rolls(cell))]

    @property
    def named(self) -> bool:
        return names_rolls(self.header, self.line)

    @property
    def has_die(self) -> bool:
        return first_die(self.header, self.line) is not None

    @property
    def counts_up(self) -> bool:
        return share_in_sequence(self.rolls) >= _SEQUENCE_SHARE

    @property
    def rises(self) -> bool:
        return all(above[0].low < below[0].low for above, below in pairwise(self.rolls))

    @property
    def ranged(self) -> bool:
        return any(map(any_range, self.rolls))

    @property
    def could_be_rolls(self) -> bool:
        if not self.rolls or len(self.rolls) < _READABLE_SHARE * len(self.cells):
            return False
        percentile_rolls = self.header == "%" and self.counts_up
        return self.ranged or percentile_rolls or not is_weight(self.header)


def roll_columns(head: GridRow, body: list[GridRow], used: list[int]) -> list[int]:
    """The indexes of the columns of rolls, among those that are `used`.

    A column that looks like rolls is among them even if its cells cannot be read, so that the
    table is refused and not read with the wrong odds.
    """
    if len(used) < 2:
        return []
    columns = []
    for index in used:
        cells = [row.cells[index] for row in body]
        filled = [cell for cell in cells if cell and not is_dash(cell)]
        columns.append(_Column(index, head.cells[index], head.line, filled))
    if _is_by_terrain(columns):
        return used[1:]
    found: list[_Column] = []
    for column in columns:
        if not column.could_be_rolls:
            continue
        if column is columns[0]:
            fits = _fits_as_first(column, head)
        elif not found:
            fits = column.has_die or (column.counts_up and (column.named or column.ranged))
        else:
            fits = column is not columns[-1] and _fits_as_another(column, found)
        if fits:
            found.append(column)
    if found:
        return [column.index for column in found]
    return [c.index for c in columns if _is_unread_rolls(c, first=c is columns[0])][:1]


def _is_by_terrain(columns: list[_Column]) -> bool:
    """Whether results come first, and then rolls for each terrain: `Beast | Marsh | Hills`."""
    results, *others = columns
    if len(others) < 2 or results.rolls or results.named:
        return False
    return all(
        column.ranged
        and len(column.rolls) == len(column.cells) > 1
        and share_in_sequence(column.rolls) >= _TERRAIN_SEQUENCE_SHARE
        for column in others
    )


def _fits_as_first(column: _Column, head: GridRow) -> bool:
    if column.named:
        return True
    in_order = column.counts_up or (column.ranged and column.rises)
    if not column.header:
        return in_order or _is_numbering(column)
    if any(first_die(header, head.line) for header in head.cells[:_HEADERS_SEARCHED]):
        # In `Level | d6 | Beast`, the levels are results.
        return column.ranged and column.counts_up
    return in_order


def _is_numbering(column: _Column) -> bool:
    """Tells shuffled rolls from amounts, as in `10,Gold` and `2,Gems`."""
    lows = [spans[0].low for spans in column.rolls]
    return min(lows) <= _HIGHEST_FIRST_ROLL and len(set(lows)) / len(lows) >= _DISTINCT_SHARE


def _fits_as_another(column: _Column, found: list[_Column]) -> bool:
    """Whether a column holds the rolls of a second table, or of the second half of one."""
    if column.rises and (column.has_die or column.header == found[0].header):
        return True
    if not column.counts_up:
        return False
    previous = found[-1]
    highest = previous.rolls[-1][-1].high
    is_second_half = not column.header and follows(highest, column.rolls[0][0].low)
    # As in `Day | Night | Beast`, where each column of rolls gives its own odds.
    shares_results = column.index == previous.index + 1 and column.rolls[-1][-1].high == highest
    return is_second_half or (shares_results and column.ranged)


def _is_unread_rolls(column: _Column, first: bool) -> bool:
    """Whether a column holds rolls in a form that cannot be read, such as `1 hasta 3`."""
    if any(map(is_date, column.cells)):
        return column.named or (first and bool(column.rolls or not column.header))
    if not first and not column.named:
        return False
    short = [cell for cell in column.cells if len(cell) <= _LONGEST_UNREAD_ROLL]
    numbers = [found for cell in short if (found := re.findall(r"\d{1,9}", cell))]
    if len(numbers) < 2 or len(numbers) < _NUMBERED_SHARE * len(column.cells):
        return False
    if column.has_die or looks_like_die(column.header):
        return True
    if any(map(looks_like_die, short)):
        return False  # amounts, such as `1d4 rats`
    rolls = [(Span(int(found[0]), int(found[-1])),) for found in numbers]
    ranged = any(len(found) > 1 for found in numbers)
    # Keys such as `t1` and `t2` under `ID` are names.
    numbered = first and column.named and not any(cell[0].isalpha() for cell in column.cells)
    return share_in_sequence(rolls) >= _SEQUENCE_SHARE and (ranged or numbered)
