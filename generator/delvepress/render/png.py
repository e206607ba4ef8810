"""A drawing as a PNG, for chat and virtual tabletops. It needs no Pango."""

import struct
import zlib
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from fontTools.ttLib import TTFont, TTLibError

from delvepress.errors import InputError, warn
from delvepress.render.maps.canvas import Drawing
from delvepress.render.templates import Templates

_PX_PER_INCH = 96
_METRES_PER_INCH = 0.0254
_AFTER_HEADER = 33  # bytes of signature and IHDR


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
    return _with_resolution(bytes(png), dpi)


def _lacking(svg: str, fonts: list[Path]) -> list[str]:
    labels = ElementTree.fromstring(svg).iterfind(".//{*}text")
    letters = {letter for label in labels for letter in label.text or ""}
    return sorted(letters.difference(*map(_repertoire, fonts)))


@cache
def _repertoire(font: Path) -> frozenset[str]:
    try:
        with TTFont(font, lazy=True) as face:
            return frozenset(map(chr, face.getBestCmap() or ()))
    except TTLibError as error:
        raise InputError(f"{font}: {error}. Use a TrueType or OpenType font.") from None


def _with_resolution(png: bytes, dpi: int) -> bytes:
    """Adds the chunk that makes it print at its true size."""
    per_metre = round(dpi / _METRES_PER_INCH)
    chunk = struct.pack(">4sIIB", b"pHYs", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_AFTER_HEADER] + framed + png[_AFTER_HEADER:]
