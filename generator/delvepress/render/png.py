"""A drawing as a PNG, for chat and virtual tabletops. It needs no Pango."""

import io
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from fontTools.ttLib import TTFont, TTLibError
from PIL import Image

from delvepress.errors import InputError, warn
from delvepress.render.maps.canvas import Drawing
from delvepress.render.templates import Templates

_PX_PER_INCH = 96


def to_png(drawing: Drawing, templates: Templates, dpi: int = 300) -> bytes:
    svg = drawing.svg()
    names = (name for name in templates.names("fonts") if name.lower().endswith((".ttf", ".otf")))
    fonts = [templates.find(name) for name in names]
    lacking = _lacking(svg, fonts)
    if lacking:
        named = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in lacking)
        warn(f"The fonts lack {named}. The PNG uses a system font, or else shows empty boxes.")
    png = resvg_py.svg_to_bytes(
        svg_string=svg,
        zoom=dpi / _PX_PER_INCH,
        font_files=[str(font) for font in fonts],
        skip_system_fonts=not lacking,
    )
    output = io.BytesIO()
    Image.open(io.BytesIO(png)).save(output, "PNG", dpi=(dpi, dpi))  # so that it prints true size
    return output.getvalue()


def _lacking(svg: str, fonts: list[Path]) -> list[str]:
    labels = ElementTree.fromstring(svg).iterfind(".//{*}text")
    letters = {letter for label in labels for letter in label.text or ""}
    return sorted(letters.difference(*map(_characters, fonts)))


@cache
def _characters(font: Path) -> frozenset[str]:
    try:
        with TTFont(font, lazy=True) as face:
            return frozenset(map(chr, face.getBestCmap() or ()))
    except TTLibError as error:
        raise InputError(f"{font}: {error}. Use a TrueType or OpenType font.") from None
