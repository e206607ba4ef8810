"""The cells of a table in Markdown, written with pipes or as HTML."""

import re
from collections.abc import Iterator

from delvepress.content.tables.draft import Row

DIVIDER = re.compile(r"(?=[^|]*+\|)(?=[^-]*+-)[-|:+\s]++")
# A pipe inside a link or a tag does not part cells, though strict Markdown says that it does.
_CELL_END = re.compile(r"\\.|\[\[[^\[\]]*+\]\]|\{@[^{}]*+\}|`dice[^`]*+`|(\|)")
_TAG = re.compile(r"<(/?)(tr|td|th|caption)\b([^<>]*+)>", re.I)
_SPAN = re.compile(r"(col|row)span=[\"']?(\d{1,2})\b", re.I)


def split_pipes(text: str) -> list[str]:
    text = text.strip()
    ends = [match.start() for match in _CELL_END.finditer(text) if match[1]]
    cells = [text[a + 1 : b] for a, b in zip([-1, *ends], [*ends, len(text)], strict=True)]
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.replace("\\|", "|") for cell in cells[text.startswith("|") :]]


def html_rows(html: str, line: int) -> Iterator[Row]:
    """A caption comes as a row of one cell. A cell that spans rows is repeated in each."""
    cells: list[str] = []
    above: dict[int, tuple[int, str]] = {}
    start = line
    tags = list(_TAG.finditer(html))
    for index, tag in enumerate(tags):
        line += html.count("\n", tags[index - 1].start() if index else 0, tag.start())
        if tag[1]:
            continue
        if tag[2].lower() == "tr":
            if cells:
                yield Row(start, cells)
            cells, start = [], line
        else:
            text = html[tag.end() : tags[index + 1].start() if index + 1 < len(tags) else None]
            spans = {kind.lower(): int(size) for kind, size in _SPAN.findall(tag[3])}
            if spans.get("row", 1) > 1:
                above[len(cells)] = (spans["row"] - 1, text)
            cells += [text] + [""] * (spans.get("col", 1) - 1)
        while len(cells) in above:
            left, text = above.pop(len(cells))
            if left > 1:
                above[len(cells)] = (left - 1, text)
            cells.append(text)
    if cells:
        yield Row(start, cells)
