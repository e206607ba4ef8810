"""Finds the tables and lists in Markdown, with the headings and prose that name them."""

import re
from itertools import groupby, pairwise
from typing import Any

from delvepress.content.tables.bare import Line, is_heading, read_bare
from delvepress.content.tables.blocks import Block, first_line, parse_blocks
from delvepress.content.tables.die import split_die
from delvepress.content.tables.draft import Draft, Entry, Row
from delvepress.content.tables.faults import check_values
from delvepress.content.tables.grid import read_grid
from delvepress.content.tables.lines import read_numbered
from delvepress.content.tables.markup import describe, plain
from delvepress.content.tables.pipes import DIVIDER, html_rows, split_pipes
from delvepress.content.tables.rolls import Span, follows, parse_rolls, split_roll

_BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([\w-]+)$")
_CAPTION = re.compile(r"\*\*[^*]+\*\*:?|__[^_]+__:?|(?:Table ?[\d.-]*:|\[!\w+\]|<summary>).*")
_CAPTION_MARK = re.compile(r"^(?:Table ?[\d.-]*:|\[!\w+\][-+]?)|</?summary>|\{#[\w-]+\}")
_TASK = re.compile(r"^\[[ xX]\] ")
_CONTENTS = re.compile(r"\[[^\[\]]*+\]\(#[^()]*+\)|\[\[#[^\[\]]*+\]\]")
_LEAD = 300


def read_markdown(text: str) -> list[Draft]:
    reader = _Reader()
    reader.read(parse_blocks(text, reader.links))
    return reader.drafts


class _Reader:
    def __init__(self) -> None:
        self.drafts: list[Draft] = []
        self.links: dict[str, Any] = {}
        self.headings: dict[str, Line] = {}
        self.caption: Line | None = None
        self.lead = ""

    def read(self, blocks: list[Block]) -> None:
        for prose, group in groupby(blocks, lambda b: b.kind in ("paragraph", "ordered_list")):
            run = list(group)
            if not (prose and self._typed_rows(run)):
                for block in run:
                    self._block(block)

    def _block(self, block: Block) -> None:
        if block.kind == "heading" and len(block.lines) == 1:
            number, text = block.lines[0]
            self.headings = {k: v for k, v in self.headings.items() if k < block.mark}
            self.headings[block.mark] = Line(number, self._title(text, number))
            self.caption, self.lead = None, ""
        elif block.kind == "table":
            self._pipe_table(block.lines)
        elif block.kind == "html":
            number, html = block.lines[0]
            self._add(self._grid(list(html_rows(html, number)), "<th" in html.lower()))
        elif block.kind.endswith("list"):
            self._list(block)
        elif block.kind != "fence" or block.mark in ("", "text", "txt", "md", "markdown"):
            for piped, group in groupby(block.lines, lambda line: len(split_pipes(line.text)) > 1):
                lines = list(group)
                if piped and (len(lines) > 1 or lines[0].text.startswith("|")):
                    self._pipe_table(lines)
                elif block.kind != "paragraph" and self._add(read_numbered(lines)[0]):
                    continue
                elif _is_column(lines):
                    self._bare_list(lines)
                else:
                    self._prose(lines)

    def _bare_list(self, lines: list[Line]) -> None:
        drafts = read_bare([Line(n, text.rstrip("\\")) for n, text in lines], stem="")
        for draft in drafts:
            draft.sure = False
        self._add(drafts)

    def _typed_rows(self, run: list[Block]) -> bool:
        """Rows such as `2-3. Rats` are prose to Markdown, even amid a numbered list."""
        strays = [
            line
            for block in run
            for paragraph in _paragraphs(block)
            for line in paragraph.lines[block.kind != "paragraph" :]
            if "|" not in line.text
        ]
        rolls = [split_roll(re.sub(r"[*_\\]", "", line.text[:60]).strip()) for line in strays]
        ranged = any(
            low < high and (mark or rest[:1].isupper())
            for spans, mark, rest in rolls
            for low, high in spans
        )
        if not ranged and sum(bool(spans) for spans, _, _ in rolls) < 2:
            return False
        lines = [line for block in run for line in (*block.lines, Line(0, ""))]
        drafts, loose = read_numbered(lines)
        for draft in drafts:
            draft.sure = any(low < high for entry in draft.entries for low, high in entry.spans)
            draft.warnings = [note for note in draft.warnings if "table ends" not in note[1]]
            if draft.title.endswith("."):
                draft.title = ""
        if self._add(drafts) and loose and loose[-1].number > drafts[-1].line:
            self._prose(loose[-1:])
        return bool(drafts)

    def _title(self, text: str, number: int) -> str:
        return _CAPTION_MARK.sub("", plain(text[:_LEAD], number, self.links)).strip(" :")

    def _prose(self, lines: list[Line]) -> None:
        number, last = lines[-1]
        last = last.strip()
        if (block_id := _BLOCK_ID.fullmatch(last)) and self.drafts:
            self.drafts[-1].label = self.drafts[-1].label or block_id[1]
            return
        self.lead = re.sub(r"[*_`]", "", " ".join(line.text for line in lines)[-_LEAD:])
        self.caption = None
        if len(last) <= 80:
            text = plain(last, number, self.links)
            short = len(text.split()) <= 5 and not text.lower().startswith("roll")
            if _CAPTION.fullmatch(last) or (short and is_heading(text, number)):
                self.caption = Line(number, self._title(last, number))

    def _add(self, drafts: list[Draft]) -> bool:
        """Names the drafts after what stands above them."""
        above = [*self.headings.values(), *filter(None, [self.caption])]
        titles = [split_die(text, number) for number, text in above]
        name = next((title for _, title in reversed(titles) if title), "")
        die = titles[-1][0] if titles else None
        for draft in drafts:
            draft.title = draft.title or name
            draft.headings = tuple(text for _, text in above)
            draft.lead = f"{self.lead} {draft.lead}"
            # A heading's die may belong to another table below it, so it must suit these rolls.
            if die and not draft.die and draft.entries:
                spans = [span for entry in draft.entries for span in entry.spans]
                if (not spans and len(draft.entries[0].results) == 1) or (
                    spans
                    and die.low <= spans[0].high
                    and die.high // 2 <= spans[-1].low <= die.high
                ):
                    draft.die = die
        self.drafts += drafts
        if drafts:
            self.caption, self.lead = None, ""
        return bool(drafts)

    def _grid(self, rows: list[Row], headed: bool) -> list[Draft]:
        check_values(sum(len(row.cells) - 1 for row in rows[1:]), rows[0].line if rows else 1)
        cleaned = [Row(n, [plain(cell, n, self.links) for cell in cells]) for n, cells in rows]
        # Under an empty header row, the real one is often a row in bold.
        if len(rows) > 1 and not any(cleaned[0].cells):
            headed = all(cell.strip()[:2] in ("**", "") for cell in rows[1].cells)
            cleaned = cleaned[1:]
        return read_grid(cleaned, headed=headed)

    def _pipe_table(self, lines: list[Line]) -> None:
        headed = len(lines) > 1 and bool(DIVIDER.fullmatch(lines[1].text))
        width = len(split_pipes(lines[0].text))
        label, after = "", []
        while len(lines) > 2 and "|" not in lines[-1].text and not split_roll(lines[-1].text)[0]:
            after.append(lines.pop())
        rows: list[Row] = []
        faults = []
        for number, text in lines:
            if block_id := _BLOCK_ID.search(text.rstrip()):
                label, text = block_id[1], text[: block_id.start()]
            if DIVIDER.fullmatch(text) and ("--" in text or number == lines[0].number + 1):
                width = max(width, len(split_pipes(text)))
                continue
            cells = split_pipes(text)
            if rows and "|" not in text and not rows[-1].cells[-1].endswith(" "):
                spans, _, rest = split_roll(text)
                if not spans and rest[:1].islower():
                    rows[-1].cells[-1] = f"{rows[-1].cells[-1][:20_000]} {text}"
                    continue
            if headed and width > 1 and any(cell.strip() for cell in cells[width:]):
                cause = f"this row has {len(cells)} cells, but the header has {width}."
                faults.append((number, f"{cause} Write a pipe inside a cell as \\|."))
                cells[width - 1 :] = ["|".join(cells[width - 1 :])]
            rows.append(Row(number, cells))
        drafts = self._grid(rows, headed)
        if not headed and not any(
            parse_rolls(row.cells[0].strip(" *")) for row in rows if row.cells
        ):
            drafts = drafts if lines[0].text.lstrip().startswith("|") else []
        for draft in drafts:
            draft.label = draft.label or label
        if self._add(drafts):
            drafts[0].faults += faults
        for line in reversed(after):
            self._prose([line])

    def _list(self, block: Block) -> None:
        items = [item for item in block.children if first_line(item)]
        if all(_CONTENTS.fullmatch(_own_text(item)) for item in items):
            return
        # An outline: each bullet is the title of what hangs from it.
        outline = block.kind == "bullet_list" and all(map(_nested, items))
        draft = Draft(first_line(block), sure=False)
        inner: list[tuple[Line, list[Block]]] = []
        for item in items:
            number = first_line(item)
            text = plain(_own_text(item), number, self.links)
            nested = _nested(item)
            if nested and (
                outline
                or split_die(text, number)[0]
                or any(b.kind != "bullet_list" for b in nested)
            ):
                inner.append((Line(number, text.rstrip(":")[:_LEAD]), nested))
            elif nested:
                details = "; ".join(_own_text(part) for part in _items(nested))
                text = describe(text, plain(details, number, self.links))
            draft.entries.append(Entry(number, [text]))
        if block.kind == "ordered_list":
            _number(draft, [int(item.mark) for item in items])
        else:
            _key_bullets(draft)
        if not outline:
            self._add([draft])
        for caption, nested in inner:
            self.caption = caption
            self.read(nested)


def _is_column(lines: list[Line]) -> bool:
    """Short lines with no bullets are a list, unless they are fields such as `Armour: 2`."""
    return len(lines) > 2 and all(
        0 < len(text) <= 50 and not re.search(r":\** |:: ", text) for _, text in lines
    )


def _paragraphs(block: Block) -> list[Block]:
    if block.kind == "paragraph":
        return [block]
    return [part for item in block.children for part in item.children if part.kind == "paragraph"]


def _own_text(item: Block) -> str:
    parts = (part for part in item.children if part.kind in ("paragraph", "heading", "fence"))
    text = " ".join(line.text.rstrip("\\") for part in parts for line in part.lines)
    return _BLOCK_ID.sub("", _TASK.sub("", text)).strip()


def _nested(item: Block) -> list[Block]:
    return [part for part in item.children if part.kind.endswith(("list", "table"))]


def _items(lists: list[Block]) -> list[Block]:
    return [
        deep
        for block in lists
        for item in block.children
        for deep in (item, *_items(_nested(item)))
    ]


def _number(draft: Draft, numbers: list[int]) -> None:
    """Numbers that rise are rolls. Otherwise, as in `1. 1. 1.`, Markdown counts for the writer."""
    if not all(a < b for a, b in pairwise(numbers)):
        if len(set(numbers)) > 1:
            draft.warn(
                draft.line, "the numbers of this list are out of order; each item counts once."
            )
        numbers = list(range(numbers[0], numbers[0] + len(numbers)))
    for entry, number in zip(draft.entries, numbers, strict=True):
        entry.spans = (Span(number, number),)


def _key_bullets(draft: Draft) -> None:
    """Bullets such as `- 1-2: Rats` carry rolls; `- 10 coins` and `- 3 rats` do not."""
    keys = [split_roll(entry.results[0]) for entry in draft.entries]
    rolls = [spans for spans, _, _ in keys if spans]
    steps = [follows(a[-1].high, b[0].low) for a, b in pairwise(rolls)]
    marked = all(mark for spans, mark, _ in keys if spans)
    if (
        len(rolls) < 2
        or len(rolls) * 4 < len(keys) * 3
        or not (marked or sum(steps) * 3 >= len(steps) * 2)
    ):
        return
    entries, draft.entries, draft.sure = draft.entries, [], True
    for entry, (spans, _, rest) in zip(entries, keys, strict=True):
        if spans:
            draft.entries.append(Entry(entry.line, [rest], spans))
        else:
            draft.warn(entry.line, "this item has no roll, so it is left out.")
