"""Writes a drawing's lines straight into a PDF, as operators.

WeasyPrint is slow at thousands of strokes. So it is handed the drawing's lettering over one
stand-in path, which it places, clips and tags; `splice_drawings` then swaps the lines in.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from PIL import ImageColor

from delvepress.errors import DelvepressError
from delvepress.render.maps.canvas import Drawing
from delvepress.render.pdf.strokes import path_operators

_SVG = "{http://www.w3.org/2000/svg}"
_STAND_IN_Y = -31337
_STAND_IN_END = b" %d m" % _STAND_IN_Y
_TRANSFORM = re.compile(r"translate\((\S+) (\S+)\) scale\((\S+)\)")
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}")
_PAINT = {
    "fill": "#000",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "",
}
_GEOMETRY = {"d", "x", "y", "width", "height", "viewBox", "transform"}
_UNPAINTED = {"class", "role", "data-label", "style"}  # `style` only chooses numerals
_WITH_STROKE = {"n": "S", "f": "B"}  # PDF's operators: nothing, stroke; fill, fill and stroke
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


@dataclass(frozen=True)
class SplitDrawing:
    number: int  # a digest, which is also where the stand-in starts
    description: str
    svg: bytes
    operators: bytes


class _UnknownMarkupError(Exception):
    """Something that a `Canvas` does not usually draw."""


@lru_cache(maxsize=40)
def split_drawing(drawing: Drawing) -> SplitDrawing:
    markup = drawing.svg().encode()
    number = int.from_bytes(hashlib.blake2b(markup, digest_size=5).digest())
    root = ElementTree.fromstring(markup)
    description = root.findtext(f"{_SVG}desc") or ""
    try:
        operators = "\n".join(["q 4 M", *_operators(root, _PAINT), "Q"]).encode()
    except _UnknownMarkupError:  # WeasyPrint draws all of it
        return SplitDrawing(number, description, markup, b"")
    root[:] = [
        Element(f"{_SVG}path", d=f"M{number} {_STAND_IN_Y}", fill="none"),
        *_lettering(root),
    ]
    return SplitDrawing(number, description, ElementTree.tostring(root), operators)


def splice_drawings(pdf: Any, drawings: Mapping[str, SplitDrawing], shown: set[str]) -> None:
    """Replaces each stand-in in a `pydyf.PDF`. Raises if a URL that is `shown` has none."""
    stand_ins = {b"%d%s" % (d.number, _STAND_IN_END): url for url, d in drawings.items()}
    missing = {url for url in shown if drawings[url].operators}
    for item in pdf.objects:
        operators: list[object] = getattr(item, "stream", [])
        for index, operator in enumerate(operators):
            if isinstance(operator, bytes) and operator.endswith(_STAND_IN_END):
                operators[index] = drawings[stand_ins[operator]].operators + b"\n0 0 m"
                missing.discard(stand_ins[operator])
    if missing:
        raise DelvepressError(
            "A map would be blank, because WeasyPrint did not write its stand-in as expected. "
            "Install the versions of weasyprint and pydyf that constraints.txt names."
        )


def _lettering(parent: Element) -> Iterator[Element]:
    """Yields the text alone, in only those groups that move it."""
    for child in parent:
        if child.tag == f"{_SVG}text":
            yield child
        elif (inside := list(_lettering(child))) and set(child.attrib) <= _UNPAINTED:
            yield from inside
        elif inside:
            child[:] = inside
            yield child


def _operators(element: Element, inherited: Mapping[str, str]) -> Iterator[str]:
    tag, given = element.tag.removeprefix(_SVG), element.attrib
    if tag in ("title", "desc", "text"):
        return
    if given.keys() - _PAINT.keys() - _GEOMETRY - _UNPAINTED:
        raise _UnknownMarkupError
    paint = {name: given.get(name, value) for name, value in inherited.items()}
    if transform := given.get("transform"):
        if not (moved := _TRANSFORM.fullmatch(transform)):
            raise _UnknownMarkupError
        x, y, scale = (f"{float(number):f}" for number in moved.groups())
        yield f"q {scale} 0 0 {scale} {x} {y} cm"
    if tag in ("svg", "g"):
        for child in element:
            yield from _operators(child, paint)
    elif tag == "path":
        yield _painted(path_operators(given["d"]), paint)
    elif tag == "rect":
        box = " ".join(given[name] for name in ("x", "y", "width", "height"))
        yield _painted(f"{box} re", paint)
    else:
        raise _UnknownMarkupError
    if transform:
        yield "Q"


def _painted(shape: str, paint: Mapping[str, str]) -> str:
    state, operator = [], "n"
    if paint["fill"] != "none":
        state, operator = [_colour(paint["fill"])], "f"
    if paint["stroke"] != "none":
        operator = _WITH_STROKE[operator]
        state += [
            _colour(paint["stroke"]).upper(),
            f"{paint['stroke-width']} w [{paint['stroke-dasharray']}] 0 d",
            f"{_CAPS.index(paint['stroke-linecap'])} J {_JOINS.index(paint['stroke-linejoin'])} j",
        ]
    return " ".join([*state, shape, operator])


def _colour(code: str) -> str:
    """Returns the operator for a fill. Greys stay grey, so that a printer uses black ink alone."""
    if not _COLOUR.fullmatch(code):
        raise _UnknownMarkupError
    red, green, blue = (f"{level / 255:.3f}" for level in ImageColor.getrgb(code))
    if red == green == blue:
        return f"{red} g"
    return f"{red} {green} {blue} rg"
