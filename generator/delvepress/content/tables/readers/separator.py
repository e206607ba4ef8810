"""Decides which mark, if any, separates the cells of a CSV or of text that is laid out like one."""

import re
from collections import Counter
from enum import IntEnum
from itertools import islice

from delvepress.content.tables.cells.headers import is_header
from delvepress.content.tables.cells.rolls import is_date, parse_rolls, split_roll
from delvepress.content.tables.layout.grid import KEYED_SHARE

QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_SEPARATORS = "\t|;,"
_TWO_DICE = re.compile(r"d\d;1?d\d[\t,|]")  # one header, whose rolls are written `1;4-6`
_SAMPLE_LINES, _SAMPLE_WIDTH = 200, 20_000
_HEADER_LINES, _HEADER_CELLS = 3, 50
_TYPED_ROLLS_SHARE = 0.5  # with more lines such as `1. Rat, old`, the mark is punctuation
_TIGHT_SHARE = 0.5  # more lines than this must have no space after a comma or semicolon
# The shares of lines that must be of one width, under a header in plain text, or hold the mark.
_STEADY_SHARE = 0.7
_SPLIT_SHARE_IN_SHEET, _SPLIT_SHARE_IN_TEXT = 0.5, 0.75


class _Evidence(IntEnum):
    """Why a mark is thought to separate cells, from the weakest reason to the strongest."""

    NONE = 0
    ENDS_EVERY_LINE = 1
    IS_IN_MOST_LINES = 2
    PARTS_A_HEADER = 3
    FOLLOWS_ROLLS = 4


_PUNCTUATION = (_Evidence.NONE, 0.0)


def find_separator(lines: list[str], spreadsheet: bool) -> str:
    """The separator, or nothing for one column. Plain text needs better evidence than a sheet."""
    filled = (line[:_SAMPLE_WIDTH] for line in lines if line.strip(" \t,;|"))
    sample = list(islice(filled, _SAMPLE_LINES))
    unquoted = [line for line in QUOTED.sub("q", "\n".join(sample)).split("\n") if line[:1] != "#"]
    found = {mark: _evidence(sample, unquoted, mark, spreadsheet) for mark in _SEPARATORS}
    best = max(found, key=lambda mark: found[mark])
    if found[best] == _PUNCTUATION:
        return ""
    return best


def _evidence(
    sample: list[str], unquoted: list[str], mark: str, spreadsheet: bool
) -> tuple[_Evidence, float]:
    """The best reason to think the mark a separator, and the share of lines that show it."""
    split = [line for line in unquoted if mark in line.strip(" " + mark)]
    if not split:
        if unquoted and all(line.rstrip().endswith(mark) for line in unquoted):
            return _Evidence.ENDS_EVERY_LINE, 1
        return _PUNCTUATION
    if mark == ";" and _TWO_DICE.search(sample[0]):
        return _PUNCTUATION
    widths = Counter(line.strip(" " + mark).count(mark) for line in split)
    steady = max(widths.values()) / len(unquoted)
    keyed = _share_after_rolls(sample, mark)
    inside_numbers = mark == "," and all(_starts_with_one_number(x, spreadsheet) for x in split)
    if keyed >= KEYED_SHARE and not inside_numbers:
        if mark == "\t" and set(widths) == {1} and not spreadsheet:
            return _PUNCTUATION  # pasted rows may wrap, which the reader of lines mends
        return _Evidence.FOLLOWS_ROLLS, keyed
    if sum(bool(split_roll(line)[1]) for line in sample) / len(sample) > _TYPED_ROLLS_SHARE:
        return _PUNCTUATION
    if _parts_a_header(sample, mark) and (spreadsheet or steady > _STEADY_SHARE):
        return _Evidence.PARTS_A_HEADER, steady
    if mark in ",;" and _share_tight(split, mark) <= _TIGHT_SHARE:
        return _PUNCTUATION
    share = len(split) / len(unquoted)
    enough_for_sheet = share >= _SPLIT_SHARE_IN_SHEET or split[0] == unquoted[0]
    if share >= _SPLIT_SHARE_IN_TEXT or (spreadsheet and enough_for_sheet):
        return _Evidence.IS_IN_MOST_LINES, steady
    return _PUNCTUATION


def _share_after_rolls(sample: list[str], mark: str) -> float:
    split = (line.strip(" " + mark) for line in sample if mark in line)
    firsts = [line.partition(mark)[0].strip(' "*') for line in split]
    return sum(bool(parse_rolls(first)) or is_date(first) for first in firsts) / len(sample)


def _parts_a_header(sample: list[str], mark: str) -> bool:
    top = (line for line in sample[:_HEADER_LINES] if mark in line)
    return any(
        is_header(c.strip(' "'), 1) for line in top for c in line.split(mark)[:_HEADER_CELLS]
    )


def _share_tight(lines: list[str], mark: str) -> float:
    """The share of lines where the mark is followed by neither a space nor thousands."""
    tight = re.compile(rf"{mark}(?! |\d{{3}}\b)")
    return sum(bool(tight.search(line.rstrip(mark))) for line in lines) / len(lines)


def _starts_with_one_number(line: str, spreadsheet: bool) -> bool:
    """Whether the comma is that of `1,000 nails` or, in plain text, of `1, 2 Rats`."""
    if re.match(r"\d{1,3},\d{3}\b", line):
        return True
    pair = re.match(r"(\d{1,3}), ?(\d{1,3})[.:)]? ", line)
    return not spreadsheet and pair is not None and int(pair[2]) == int(pair[1]) + 1
