"""Reads plain lines: numbered rows as typed or pasted from a PDF, and bare lists."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from delvepress.content.tables.bare import BULLET, RULE, Line, is_heading, read_bare
from delvepress.content.tables.die import Die, split_die
from delvepress.content.tables.draft import Draft, Entry
from delvepress.content.tables.faults import check_length, quote
from delvepress.content.tables.markup import plain
from delvepress.content.tables.pasted import split_columns, unfold
from delvepress.content.tables.rolls import Span, follows, is_dash, parse_rolls, split_roll

_GAP = re.compile(r"\t|  ")
_DASHED_AMOUNT = re.compile(r"(\d{1,6}) ([-–—]) (?=\d+ [a-z])")
_LOOKAHEAD = 3


class _Text(NamedTuple):
    """A line that is not blank. It may be a row if it has spans."""

    line: int
    whole: str
    spans: tuple[Span, ...]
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


def read_lines(lines: list[Line], *, stem: str, spreadsheet: bool) -> list[Draft]:
    drafts, loose = read_numbered(lines)
    if not drafts:
        return read_bare(lines, stem=stem, spreadsheet=spreadsheet)
    lists = [
        draft for draft in read_bare(loose, stem=stem) if draft.title and len(draft.entries) > 1
    ]
    for draft in lists:
        draft.sure = draft.die is not None
    listed = {draft.line for draft in lists} | {e.line for draft in lists for e in draft.entries}
    above = [line for line in loose if line.text and line.number < drafts[0].line]
    if unread := [line for line in above if line.number not in listed]:
        text = quote(plain(unread[0].text, unread[0].number))
        drafts[0].warn(unread[0].number, f"the text from {text} to the table is passed over.")
    return sorted(drafts + lists, key=lambda draft: draft.line)


def read_numbered(lines: list[Line]) -> tuple[list[Draft], list[Line]]:
    """The numbered tables, and the lines that belong to none."""
    texts = _texts(lines)
    numbered = [text for text in texts if text.spans]
    tables: list[_Table] = []
    loose: list[_Text] = []
    waiting: list[_Text] = []
    seen = 0
    for text in texts:
        seen += bool(text.spans)
        ahead = numbered[seen : seen + _LOOKAHEAD] if text.spans else []
        table = tables[-1] if tables else None
        if text.spans and _starts(text, ahead, waiting, table):
            heading = _take_heading(waiting, table is not None)
            loose += table.close(waiting) if table else waiting
            tables.append(_Table.under(heading, text))
        elif text.spans and table and table.accepts(text, ahead):
            table.extend(waiting)
            table.add(text)
        else:
            waiting.append(text)
            continue
        waiting = []
    loose += tables[-1].close(waiting) if tables else waiting
    spare = []
    for text in loose:
        spare += [Line(text.line, "")] * text.after_blank + [Line(text.line, text.raw)]
    return [table.draft for table in tables if table.is_table()], spare


def _texts(lines: list[Line]) -> list[_Text]:
    texts = []
    blank = True
    for number, raw in lines:
        raw = raw.strip()
        if raw and RULE.fullmatch(raw):
            continue
        # A soft hyphen at the end of a line marks a broken word.
        whole = plain(BULLET.sub("", raw), number) + "\xad" * raw.endswith("\xad")
        if whole:
            texts.append(_Text(number, whole, *split_roll(whole), raw, blank))
        blank = not whole
    if any(text.mark in ("-", "–", "—") for text in texts):
        # Beside `3 - Key`, the line `1 - 3 rats` holds a roll and an amount, not a range.
        for index, text in enumerate(texts):
            if not text.mark and (match := _DASHED_AMOUNT.match(text.whole)):
                spans, rest = parse_rolls(match[1]), text.whole[match.end() :]
                texts[index] = text._replace(spans=spans, mark=match[2], rest=rest)
    return texts


def _heading_die(waiting: list[_Text]) -> Die | None:
    for text in reversed(waiting[-3:]):
        if is_heading(text.whole, text.line) and (die := split_die(text.whole, text.line)[0]):
            return die
    return None


def _starts(text: _Text, ahead: list[_Text], waiting: list[_Text], table: "_Table | None") -> bool:
    die = _heading_die(waiting)
    if table and follows(table.last.high, text.low):
        return False
    if die and text.low <= die.low:
        return not (
            table
            and ahead
            and table.last.high > text.high
            and follows(table.last.high, ahead[0].low)
        )
    if table:
        resumes = bool(ahead) and follows(table.last.high, ahead[0].low)
        if text.low > max(table.first.low, 2) or text.low > table.last.low or resumes:
            return False
    chained = any(follows(text.high, later.low) for later in ahead)
    if table or die:
        return chained or not table
    ranged = text.low < text.high
    lowest = text.low <= 3 or text.low in (11, 111)
    return (chained and (lowest or bool(text.mark) or ranged)) or (
        text.low <= 1 and (bool(text.mark) or ranged)
    )


def _take_heading(waiting: list[_Text], after_table: bool) -> list[_Text]:
    """Removes and returns the lines that head a table, title first."""
    start = len(waiting)
    for index in range(len(waiting) - 1, max(len(waiting) - 4, -1), -1):
        text = waiting[index]
        if is_heading(text.whole, text.line) and split_die(text.whole, text.line)[0]:
            above = (index == 1 and not after_table) or (
                index > 0 and waiting[index - 1].after_blank and not text.after_blank
            )
            start = (
                index - 1
                if above
                and len(waiting[index - 1].whole) <= 60
                and waiting[index - 1].whole[-1] != "."
                else index
            )
            break
        if start == len(waiting) and text.after_blank:
            start = index
    if start == len(waiting) and waiting and (not after_table or waiting[-1].whole[0].isupper()):
        start -= 1
    heading = waiting[start:]
    del waiting[start:]
    return heading


@dataclass
class _Table:
    draft: Draft
    heading: list[_Text]
    rows: list[_Text]
    lows: set[int] = field(default_factory=set)
    wraps: int = 0

    @classmethod
    def under(cls, heading: list[_Text], first: _Text) -> "_Table":
        draft = Draft(heading[0].line if heading else first.line, die=_heading_die(heading))
        draft.lead = " ".join(text.whole for text in heading)
        names = (split_die(text.whole.lstrip("# "), text.line)[1].rstrip(":") for text in heading)
        draft.title = next((name for name in names if 0 < len(name) <= 80), "")
        table = cls(draft, heading, [])
        table.add(first)
        return table

    @property
    def first(self) -> _Text:
        return self.rows[0]

    @property
    def last(self) -> _Text:
        return self.rows[-1]

    def add(self, text: _Text) -> None:
        self.rows.append(text)
        self.lows.add(text.low)
        self.draft.entries.append(Entry(text.line, [text.rest], text.spans))

    def accepts(self, text: _Text, ahead: list[_Text]) -> bool:
        """Whether a line that starts with a number is a row, and not the wrapped end of one."""
        if follows(self.last.high, text.low):
            rival = ahead[0] if ahead and ahead[0].low == text.low else None
            if self.draft.die and text.low > self.draft.die.high:
                return self._likeness(text) == 2
            return not rival or self._likeness(text) >= self._likeness(rival)
        if not text.rest and self.first.rest:
            return False
        alike = self._likeness(text) == 2
        if self.first.mark or text.mark:
            return text.mark == self.first.mark or (alike and text.low < text.high)
        for later in ahead:
            if later.low <= self.first.low:
                break
            if follows(self.last.high, later.low):
                unique = text.low not in self.lows and all(text.low != o.low for o in ahead)
                misplaced = unique and text.low <= self.last.high + _LOOKAHEAD
                return alike and text.rest[:1].isupper() and (misplaced or text.low < text.high)
        leads = bool(ahead) and follows(text.high, ahead[0].low)
        die = self.draft.die
        inside = die is not None and self.last.low <= text.low <= die.high
        return leads or (alike and (inside or text.rest[:1].isupper() or text.low < text.high))

    def _likeness(self, text: _Text) -> int:
        same_case = text.rest[:1].islower() <= self.first.rest[:1].islower()
        return (text.mark == self.first.mark) + same_case

    def extend(self, waiting: list[_Text]) -> None:
        """Adds wrapped lines to the last row, less the headers and numbers of pages."""
        entry = self.draft.entries[-1]
        for text in waiting:
            so_far = entry.results[0]
            if any(text.whole == heading.whole for heading in self.heading):
                continue
            if (text.spans and not text.rest and so_far) or text.whole.startswith("#"):
                self.draft.warn(text.line, f"{quote(text.whole)} is not a row, so it is left out.")
                continue
            if (
                so_far
                and text.whole[0] in "—–"
                and is_dash(text.whole.split()[0])
                and text.whole[2:3].isupper()
            ):
                self.draft.warn(text.line, f"{quote(text.whole)} has no roll, so it is left out.")
                continue
            if so_far and (text.spans or text.after_blank or not text.whole[0].islower()):
                self.draft.warn(text.line, f"{quote(text.whole)} is read as part of the row above.")
            self.wraps += bool(so_far) and not text.whole[0].islower()
            broken = so_far.endswith("\xad") or (so_far[-1:] == "-" and so_far[-2:-1].isalpha())
            entry.results[0] = (
                f"{so_far.rstrip(chr(0xAD))}{'' if broken else ' '}{text.whole}".strip()
            )
            check_length(entry.results[0], text.line)

    def close(self, waiting: list[_Text]) -> list[_Text]:
        """Ends the table at the first blank line, and returns what follows that."""
        if len(self.rows) == len(waiting) > 1 and not any(e.results[0] for e in self.draft.entries):
            # A PDF may give the whole column of rolls, and then the results.
            for entry, text in zip(self.draft.entries, waiting, strict=True):
                entry.results = [text.whole]
            return []
        if all(row.mark == "." and row.spans == (Span(1, 1),) for row in self.rows):
            for number, entry in enumerate(self.draft.entries, 1):
                entry.spans = (Span(number, number),)
        start = 0 if self.last.rest else 1
        end = next(
            (i for i, text in enumerate(waiting) if text.after_blank and i >= start), len(waiting)
        )
        self.extend(waiting[:end])
        rest = waiting[end:]
        if rest and not is_heading(rest[0].whole, rest[0].line):
            self.draft.warn(rest[0].line, f"the table ends before {quote(rest[0].whole)}.")
        for entry in self.draft.entries:
            entry.results[0] = entry.results[0].rstrip("\xad")
        unfold(self.draft)
        if self.heading and all(_GAP.search(row.raw) for row in self.rows):
            split_columns(self.draft, self.heading[-1].raw, [row.raw for row in self.rows])
        return rest

    def is_table(self) -> bool:
        """`1 sword` and `2 daggers`, among other things, are amounts and not rolls."""
        if self.draft.die or (self.first.mark and len(self.draft.entries) > 1):
            return True
        amounts = all(row.rest[:1].islower() and row.low == row.high for row in self.rows)
        return len(self.draft.entries) > 1 and not (amounts and (self.wraps or self.first.low != 1))
