"""Turns Markdown into wikitext, so that MediaWiki needs no templates of its own."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from delvepress.render.escaping import entity

_MARKUP = re.compile(
    r"""
      [\[\]{}|<>&~=]
    | (?<=')' | ^' | '$                 # quotes beside quotes are emphasis
    | (?<=_)_ | (?<=!)!                 # __NOTOC__, and the divider of header cells
    | :(?=\S)                           # mailto:x would become a link
    | (?<=ISBN)[ ] | (?<=RFC)[ ] | (?<=PMID)[ ]
    """,
    re.VERBOSE,
)
_BLOCK_START = re.compile(r"^[-*#:; ]")
_MARKERS = {"ordered_list": "#", "bullet_list": "*", "th": "!", "td": "|"}
_READER = MarkdownIt("commonmark").enable("table")


def escape_wikitext(text: str) -> str:
    return _MARKUP.sub(lambda found: entity(found[0]), text)


def to_wikitext(markdown: str) -> str:
    """Converts a page. Links hold percent-encoded titles, and raw HTML is taken for wikitext."""
    return _blocks(SyntaxTreeNode(_READER.parse(markdown)).children) + "\n"


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> str:
    return "\n\n".join(map(_block, nodes))


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "heading" if node.tag == "h1":  # MediaWiki prints the page's name as its heading
            return f"'''{_inline(node)}'''"
        case "heading":
            marks = "=" * int(node.tag[1])
            return f"{marks} {_inline(node)} {marks}"
        case "bullet_list" | "ordered_list":
            return "\n".join(_items(node, ""))
        case "blockquote":
            return f"<blockquote>\n{_blocks(node.children)}\n</blockquote>"
        case "table":
            rows = (row for part in node.children for row in part.children)
            return '{| class="wikitable"\n' + "\n|-\n".join(map(_row, rows)) + "\n|}"
        case "code_block" | "fence":
            return f"<pre>{escape_wikitext(node.content.rstrip())}</pre>"
        case "html_block":
            return node.content.rstrip()
        case "hr":
            return "----"
    return _BLOCK_START.sub(lambda found: entity(found[0]), _inline(node))


def _items(node: SyntaxTreeNode, outer: str) -> Iterator[str]:
    marks = outer + _MARKERS[node.type]
    for item in node.children:
        lists = [child for child in item.children if child.type.endswith("_list")]
        text = "<br>".join(_inline(child) for child in item.children if child not in lists)
        yield f"{marks} {text}"
        for inner in lists:
            yield from _items(inner, marks)


def _row(row: SyntaxTreeNode) -> str:
    return "\n".join(f"{_MARKERS[c.type]} {_inline(c)}" for c in row.children)


def _inline(node: SyntaxTreeNode) -> str:
    inner = "".join(map(_inline, node.children))
    match node.type:
        case "text":
            return escape_wikitext(node.content)
        case "html_inline":
            return node.content
        case "code_inline":
            return f"<code>{escape_wikitext(node.content)}</code>"
        case "softbreak":
            return " "
        case "hardbreak":
            return "<br>"
        case "strong":
            return f"'''{inner}'''"
        case "em":
            return f"''{inner}''"
        case "link":
            href = str(node.attrs["href"])
            return f"[{href} {inner}]" if "://" in href else f"[[{unquote(href)}|{inner}]]"
        case "image":
            return f"[[File:{unquote(str(node.attrs['src']))}|alt={inner}]]"
    return inner
