"""Splits a table in Markdown, written with pipes or as HTML, into rows of cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from delvepress.content.tables.cells.rolls import split_roll
from delvepress.content.tables.draft import GridRow, Line
from delvepress.content.tables.errors import check_length
from delvepress.content.tables.readers.blocks import BLOCK_ID

DIVIDER = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[-|:+\s]++")
# A pipe inside a link or a tag does not part cells, though strict Markdown says that it does.
_CELL_END = re.compile(r"\\.|\[\[[^\[\]]*+\]\]|\{@[^{}]*+\}|`dice[^`]*+`|(\|)")
_TAG = re.compile(r"<(/?)(tr|td|th|caption)\b([^<>]*+)>", re.I)
_SPAN = re.compile(r"(col|row)span=[\"']?(\d{1,2})\b", re.I)


@dataclass
class PipeTable:
    headed: bool
    rows: list[GridRow] = field(default_factory=list)
    block_id: str = ""
    overfull_rows: list[Line] = field(default_factory=list)
    # Markdown takes the lines that follow a table, with no blank line between, for its rows.
    prose_below: list[Line] = field(default_factory=list)


def has_divider(text: str) -> bool:
    """Whether a text has the line of dashes that stands under a Markdown table's header."""
    return any("--" in line and DIVIDER.fullmatch(line) for line in text.split("\n"))


def split_pipes(text: str) -> list[str]:
    text = text.strip()
    ends = [match.start() for match in _CELL_END.finditer(text) if match[1]]
    cells = [text[a + 1 : b] for a, b in zip([-1, *ends], [*ends, len(text)], strict=True)]
    if len(cells) > 1 and not cells[-1]:
        del cells[-1]
    if text.startswith("|"):
        del cells[0]
    return [cell.replace("\\|", "|") for cell in cells]


def read_pipe_table(lines: list[Line]) -> PipeTable:
    table = PipeTable(headed=len(lines) > 1 and bool(DIVIDER.fullmatch(lines[1].text)))
    end = len(lines)
    while end > 2 and "|" not in lines[end - 1].text and not split_roll(lines[end - 1].text)[0]:
        end -= 1
    table.prose_below = lines[end:]
    width = len(split_pipes(lines[0].text))
    for number, text in lines[:end]:
        if block_id := BLOCK_ID.search(text.rstrip()):
            table.block_id, text = block_id[1], text[: block_id.start()]
        cells = split_pipes(text)
        if DIVIDER.fullmatch(text) and ("--" in text or number == lines[0].number + 1):
            width = max(width, len(cells))
        elif table.rows and _is_wrapped(text, table.rows[-1]):
            table.rows[-1].cells[-1] += f" {text}"
            check_length(table.rows[-1].cells[-1], number)
        else:
            if table.headed and width > 1 and any(cell.strip() for cell in cells[width:]):
                cause = f"this row has {len(cells)} cells, but the header has {width}."
                fix = "Write a pipe inside a cell as \\|."
                table.overfull_rows.append(Line(number, f"{cause} {fix}"))
                cells[width - 1 :] = ["|".join(filter(str.strip, cells[width - 1 :]))]
            table.rows.append(GridRow(number, cells))
    return table


def _is_wrapped(text: str, above: GridRow) -> bool:
    if "|" in text or not above.cells or above.cells[-1].endswith(" "):
        return False
    return text[:1].islower()


def html_rows(html: str, line: int) -> Iterator[GridRow]:
    """The rows of an HTML table. A caption is a row of one cell; a tall cell is in each row."""
    cells: list[str] = []
    tall: dict[int, tuple[int, str]] = {}  # by column: the rows left to fill, and the text
    row_line, counted = line, 0
    tags = list(_TAG.finditer(html))
    ends = [*(tag.start() for tag in tags[1:]), len(html)]
    for tag, end in zip(tags, ends, strict=False):
        line += html.count("\n", counted, tag.start())
        counted = tag.start()
        closing, name, attributes = tag.groups()
        if closing:
            continue
        if name.lower() == "tr":
            if cells:
                yield GridRow(row_line, cells)
            cells, row_line = [], line
        else:
            text = html[tag.end() : end]
            spans = {kind.lower(): int(size) for kind, size in _SPAN.findall(attributes)}
            if spans.get("row", 1) > 1:
                tall[len(cells)] = (spans["row"] - 1, text)
            cells += [text] + [""] * (spans.get("col", 1) - 1)
        while len(cells) in tall:
            left, text = tall.pop(len(cells))
            if left > 1:
                tall[len(cells)] = (left - 1, text)
            cells.append(text)
    if cells:
        yield GridRow(row_line, cells)
