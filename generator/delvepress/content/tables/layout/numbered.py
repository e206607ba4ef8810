"""Builds one table from numbered lines, and tells its rows from their wrapped ends."""

import re
from itertools import pairwise
from typing import NamedTuple

from delvepress.content.tables.cells.die import Die, first_die, split_die
from delvepress.content.tables.cells.headers import is_heading, looks_like_die, title_of
from delvepress.content.tables.cells.rolls import Rolls, Span, follows, is_dash
from delvepress.content.tables.draft import Draft, DraftRow, Line
from delvepress.content.tables.errors import check_length, quote
from delvepress.content.tables.layout.pasted import split_columns, unfold

LOOKAHEAD = 3  # numbered lines
MOST_HEADING_LINES = 3
SOFT_HYPHEN = "\xad"  # at the end of a line, it marks a broken word
TABLE_ENDS = "the table ends before"
_LONGEST_TITLE = 80  # characters
_GAP = re.compile(r"\t|  ")
_END_OF_RANGE = re.compile(r"[^\sA-Z\d]{1,8} ?(\d{1,6})\b")
_SAME_STYLE = 2  # the likeness of a line that has both the mark and the case of the first row


class TextLine(NamedTuple):
    """A line that is not blank. If it starts with a roll, it has `spans`, a `mark` and a `rest`."""

    line: int
    whole: str
    spans: Rolls
    mark: str
    rest: str
    raw: str
    after_blank: bool

    @property
    def low(self) -> int:
        return self.spans[0].low

    @property
    def high(self) -> int:
        return self.spans[-1].high

    @property
    def ranged(self) -> bool:
        return self.low < self.high

    @property
    def capitalised(self) -> bool:
        return self.rest[:1].isupper()

    @property
    def is_heading(self) -> bool:
        return is_heading(self.whole, self.line)

    @property
    def die(self) -> Die | None:
        """The die that it names, if it is a heading."""
        return first_die(self.whole, self.line) if self.is_heading else None


def heading_die(above: list[TextLine]) -> Die | None:
    """The die in a heading just above a row."""
    return next(filter(None, (text.die for text in reversed(above[-MOST_HEADING_LINES:]))), None)


class NumberedTable:
    def __init__(self, heading: list[TextLine], first: TextLine) -> None:
        self.draft = Draft([*heading, first][0].line, die=heading_die(heading))
        self.draft.lead = " ".join(text.whole for text in heading)
        self.draft.heading = " ".join(text.whole for text in heading if looks_like_die(text.whole))
        for text in heading:
            title = split_die(title_of(text.whole), text.line)[1].rstrip(":")
            if not self.draft.title and len(title) <= _LONGEST_TITLE:
                self.draft.title = title
        for text in heading[1:]:
            # Under a heading with a die, it is a first row whose roll is in an unknown form.
            if self.draft.die and re.match(r"\W?\d", text.whole) and not looks_like_die(text.whole):
                self.draft.unread_rolls.append(Line(text.line, text.whole))
        self.heading = heading
        self.lines: list[TextLine] = []
        self.lows: set[int] = set()
        self.has_capitalised_wrap = False
        self.add(first)

    @property
    def first(self) -> TextLine:
        return self.lines[0]

    @property
    def last(self) -> TextLine:
        return self.lines[-1]

    def add(self, text: TextLine) -> None:
        self.lines.append(text)
        self.lows.add(text.low)
        self.draft.rows.append(DraftRow(text.line, [text.rest], text.spans))

    def accepts(self, text: TextLine, ahead: list[TextLine]) -> bool:
        """Whether a line that starts with a number is a row, and not the wrapped end of one."""
        die = self.draft.die
        alike = self._likeness(text) == _SAME_STYLE
        if follows(self.last.high, text.low):
            if die and text.low > die.high:
                return alike
            has_rival = bool(ahead) and ahead[0].low == text.low
            return not has_rival or self._likeness(text) >= self._likeness(ahead[0])
        if self.first.rest and not text.rest:
            return False  # a page number
        if self.first.mark or text.mark:
            return text.mark == self.first.mark
        if self._resumes(ahead):
            return alike and text.capitalised and (text.ranged or self._is_misplaced(text, ahead))
        if ahead and follows(text.high, ahead[0].low):
            return True
        on_the_die = die is not None and self.last.low <= text.low <= die.high
        return alike and (on_the_die or text.capitalised or text.ranged)

    def _likeness(self, text: TextLine) -> int:
        """In how many ways a line is like the first row: by its mark, and by its letter case."""
        same_case = self.first.rest[:1].islower() or not text.rest[:1].islower()
        return [text.mark == self.first.mark, same_case].count(True)

    def _resumes(self, ahead: list[TextLine]) -> bool:
        """Whether the roll after the last row's comes soon, before the rolls start again."""
        for later in ahead:
            if later.low <= self.first.low:
                return False
            if follows(self.last.high, later.low):
                return True
        return False

    def _is_misplaced(self, text: TextLine, ahead: list[TextLine]) -> bool:
        unique = text.low not in self.lows and all(text.low != later.low for later in ahead)
        return unique and text.low <= self.last.high + LOOKAHEAD

    def wrap(self, waiting: list[TextLine]) -> None:
        """Adds wrapped lines to the last row, less the headers and numbers of pages."""
        row = self.draft.rows[-1]
        for text in waiting:
            so_far, quoted = row.results[0], quote(text.whole)
            if any(text.whole == heading.whole for heading in self.heading):
                continue
            if (so_far and text.spans and not text.rest) or text.whole.startswith("#"):
                self.draft.warn(text.line, f"{quoted} is not a row, so it is left out.")
                continue
            if so_far and _is_keyed_with_dash(text.whole):
                self.draft.warn(text.line, f"{quoted} has no roll, so it is left out.")
                continue
            if so_far and not text.whole[0].islower():
                self.has_capitalised_wrap = True
            if so_far and (text.after_blank or not text.whole[0].islower()):
                self.draft.warn(text.line, f"{quoted} is read as part of the row above.")
            row.results[0] = _joined(so_far, text.whole)
            check_length(row.results[0], text.line)

    def close(self, waiting: list[TextLine]) -> list[TextLine]:
        """Ends the table at the first blank line, and returns what follows that."""
        rows = self.draft.rows
        if len(rows) == len(waiting) > 1 and not any(row.results[0] for row in rows):
            # A PDF may give the whole column of rolls, and then the results.
            for row, text in zip(rows, waiting, strict=True):
                row.results = [text.whole]
            return []
        if all(text.mark == "." and text.spans == (Span(1, 1),) for text in self.lines):
            for number, row in enumerate(rows, 1):
                row.spans = (Span(number, number),)
        end = self._end_of_last_row(waiting)
        self.wrap(waiting[:end])
        rest = waiting[end:]
        if rest and not rest[0].is_heading:
            self.draft.warn(rest[0].line, f"{TABLE_ENDS} {quote(rest[0].whole)}.")
        for row in rows:
            row.results[0] = row.results[0].rstrip(SOFT_HYPHEN)
        unfold(self.draft)
        self._find_split_ranges()
        if self.heading and all(_GAP.search(text.raw) for text in self.lines):
            split_columns(self.draft, self.heading[-1].raw, [text.raw for text in self.lines])
        return rest

    def _find_split_ranges(self) -> None:
        """Finds ranges in an unknown form: `1 hasta 3 Rain`, where the next row has 4."""
        for row, below in pairwise(self.draft.rows):
            high, next_roll = row.spans[-1].high, below.spans[0].low
            end = _END_OF_RANGE.match(row.results[0])
            if end and int(end[1]) > high and follows(int(end[1]), next_roll):
                self.draft.unread_rolls.append(Line(row.line, f"{high} {end[0]}"))

    def _end_of_last_row(self, waiting: list[TextLine]) -> int:
        # Where rolls stand on lines of their own, a blank line may come before the result.
        awaits_result = not self.last.rest and not self.first.rest
        for index, text in enumerate(waiting):
            if text.after_blank and not (index == 0 and awaits_result):
                return index
            if not self.last.rest and self.first.rest and text.is_heading:
                return index
        return len(waiting)

    def is_table(self) -> bool:
        """Whether the numbers are rolls; in `1 sword` and `2 daggers` they may be amounts."""
        if self.draft.die:
            return True
        if len(self.draft.rows) < 2:
            return False
        if self.first.mark or any(
            text.ranged or not text.rest[:1].islower() for text in self.lines
        ):
            return True
        return self.first.low == 1 and not self.has_capitalised_wrap


def _is_keyed_with_dash(text: str) -> bool:
    return text[0] in "—–" and is_dash(text.split()[0]) and text[2:3].isupper()


def _joined(start: str, end: str) -> str:
    """Joins a wrapped line, with no space where a word was broken."""
    if start.endswith(SOFT_HYPHEN) or (start.endswith("-") and start[-2:-1].isalpha()):
        return start.rstrip(SOFT_HYPHEN) + end
    return f"{start} {end}".strip()
