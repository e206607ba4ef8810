"""Reads the rolls that key a row: `3`, `01–05`, `96-00`, `10+`, `2 or less`, `1, 3`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

# The end of a span such as `10+`, which stops where the die does.
OPEN = 10**12
LONGEST_ROLLS = 60  # characters
_SIDES_OF_DIGITS = (4, 6, 8)  # of the dice in a d44, a d66 or a d88

_LONG_DASHES = "‐‑‒–—―−"
_DASHES = str.maketrans(dict.fromkeys(f"{_LONG_DASHES}~〜", "-"))
_NUMBER = r"[-+]?\d{1,9}"
_TO = "to|thru|through|à|bis|till?|tot"
_OR = "or|ou|oder|eller"
# Pandoc writes a dash as two or three hyphens. Only after a negative number is one of them a sign.
_PANDOC_DASH = re.compile(r"^(\d+) ?-{2,3} ?(?=\d)")
_RANGE = re.compile(rf"({_NUMBER})(?: ?(?:-{{1,3}}?|\.\.\.?|{_TO}|al?) ?({_NUMBER}))?")
_UPWARD = r"(?:\+|(?:or|and|&) (?:more|higher|above|over|greater|better|up)|ou plus|oder mehr)"
_DOWNWARD = r"(?:(?:or|and|&) (?:less|lower|below|under|fewer|worse)|ou moins|oder weniger)"
_AT_LEAST = re.compile(rf"({_NUMBER})(?:-{_NUMBER})? ?{_UPWARD}|(?:≥|>=) ?({_NUMBER})")
_AT_MOST = re.compile(rf"({_NUMBER}) ?(?:-|{_DOWNWARD})|(?:≤|<=|up to) ?({_NUMBER})")
_BELOW = re.compile(rf"(?:<|under|below|less than) ?({_NUMBER})")
_ABOVE = re.compile(rf"(?:>|over|above|more than) ?({_NUMBER})")
_LIST = re.compile(rf" ?(?:, ?or|,|/|&|{_OR}|and|et|und) ?(?=\d)")
_TWO_DIGITS = re.compile(r"([1-9])(?:-([1-9]))? ?; ?([1-9])(?:-([1-9]))?")
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\d\d?[-/. ]{{1,2}}{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d\d?"
    r"|\d\d?([-/.])\d\d?\1(?:\d{4}|[2-9]\d)|\d{4}-\d\d-\d\d(?:[ t][\d:]{5,8})?",
    re.I,
)
_DASH = f"[-{_LONG_DASHES}]"
_JOINER = rf"(?: ?{_DASH}{{1,3}} ?| (?:{_TO}|{_OR}|&) |\.\.|~)"
# A roll at the start of a line, and the mark that parts it from its result.
_LEADING = re.compile(
    rf"[(\[#]?(?P<roll>[-−≤≥<>]?=?\d{{1,6}}"
    rf"(?:{_JOINER}\d{{1,6}}(?![\dd])|, ?\d\d?(?=[,.:)\s]))*+"
    rf"(?: ?(?:{_UPWARD}|{_DOWNWARD}))?)%?"
    rf"(?:(?P<mark> ?[:)\]|]\.?|\.(?!\d)\)?| ?{_DASH}(?!\w)| [-–—=]|[–—]|\t)|(?=\s|$))\s*",
    re.I,
)


class Span(NamedTuple):
    low: int
    high: int


Rolls = tuple[Span, ...]


def any_range(spans: Iterable[Span]) -> bool:
    """Whether some span has several rolls, which a mere numbering never has."""
    return any(span.low < span.high for span in spans)


def is_dash(cell: str) -> bool:
    """Whether a cell is only a dash, which keys a row that the die never gives."""
    return cell.translate(_DASHES).lower() in ("-", "--", "---", "n/a")


def is_date(cell: str) -> bool:
    """Whether a cell is a date, which is what a spreadsheet makes of `1-2`."""
    return bool(_DATE.fullmatch(cell))


@lru_cache(maxsize=4096)
def parse_rolls(cell: str) -> Rolls:
    """The spans that a cell names; none if it is not a roll."""
    if len(cell) > LONGEST_ROLLS or not re.search(r"\d|[⚀-⚅]", cell) or is_date(cell):
        return ()
    text = unicodedata.normalize("NFKC", cell).translate(_DASHES).lower().replace("%", "")
    text = re.sub("[⚀-⚅]", lambda pips: str(ord(pips[0]) - ord("⚀") + 1), text)
    text = text.lstrip("([#'=\" ").rstrip(').]:"*†‡ ')
    # A spreadsheet writes 3 as 3.0, and 1000 as 1,000.
    text = re.sub(r"^(\d+)\.00?$|^([1-9]),(000)$", r"\1\2\3", text)
    spans = []
    for part in _LIST.split(text):
        if not (span := _span(part)):
            return ()
        spans.append(span)
    return tuple(spans)


def digits_as_rolls(cell: str) -> str:
    """Rewrites a cell that gives the two dice of a d66 apart: `1-2;4-6` is `14-16,24-26`."""
    if match := _TWO_DIGITS.fullmatch(cell.translate(_DASHES)):
        tens = range(int(match[1]), int(match[2] or match[1]) + 1)
        return ",".join(f"{ten}{match[3]}-{ten}{match[4] or match[3]}" for ten in tens)
    if re.fullmatch(r"\d[-–,./ ]+\d", cell):
        return cell[0] + cell[-1]
    return ""


def split_roll(line: str) -> tuple[Rolls, str, str]:
    """A line such as `1-2. Rats`, as its spans, the mark after them and the rest."""
    match = _LEADING.match(line)
    if not match or not (spans := parse_rolls(match["roll"])):
        return (), "", line
    return spans, (match["mark"] or "").strip(" "), line[match.end() :]


def starts_result(mark: str, rest: str) -> bool:
    """Whether what follows a number shows it to be a roll: `3. rats` and `3 Rats`, not `3 rats`."""
    return bool(mark) or rest[:1].isupper()


def _span(text: str) -> Span | None:
    if match := _RANGE.fullmatch(_PANDOC_DASH.sub(r"\1-", text)):
        first, last = match[1], match[2] or match[1]
        low, high = int(first), int(last)
        if not high and (low > 0 or (len(last) > 1 and not match[2])):
            # A percentile die shows 100 as 00, and a d10 shows 10 as 0.
            high = 10 ** max(len(last), len(str(low)))
            low = low or high
        return Span(min(low, high), max(low, high))
    if match := _AT_LEAST.fullmatch(text):
        return Span(int(match[1] or match[2]), OPEN)
    if match := _AT_MOST.fullmatch(text):
        return Span(-OPEN, int(match[1] or match[2]))
    if match := _BELOW.fullmatch(text):
        return Span(-OPEN, int(match[1]) - 1)
    if match := _ABOVE.fullmatch(text):
        return Span(int(match[1]) + 1, OPEN)
    return None


def follows(previous: int, roll: int) -> bool:
    """Whether a roll is the next after another, on a plain die or one such as d66."""
    if roll == previous + 1:
        return True
    tens, units = divmod(previous, 10)
    if tens < 1 or units not in _SIDES_OF_DIGITS:
        return False
    if roll == (tens + 1) * 10 + 1:  # 21 follows 16
        return True
    hundreds, rest = divmod(previous, 100)
    return hundreds > 0 and rest == 66 and roll == (hundreds + 1) * 100 + 11  # 211 follows 166


def share_in_sequence(rolls: Sequence[Rolls]) -> float:
    """The share of rows that start where the row above ends."""
    steps = [follows(above[-1].high, below[0].low) for above, below in pairwise(rolls)]
    if not steps:
        return 1
    return sum(steps) / len(steps)


def in_sequence(rolls: Sequence[Rolls]) -> bool:
    """Whether every row has rolls, and starts where the row above ends."""
    return all(rolls) and share_in_sequence(rolls) == 1
