"""Fits a site to the sheet, and joins its chambers, halls and entrances into one floor."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely import affinity

from delvepress.dice import Stream
from delvepress.model.hexagon import Anchor, point, squared_length
from delvepress.model.site import PathType
from delvepress.render.maps.outlines import grown, nearest, outline_points, wall_point
from delvepress.render.maps.pen import Point, Points, Shape, noise, polar
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.chambers import chamber
from delvepress.render.maps.site.layout import Layout

HEIGHT = 332  # 88 mm, in px
FIELD = 372  # the width left of the legend
SHEET = shapely.box(0, 0, WIDTH, HEIGHT)
BLEED = SHEET.buffer(8, join_style="mitre")
_MARGIN = 19
_PORCH = 0.13  # how far an entrance juts out
_ARROW = 0.02
_LARGEST = 190


@dataclass(frozen=True)
class Passage:
    """A hall or a trail, measured between the walls of the chambers that it joins."""

    start: Point
    end: Point
    shape: Shape
    type: PathType = "normal"

    @property
    def angle(self) -> float:
        return math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0])

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)

    def at(self, along: float, aside: float = 0) -> Point:
        return polar(polar(self.start, self.angle, along), self.angle + math.pi / 2, aside)


@dataclass(frozen=True)
class Ground:
    layout: Layout
    radius: float  # of the hexagon
    half_hall: float
    centres: dict[Anchor, Point]
    rooms: dict[Anchor, Shape]
    halls: tuple[Passage, ...]
    mouths: tuple[Passage, ...]  # from an entrance's chamber to the outside

    @cached_property
    def floor(self) -> Shape:
        passages = (passage.shape for passage in (*self.halls, *self.mouths))
        floor = shapely.union_all([*self.rooms.values(), *passages]) & BLEED
        floor = floor.simplify(0.3, preserve_topology=False)
        shapely.prepare(floor)
        return floor

    @cached_property
    def rough(self) -> Shape:
        """The floor with fewer corners, for growing bands round it."""
        return self.floor.simplify(1.5, preserve_topology=False)

    @cached_property
    def chambers(self) -> Shape:
        return shapely.union_all(list(self.rooms.values()))

    @cached_property
    def outside(self) -> Shape:
        """The open air beyond each mouth."""
        wide = self.half_hall + 16
        corners = ((-0.3, wide), (22, wide + 8), (22, -wide - 8), (-0.3, -wide))
        fans = [
            shapely.Polygon([mouth.at(mouth.length + along, aside) for along, aside in corners])
            for mouth in self.mouths
        ]
        return shapely.MultiPolygon(fans) - grown(self.chambers.simplify(2), 5)

    def clearance(self, points: Points) -> Points:
        """How far each point is from the floor: negative on it."""
        distance = nearest(points, self._edge)
        return np.where(shapely.contains_xy(self.floor, points), -distance, distance)

    @cached_property
    def _edge(self) -> Points:
        return outline_points(self.floor, 8)


def _way_out(layout: Layout, anchor: Anchor) -> float:
    x, y = point(anchor)
    if x and layout.outdoors:  # a trail runs to the frame, and must miss the legend and compass
        return math.atan2(y, x * 0.16)
    if x and layout.built:
        return math.atan2(0, x)
    return math.atan2(y, x)


@lru_cache(maxsize=8)
def build_ground(layout: Layout) -> Ground:
    rooms = {anchor: chamber(layout, anchor) for anchor in layout.anchors}
    for start, end, _ in layout.ways:
        if squared_length(start, end) > 1:  # a chord squeezes between two other chambers
            margin = shapely.LineString([point(start), point(end)]).buffer(0.15, cap_style="flat")
            for at in rooms.keys() - {start, end}:
                rooms[at] -= margin
    doors = [anchor for anchor in layout.entrances if anchor != "centre"]
    porches = [
        shapely.Point(polar(wall_point(rooms[at], point(at), angle), angle, _PORCH + _ARROW))
        for at in doors
        for angle in [_way_out(layout, at)]
    ]
    left, top, right, bottom = shapely.total_bounds([*rooms.values(), *porches]).tolist()
    radius = min(
        (FIELD - 2 * _MARGIN) / (right - left), (HEIGHT - 2 * _MARGIN) / (bottom - top), _LARGEST
    )
    x = min((WIDTH - 30 - radius * (left + right)) / 2, FIELD - _MARGIN - radius * right)
    y = (HEIGHT - radius * (top + bottom)) / 2
    centres = {at: (x + point(at)[0] * radius, y + point(at)[1] * radius) for at in rooms}
    rooms = {
        at: affinity.affine_transform(room, [radius, 0, 0, radius, x, y])
        for at, room in rooms.items()
    }
    half = radius * 0.076
    if layout.region and layout.outdoors:
        half = radius * 0.05

    halls = []
    for start, end, kind in layout.ways:
        one, other = centres[start], centres[end]
        angle = math.atan2(other[1] - one[1], other[0] - one[0])
        shape = _strip(layout, one, angle, math.dist(one, other), half, layout.stream(start, end))
        walls = wall_point(rooms[start], one, angle), wall_point(rooms[end], other, angle + math.pi)
        halls.append(Passage(*walls, shape, kind))
    mouths = []
    for at in doors:
        angle = _way_out(layout, at)
        wall = wall_point(rooms[at], centres[at], angle)
        end_at = polar(wall, angle, _PORCH * radius)
        length = math.dist(centres[at], end_at)
        if layout.outdoors:
            length += 260  # a trail runs off the sheet
        shape = _strip(layout, centres[at], angle, length, half, layout.stream("mouth", at))
        mouths.append(Passage(wall, end_at, shape))
    return Ground(layout, radius, half, centres, rooms, tuple(halls), tuple(mouths))


def _strip(
    layout: Layout, start: Point, angle: float, length: float, half: float, stream: Stream
) -> Shape:
    """Outlines a passage: ruled if built, and otherwise wandering about the straight line."""
    if layout.built:
        along, sides = np.array([0, length]), np.full((2, 2), half)
    else:
        along = np.linspace(0, length, round(length / half * layout.terrain.bends) + 2)
        sway = np.sin(along / half * 0.62 + stream.between(0, math.tau)) * 0.24
        rough = noise(stream, 2, len(along)) * layout.terrain.roughness
        sides = half * (1 + rough + [sway, -sway])
    ahead, aside = np.r_[along, along[::-1]], np.r_[sides[0], -sides[1][::-1]]
    cos, sin = math.cos(angle), math.sin(angle)
    return shapely.Polygon(np.c_[ahead * cos - aside * sin, ahead * sin + aside * cos] + start)
