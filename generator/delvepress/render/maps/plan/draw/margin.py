"""What stands round a plan: its legend, scale bar and compass, and the hexagon diagram."""

from dataclasses import replace

from delvepress.model.hexagon import ANCHORS, Anchor, point
from delvepress.model.site import PATH_TYPES
from delvepress.render.maps.canvas import INK, MIST, PAPER, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen, Point
from delvepress.render.maps.plan.draw.doors import draw_doors
from delvepress.render.maps.plan.draw.labels import Rect
from delvepress.render.maps.plan.draw.outline import Outline
from delvepress.render.maps.plan.draw.ways import Door, DoorKind
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.legend import TERM, draw_sample, terms_of
from delvepress.render.maps.site.symbols import draw_symbol, regular
from delvepress.render.words import Words

INSET, COMPASS, SCALE_BAR = (92, 102), (36, 54), (84, 22)  # widths and heights
ROW = 14
_FEET = 5  # to a cell
_HEXAGON, _INSET_ZOOM = 36.5, 0.7
_DOORS: dict[str, DoorKind] = {"door": "door", "blocked": "barred", "hidden": "secret"}


def legend_terms(chart: Chart, drawn: Outline) -> list[str]:
    """The key in words/ of each kind of mark on this map."""
    terms = terms_of(chart)
    if chart.for_players and "game.path.normal" in terms:
        terms.remove("game.path.normal")  # it has a mark in the diagram alone
    if any(door.kind == "door" for way in drawn.ways for door in way.doors):
        terms.insert(terms.index("game.entrance") + 1, "plan.door")
    return terms


def has_steps(drawn: Outline) -> bool:
    stairs = (room.footprint.shape == "stair" for room in drawn.plan.rooms)
    return any(way.steps for way in drawn.ways) or any(stairs)


def _sample_width(term: str, for_players: bool) -> float:
    """On the GM's map a path has two marks: its line in the diagram, and its door on the plan."""
    mark = term.rpartition(".")[2]
    if mark in PATH_TYPES[1:] and not for_players:
        return 36
    return 19 if mark in ("normal", "door", "blocked", "down") else 15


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
    if mark == "down":
        treads = [
            (x + 2 + n * 2.6, y - 5 + n * 0.7, x + 2 + n * 2.6, y + 5 - n * 0.7) for n in range(6)
        ]
        shapes.strokes(treads)
    elif not (for_players and mark in PATH_TYPES):
        draw_sample(group, shapes, mark, (x + 6.5 + 2 * (mark in PATH_TYPES), y))
        x += 19.5 * (mark in PATH_TYPES)
    if mark in _DOORS:
        draw_doors(group, [Door(_DOORS[mark], ((x + 1, y), (x + 13.4, y)))])
    group.path(shapes, stroke=1)


def draw_scale_bar(parent: Group, box: Rect, cell: float, words: Words, font: Font) -> None:
    """A few cells at their true size, figured in feet."""
    group = parent.group("scale")
    left, top, right, _ = box
    cells = max(2, min(6, int((right - left - 22) / cell) // 2 * 2))
    x, y, dark = (left + right - cells * cell) / 2 - 2.5, top + 3, Pen()
    for n in range(0, cells, 2):
        dark.box(x + n * cell, y, cell, 3.4)
    group.path(Pen().box(x, y, cells * cell, 3.4), stroke=0.7, fill=PAPER, sharp=True)
    group.path(dark, fill=INK)
    group.text("0", x - 2.5, y + 4.8, font, anchor="end")
    group.text(str(cells * _FEET), x + cells * cell + 2.5, y + 4.8, font, anchor="start")
    line = TERM.shorten(words.say("plan.scale"), right - left)
    group.text(line, (left + right) / 2, y + 15, font)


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
        zoom = _INSET_ZOOM * (0.85 if spot.nested else 0.92 if spot.entrance else 1)
        scaled = group.group(shift=(x, y), scale=zoom)
        draw_symbol(scaled, replace(spot, label=number), (0, 0), 1)
        group.text(number, x, y + 2.9, Font(9.6, "bold"))
