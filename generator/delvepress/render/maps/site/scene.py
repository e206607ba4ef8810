"""Arranges a chart on the sheet, once for its printed and standalone forms."""

import math
from dataclasses import dataclass
from functools import lru_cache

import shapely

from delvepress.model.hexagon import ANCHORS, Anchor, point
from delvepress.render.maps.canvas import MIST, PAPER, Group
from delvepress.render.maps.pen import Pen, Point, Shape
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.furnishing import Piece, draw_pieces, furnish
from delvepress.render.maps.site.ground import FIELD, HEIGHT, Ground, survey
from delvepress.render.maps.site.labels import Placer, Plaque, Rod, draw_plaques
from delvepress.render.maps.site.legend import COMPASS, legend_box
from delvepress.render.maps.site.symbols import CROSS, reach, regular
from delvepress.render.maps.site.terrain import terrain

_DIAGRAM_RADIUS = 122


@dataclass(frozen=True)
class Scene:
    art: Group  # everything beneath the symbols, lines and text
    centres: dict[Anchor, Point]
    zoom: float  # of the symbols
    plaques: dict[str, Plaque]  # by label
    pieces: tuple[Piece, ...] = ()


@lru_cache(maxsize=8)
def arrange(chart: Chart, inked: bool) -> Scene:
    return _inked(chart) if inked else _diagram(chart)


def _diagram(chart: Chart) -> Scene:
    x, y, zoom = FIELD / 2 + 12, HEIGHT / 2, 1.4
    centres = {
        at: (x + point(at)[0] * _DIAGRAM_RADIUS, y + point(at)[1] * _DIAGRAM_RADIUS)
        for at in ANCHORS
    }
    art = Group()
    art.path(Pen().line(regular((x, y), _DIAGRAM_RADIUS, 6), close=True), fill=MIST)
    art.path(Pen().dots(list(centres.values())), stroke=4, colour="#bbb")
    rods = [(start, end, berth) for start, end, berth in _rods(chart, centres, zoom)]
    return Scene(art, centres, zoom, _name(chart, centres, rods, shapely.Polygon()))


def _inked(chart: Chart) -> Scene:
    ground = survey(chart.layout)
    centres, zoom = ground.centres, max(1, math.sqrt(ground.radius / 115))
    rods = _rods(chart, centres, zoom)
    mouths = [(m.start, m.at(m.length + 10), ground.half_hall) for m in ground.mouths]
    plaques = _name(chart, centres, [*rods, *mouths], ground.floor)
    art = Group()
    art.add(terrain(chart.layout))
    _clear_hidden_paths(art, chart, centres)
    boxes = [plaque.box for plaque in plaques.values()]
    rods += _thresholds(ground)
    pieces = tuple(piece for at in chart.spots for piece in furnish(ground, at, rods, boxes))
    draw_pieces(art, pieces)
    named = [spot for spot in chart.spots if spot.label in plaques]
    draw_plaques(art, [(plaques[spot.label], centres[spot.anchor]) for spot in named])
    return Scene(art, centres, zoom, plaques, pieces)


def _rods(chart: Chart, centres: dict[Anchor, Point], zoom: float) -> list[Rod]:
    """The symbols, lines and crosses, which nothing else may touch."""
    rods: list[Rod] = []
    for spot in chart.spots:
        centre, radius = centres[spot.anchor], reach(spot, zoom)
        if spot.type == "danger" and not (spot.entrance or spot.nested):  # mostly empty corners
            corners = regular(centre, radius, 3)
            rods += [(corners[n - 1], corners[n], 1) for n in range(3)]
            radius /= 2
        rods.append((centre, centre, radius + 1))
    for link in chart.links:
        start, end = centres[link.start.anchor], centres[link.end.anchor]
        rods.append((start, end, 2))
        if link.type == "blocked":
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            rods.append((middle, middle, CROSS + 1))
    return rods


def _thresholds(ground: Ground) -> list[Rod]:
    ends = [end for hall in ground.halls for end in (hall.start, hall.end)]
    ends += [mouth.start for mouth in ground.mouths]
    return [(end, end, ground.half_hall * 0.8) for end in ends]


def _name(
    chart: Chart, centres: dict[Anchor, Point], rods: list[Rod], floor: Shape
) -> dict[str, Plaque]:
    # Those with the least room round them choose first.
    named = sorted(
        (spot for spot in chart.spots if spot.name),
        key=lambda spot: (spot.anchor != "centre", spot.anchor in ("n", "s")),
    )
    if not named:
        return {}
    wider = [(start, end, berth + 2.5) for start, end, berth in rods]  # for a plaque's point
    taken = [centres[spot.anchor] for spot in chart.spots]
    placer = Placer(wider, [legend_box(chart), COMPASS], floor, taken)
    placed = {spot.label: placer.place(spot.name, centres[spot.anchor]) for spot in named}
    return {label: plaque for label, plaque in placed.items() if plaque}


def _clear_hidden_paths(art: Group, chart: Chart, centres: dict[Anchor, Point]) -> None:
    """A Hidden path has no hall, so its dots need a white track across the terrain."""
    tracks = Pen()
    for link in chart.links:
        if link.type == "hidden":
            tracks.line([centres[link.start.anchor], centres[link.end.anchor]])
    art.path(tracks, stroke=5.6, colour=PAPER)
