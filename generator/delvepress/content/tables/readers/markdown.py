"""Finds the tables and lists in Markdown, with the headings and prose that name them."""

import re
from itertools import groupby
from typing import Any

from delvepress.content.tables.cells.die import Die, split_die
from delvepress.content.tables.cells.headers import CAPTION_MARK, is_heading
from delvepress.content.tables.cells.markup import plain
from delvepress.content.tables.cells.rolls import (
    LONGEST_ROLLS,
    any_range,
    parse_rolls,
    split_roll,
    starts_result,
)
from delvepress.content.tables.draft import Draft, GridRow, Line
from delvepress.content.tables.errors import check_values
from delvepress.content.tables.layout.bare import read_bare
from delvepress.content.tables.layout.grid import read_grid
from delvepress.content.tables.layout.lines import read_numbered
from delvepress.content.tables.layout.numbered import TABLE_ENDS
from delvepress.content.tables.link import block_key, heading_key
from delvepress.content.tables.readers.blocks import BLOCK_ID, Block, parse_blocks
from delvepress.content.tables.readers.lists import is_contents, read_list
from delvepress.content.tables.readers.pipes import html_rows, read_pipe_table, split_pipes

_CAPTION = re.compile(r"\*\*[^*]+\*\*:?|__[^_]+__:?|(?:\[![\w-]+\]|<summary>).*")
_TITLE_MARKS = re.compile(r"^\[![\w-]+\][-+]?|</?summary>|\{#[\w-]+\}")
_TEXT_FENCES = ("", "text", "txt", "md", "markdown")
_FIELD_OR_CODE = re.compile(r":\** |:: |^\s*(?:</?\w+>\s*$|\{[%:])")
_LONGEST_LEAD = 300
_LONGEST_CAPTION = 80
_MOST_WORDS_IN_CAPTION = 5
_LONGEST_BARE_ROW = 50
_FEWEST_BARE_ROWS = 3
_FEWEST_TYPED_ROWS = 2


def read_markdown(text: str) -> list[Draft]:
    reader = _Reader(text)
    reader.read(reader.blocks)
    return reader.drafts


class _Reader:
    """Walks a file's blocks, and remembers what stands above the next table."""

    def __init__(self, text: str) -> None:
        self.links: dict[str, Any] = {}
        self.blocks = parse_blocks(text, self.links)
        self.heading_keys = {
            heading_key(block.lines[0].text) for block in self.blocks if block.kind == "heading"
        }
        self.drafts: list[Draft] = []
        self.headings: dict[str, Line] = {}  # by level
        self.caption: Line | None = None
        self.lead = ""
        # What the last block gave, for a block id or a caption below it.
        self.just_read: list[Draft] = []
        self.just_read_had_caption = False
        self.caption_is_pandocs = False

    def read(self, blocks: list[Block]) -> None:
        for is_prose, group in groupby(blocks, _may_hold_typed_rows):
            run = list(group)
            if not (is_prose and self._typed_rows(run)):
                for block in run:
                    self._block(block)

    def _block(self, block: Block) -> None:
        if block.kind == "heading" and len(block.lines) == 1:
            number, text = block.lines[0]
            self.headings = {k: line for k, line in self.headings.items() if k < block.mark}
            self.headings[block.mark] = Line(number, self._title(text, number))
            self.caption, self.lead, self.just_read = None, "", []
        elif block.kind == "table":
            self._pipe_table(block.lines)
        elif block.kind == "html":
            number, html = block.lines[0]
            self._add(self._grid(list(html_rows(html, number)), "<th" in html.lower()))
        elif block.kind.endswith("list"):
            self._list(block)
        elif block.kind != "fence" or block.mark in _TEXT_FENCES:
            self._loose_lines(block)

    def _loose_lines(self, block: Block) -> None:
        """Reads a paragraph or a code block, which may hold a table that Markdown does not see."""
        for piped, group in groupby(block.lines, lambda line: len(split_pipes(line.text)) > 1):
            lines = list(group)
            if piped and (len(lines) > 1 or lines[0].text.startswith("|")):
                self._pipe_table(lines)
            elif block.kind != "paragraph" and (drafts := read_numbered(lines)[0]):
                self._add(drafts)
            elif _is_bare_list(lines):
                drafts = read_bare([Line(n, text.rstrip("\\")) for n, text in lines], stem="")
                for draft in drafts:
                    draft.sure = False
                self._add(drafts)
            else:
                self._prose(lines)

    def _typed_rows(self, run: list[Block]) -> bool:
        """Reads rows such as `2-3. Rats`, which Markdown takes for prose, if there are any."""
        if not _has_typed_rows(run):
            return False
        lines = [line for block in run for line in (*block.lines, Line(0, ""))]
        ids = [line for line in lines if BLOCK_ID.fullmatch(line.text.strip())]
        drafts, loose = read_numbered([line for line in lines if not line.text.startswith("^")])
        if not drafts:
            return False
        for draft in drafts:
            draft.sure = draft.ranged
            # Prose after a table is no surprise in a chapter.
            draft.warnings = [line for line in draft.warnings if TABLE_ENDS not in line.text]
            if draft.title.endswith("."):
                draft.title = ""
        if self.caption and self.caption_is_pandocs:
            drafts[0].title = ""
        self._add(drafts)
        for number, text in ids:
            _give_block_id(
                [draft for draft in drafts if draft.line < number][-1:], text.strip()[1:]
            )
        if loose and loose[-1].number > drafts[-1].line:
            self._prose(loose[-1:])
        return True

    def _title(self, text: str, number: int) -> str:
        words = plain(text[:_LONGEST_LEAD], number, self.links)
        return CAPTION_MARK.sub("", _TITLE_MARKS.sub("", words)).strip(" :")

    def _prose(self, lines: list[Line]) -> None:
        number, last = lines[-1].number, lines[-1].text.strip()
        if block_id := BLOCK_ID.fullmatch(lines[0].text.strip()):
            _give_block_id(self.just_read, block_id[1])
            if len(lines) == 1:
                return
        above, self.just_read = self.just_read, []
        self.lead = re.sub(r"[*_`]", "", " ".join(line.text for line in lines)[-_LONGEST_LEAD:])
        self.caption = None
        if len(last) > _LONGEST_CAPTION or not self._is_caption(last, number):
            return
        self.caption = Line(number, self._title(last, number))
        self.caption_is_pandocs = last.startswith(": ")
        # Pandoc's caption may stand below its table, too.
        if self.caption_is_pandocs and above and not self.just_read_had_caption:
            for draft in above:
                draft.title = self.caption.text
            self.caption = None

    def _is_caption(self, line: str, number: int) -> bool:
        if _CAPTION.fullmatch(line) or CAPTION_MARK.match(line):
            return True
        text = plain(line, number, self.links)
        if len(text.split()) > _MOST_WORDS_IN_CAPTION or text.lower().startswith("roll"):
            return False
        return is_heading(text, number)

    def _add(self, drafts: list[Draft]) -> None:
        """Keeps drafts, and names them after what stands above them."""
        above = [*self.headings.values(), *filter(None, [self.caption])]
        titles = [split_die(text, number) for number, text in above]
        name = next((title for _, title in reversed(titles) if title), "")
        for draft in drafts:
            draft.title = draft.title or name
            draft.headings = tuple(line.text for line in above)
            if above and not draft.heading:
                draft.heading = above[-1].text
            draft.keys |= {heading_key(line.text) for line in above}
            draft.lead = f"{self.lead} {draft.lead}"
            if titles and (die := titles[-1][0]) and not draft.die and _suits(die, draft):
                draft.die = die
        self.just_read = [draft for draft in drafts if not is_contents(draft, self.heading_keys)]
        self.drafts += self.just_read
        if drafts:
            self.just_read_had_caption = self.caption is not None
            self.caption, self.lead = None, ""

    def _grid(self, rows: list[GridRow], headed: bool) -> list[Draft]:
        if not rows:
            return []
        check_values(sum(len(row.cells) - 1 for row in rows[1:]), rows[0].line)
        cleaned = [GridRow(n, [plain(cell, n, self.links) for cell in cells]) for n, cells in rows]
        # Under an empty header row, the real one is often a row in bold.
        if len(rows) > 1 and not any(cleaned[0].cells):
            headed = all(cell.strip()[:2] in ("**", "") for cell in rows[1].cells)
            del cleaned[0]
        return read_grid(cleaned, headed=headed)

    def _pipe_table(self, lines: list[Line]) -> None:
        table = read_pipe_table(lines)
        has_rolls = any(parse_rolls(row.cells[0].strip(" *")) for row in table.rows if row.cells)
        drafts = []
        # Prose may hold pipes too, but it has no divider, no rolls and no pipe at its start.
        if table.headed or has_rolls or lines[0].text.lstrip().startswith("|"):
            drafts = self._grid(table.rows, table.headed)
        if drafts:
            drafts[0].overfull_rows += table.overfull_rows
        _give_block_id(drafts, table.block_id)
        self._add(drafts)
        for line in table.prose_below:
            self._prose([line])

    def _list(self, block: Block) -> None:
        found = read_list(block, self.links)
        _give_block_id(found.drafts, found.block_id)
        self._add(found.drafts)
        for caption, blocks in found.nested:
            self.caption = caption
            self.read(blocks)


def _give_block_id(drafts: list[Draft], block_id: str) -> None:
    if block_id:
        for draft in drafts:
            draft.label = draft.label or block_id
            draft.keys.add(block_key(block_id))


def _suits(die: Die, draft: Draft) -> bool:
    """Whether a heading's die could be this table's, and not that of another under it."""
    if not draft.rows:
        return False
    if not draft.keyed:
        return len(draft.rows[0].results) == 1
    spans = draft.spans
    ends_in_upper_half = die.high // 2 <= spans[-1].low <= die.high
    return die.low <= spans[0].high and ends_in_upper_half


def _may_hold_typed_rows(block: Block) -> bool:
    if block.kind == "paragraph":
        return len(block.lines) > 1 or not block.lines[0].text.startswith(": ")
    return block.kind == "ordered_list"


def _has_typed_rows(run: list[Block]) -> bool:
    """Whether two lines of prose start with rolls, or one with a range."""
    prose = []
    for block in run:
        if block.kind == "paragraph":
            prose += block.lines
        for item in block.children:
            paragraphs = (part for part in item.children if part.kind == "paragraph")
            prose += [line for paragraph in paragraphs for line in paragraph.lines[1:]]
    count = 0
    for _, text in prose:
        spans, mark, rest = split_roll(re.sub(r"[*_\\$]", "", text[:LONGEST_ROLLS]).strip())
        if not spans or len(split_pipes(f" {text} .")) > 1:
            continue
        count += 1
        if count == _FEWEST_TYPED_ROWS or (any_range(spans) and starts_result(mark, rest)):
            return True
    return False


def _is_bare_list(lines: list[Line]) -> bool:
    """Whether short lines with no bullets are a list, and not fields such as `Armour: 2`."""
    return len(lines) >= _FEWEST_BARE_ROWS and all(
        0 < len(text) <= _LONGEST_BARE_ROW and not _FIELD_OR_CODE.search(text) for _, text in lines
    )
