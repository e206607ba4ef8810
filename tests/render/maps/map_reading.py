"""Reads a drawing back from its SVG."""

import math
import re
from functools import cache
from itertools import accumulate
from xml.etree import ElementTree

import shapely

from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import polar
from delvepress.render.templates import Templates

WORDS = Templates().words
SVG = "{http://www.w3.org/2000/svg}"
MARKUP = "<b>*x*</b> & {{ 7*7 }}"
AWKWARD = {
    "long": "word " * 900,
    "word": "W" * 60,
    "markup": MARKUP,
    "breaks": "two\nlines\x00\xa0here",
    "empty": "",
    "wide": "迷宮" * 20,
}


@cache
def parse(drawing):
    return ElementTree.fromstring(drawing.svg())


def having(element, name):
    return [found for found in element.iter() if name in found.get("class", "").split()]


def printed(drawing, name):
    return [text.text for text in having(parse(drawing), name)]


def lines(path):
    """The corners of each run of straight strokes, or eight points round a circle."""
    runs = []
    for run in path.get("d").split("M")[1:]:
        numbers = [*map(float, re.findall(r"-?(?:\d+\.?\d*|\.\d+)", run))]
        if "a" in run:
            left, y, radius = numbers[:3]
            runs.append([polar((left + radius, y), n * math.tau / 8, radius) for n in range(8)])
        else:
            runs.append([*zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)])
    return runs


def corners(path):
    return [point for line in lines(path) for point in line]


@cache
def hull(path):
    return shapely.linestrings(corners(path)).convex_hull


def text_box(text, *, fallback=False, above=0.76, below=0.24):
    caps, bold = "SC" in text.get("font-family"), text.get("font-weight")
    face = "caps" if caps else "bold" if bold else text.get("font-style", "regular")
    size, x, y = (float(text.get(name)) for name in ("font-size", "x", "y"))
    width = Font(size, face, fallback).width(text.text)
    x -= width * {"start": 0, "middle": 0.5}[text.get("text-anchor")]
    return shapely.box(x, y - size * above, x + width, y + size * below)


def on_paper(drawing, shapes):
    """From the map's own units to the drawing's px."""
    transform = parse(drawing).find(f"{SVG}g").get("transform", "0 0 1")
    left, top, scale = map(float, re.findall(r"[\d.]+", transform))
    return shapely.transform(shapes, lambda points: points * scale + (left, top))


def area(region):
    return shapely.box(region.x, region.y, region.x + region.width, region.y + region.height)


def assert_apart_and_on_paper(drawing, labels):
    one, other = shapely.STRtree(labels).query(labels, "intersects")
    assert [labels[n].bounds for n in one[one < other]] == []
    paper = shapely.box(0, 0, drawing.width, drawing.height)
    assert shapely.contains_properly(paper, on_paper(drawing, labels)).all()


def assert_survives_wikis(drawing):
    markup, root = drawing.svg(), parse(drawing)
    assert len(markup.encode()) < 400_000
    assert root.get("viewBox") == f"0 0 {int(root.get('width'))} {int(root.get('height'))}"
    assert [child.tag for child in root[:3]] == [SVG + tag for tag in ("title", "desc", "rect")]
    assert (root[2].get("fill"), root[2].get("width")) == ("#fff", root.get("width"))
    allowed = {SVG + tag for tag in ("svg", "title", "desc", "rect", "g", "path", "text")}
    assert {element.tag for element in root.iter()} <= allowed
    assert not {"id", "filter", "mask"} & {name for each in root.iter() for name in each.attrib}
    for paint in {
        element.get(name, "none") for element in root.iter() for name in ("fill", "stroke")
    }:
        assert re.fullmatch(r"none|#([0-9a-f])\1\1|#([0-9a-f]{2})\2\2", paint)
    assert all(text.get("font-family").endswith(", serif") for text in root.iter(f"{SVG}text"))
    assert not [bad for bad in ("\xa0", "xmlns:", "href", "var(", "url(", "data:") if bad in markup]
