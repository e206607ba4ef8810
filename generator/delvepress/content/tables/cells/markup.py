"""Turns the Markdown and HTML in a cell into plain text."""

import re
import unicodedata
from functools import cache
from typing import TYPE_CHECKING, Any

from delvepress.content.tables.cells.enrichers import unwrap_enrichers
from delvepress.content.tables.cells.obsidian import NAMELESS_PICTURE, unwrap_obsidian
from delvepress.content.tables.errors import check_length

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MARKUP = re.compile(r"[*_`\[<&\\~{$]|==")
_BREAKS = re.compile("br|hr|p|div|li|ul|ol|h[1-6]|t[dhr]|tbody|thead|table|blockquote|section")
_STYLES = re.compile("[abisu]|em|strong|span|su[bp]|small|big|font|mark|code|del|ins|img|abbr|kbd")
_TAG_NAME = re.compile(r"</?([\w-]+)")
# HTML allows attributes with no value, but `a<b and c>d` is a comparison.
_WORDS_IN_ANGLES = re.compile(r"<\w+(?: +\w+)+ *>")
_MATH = re.compile(r"\$(\d[-+–\dd ]*+)\$(?!\d)")
# Outside Markdown, a backslash is itself and a star inside a word is a star.
_NOT_MARKUP = re.compile(r"\\(?!\||\. )|(?<=[^\W_])\*(?=[^\W_])")
# In `1d6*10 gp and 1d4*10 sp` the stars multiply.
_TIMES = re.compile(r"(?<=[\d)])\*(?=\d|d\d)")
_HIGHLIGHT = re.compile(r"==(?=\S)([^=]++)==")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]++\]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ud800-\udfff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


def plain(text: str, line: int, links: dict[str, Any] | None = None) -> str:
    """The words of a cell, on one line. `links` holds a Markdown file's link definitions."""
    text = text.strip()
    # The limit also bounds the inline parser, which is not linear on every input.
    check_length(text, line)
    if _MARKUP.search(text):
        text = unwrap_enrichers(unwrap_obsidian(text))
        text = _FOOTNOTE.sub("", text)
        text = _HIGHLIGHT.sub(r"\1", text)
        text = _MATH.sub(r"\1", text)
        text = _TIMES.sub(r"\\*", text)
        text = _words(_parser().parseInline(text, links or {}))
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text).translate(_LIGATURES))
    return " ".join(text.split())


def as_markdown(text: str) -> str:
    """Escapes what `plain` would wrongly take for markup in a spreadsheet or in plain text."""
    text = _NOT_MARKUP.sub(r"\\\g<0>", text)
    if "</" not in text:
        text = re.sub(r"<(?=[abisu]>)", r"\\<", text)  # as in `a<b>c`, which closes no tag
    return text


def describe(name: str, description: str) -> str:
    """A result and its description as one text."""
    if not name or description.startswith(name):
        return description
    if not description:
        return name
    if name[-1] in ".:!?":
        return f"{name} {description}"
    return f"{name}: {description}"


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def _words(tokens: "list[Token]") -> str:
    parts = []
    for token in tokens:
        if token.type == "image" and NAMELESS_PICTURE.fullmatch(token.content):
            continue
        if token.children:
            parts.append(_words(token.children))
        elif token.type == "html_inline":
            parts.append(_tag(token.content))
        elif token.type == "code_inline":
            parts.append(token.content.replace("\\*", "*"))
        elif token.type.endswith("break"):
            parts.append(" ")
        else:
            parts.append(token.content)
    return "".join(parts)


def _tag(tag: str) -> str:
    """Drops a tag that formats. Any other, such as `<beast>`, is the writer's own word."""
    if _WORDS_IN_ANGLES.fullmatch(tag):
        return tag
    match = _TAG_NAME.match(tag)
    if not match or _STYLES.fullmatch(match[1].lower()):
        return ""
    if _BREAKS.fullmatch(match[1].lower()):
        return " "
    return tag
