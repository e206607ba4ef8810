"""Finds the tables in plain lines, as typed or pasted from a PDF, and the heading of each."""

import re

from delvepress.content.tables.cells.headers import CAPTION_MARK
from delvepress.content.tables.cells.markup import plain
from delvepress.content.tables.cells.rolls import follows, parse_rolls, split_roll
from delvepress.content.tables.draft import Draft, Line
from delvepress.content.tables.errors import quote
from delvepress.content.tables.layout.bare import BULLET, RULE, read_bare
from delvepress.content.tables.layout.numbered import (
    LOOKAHEAD,
    MOST_HEADING_LINES,
    SOFT_HYPHEN,
    NumberedTable,
    TextLine,
    heading_die,
)

_DASHED_AMOUNT = re.compile(r"(\d{1,6}) ([-–—]) (?=\d+ [a-z])")
# The lowest rolls of common dice, up to 3d6, and of d66 and d666.
_HIGHEST_FIRST_ROLL = 3
_FIRST_DIGIT_ROLLS = (11, 111)
_HIGHEST_RESTART = 2  # below a table, a line starts another if it goes back to 2d6's lowest
_LONGEST_TITLE_ABOVE_HEADER = 60


def read_lines(lines: list[Line], *, stem: str, spreadsheet: bool) -> list[Draft]:
    """The numbered tables and the titled lists or, if nothing is numbered, the bare lists."""
    tables, loose = read_numbered(lines)
    if not tables:
        return read_bare(lines, stem=stem, spreadsheet=spreadsheet)
    lists = [draft for draft in read_bare(loose, stem=stem) if draft.title and len(draft.rows) > 1]
    listed = set()
    for draft in lists:
        draft.sure = draft.die is not None
        listed |= {draft.line, *(row.line for row in draft.rows)}
    for number, text in loose:
        if text and number < tables[0].line and number not in listed:
            start = quote(plain(text, number))
            tables[0].warn(number, f"the text from {start} to the table is passed over.")
            break
    return sorted(tables + lists, key=lambda draft: draft.line)


def read_numbered(lines: list[Line]) -> tuple[list[Draft], list[Line]]:
    """The numbered tables, and the lines that belong to none."""
    texts = _text_lines(lines)
    numbered = [text for text in texts if text.spans]
    tables: list[NumberedTable] = []
    table = None
    loose: list[TextLine] = []
    waiting: list[TextLine] = []  # the lines since the last row
    seen = 0
    for text in texts:
        if not text.spans:
            waiting.append(text)
            continue
        seen += 1
        ahead = numbered[seen : seen + LOOKAHEAD]
        if _starts_table(text, ahead, waiting, table):
            start = _heading_start(waiting, after_table=table is not None)
            loose += _close(table, waiting[:start])
            table = NumberedTable(waiting[start:], text)
            tables.append(table)
            waiting = []
        elif table and table.accepts(text, ahead):
            table.wrap(waiting)
            table.add(text)
            waiting = []
        else:
            waiting.append(text)
    loose += _close(table, waiting)
    loose_lines = []
    for text in loose:
        if text.after_blank:
            loose_lines.append(Line(text.line, ""))
        loose_lines.append(Line(text.line, text.raw))
    return [table.draft for table in tables if table.is_table()], loose_lines


def _close(table: NumberedTable | None, waiting: list[TextLine]) -> list[TextLine]:
    if table:
        return table.close(waiting)
    return waiting


def _text_lines(lines: list[Line]) -> list[TextLine]:
    texts = []
    blank = True
    for number, raw in lines:
        raw = raw.strip()
        if raw and RULE.fullmatch(raw):
            continue
        whole = plain(BULLET.sub("", raw), number)
        if raw.endswith(SOFT_HYPHEN):
            whole += SOFT_HYPHEN
        if whole:
            texts.append(TextLine(number, whole, *split_roll(whole), raw, blank))
        blank = not whole
    if any(text.mark in ("-", "–", "—") for text in texts):
        # Beside `3 - Key`, the line `1 - 3 rats` holds a roll and an amount, not a range.
        for index, text in enumerate(texts):
            if not text.mark and (match := _DASHED_AMOUNT.match(text.whole)):
                spans, rest = parse_rolls(match[1]), text.whole[match.end() :]
                texts[index] = text._replace(spans=spans, mark=match[2], rest=rest)
    return texts


def _starts_table(
    text: TextLine, ahead: list[TextLine], waiting: list[TextLine], table: NumberedTable | None
) -> bool:
    """Whether a numbered line is the first row of a table, given the numbered lines `ahead`."""
    die = heading_die(waiting)
    counts_on = any(follows(text.high, later.low) for later in ahead)
    if not table:
        marked = bool(text.mark) or text.ranged
        lowest = text.low <= _HIGHEST_FIRST_ROLL or text.low in _FIRST_DIGIT_ROLLS
        return die is not None or (counts_on and (lowest or marked)) or (text.low <= 1 and marked)
    last = table.last
    if follows(last.high, text.low):
        return False
    table_resumes = bool(ahead) and follows(last.high, ahead[0].low)
    if die and text.low <= die.low:
        return not (table_resumes and last.high > text.high)
    restarts = text.low <= max(table.first.low, _HIGHEST_RESTART) and text.low <= last.low
    return restarts and counts_on and not table_resumes


def _heading_start(waiting: list[TextLine], *, after_table: bool) -> int:
    """Where the next table's heading starts, among the lines above its first row."""
    last_few = range(len(waiting))[-MOST_HEADING_LINES:]
    for index in reversed(last_few):
        if waiting[index].die:
            if _has_title_above(waiting, index, after_table):
                return index - 1
            return index
    for index in reversed(last_few):
        if waiting[index].after_blank:
            return index
    if waiting and (not after_table or waiting[-1].whole[0].isupper()):
        return len(waiting) - 1
    return len(waiting)


def _has_title_above(waiting: list[TextLine], header: int, after_table: bool) -> bool:
    """Whether the line above a header such as `d6 Result` is the table's title."""
    if not header:
        return False
    above = waiting[header - 1]
    if CAPTION_MARK.match(above.whole):
        return True
    opens_file = header == 1 and not after_table
    opens_paragraph = above.after_blank and not waiting[header].after_blank
    is_title = len(above.whole) <= _LONGEST_TITLE_ABOVE_HEADER and not above.whole.endswith(".")
    return is_title and (opens_file or opens_paragraph)
