"""Turns the Markdown and HTML in a cell into plain text."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING, Any

from delvepress.content.tables.enrichers import unwrap
from delvepress.content.tables.faults import check_length

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"[*_`\[<&\\~{]|==")
_BREAKS = re.compile("br|hr|p|div|li|ul|ol|h[1-6]|t[dhr]|tbody|thead|table|blockquote|section")
_STYLES = re.compile("[abisu]|em|strong|span|su[bp]|small|big|font|mark|code|del|ins|img|abbr|kbd")
_TAG_NAME = re.compile(r"</?([\w-]+)")
# In `1d6*10 gp and 1d4*10 sp` the stars multiply.
_TIMES = re.compile(r"(?<=[\d)])\*(?=\d|d\d)")
_HIGHLIGHT = re.compile(r"==(?=\S)([^=]++)==")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]++\]")
_DICE_ROLLER = re.compile(r"^dice(?:-mod|\+|-)?: ?(\d*d[\d%][^|]*)(?:\|.*)?$")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def plain(text: str, line: int, links: dict[str, Any] | None = None) -> str:
    """`links` holds a Markdown file's link definitions."""
    text = text.strip()
    # The limit also bounds the inline parser, which is not linear on every input.
    check_length(text, line)
    if _MARKUP.search(text):
        text = _TIMES.sub(r"\\*", _HIGHLIGHT.sub(r"\1", _FOOTNOTE.sub("", unwrap(text))))
        text = _words(_parser().parseInline(text, links or {}))
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).translate(_LIGATURES))
    return " ".join(text.split())


def describe(name: str, description: str) -> str:
    """A result and its description as one text."""
    if not name or description.startswith(name):
        return description
    if not description:
        return name
    return f"{name} {description}" if name[-1] in ".:!?" else f"{name}: {description}"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _words(tokens: "list[Token]") -> str:
    parts = []
    for token in tokens:
        if token.children:
            parts.append(_words(token.children))
        elif token.type == "html_inline":
            parts.append(_tag(token.content))
        elif token.type == "code_inline":
            parts.append(_DICE_ROLLER.sub(r"\1", token.content.replace("\\*", "*")))
        else:
            parts.append(" " if token.type.endswith("break") else token.content)
    return "".join(parts)


def _tag(tag: str) -> str:
    """Tags that format are dropped. Others, such as `<beast>`, are the writer's own words."""
    match = _TAG_NAME.match(tag)
    if not match or _STYLES.fullmatch(match[1].lower()):
        return ""
    return " " if _BREAKS.fullmatch(match[1].lower()) else tag
