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
from delvepress.render.maps.site.ground import FIELD, HEIGHT, Ground, build_ground
from delvepress.render.maps.site.labels import NameCard, Obstacle, Placer, draw_cards
from delvepress.render.maps.site.layout import Layout
from delvepress.render.maps.site.legend import COMPASS, legend_box
from delvepress.render.maps.site.symbols import CROSS, reach, regular
from delvepress.render.maps.site.terrain.floors import draw_arrows

_DIAGRAM_RADIUS = 122


@dataclass(frozen=True)
class Scene:
    art: Group  # everything beneath the symbols, lines and text
    centres: dict[Anchor, Point]
    zoom: float  # of the symbols
    cards: dict[str, NameCard]  # by label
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
    obstacles = _obstacles(chart, centres, zoom)
    return Scene(art, centres, zoom, _place_names(chart, centres, obstacles, shapely.Polygon()))


def _inked(chart: Chart) -> Scene:
    ground = build_ground(chart.layout)
    centres, zoom = ground.centres, max(1, math.sqrt(ground.radius / 115))
    obstacles = _obstacles(chart, centres, zoom)
    mouths = [(m.start, m.at(m.length + 10), ground.half_hall) for m in ground.mouths]
    cards = _place_names(chart, centres, [*obstacles, *mouths], ground.floor)
    art = Group()
    art.add(terrain(chart.layout))
    _clear_hidden_paths(art, chart, centres)
    boxes = [card.box for card in cards.values()]
    obstacles += _thresholds(ground)
    pieces = tuple(piece for at in chart.spots for piece in furnish(ground, at, obstacles, boxes))
    draw_pieces(art, pieces)
    named = [spot for spot in chart.spots if spot.label in cards]
    draw_cards(art, [(cards[spot.label], centres[spot.anchor]) for spot in named])
    return Scene(art, centres, zoom, cards, pieces)


@lru_cache(maxsize=8)
def terrain(layout: Layout) -> Group:
    """Draws the land. It is cached, as the GM's and the player's maps mostly share a layout."""
    holder, ground = Group(), build_ground(layout)
    group = holder.group("terrain")
    layout.terrain.paint(group, ground, layout.stream("terrain"))
    draw_arrows(group, ground)
    return holder


def _obstacles(chart: Chart, centres: dict[Anchor, Point], zoom: float) -> list[Obstacle]:
    """The symbols, lines and crosses, which nothing else may touch."""
    obstacles: list[Obstacle] = []
    for spot in chart.spots:
        centre, radius = centres[spot.anchor], reach(spot, zoom)
        if spot.type == "danger" and not (spot.entrance or spot.nested):  # mostly empty corners
            corners = regular(centre, radius, 3)
            obstacles += [(corners[n - 1], corners[n], 1) for n in range(3)]
            radius /= 2
        obstacles.append((centre, centre, radius + 1))
    for link in chart.links:
        start, end = centres[link.start.anchor], centres[link.end.anchor]
        obstacles.append((start, end, 2))
        if link.type == "blocked":
            middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
            obstacles.append((middle, middle, CROSS + 1))
    return obstacles


def _thresholds(ground: Ground) -> list[Obstacle]:
    ends = [end for hall in ground.halls for end in (hall.start, hall.end)]
    ends += [mouth.start for mouth in ground.mouths]
    return [(end, end, ground.half_hall * 0.8) for end in ends]


def _place_names(
    chart: Chart, centres: dict[Anchor, Point], obstacles: list[Obstacle], floor: Shape
) -> dict[str, NameCard]:
    # Those with the least room round them choose first.
    named = sorted(
        (spot for spot in chart.spots if spot.name),
        key=lambda spot: (spot.anchor != "centre", spot.anchor in ("n", "s")),
    )
    if not named:
        return {}
    wider = [(start, end, margin + 2.5) for start, end, margin in obstacles]  # for a card's point
    taken = [centres[spot.anchor] for spot in chart.spots]
    placer = Placer(wider, [legend_box(chart), COMPASS], floor, taken)
    placed = {spot.label: placer.place(spot.name, centres[spot.anchor]) for spot in named}
    return {label: card for label, card in placed.items() if card}


def _clear_hidden_paths(art: Group, chart: Chart, centres: dict[Anchor, Point]) -> None:
    """Draws a white track for each Hidden path's dots, since it has no hall."""
    tracks = Pen()
    for link in chart.links:
        if link.type == "hidden":
            tracks.line([centres[link.start.anchor], centres[link.end.anchor]])
    art.path(tracks, stroke=5.6, colour=PAPER)
