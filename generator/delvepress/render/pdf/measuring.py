"""Estimates how tall a passage of a second-edition site will be, without laying it out.

A layout costs as much as the rest of a site's files together, and this a hundredth of one. The
figures below repeat those in zine/adventure-parts.css. A restyled page that runs over is laid out
again, so a wrong estimate loses nothing.
"""

import math
import re
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from delvepress.render.maps.lettering import Face, Font


class Type(NamedTuple):
    size: float  # pt
    leading: float  # from one line to the next, in em


@dataclass(frozen=True)
class _Style:
    above: float  # pt of margins, padding and rules
    indent: float = 0  # pt, at both sides together
    scale: float = 1  # of the type
    face: Face = "regular"


_GUTTER, _HANG = 25, 13
_KERNING = 0.995
# By an element's first class. No other element begins a line.
_STYLES = {
    "heading": _Style(8, scale=1.25, face="caps"),
    "place": _Style(7, _GUTTER, 1.25, "caps"),
    "hook": _Style(12, 18, 1.14, "italic"),
    "boxed": _Style(15, 16),
    "ruling": _Style(1.6, 16 + _HANG),
    "plain": _Style(2.5),
    "hung": _Style(1.6, _GUTTER),
    "item": _Style(1.6, _HANG),
    "step": _Style(1.6, 25),
    "member": _Style(3.5, _HANG * 0.7),  # its first line is not indented
    "row": _Style(1.4),
    "columns": _Style(6.6),
    "note": _Style(5, scale=0.84),
    "fine": _Style(1, scale=0.84),
}
# What differs on `compact` pages, where entries take the whole measure.
_COMPACT_STYLES = _STYLES | {
    "place": _Style(6, 16, 1.25, "caps"),
    "hook": _Style(12, 18, 1, "italic"),
    "hung": _Style(1.2),
}
_INLINE = {
    "b": Font(1, "bold"),
    "i": Font(1, "italic"),
    "strong": Font(1, "caps"),
    "small": Font(0.8, "regular"),
}
_SPACE = 0.18  # em
_WORD = re.compile(r"[^\s-]+[\s-]?|[\s-]")  # and whatever lets a line break after it


@dataclass
class _Paragraph:
    style: _Style
    words: list[float] = field(default_factory=list)  # each with any space after it, in em

    def height(self, type: Type, width: float) -> float:
        size = type.size * self.style.scale
        measure = (width - self.style.indent) / size + _SPACE
        lines, used = 1, 0.0
        for word in self.words:
            if used and used + word > measure:
                lines, used = lines + 1, 0
            more, used = divmod(used + word, measure)  # a word longer than a line is broken
            lines += math.floor(more)
        return self.style.above + lines * size * type.leading


class Passage(HTMLParser):
    """A stretch of HTML that is kept on one page if it can be."""

    def __init__(self, html: str, width: float, compact: bool = False) -> None:
        super().__init__()
        self.html = html
        self._width = width
        self._styles = _COMPACT_STYLES if compact else _STYLES
        self._heights: dict[Type, float] = {}
        self._paragraphs: list[_Paragraph] = []
        self._fonts: list[Font] = []
        self.feed(html)
        self.close()

    def height(self, type: Type) -> float:
        """In pt."""
        if type not in self._heights:
            self._heights[type] = sum(each.height(type, self._width) for each in self._paragraphs)
        return self._heights[type]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        first_class = (dict(attrs).get("class") or "").partition(" ")[0]
        if first_class in self._styles:
            self._paragraphs.append(_Paragraph(self._styles[first_class]))
        if tag in _INLINE:
            self._fonts.append(_INLINE[tag])

    def handle_endtag(self, tag: str) -> None:
        if tag in _INLINE and self._fonts:
            self._fonts.pop()

    def handle_data(self, data: str) -> None:
        if self._paragraphs and data.strip("\n"):
            paragraph = self._paragraphs[-1]
            font = [Font(1, paragraph.style.face), *self._fonts][-1]
            paragraph.words += (_width(word, font) for word in _WORD.findall(data))


@lru_cache(maxsize=8192)
def _width(word: str, font: Font) -> float:
    return _KERNING * font.width(word.replace("\n", " "))
