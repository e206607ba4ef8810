"""What stands round a plan: its legend, scale bar and compass, and the hexagon diagram."""

import math
from dataclasses import replace

from delvepress.model.hexagon import ANCHORS, Anchor, point
from delvepress.model.site import LOCATION_TYPES, PATH_TYPES
from delvepress.render.maps.canvas import INK, MIST, PAPER, SHADOW, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.plan.draw.doors import draw_doors
from delvepress.render.maps.plan.draw.labels import Rect
from delvepress.render.maps.plan.draw.outline import Door, DoorKind, Outline
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.symbols import draw_line, draw_symbol, outline, regular
from delvepress.render.words import Words

TERM = Font(10.2)
INSET, COMPASS, SCALE_BAR = (92, 102), (34, 46), (84, 22)  # widths and heights
ROW = 14
_HEXAGON, _INSET_ZOOM = 36.5, 0.7
_SAMPLE = {"feature": 4.7, "danger": 6.2, "opportunity": 5.9}
_DOORS: dict[str, DoorKind] = {"door": "door", "blocked": "barred", "hidden": "secret"}


def legend_terms(chart: Chart, drawn: Outline) -> list[str]:
    """The key in words/ of each kind of mark on this map."""
    types = [spot.type for spot in chart.spots]
    paths = [link.type for link in chart.links]
    doors = [door.kind for way in drawn.ways for door in way.doors]
    return [
        *(["site_map.location"] if chart.for_players else []),
        *(f"game.location.{kind}" for kind in LOCATION_TYPES if kind in types),
        *(["game.nested"] if any(spot.nested for spot in chart.spots) else []),
        "game.entrance",
        *(["plan.door"] if "door" in doors else []),
        *(["game.path.normal"] if "normal" in paths and not chart.for_players else []),
        *(f"game.path.{kind}" for kind in PATH_TYPES[1:] if kind in paths),
    ]


def _sample_width(term: str, for_players: bool) -> float:
    """On the GM's map a path has two marks: its line in the diagram, and its door on the plan."""
    mark = term.rpartition(".")[2]
    if mark in PATH_TYPES[1:] and not for_players:
        return 35
    return 19 if mark in ("normal", "door", "blocked") else 15


def draw_legend_column(
    parent: Group, terms: list[str], box: Rect, chart: Chart, words: Words, font: Font
) -> None:
    group = parent.group("legend")
    left, top, right, _ = box
    indent = max(_sample_width(term, chart.for_players) for term in terms)
    for row, term in enumerate(terms):
        y = top + (row + 0.5) * ROW
        start = left + (indent - _sample_width(term, chart.for_players)) / 2
        _draw_sample(group, term, (start, y), chart.for_players)
        line = TERM.shorten(words.say(term), right - left - indent - 2)
        group.text(line, left + indent + 2, y + font.size * 0.28, font, anchor="start")


def draw_legend_rows(
    parent: Group, terms: list[str], box: Rect, chart: Chart, words: Words, font: Font
) -> None:
    """Locations on the first row, and paths on the second."""
    group = parent.group("legend")
    left, top, right, bottom = box
    split = terms.index("game.entrance") + 1
    rows = [terms] if bottom - top < 2 * ROW else [terms[:split], terms[split:]]
    for index, row in enumerate(rows):
        x, y = left, top + (index + 0.5) * ROW
        for count, term in enumerate(row):
            sample = _sample_width(term, chart.for_players)
            _draw_sample(group, term, (x, y), chart.for_players)
            most = right - x - sample - 45 * (len(row) - count - 1)
            line = TERM.shorten(words.say(term), most)
            group.text(line, x + sample + 1, y + font.size * 0.28, font, anchor="start")
            x += sample + TERM.width(line) + 12


def _draw_sample(group: Group, term: str, at: Point, for_players: bool) -> None:
    (x, y), mark, shapes = at, term.rpartition(".")[2], Pen()
    for path in PATH_TYPES:
        if mark == path and not for_players:
            draw_line(group, path, (x + 1, y), (x + 15.6, y), 1.1)
            x += 17
    for kind in LOCATION_TYPES:
        if mark == kind:
            outline(shapes, kind, (x + 6.5, y + 1.4 * (kind == "danger")), _SAMPLE[kind])
    if mark in _DOORS:
        draw_doors(group, [Door(_DOORS[mark], ((x + 2, y), (x + 14.4, y)))])
    elif mark == "location":
        outline(shapes, None, (x + 6.5, y), 5.2)
    elif mark == "nested":
        group.path(Pen().line(regular((x + 6.5, y), 5.8, 6), close=True), stroke=1, fill=SHADOW)
    elif mark == "entrance":
        shapes.circle(x + 6.5, y, 5.6).circle(x + 6.5, y, 3.4)
    group.path(shapes, stroke=1)


def draw_scale_bar(parent: Group, box: Rect, cell: float, words: Words, font: Font) -> None:
    """A few cells at their true size."""
    group = parent.group("scale")
    left, top, right, _ = box
    cells = min(6, int((right - left - 4) / cell) // 2 * 2)
    x, y, dark = (left + right - cells * cell) / 2, top + 3, Pen()
    for n in range(0, cells, 2):
        dark.box(x + n * cell, y, cell, 3.4)
    group.path(Pen().box(x, y, cells * cell, 3.4), stroke=0.7, fill=PAPER, sharp=True)
    group.path(dark, fill=INK)
    line = TERM.shorten(words.say("plan.scale"), right - left)
    group.text(line, (left + right) / 2, y + 15, font)


def draw_compass(parent: Group, box: Rect, words: Words) -> None:
    group = parent.group("compass")
    centre = (box[0] + box[2]) / 2, box[3] - 15
    light, dark = Pen(), Pen()
    for quarter in range(4):
        angle = (quarter - 1) * math.pi / 2
        tip = polar(centre, angle, 12.5 if quarter else 18)
        light.line([centre, tip, polar(centre, angle - math.pi / 4, 4)], close=True)
        dark.line([centre, tip, polar(centre, angle + math.pi / 4, 4)], close=True)
    group.path(Pen().circle(*centre, 8.6), stroke=0.5, fill=PAPER)
    group.path(light, stroke=0.6, fill=PAPER)
    group.path(dark, stroke=0.6, fill=INK)
    font = Font(10.2, "bold", fallback=True)
    group.text(font.shorten(words.say("site_map.north"), 32), centre[0], centre[1] - 21, font)


def inset_points(box: Rect) -> dict[Anchor, Point]:
    x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
    return {at: (x + point(at)[0] * _HEXAGON, y + point(at)[1] * _HEXAGON) for at in ANCHORS}


def draw_inset_ground(parent: Group, box: Rect) -> None:
    group, points = parent.group("inset"), inset_points(box)
    left, top, right, bottom = box
    group.path(Pen().box(left, top, right - left, bottom - top), stroke=0.6, fill=PAPER, sharp=True)
    group.path(Pen().line(regular(points["centre"], _HEXAGON, 6), close=True), fill=MIST)
    group.path(Pen().dots(list(points.values())), stroke=2.4, colour="#aaa")


def draw_inset_symbols(parent: Group, box: Rect, chart: Chart) -> None:
    """Each holds only the last figure of its number."""
    group, points = parent.group("inset"), inset_points(box)
    for spot in chart.spots:
        (x, y), number = points[spot.anchor], spot.label.rpartition(".")[2]
        scaled = group.group(shift=(x, y), scale=_INSET_ZOOM * (0.85 if spot.nested else 1))
        draw_symbol(scaled, replace(spot, label=number), (0, 0), 1)
        group.text(number, x, y + 2.9, Font(9.6, "bold"))
