"""Reads lists with no numbers: one result to a line."""

import re
from itertools import pairwise

from delvepress.content.tables.cells.die import first_die, split_die
from delvepress.content.tables.cells.headers import is_generic, is_heading, title_of
from delvepress.content.tables.cells.markup import plain
from delvepress.content.tables.draft import Draft, DraftRow, Line
from delvepress.content.tables.errors import quote

BULLET = re.compile(r"^[-*+•◦▪‣·]\s+")
RULE = re.compile(r"[-=_*~+| ]{3,}")
_SURE_HEADING = re.compile(r"[#d]|roll|.*:$", re.I)
_MOST_WORDS_IN_TITLE = 5
_FEWEST_ROWS_UNDER_TITLE = 2

_Paragraph = list[Line]  # the lines between two blank ones


def read_bare(lines: list[Line], *, stem: str, spreadsheet: bool = False) -> list[Draft]:
    """One draft for each title. A first line that repeats `stem`, the file's name, is a title."""
    paragraphs = _paragraphs(lines)
    lists: list[list[Line]] = []
    for index, paragraph in enumerate(paragraphs):
        has_rows = any(len(near) > 1 for near in paragraphs[index : index + 2])
        under_lone_line = bool(lists) and len(lists[-1]) == 1
        if not lists or (has_rows and not under_lone_line and _has_title(paragraph, stem)):
            lists.append([])
        lists[-1] += paragraph
    drafts = [_draft(lines, stem, spreadsheet) for lines in lists]
    if len(drafts) == 1 and len(paragraphs) > 1:
        _doubt_blank_lines(drafts[0], paragraphs)
    return drafts


def _paragraphs(lines: list[Line]) -> list[_Paragraph]:
    paragraphs: list[_Paragraph] = [[]]
    for number, text in lines:
        text = text.strip()
        if not text or text.startswith(("# ", "## ")):
            paragraphs.append([])
        if text and not RULE.fullmatch(text):
            paragraphs[-1].append(Line(number, text))
    return [paragraph for paragraph in paragraphs if paragraph]


def _doubt_blank_lines(draft: Draft, paragraphs: list[_Paragraph]) -> None:
    """Blank lines may part several lists, each under a title that nothing marks as one."""
    lone, below = paragraphs[::2], paragraphs[1::2]
    if len(lone) == len(below) > 1 and all(len(paragraph) == 1 for paragraph in lone):
        # A blank line may follow each title, too.
        paragraphs = [title + rows for title, rows in zip(lone, below, strict=True)]
        if not all(map(_may_have_title, paragraphs)):
            return
    first, second = paragraphs[0][0], paragraphs[1][0]
    texts = [line.text.casefold() for paragraph in paragraphs for line in paragraph]
    if not draft.die and all(map(_may_have_title, paragraphs)) and texts != sorted(texts):
        draft.refuse(
            second.number,
            f"{quote(first.text)} and {quote(second.text)} may be titles or rows. End each title "
            "with ':' or, if this is one list, remove its blank lines.",
        )
    elif len(paragraphs[1]) > 1 and not draft.die:
        fix = "Put a line such as `d6 Finds` above each table."
        draft.warn(second.number, f"blank lines are passed over. {fix}")


def _may_have_title(paragraph: _Paragraph) -> bool:
    first = paragraph[0].text
    if len(paragraph) <= _FEWEST_ROWS_UNDER_TITLE or BULLET.match(first) or first.endswith("."):
        return False
    return len(first.split()) <= _MOST_WORDS_IN_TITLE and not re.match(r"(?i)an? |\d", first)


def _has_title(lines: list[Line], stem: str) -> bool:
    number, raw = lines[0]
    if BULLET.match(raw):
        return False
    if len(lines) > 1 and BULLET.match(lines[1].text):
        return True
    text = plain(raw, number)
    die = first_die(text, number)
    if die and len(lines) > 1 and not _SURE_HEADING.match(text):
        # `Goblins (2d4)` is a title only above as many rows as its die has rolls.
        return len(die.faces) == len(lines) - 1 and is_heading(text, number)
    return is_heading(text, number) or is_generic(text) or text.casefold() == stem.casefold()


def _draft(lines: list[Line], stem: str, spreadsheet: bool) -> Draft:
    number, raw = lines[0]
    draft = Draft(number)
    if _has_title(lines, stem):
        lines = _take_title(draft, lines)
    elif spreadsheet or _first_stands_apart(lines):
        first = quote(plain(raw, number))
        draft.warn(number, f"{first} is read as a row. If it is a title, end it with ':'.")
    bulleted = bool(lines) and bool(BULLET.match(lines[0].text))
    rows: list[list[Line]] = []
    for line in lines:
        if bulleted and not BULLET.match(line.text) and not line.text[0].isupper():
            rows[-1].append(line)  # the wrapped end of a bullet
        else:
            rows.append([line])
    for row in rows:
        text = BULLET.sub("", " ".join(line.text for line in row))
        draft.rows.append(DraftRow(row[0].number, [plain(text, row[0].number)]))
    return draft


def _first_stands_apart(lines: list[Line]) -> bool:
    """Whether a blank line follows the first line, but not the second."""
    has_gap = [below.number > above.number + 1 for above, below in pairwise(lines[:3])]
    return has_gap == [True, False]


def _take_title(draft: Draft, lines: list[Line]) -> list[Line]:
    """Names the draft and its die after the first lines, and returns the rest."""
    number, raw = lines[0]
    heading = plain(raw, number)
    draft.die, title = split_die(title_of(heading), number)
    if is_generic(title):
        draft.columns = [title]
    else:
        draft.title = title.rstrip(":")
    # Foundry's table importer puts a description on a line that starts with `###`.
    rest = [line for line in lines[1:] if not line.text.startswith("###")]
    if not draft.die and rest and is_heading(rest[0].text, number):
        draft.die = first_die(plain(rest[0].text, number), number)
        if draft.die:
            del rest[0]
    if draft.die and len(draft.die.faces) != len(rest):
        draft.warn(number, f"{quote(heading)} is read as the title.")
    return rest
