"""Fonts and pictures as data URLs."""

import io
from base64 import b64encode
from functools import lru_cache

from fontTools import subset
from fontTools.ttLib import TTFont, TTLibError

from delvepress.errors import InputError
from delvepress.render.templates import Templates

_FACES = {
    "Alegreya-Regular.ttf": "font-family: Alegreya",
    "Alegreya-Italic.ttf": "font-family: Alegreya; font-style: italic",
    "Alegreya-Bold.ttf": "font-family: Alegreya; font-weight: bold",
    "AlegreyaSC-Bold.ttf": 'font-family: "Alegreya SC"; font-weight: bold',
}
# Always kept: a player's notes need them, and most books can then share one cut of each font.
_COMMON = frozenset(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) | frozenset("–—‘’“”…−")


def svg_url(markup: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(markup.encode()).decode()}"


def font_faces(text: str, templates: Templates) -> str:
    """CSS for the zine's four fonts, cut down to the letters of this text."""
    letters, rules = _COMMON | frozenset(text), []
    for name, face in _FACES.items():
        path = templates.find(f"fonts/{name}")
        try:
            url = _font_url(path.read_bytes(), letters)
        except TTLibError as error:
            raise InputError(f"{path}: this is not a font that can be read. {error}") from None
        rules.append(f'@font-face {{ {face}; src: url("{url}"); }}')
    return "\n".join(rules)


@lru_cache(maxsize=4 * len(_FACES))
def _font_url(data: bytes, letters: frozenset[str]) -> str:
    font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "liga"], hinting=False))
    cutter.populate(unicodes=map(ord, letters))
    cutter.subset(font)
    font.flavor = "woff"
    font.save(packed := io.BytesIO())
    return f"data:font/woff;base64,{b64encode(packed.getvalue()).decode()}"
