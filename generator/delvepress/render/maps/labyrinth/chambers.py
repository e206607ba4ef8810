"""Lays out a chamber for each Segment, and a passage to each of its neighbours."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from delvepress.dice import Dice
from delvepress.model.grid import NEIGHBOURS
from delvepress.model.rules import Size
from delvepress.render.maps.labyrinth.cells import GRID, Cell
from delvepress.render.maps.labyrinth.marks import BADGE, HEXAGON, STAR, tray_size
from delvepress.render.maps.motifs.plans import PLANS
from delvepress.render.maps.outlines import wall_point
from delvepress.render.maps.pen import Point, Shape, polar

RADII: dict[Size, float] = {"poi": 15.5, "small": 21.5, "standard": 28.5}
GARDEN_RADIUS = 31.5
PASSAGE = 6.4  # wide
REACH = {"entry": BADGE, "relic": STAR, "site": HEXAGON, "die": BADGE}
_WILD = ("orchard", "glass", "roots", "smoke", "thorns", "menhirs")


@dataclass(frozen=True)
class Chamber:
    cell: Cell
    centre: Point
    radius: float
    floor: Shape

    def corner(self, across: int, down: int, reach: float) -> Point:
        """A place on the wall for a mark of this reach, kept inside the Segment's own cell."""
        angle = math.atan2(down, across)
        x, y = polar(wall_point(self.floor, self.centre, angle), angle, 2.5)
        left, top, width, height = GRID.box(self.cell.coordinate)
        return (
            min(max(x, left + reach + 0.5), left + width - reach - 0.5),
            min(max(y, top + reach + 0.5), top + height - reach - 0.5),
        )

    @cached_property
    def places(self) -> dict[str, Point]:
        """The centre of each mark that it bears."""
        cell, (x, y) = self.cell, self.centre
        corners = {"entry": (-1, -1)}
        right = [(1, -1), (1, 1)]  # the upper corner is taken first
        if cell.relic:
            corners["relic"] = right.pop(0)
        if cell.site:
            corners["site"] = right.pop(0)
        if cell.shares_motif:
            corners["die"] = (-1, 1)
        places = {name: self.corner(*way, REACH[name]) for name, way in corners.items()}
        if not cell.events:
            return places
        across, down = tray_size(len(cell.events))
        lower = [places[name][1] for name, way in corners.items() if way[1] > 0]
        free = [side for side in (1, -1) if (side, 1) not in corners.values()]
        if cell.size == "poi" and len(cell.events) == 1 and free:  # it has no floor to spare
            return places | {"events": self.corner(free[0], 1, across)}
        row = max(y, min([y + self.radius * 0.77, *(low - HEXAGON for low in lower)]) - down)
        for name, (mark_x, mark_y) in places.items():  # a crowded chamber's marks make way
            way, clear = corners[name][1], down + REACH[name]
            if abs(mark_x - x) < across + REACH[name] and (mark_y - row) * way < clear:
                places[name] = mark_x, row + way * clear
        return places | {"events": (x, row)}


@dataclass(frozen=True)
class Passage:
    course: list[Point]
    ruled: list[Point]  # the ends of a straight stretch, if one has room for steps or a door


def make_chamber(cell: Cell, dice: Dice) -> Chamber:
    (x, y), stream = GRID.centre(cell.coordinate), dice.at("plan", cell.coordinate).stream()
    if not (cell.motif and cell.size):
        return Chamber(cell, (x, y), GARDEN_RADIUS, shapely.Point(x, y).buffer(GARDEN_RADIUS, 12))
    radius = RADII[cell.size]
    across, down = (min(6, max(0, side / 2 - radius - 3)) for side in (GRID.width, GRID.height))
    centre = x + stream.between(-across, across), y + stream.between(-down, down)
    floor = shapely.Polygon(np.array(PLANS[cell.motif](stream)) * radius + centre)
    return Chamber(cell, centre, radius, floor)


def join(chambers: dict[str, Chamber], dice: Dice) -> list[Passage]:
    return [
        _passage(one, chambers[there], dice.at("passage", here, there))
        for here, one in chambers.items()
        for there in NEIGHBOURS[here]
        if there > here
    ]


def _passage(one: Chamber, other: Chamber, dice: Dice) -> Passage:
    """Joins two chambers: ruled if built, with a dog-leg if there is room; otherwise winding."""
    stream = dice.stream()
    level = one.cell.coordinate[1] == other.cell.coordinate[1]
    (start, aside), (end, other_aside) = one.centre, other.centre
    if not level:
        (aside, start), (other_aside, end) = one.centre, other.centre
    near, far = start + one.radius * 0.9, end - other.radius * 0.9
    middle, gap = (near + far) / 2, far - near
    wild = one.cell.motif in _WILD or other.cell.motif in _WILD
    slack = min(one.radius, other.radius) * 0.3
    line = (aside + other_aside) / 2 + stream.between(-slack, slack) * 0.6
    if not (one.cell.motif and other.cell.motif):  # the Garden's four walks run true
        line, wild = aside, False
        if one.cell.motif:
            line = other_aside
        first = last = line
    elif gap > 21 and not wild:
        way = math.copysign(slack * 0.7, other_aside - aside)
        first, last = aside - way, other_aside + way
    else:
        first = last = line
    course = [(near - one.radius * 0.3, first), (far + other.radius * 0.3, last)]
    if wild and gap > 12:
        sway = stream.pick((-1, 1)) * stream.between(0.06, 0.13) * gap
        bends = stream.pick(((0, 0.65, 1, 1, 0.65, 0), (0, 0.7, 0.45, -0.45, -0.7, 0)))
        course[1:1] = [(near + gap * n / 5, line + sway * bend) for n, bend in enumerate(bends)]
    elif first != last:
        course[1:1] = [(middle, first), (middle, last)]
    ruled = []
    if len(course) == 2 and gap > 13:
        ruled = [(near + 3, first), (far - 3, first)]
    if not level:
        course, ruled = ([(x, y) for y, x in points] for points in (course, ruled))
    return Passage(course, ruled)
