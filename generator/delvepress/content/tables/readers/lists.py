"""Reads a Markdown list as a table, and knows a table of contents from one."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from delvepress.content.tables.cells.die import first_die
from delvepress.content.tables.cells.markup import describe, plain
from delvepress.content.tables.cells.rolls import Span, share_in_sequence, split_roll
from delvepress.content.tables.draft import Draft, DraftRow, Line
from delvepress.content.tables.link import heading_key
from delvepress.content.tables.readers.blocks import BLOCK_ID, Block, first_line

_TASK = re.compile(r"^\[[ xX]\] ")
_ANCHOR = re.compile(
    r"[\d.*_ ]*+(?:\[[^\[\]]*+\]\(<?#[^ ]*\)|\[\[#[^\[\]]*+\]\])[*_]*+|.*\{:\s*toc\s*\}"
)
_CONTENTS_TITLE = re.compile(r"\W*(?:contents|index|overview|summary|inhalt|sommaire)\W*", re.I)
_SURE_CONTENTS_TITLE = re.compile(r"\W*(?:table of contents?|toc)\W*", re.I)
_CONTENTS_SHARE = 0.5  # of its rows must name headings for a list under `Contents` to be just that
_LONGEST_CAPTION = 300  # characters
_ROLLS_SHARE = 0.75  # of bullets must start with a roll for the list to have rolls
_SEQUENCE_SHARE = 2 / 3  # of those must count on, unless a mark such as `:` follows each


@dataclass
class FoundList:
    """What a list holds: at most one table of its own, and the blocks under its items."""

    drafts: list[Draft] = field(default_factory=list)
    block_id: str = ""
    nested: list[tuple[Line, list[Block]]] = field(default_factory=list)


def read_list(block: Block, links: dict[str, Any]) -> FoundList:
    found = FoundList()
    items = [item for item in block.children if first_line(item)]
    if all(_ANCHOR.fullmatch(_own_text(item)) for item in items):
        return found
    # In an outline, each bullet is the title of what hangs from it.
    is_outline = block.kind == "bullet_list" and all(map(_nested, items))
    draft = Draft(first_line(block), sure=False)
    for item in items:
        number = first_line(item)
        text = plain(_own_text(item), number, links)
        if nested := _nested(item):
            only_bullets = all(part.kind == "bullet_list" for part in nested)
            if is_outline or not only_bullets or first_die(text, number):
                found.nested.append((Line(number, text.rstrip(":")[:_LONGEST_CAPTION]), nested))
            else:
                details = "; ".join(_own_text(part) for part in _items(nested))
                text = describe(text, plain(details, number, links))
        draft.rows.append(DraftRow(number, [text]))
    if block.kind == "ordered_list":
        _number(draft, [int(item.mark) for item in items])
    else:
        _take_rolls_from_bullets(draft)
    if not is_outline:
        found.drafts.append(draft)
    if block_id := BLOCK_ID.search(_written(items[-1])):
        found.block_id = block_id[1]
    return found


def is_contents(draft: Draft, heading_keys: set[str]) -> bool:
    """Whether a draft is the file's table of contents. `Contents` may also be a chest's."""
    if draft.die or not draft.rows:
        return False
    if _SURE_CONTENTS_TITLE.fullmatch(draft.title):
        return True
    if not _CONTENTS_TITLE.fullmatch(draft.title):
        return False
    names = [heading_key(row.results[0].partition(": ")[0]) for row in draft.rows]
    return sum(name in heading_keys for name in names) / len(names) >= _CONTENTS_SHARE


def _written(item: Block) -> str:
    parts = (part for part in item.children if part.kind in ("paragraph", "heading", "fence"))
    return " ".join(line.text.rstrip("\\") for part in parts for line in part.lines)


def _own_text(item: Block) -> str:
    return BLOCK_ID.sub("", _TASK.sub("", _written(item))).strip()


def _nested(item: Block) -> list[Block]:
    return [part for part in item.children if part.kind.endswith(("list", "table"))]


def _items(lists: list[Block]) -> list[Block]:
    """The items of lists, at every depth."""
    items = []
    for block in lists:
        for item in block.children:
            items += [item, *_items(_nested(item))]
    return items


def _number(draft: Draft, numbers: list[int]) -> None:
    """Takes numbers that rise as rolls. Otherwise, as in `1. 1. 1.`, it counts as Markdown does."""
    if not all(a < b for a, b in pairwise(numbers)):
        if len(set(numbers)) > 1:
            cause = "the numbers of this list are out of order"
            draft.warn(draft.line, f"{cause}; each item counts once.")
        numbers = list(range(numbers[0], numbers[0] + len(numbers)))
    for row, number in zip(draft.rows, numbers, strict=True):
        row.spans = (Span(number, number),)


def _take_rolls_from_bullets(draft: Draft) -> None:
    """Finds rolls in bullets such as `- 1-2: Rats`, but not in `- 10 coins` and `- 3 rats`."""
    parts = [split_roll(row.results[0]) for row in draft.rows]
    rolls = [spans for spans, _, _ in parts if spans]
    if len(rolls) < 2 or len(rolls) / len(parts) < _ROLLS_SHARE:
        return
    marked = all(mark for spans, mark, _ in parts if spans)
    if not marked and share_in_sequence(rolls) < _SEQUENCE_SHARE:
        return
    bullets, draft.rows, draft.sure = draft.rows, [], True
    for bullet, (spans, _, rest) in zip(bullets, parts, strict=True):
        if spans:
            draft.rows.append(DraftRow(bullet.line, [rest], spans))
        else:
            draft.warn(bullet.line, "this item has no roll, so it is left out.")
