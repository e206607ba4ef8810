"""Parses Markdown into the few kinds of block that can hold or name a table."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from delvepress.content.tables.draft import Line
from delvepress.content.tables.errors import check_nesting
from delvepress.content.yaml_loader import MAX_NESTING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock

# Obsidian's name for the block above it, or for the line that it ends.
BLOCK_ID = re.compile(r"(?:^|(?<=[\s|]))\^([\w-]+)$")
_MOST_FRONT_MATTER_LINES = 200
_FRONT_MATTER = re.compile(
    rf"\A\s*+---\n(?=[\w-]+:)(?:.*\n){{1,{_MOST_FRONT_MATTER_LINES}}}?(?:---|\.\.\.) *$", re.M
)
_HIDDEN = re.compile(r"<!--|(?<![d\d])%%|<(?:table|style|script)\b", re.I)
_WRAPPER = re.compile(
    r"^[ \t]*+(?:</?(?:div|details|center)\b[^<>\n]*+>|\{\{[^{}|\n]*+|\}\}|:::.*|\{:.*\}"
    r"|\\(?:page|column))[ \t]*+$",
    re.M,
)
# In `[!note|wide]`, the pipe would make a table's row of the callout's title.
_CALLOUT_OPTIONS = re.compile(r"(\[![\w-]++)\|[^\[\]\n]*+")
# The borders of a grid table: `+----+----+`.
_BORDER = re.compile(r"^\+(?:[-=:]{2,}+\+)++[ \t]*+$", re.M)
_MOST_UNMARKED_QUOTE_LINES = 50
_KINDS = ("heading", "paragraph", "table", "fence", "bullet_list", "ordered_list", "list_item")


@dataclass
class Block:
    """One block. `mark` is a heading's level, a fence's language or a list item's number."""

    kind: str
    lines: list[Line]
    mark: str = ""
    children: list["Block"] = field(default_factory=list)


def parse_blocks(text: str, links: dict[str, Any]) -> list[Block]:
    """The blocks in order, with those in quotes and callouts. Link definitions go into `links`."""
    text, html_tables = _set_aside(_FRONT_MATTER.sub(lambda match: _blank(match[0]), text))
    text = _WRAPPER.sub("", text)
    text = _CALLOUT_OPTIONS.sub(r"\1", text)
    text = _BORDER.sub(lambda match: match[0].replace("+", "|").replace("=", "-"), text)
    source = text.split("\n")
    stack = [Block("root", [])]
    depth = 0
    for token in _parser().parse(text, links):
        kind = token.type.removesuffix("_open").removesuffix("_close")
        start, stop = token.map or (0, 0)
        if kind in ("blockquote", "list_item"):
            depth += token.nesting
            check_nesting(depth, start + 1)
        if kind == "inline" and stack[-1].kind != "table":
            stack[-1].lines = _numbered(token.content, start + 1)
        elif kind in _KINDS and token.nesting < 0:
            stack.pop()
        elif kind in _KINDS:
            block = Block(kind, [], token.info)
            if kind == "heading":
                block.mark = token.tag.removeprefix("h")
            elif kind == "fence":
                block.lines = _numbered(token.content, start + 2)
            elif kind == "table" or (kind == "ordered_list" and len(stack) == 1):
                block.lines = [Line(n + 1, source[n].lstrip("> \t")) for n in range(start, stop)]
            stack[-1].children.append(block)
            if token.nesting:
                stack.append(block)
    blocks = [block for block in stack[0].children + html_tables if first_line(block)]
    return sorted(blocks, key=first_line)


def first_line(block: Block) -> int:
    """The number of a block's first line; 0 for a block with nothing in it."""
    if block.lines:
        return block.lines[0].number
    return next(filter(None, map(first_line, block.children)), 0)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Notes indent tables and wrap them in HTML freely, so neither may hide one.
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING + 8})
    parser.block.ruler.before("paragraph", "quote_end", _ends_quote, {"alt": ["blockquote"]})
    return parser.enable("table").disable(["code", "html_block", "inline", "text_join"])


def _ends_quote(state: "StateBlock", line: int, _end: int, probing: bool) -> bool:
    """Stops the search for a quote's unmarked lines, which is quadratic in a long file."""
    too_far = line > state.line + _MOST_UNMARKED_QUOTE_LINES
    return probing and state.parentType == "blockquote" and too_far


def _numbered(text: str, first: int) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.split("\n"), first)]


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _set_aside(text: str) -> tuple[str, list[Block]]:
    """Takes out comments and HTML tables, and leaves every other line where it was."""
    kept, tables, unclosed = [], [], set()
    at, line = 0, 1
    for match in _HIDDEN.finditer(text):
        opener = match[0].lower()
        if match.start() < at or opener in unclosed:
            continue
        closer = {"<!--": "-->", "%%": "%%"}.get(opener, f"</{opener[1:]}>")
        end = re.compile(closer, re.I).search(text, match.end())
        if not end:
            unclosed.add(opener)
            continue
        hidden = text[match.start() : end.end()]
        line += text.count("\n", at, match.start())
        if opener == "<table":
            tables.append(Block("html", [Line(line, hidden)]))
        kept += [text[at : match.start()], _blank(hidden)]
        line += hidden.count("\n")
        at = end.end()
    return "".join(kept) + text[at:], tables
