"""Reads lists with no numbers: one result to a line."""

import re
from typing import NamedTuple

from delvepress.content.tables.die import split_die
from delvepress.content.tables.draft import Draft, Entry
from delvepress.content.tables.faults import quote
from delvepress.content.tables.headers import is_generic
from delvepress.content.tables.markup import plain

BULLET = re.compile(r"^[-*+•◦▪‣·]\s+")
RULE = re.compile(r"[-=_*~+| ]{3,}")


class Line(NamedTuple):
    number: int
    text: str


def is_heading(text: str, line: int) -> bool:
    """`d6 Finds`, `Finds (2d6)` and `Finds:` head a table; `1d6 rats` is a result."""
    if text.startswith(("# ", "##")) or text.endswith(":"):
        return True
    die, title = split_die(text, line)
    if not die or title == text:
        return False
    if text.startswith(title) and title:
        return text[-1] in ")]" or len(title.split()) < 4
    return not title[:1].islower() or text[0] in "dDrR"


def read_bare(lines: list[Line], *, stem: str, spreadsheet: bool = False) -> list[Draft]:
    blocks: list[list[Line]] = [[]]
    for number, text in lines:
        text = text.strip()
        if not text or (blocks[-1] and text.startswith(("# ", "## "))):
            blocks.append([])
        if text and not RULE.fullmatch(text):
            blocks[-1].append(Line(number, text))
    blocks = [block for block in blocks if block]
    groups: list[list[Line]] = []
    for index, block in enumerate(blocks):
        lone = bool(groups) and len(groups[-1]) == 1
        titled = _is_title(block, stem) and (len(block) > 1 or _is_long(blocks, index + 1))
        if not groups or (titled and not lone):
            groups.append([])
        groups[-1] += block
    drafts = [_draft(group, stem, spreadsheet) for group in groups]
    if len(groups) == 1 and len(blocks) > 1 and len(blocks[1]) > 1 and not drafts[0].title:
        note = "blank lines are passed over. Put a line such as `d6 Finds` above each table."
        drafts[0].warn(blocks[1][0].number, note)
    return drafts


def _is_long(blocks: list[list[Line]], index: int) -> bool:
    return index < len(blocks) and len(blocks[index]) > 1


def _is_title(block: list[Line], stem: str) -> bool:
    number, raw = block[0]
    text = plain(raw, number)
    if BULLET.match(raw):
        return False
    if len(block) > 1 and BULLET.match(block[1].text):
        return True
    die = split_die(text, number)[0]
    if die and len(block) > 1 and not re.match(r"(?i)[#d]|roll|.*:$", text):
        # `Goblins (2d4)` is a title only above as many rows as its die has rolls.
        return len(die.faces) == len(block) - 1 and is_heading(text, number)
    return is_heading(text, number) or is_generic(text) or text.casefold() == stem.casefold()


def _draft(group: list[Line], stem: str, spreadsheet: bool) -> Draft:
    number, raw = group[0]
    draft = Draft(number)
    first = plain(raw, number)
    if _is_title(group, stem):
        draft.die, title = split_die(first.lstrip("# "), number)
        draft.title = "" if is_generic(title) else title.rstrip(":")
        draft.columns = [title] if is_generic(title) else []
        group = [line for line in group[1:] if not line.text.startswith("###")]
        if not draft.die and group and is_heading(group[0].text, number):
            draft.die = split_die(plain(group[0].text, number), number)[0]
            group = group[bool(draft.die) :]
        if draft.die and len(draft.die.faces) != len(group):
            draft.warn(number, f"{quote(first)} is read as the title.")
    elif spreadsheet or (
        len(group) > 2 and group[1].number > number + 1 and group[2].number == group[1].number + 1
    ):
        draft.warn(number, f"{quote(first)} is read as a row. If it is a title, end it with ':'.")
    bulleted = bool(group) and bool(BULLET.match(group[0].text))
    parts: list[list[Line]] = []
    for line in group:
        if bulleted and not BULLET.match(line.text) and not line.text[0].isupper():
            parts[-1].append(line)
        else:
            parts.append([line])
    for part in parts:
        text = BULLET.sub("", " ".join(line.text for line in part))
        draft.entries.append(Entry(part[0].number, [plain(text, part[0].number)]))
    return draft
