"""Fits a plan to its sheet, as large as leaves space for the names, the diagram and the legend."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import shapely

from delvepress.render.maps.pen import Point, Shape
from delvepress.render.maps.plan.draw.art import Art
from delvepress.render.maps.plan.draw.doors import arrow_corners
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.labels import Label, Labeller, Rect, grown_rect, leader_ends
from delvepress.render.maps.plan.draw.margin import COMPASS, INSET, ROW, SCALE_BAR
from delvepress.render.maps.plan.draw.numbers import symbol_centre, symbol_zoom
from delvepress.render.maps.plan.draw.surround.tree import trunk_of
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.chart import Chart, Spot
from delvepress.render.maps.site.ground import HEIGHT
from delvepress.render.maps.site.symbols import reach

# The sheet is 128 by 120 mm on a second-edition page, and 120 by 88 mm on a first-edition one.
TALL, WIDE = 425, HEIGHT
_EDGE, _COLUMN = 7, 94
_LARGEST = 1.9  # px to a unit
_SURROUND = 12.5  # how far hatching reaches from the floor, in units
_POOR = 95  # a name that costs more is worth a smaller plan


@dataclass(frozen=True)
class Arrangement:
    scale: float
    shift: Point
    legend: Rect
    scale_bar: Rect
    compass: Rect
    inset: Rect | None
    labels: dict[str, Label]  # by location

    def on_sheet(self, point: Point) -> Point:
        return self.shift[0] + point[0] * self.scale, self.shift[1] + point[1] * self.scale

    def shape_on_sheet(self, shape: Shape) -> Shape:
        return shapely.transform(shape, lambda points: points * self.scale + self.shift)


def extent(art: Art) -> Shape:
    """All that is drawn, roughly."""
    arrows = [
        shapely.polygons(arrow_corners(door)).buffer(2, quad_segs=1)
        for way in art.outline.ways
        for door in way.doors
        if door.kind == "mouth"
    ]
    if art.outline.plan.known.setting == "tree":
        around = trunk_of(art.mass).buffer(1, quad_segs=1)
    else:
        around = art.mass.simplify(2).buffer(_SURROUND, quad_segs=2)
    return shapely.union_all([around, *arrows])


def arrange(art: Art, chart: Chart, height: int, terms: int) -> Arrangement:
    """`terms` is the number of entries in the legend."""
    drawn = extent(art)
    shapely.prepare(drawn)
    best, shrink = None, 1.0
    for _ in range(3):
        fit = _fit_tall if height == TALL else _fit_wide
        arrangement, field = fit(drawn, chart.for_players, terms, shrink)
        arrangement = replace(arrangement, labels=_name_rooms(art, chart, arrangement, field))
        unplaced = sum(bool(spot.name) for spot in chart.spots) - len(arrangement.labels)
        worst = max((label.cost for label in arrangement.labels.values()), default=0)
        cost = max(worst, _POOR) + 1000 * unplaced + 500 * (1 - shrink)
        if best is None or cost < best[0]:
            best = cost, arrangement
        if best[0] <= _POOR + 500 * (1 - shrink * 0.93):
            break
        shrink *= 0.93
    assert best
    return best[1]


def largest_scale(drawn: Shape, field: Rect) -> float:
    left, top, right, bottom = drawn.bounds
    across, down = (field[2] - field[0]) / (right - left), (field[3] - field[1]) / (bottom - top)
    return float(min(across, down, _LARGEST))


def shifts(drawn: Shape, field: Rect, scale: float) -> Iterator[Point]:
    """Ways to lay the plan in the field, the most central first."""
    left, top, right, bottom = (side * scale for side in drawn.bounds)
    spare_x, spare_y = field[2] - field[0] - right + left, field[3] - field[1] - bottom + top
    shares = sorted(
        product((0.5, 0.25, 0.75, 0, 1), repeat=2),
        key=lambda share: round(abs(share[0] - 0.5) * spare_x + abs(share[1] - 0.5) * spare_y),
    )
    for x, y in shares:
        yield round(field[0] - left + spare_x * x, 1), round(field[1] - top + spare_y * y, 1)


def _corners(field: Rect, size: tuple[int, int]) -> list[Rect]:
    """Top right, top left, bottom right, bottom left."""
    width, height = size
    return [
        (x, y, x + width, y + height)
        for y in (field[1], field[3] - height)
        for x in (field[2] - width, field[0])
    ]


def _fit_tall(drawn: Shape, bare: bool, terms: int, shrink: float) -> tuple[Arrangement, Rect]:
    """The legend runs along the foot. The diagram and the compass take the emptiest corners."""
    foot = TALL - _EDGE - (ROW + 10 if bare else 2 * ROW)
    field = _EDGE, _EDGE, WIDTH - _EDGE, foot - 7
    bar = WIDTH - _EDGE - SCALE_BAR[0], TALL - _EDGE - 25, WIDTH - _EDGE, TALL - _EDGE
    top = foot + 5 * bare
    legend = _EDGE + 4, top, bar[0] - 4, top + ROW * (1 if bare else 2)
    panels = np.array([*_corners(field, INSET), *_corners(field, COMPASS)], dtype=float)
    scale = largest_scale(drawn, field) * shrink
    while True:
        scale = round(scale, 3)
        for shift in shifts(drawn, field, scale):
            free = ~shapely.intersects(drawn, shapely.box(*((panels - shift * 2) / scale).T))
            insets = [None] if bare else [n for n in (2, 3, 0, 1) if free[n]]
            for inset, compass in product(insets, range(4)):
                if free[4 + compass] and inset != compass:
                    box = None if inset is None else _corners(field, INSET)[inset]
                    rose = _corners(field, COMPASS)[compass]
                    return Arrangement(scale, shift, legend, bar, rose, box, {}), field
        scale *= 0.975


def _fit_wide(drawn: Shape, bare: bool, terms: int, shrink: float) -> tuple[Arrangement, Rect]:
    """Everything but the plan stands in a column on the right."""
    left, right, bottom = WIDTH - _EDGE - _COLUMN, WIDTH - _EDGE, WIDE - _EDGE
    field = _EDGE, _EDGE, left - 3, bottom
    inset = None if bare else (right - INSET[0], _EDGE, right, _EDGE + INSET[1])
    bar = left, bottom - SCALE_BAR[1], right, bottom
    legend = left, bar[1] - 5 - terms * ROW, right, bar[1] - 5
    top = _EDGE + 4 if bare else (_EDGE + INSET[1] + legend[1] - COMPASS[1]) / 2
    scale = round(largest_scale(drawn, field) * shrink, 3)
    shift = next(shifts(drawn, field, scale))
    compass = left, top, right, top + COMPASS[1]
    return Arrangement(scale, shift, legend, bar, compass, inset, {}), field


def _name_rooms(art: Art, chart: Chart, at: Arrangement, field: Rect) -> dict[str, Label]:
    named = [spot for spot in chart.spots if spot.name]
    if not named:
        return {}
    barred = [grown_rect(box, 2) for box in (at.inset, at.compass) if box]
    barred += [_symbol_box(art, spot, at) for spot in chart.spots]
    for way in art.outline.ways:
        for door in way.doors:
            points = arrow_corners(door) if door.kind == "mouth" else door.ends
            barred.append(grown_rect(at.shape_on_sheet(shapely.multipoints(points)).bounds, 3))
    cell = CELL * at.scale
    labeller = Labeller(field, at.shape_on_sheet(art.mass), barred, cell)
    labels = {}
    # The room with the least space round it chooses first.
    for spot in sorted(named, key=lambda spot: spot.anchor != "centre"):
        room = at.shape_on_sheet(art.outline.rooms[spot.anchor])
        targets = leader_ends(art.rooms[spot.anchor]) * at.scale + at.shift
        if label := labeller.place(spot, room, targets, cell):
            labels[spot.label] = label
    return labels


def _symbol_box(art: Art, spot: Spot, at: Arrangement) -> Rect:
    zoom = symbol_zoom(spot, at.scale)
    x, y = at.on_sheet(symbol_centre(art.rooms[spot.anchor], spot, at.scale, zoom))
    return grown_rect((x, y, x, y), reach(spot, zoom))
