"""The rolls that key a row: `3`, `01–05`, `96-00`, `10+`, `2 or less`, `1, 3`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# The end of a span such as `10+`, which stops where the die does.
OPEN = 10**12

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−~〜", "-"))
_NUMBER = r"[-+]?\d{1,9}"
_RANGE = re.compile(rf"({_NUMBER})(?: ?(?:-{{1,3}}?|\.\.\.?|to|through) ?({_NUMBER}))?")
_UPWARD = r"(?:\+|(?:or|and|&) (?:more|higher|above|over|greater|better|up))"
_DOWNWARD = r"(?:or|and|&) (?:less|lower|below|under|fewer|worse)"
_AT_LEAST = re.compile(rf"(?:{_NUMBER}-)??({_NUMBER}) ?{_UPWARD}|(?:≥|>=) ?({_NUMBER})")
_AT_MOST = re.compile(rf"({_NUMBER}) ?(?:-|{_DOWNWARD})|(?:≤|<=|up to) ?({_NUMBER})")
_BEYOND = re.compile(rf"(<|under|below|less than|>|over|above|more than) ?({_NUMBER})")
_LIST = re.compile(r" ?(?:, ?or|,|/|&|or|and) ?(?=\d)")
_MONTH = r"(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]{0,6}\.?"
_DATE = re.compile(
    rf"\d\d?[-/. ]{{1,2}}{_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d\d?"
    r"|\d\d?([-/.])\d\d?\1(?:\d{4}|[2-9]\d)|\d{4}-\d\d-\d\d(?:[ t][\d:]{5,8})?",
    re.I,
)
_DASH = "[-‐‑‒–—―−]"
_LEADING = re.compile(
    rf"[(\[#]?(?P<roll>[-−≤≥<>]?=?\d{{1,6}}"
    rf"(?:(?: ?{_DASH}{{1,2}} ?| to |\.\.)\d{{1,6}}(?![\dd])|, ?\d\d?(?=[,.:)\s]))*+"
    rf"(?: ?(?:{_UPWARD}|{_DOWNWARD}))?)%?"
    rf"(?:(?P<mark> ?[:)\]|]\.?|\.(?!\d)\)?| ?{_DASH}(?!\w)| [-–—=]|[–—]|\t)|(?=\s|$))\s*",
    re.I,
)


class Span(NamedTuple):
    low: int
    high: int


def is_dash(cell: str) -> bool:
    """A row keyed with a dash is one that this die never gives."""
    return cell.translate(_DASHES).lower() in ("-", "--", "---", "n/a")


def is_date(cell: str) -> bool:
    """Spreadsheets turn `1-2` into a date."""
    return bool(_DATE.fullmatch(cell))


@lru_cache(maxsize=4096)
def parse_rolls(cell: str) -> tuple[Span, ...]:
    """The spans that a cell names; none if it is not a roll."""
    if len(cell) > 60 or not re.search(r"\d|[⚀-⚅]", cell) or is_date(cell):
        return ()
    text = unicodedata.normalize("NFKC", cell).translate(_DASHES).lower().replace("%", "")
    text = re.sub("[⚀-⚅]", lambda pips: str(ord(pips[0]) - ord("⚀") + 1), text)
    text = text.lstrip("([#'=\" ").rstrip(').]:"*†‡ ')
    text = re.sub(r"^(\d+)\.00?$|^([1-9]),(000)$", r"\1\2\3", text)
    spans = [_span(part) for part in _LIST.split(text)]
    return tuple(span for span in spans if span) if all(spans) else ()


def split_roll(line: str) -> tuple[tuple[Span, ...], str, str]:
    """A line such as `1-2. Rats`, as its spans, the mark after them and the rest."""
    match = _LEADING.match(line)
    spans = parse_rolls(match["roll"]) if match else ()
    if not match or not spans:
        return (), "", line
    return spans, (match["mark"] or "").strip(" "), line[match.end() :]


def _span(text: str) -> Span | None:
    if match := _RANGE.fullmatch(text):
        first, last = match[1], match[2] or match[1]
        low, high = int(first), int(last)
        if not high and (low > 0 or (len(last) > 1 and not match[2])):
            # A percentile die shows 100 as 00, and a d10 shows 10 as 0.
            high = 10 ** max(len(last), len(str(low)))
            low = low or high
        return Span(min(low, high), max(low, high))
    if match := _AT_LEAST.fullmatch(text):
        start = re.match(_NUMBER, text)
        return Span(int(start[0] if start else match[2]), OPEN)
    if match := _AT_MOST.fullmatch(text):
        return Span(-OPEN, int(match[1] or match[2]))
    if match := _BEYOND.fullmatch(text):
        if match[1] in ("<", "under", "below", "less than"):
            return Span(-OPEN, int(match[2]) - 1)
        return Span(int(match[2]) + 1, OPEN)
    return None


def follows(previous: int, roll: int) -> bool:
    """Whether a roll is the next after another, on a plain die or one such as d66."""
    if roll == previous + 1:
        return True
    if previous < 12 or previous % 10 not in (4, 6, 8):
        return False
    return roll == previous // 10 * 10 + 11 or (
        previous > 100 and previous % 100 == 66 and roll == previous + 45
    )
