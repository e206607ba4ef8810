"""Measures and breaks text, so that a label is known to fit before it is drawn."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from fontTools.ttLib import TTFont
from PIL import ImageFont

from delvepress.resources import bundled

Face = Literal["regular", "italic", "bold", "caps"]

_FILES: dict[Face, str] = {
    "regular": "Alegreya-Regular.ttf",
    "italic": "Alegreya-Italic.ttf",
    "bold": "Alegreya-Bold.ttf",
    "caps": "AlegreyaSC-Bold.ttf",
}
# DejaVu Serif, the widest common stand-in, against each face.
_FALLBACK: dict[Face, float] = {"regular": 1.3, "italic": 1.44, "bold": 1.38, "caps": 1.3}
_EM = 1000
_FIGURE = 0.52  # the widest that a figure is set, in tables or in another serif
_FOREIGN = 0.68  # a letter that a system font supplies, such as Hebrew or Arabic in DejaVu Sans
_SIGNS = "<>{}=+~^#*"  # narrow in Alegreya, and up to twice as wide in other serifs
_ELLIPSIS = "…"


@cache
def _font(face: Face) -> ImageFont.FreeTypeFont:
    path = bundled("templates") / "fonts" / _FILES[face]
    return ImageFont.truetype(path, _EM, layout_engine=ImageFont.Layout.BASIC)


@cache
def _characters(face: Face) -> frozenset[int]:
    with TTFont(_font(face).path, lazy=True) as font:
        return frozenset(font.getBestCmap())


@lru_cache(maxsize=4096)
def _advance(face: Face, letter: str) -> float:
    if letter.isdigit():
        return _FIGURE
    if letter in _SIGNS:
        return 0.62
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.1
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):  # accents, vowel points and joiners
        return 0
    if ord(letter) not in _characters(face):
        return _FOREIGN
    return _font(face).getlength(letter) / _EM


def plain(text: str) -> str:
    """Returns one line, with accents composed and without the characters that XML forbids."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs", "Cn"))


@dataclass(frozen=True)
class Font:
    """A size and a face. With `fallback`, widths allow for a viewer that lacks Alegreya."""

    size: float
    face: Face = "regular"
    fallback: bool = False

    def width(self, text: str) -> float:
        natural = self.size * sum(_advance(self.face, letter) for letter in text)
        return natural * _FALLBACK[self.face] if self.fallback else natural

    def shorten(self, text: str, width: float) -> str:
        """The text on one line, ending in an ellipsis if it had to be cut."""
        text = plain(text)
        if self.width(text) <= width:
            return text
        room = width - self.width(_ELLIPSIS)
        for end, letter in enumerate(text):
            room -= self.width(letter)
            if room < 0:
                return text[:end].rstrip() + _ELLIPSIS
        return text

    def fitted(self, text: str, width: float) -> "Font":
        """Returns the font, made smaller if the text would be wider than this."""
        return replace(self, size=self.size * min(1, width / max(1, self.width(text))))

    def squeeze(self, text: str, width: float) -> tuple[str, "Font"]:
        """The text and a font to fit it, which halves in size before anything is cut."""
        text = self.shorten(text, width * 2)
        return text, self.fitted(text, width)

    def portable(self, slack: float = 1.04) -> "Font":
        """Shrinks it for a viewer that lacks Alegreya, so that a stand-in takes only this room."""
        return Font(self.size * slack / _FALLBACK[self.face], self.face, fallback=True)

    def wrap(self, text: str, width: float, lines: int) -> list[str]:
        """Breaks text at spaces into at most so many lines, and cuts what is left over."""
        words = plain(text).split()
        done: list[str] = []
        while words and len(done) < lines - 1:
            count = 1
            while count < len(words) and self.width(" ".join(words[: count + 1])) <= width:
                count += 1
            done.append(self.shorten(" ".join(words[:count]), width))
            words = words[count:]
        if words:
            done.append(self.shorten(" ".join(words), width))
        return done
