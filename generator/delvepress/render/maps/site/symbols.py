"""The rules' own marks: a shape for each type of location and a line for each type of path."""

import math

from delvepress.model.site import LocationType, PathType
from delvepress.render.maps.canvas import PAPER, SHADOW, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.site.chart import Spot

CROSS = 7  # the reach of a Blocked path's mark
_RING = 3.2
_SIDES = {"danger": 3, "opportunity": 4, None: 8}


def regular(centre: Point, radius: float, sides: int) -> list[Point]:
    """A regular polygon: upright on its base, or for a hexagon on a corner."""
    first = math.pi / 2
    if sides != 6:
        first += math.pi / sides
    return [polar(centre, first + n * math.tau / sides, radius) for n in range(sides)]


def outline(pen: Pen, kind: LocationType | None, centre: Point, radius: float) -> Pen:
    """Adds a type's shape to a pen. Players see an octagon, which is none of the three."""
    if kind == "feature":
        return pen.circle(*centre, radius)
    return pen.line(regular(centre, radius, _SIDES[kind]), close=True)


def number_font(spot: Spot, zoom: float) -> Font:
    if len(spot.label) == 1:
        return Font(13 * zoom, "bold")
    return Font(10.2 * min(zoom, 1.1), "bold")


def _radii(spot: Spot, zoom: float) -> tuple[float, float, float]:
    """The reach of the type's shape, then with any hexagon, then with any ring."""
    half = number_font(spot, zoom).width(spot.label) / 2
    if spot.type == "danger":  # a triangle leaves room at its sides
        shape = max(14 * zoom, half * 1.3 + 9 * zoom)
        to_hexagon, to_ring = 3.0, 2.0
    else:
        shape = max(9.8 * zoom, half + 3.6)
        if spot.type == "opportunity":
            shape = max(8.6 * zoom, half + 2.4) * math.sqrt(2)
        to_hexagon, to_ring = shape * 0.16 + 4, _RING
    hexagon = ring = shape
    if spot.nested:
        hexagon = ring = shape + to_hexagon
    if spot.entrance:
        ring += to_ring
    return shape, hexagon, ring


def reach(spot: Spot, zoom: float) -> float:
    return _radii(spot, zoom)[2] + 1


def draw_symbol(group: Group, spot: Spot, centre: Point, zoom: float) -> None:
    shape, hexagon, ring = _radii(spot, zoom)
    if spot.entrance:
        group.path(Pen().circle(*centre, ring), stroke=1.3, fill=PAPER)
    if spot.nested:
        group.path(
            Pen().line(regular(centre, hexagon, 6), close=True), stroke=1.7, fill=SHADOW, sharp=True
        )
    weight = 1 if spot.nested else 1.7
    group.path(outline(Pen(), spot.type, centre, shape), stroke=weight, fill=PAPER)


def draw_line(group: Group, kind: PathType, start: Point, end: Point, weight: float) -> None:
    line = Pen().line([start, end])
    if kind == "hidden":
        group.path(line, stroke=weight * 1.45, dash=(0.01, weight * 2.9))
        return
    cross = Pen()
    if kind == "blocked":
        middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        arm = min(CROSS - 1, weight * 4)
        for turn in (angle + math.pi / 4, angle - math.pi / 4):
            cross.line([polar(middle, turn, arm), polar(middle, turn, -arm)])
    group.path(cross, stroke=weight * 3, colour=PAPER)
    group.path(line, stroke=weight)
    group.path(cross, stroke=weight * 1.4)
