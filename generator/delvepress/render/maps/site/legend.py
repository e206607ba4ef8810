"""The margin of a site map: a legend of what appears, the compass and, for a region, a scale."""

import math

from delvepress.model.site import LOCATION_TYPES, PATH_TYPES
from delvepress.render.maps.canvas import INK, PAPER, SHADOW, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.ground import FIELD, HEIGHT
from delvepress.render.maps.site.labels import Box
from delvepress.render.maps.site.symbols import draw_line, outline, regular
from delvepress.render.words import Words

TERM = Font(10.2)
COMPASS: Box = (WIDTH - 52, 6, WIDTH - 12, 60)
_ROW, _PAD, _SCALE = 14.5, 4, 24
_LEFT, _RIGHT, _BOTTOM = FIELD - 6, WIDTH - 7, HEIGHT - 7
_SAMPLE = {"feature": 4.7, "danger": 6.2, "opportunity": 5.9}
_DROP = {"danger": 1.4}  # a triangle's centre lies below its middle


def terms_of(chart: Chart) -> list[str]:
    """The key in words/ of each kind of mark on this map."""
    types = [spot.type for spot in chart.spots]
    shown = {
        "site_map.location": chart.for_players,
        **{f"game.location.{kind}": kind in types for kind in LOCATION_TYPES},
        "game.nested": any(spot.nested for spot in chart.spots),
        "game.entrance": any(spot.entrance for spot in chart.spots),
        **{f"game.path.{kind}": any(k.type == kind for k in chart.links) for kind in PATH_TYPES},
    }
    return [term for term, appears in shown.items() if appears]


def legend_box(chart: Chart) -> Box:
    height = len(terms_of(chart)) * _ROW + 2 * _PAD
    if chart.layout.region:
        height += _SCALE
    return _LEFT, _BOTTOM - height, _RIGHT, _BOTTOM


def draw_legend(parent: Group, chart: Chart, words: Words, font: Font) -> None:
    group = parent.group("legend")
    left, top, right, bottom = legend_box(chart)
    group.path(Pen().box(left + 1.3, top + 1.3, right - left, bottom - top), fill=INK)
    group.path(Pen().box(left, top, right - left, bottom - top), stroke=0.7, fill=PAPER, sharp=True)
    shapes = Pen()
    for row, term in enumerate(terms_of(chart)):
        y = top + _PAD + (row + 0.5) * _ROW
        draw_sample(group, shapes, term.rpartition(".")[2], (left + 12.5, y))
        line = TERM.shorten(words.say(term), right - left - 26)
        group.text(line, left + 24, y + font.size * 0.28, font, anchor="start")
    group.path(shapes, stroke=1)
    if chart.layout.region:
        x, y = (left + right) / 2, bottom - _SCALE + 2
        group.path(Pen().box(x - 28, y, 56, 3), stroke=0.6, sharp=True)
        group.path(Pen().box(x - 28, y, 14, 3).box(x, y, 14, 3), fill=INK)
        group.text(TERM.shorten(words.say("site_map.distance"), right - left - 6), x, y + 14, font)


def draw_sample(group: Group, shapes: Pen, mark: str, at: Point) -> None:
    x, y = at
    for path in PATH_TYPES:
        if mark == path:
            draw_line(group, path, (x - 7.5, y), (x + 7.6, y), 1.28)
    for kind in LOCATION_TYPES:
        if mark == kind:
            outline(shapes, kind, (x, y + _DROP.get(kind, 0)), _SAMPLE[kind])
    if mark == "location":
        outline(shapes, None, at, 5.2)
    elif mark == "nested":
        group.path(Pen().line(regular(at, 5.8, 6), close=True), stroke=1, fill=SHADOW)
    elif mark == "entrance":
        shapes.circle(x, y, 5.8).circle(x, y, 3.5)


def draw_compass(parent: Group, words: Words, box: Box = COMPASS) -> None:
    group = parent.group("compass")
    centre = (box[0] + box[2]) / 2, box[3] - 19
    light, dark = Pen(), Pen()
    for quarter, length in enumerate((20, 15, 15, 15)):  # from the north
        angle = (quarter - 1) * math.pi / 2
        tip = polar(centre, angle, length)
        light.line([centre, tip, polar(centre, angle - math.pi / 4, 4.6)], close=True)
        dark.line([centre, tip, polar(centre, angle + math.pi / 4, 4.6)], close=True)
    group.path(Pen().circle(*centre, 11).circle(*centre, 9), stroke=0.5, fill=PAPER)
    group.path(light, stroke=0.6, fill=PAPER)
    group.path(dark, stroke=0.6, fill=INK)
    font = Font(10.2, "bold", fallback=True)
    group.text(font.shorten(words.say("site_map.north"), 38), centre[0], centre[1] - 23, font)
