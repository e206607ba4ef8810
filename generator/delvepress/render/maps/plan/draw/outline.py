"""A plan's cells as outlines: the floor of each room and passage, the walls and the doors."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.model.hexagon import Anchor
from delvepress.render.maps.outlines import rim
from delvepress.render.maps.pen import Point, Points, Shape, noise
from delvepress.render.maps.plan.layout.cells import position
from delvepress.render.maps.plan.layout.records import Known, Passage, Plan, Room
from delvepress.render.maps.plan.layout.shapes import Part

CELL = 10
WALL = 2.4  # drawn outside the floor, so that every cell of a room is whole
_WITH_DOORS = ("closet", "chamber")  # even in a cave

DoorKind = Literal["door", "arch", "barred", "secret", "mouth"]


@dataclass(frozen=True)
class Door:
    kind: DoorKind
    ends: tuple[Point, Point]  # from wall to wall

    @property
    def centre(self) -> Point:
        (x, y), (to_x, to_y) = self.ends
        return (x + to_x) / 2, (y + to_y) / 2

    @property
    def span(self) -> float:
        return math.dist(*self.ends)

    @property
    def angle(self) -> float:
        """Of the line between its ends. The passage leads on a quarter turn anticlockwise."""
        (x, y), (to_x, to_y) = self.ends
        return math.atan2(to_y - y, to_x - x)


@dataclass(frozen=True)
class Way:
    passage: Passage
    floor: Shape  # reaching a little way into its rooms
    doors: tuple[Door, ...]
    steps: tuple[tuple[Point, Point], ...]


@dataclass(frozen=True)
class Outline:
    plan: Plan
    rooms: dict[Anchor, Shape]
    ways: tuple[Way, ...]
    floor: Shape  # all but the Hidden paths
    secret_floor: Shape
    walls: Shape  # their centre lines. A secret door is a stretch of wall.
    approaches: Shape  # the open ground before the entrances

    def wall_pieces(self) -> list[Shape]:
        """The walls as lines, with each secret door a line by itself."""
        hidden = [way.floor for way in self.ways if way.passage.type == "hidden"]
        insides = [_to_wall(floor).buffer(-0.05, join_style="mitre") for floor in hidden]
        pieces = [self.walls.difference(shapely.union_all(insides))]
        pieces += [self.walls.intersection(inside) for inside in insides]
        lines = shapely.get_parts(shapely.line_merge(pieces))
        return list(shapely.simplify(lines, 0.05))


def middle(cell: int) -> Point:
    x, y = position(cell)
    return (x + 0.5) * CELL, (y + 0.5) * CELL


def largest(shape: Shape) -> Shape:
    return max(shapely.get_parts(shape), key=lambda part: part.area, default=shapely.Polygon())


def warp(known: Known, points: Points) -> Points:
    """Bends a natural place out of true. It is too gentle to make two things touch."""
    if known.built:
        return points
    phases = _phases(known)
    x, y = points[:, 0], points[:, 1]
    across = 2.6 * np.sin(y / 13 + x / 41 + phases[0]) + 1.2 * np.sin(y / 7.3 - x / 19 + phases[1])
    down = 2.6 * np.sin(x / 14 - y / 37 + phases[2]) + 1.2 * np.sin(x / 6.7 + y / 23 + phases[3])
    bent: Points = points + np.column_stack([across, down])
    return bent


@lru_cache(maxsize=8)
def _phases(known: Known) -> Points:
    return noise(known.dice("warp").stream(), 4) * math.pi


@lru_cache(maxsize=8)
def trace(plan: Plan) -> Outline:
    known = plan.known
    rooms = {room.anchor: room_floor(known, room) for room in plan.rooms}
    ways = tuple(_way(plan, passage) for passage in plan.passages)
    entries = [way.passage for way in ways if len(way.passage.ends) == 1]
    mouths = shapely.union_all([_beyond(known, entry, 1.1, 0.95, 0.95) for entry in entries])
    open_ways = [way.floor for way in ways if way.passage.type != "hidden"]
    floor = _without_slivers(shapely.union_all([*rooms.values(), *open_ways]))
    walled = _to_wall(floor)
    flush = 1.7 if known.setting in ("timber", "tree", "hedge") else 1
    secret = shapely.union_all([way.floor for way in ways if way.passage.type == "hidden"])
    walls = [walled.boundary.difference(mouths), _to_wall(secret).boundary.difference(walled)]
    return Outline(
        plan,
        rooms,
        ways,
        floor=floor.difference(mouths),
        secret_floor=secret.difference(floor),
        walls=shapely.line_merge(shapely.multilinestrings(shapely.get_parts(walls))),
        approaches=shapely.union_all([_beyond(known, entry, 3.5, flush, 3.4) for entry in entries]),
    )


def _to_wall(floor: Shape) -> Shape:
    return floor.buffer(WALL / 2, join_style="mitre", mitre_limit=1.6)


def _without_slivers(floor: Shape) -> Shape:
    """Fills any hole too small to be a pillar of rock."""
    return shapely.multipolygons(
        [
            shapely.Polygon(
                part.exterior, [ring for ring in part.interiors if shapely.Polygon(ring).area > 30]
            )
            for part in shapely.get_parts(floor)
        ]
    )


@lru_cache(maxsize=48)
def room_floor(known: Known, room: Room) -> Shape:
    parts = (*room.footprint.parts, *room.bays)
    floor = shapely.union_all([_part(part, room) for part in parts]).simplify(0.01)
    stream = known.dice("walls", room.anchor).stream()
    if parts[0].kind == "lobe":
        worn = floor.buffer(-14, quad_segs=3).buffer(27, quad_segs=3).buffer(-13.5, quad_segs=3)
        return _roughened(known, worn, stream, swell=2.4)
    if known.built:
        return floor
    radius = 9 if known.setting == "tree" else 4
    worn = floor.buffer(-radius, quad_segs=4).buffer(radius, quad_segs=4)
    return _roughened(known, worn, stream, swell=0.5)


def _part(part: Part, room: Room) -> Shape:
    box = part.box.moved(room.x, room.y)
    left, top, right, bottom = (CELL * n for n in (*box[:2], box.right + 1, box.bottom + 1))
    if part.kind == "oval":
        turns = np.linspace(0, math.tau, 4 * min(2 * box.width + 2, 12), endpoint=False)
        x = (left + right + (right - left) * np.cos(turns)) / 2
        y = (top + bottom + (bottom - top) * np.sin(turns)) / 2
        return shapely.polygons(np.column_stack([x, y]).round(3))
    if part.kind == "octagon":
        cut = part.cut * CELL
        tall, wide = (left + cut, top, right - cut, bottom), (left, top + cut, right, bottom - cut)
        return shapely.union(shapely.box(*tall), shapely.box(*wide)).convex_hull
    return shapely.box(left, top, right, bottom)


def _roughened(known: Known, floor: Shape, stream: Stream, swell: float) -> Shape:
    """Rock is jagged, ice breaks in long facets, and wood is smooth. It mostly gives way inward."""
    gap, jag = {"ice": (8, 1.3), "tree": (3.5, 0.0), "hedge": (4, 0.0)}.get(known.setting, (4, 0.9))
    points, outward = rim(shapely.Polygon(floor.exterior), gap)
    count, knots = len(points), max(4, round(len(points) * gap / 13))
    slow = np.interp(
        np.arange(count) * knots / count, range(knots), noise(stream, knots), period=knots
    )
    slow = (np.roll(slow, 1) + slow + np.roll(slow, -1)) / 3
    depth = (slow - 0.55) * swell + noise(stream, count) * jag
    rough = shapely.polygons(warp(known, points + outward * depth[:, None])).buffer(0)
    return largest(rough)


def _way(plan: Plan, passage: Passage) -> Way:
    known = plan.known
    points = np.array([middle(cell) for cell in passage.course])
    curved = {room.anchor for room in plan.rooms if room.footprint.curved}
    for anchor, (end, door) in zip(passage.ends, ((0, 1), (-1, -2)), strict=False):
        if anchor in curved:  # its wall may lie a cell further in
            points[end] += (points[end] - points[door]) * 0.9
    line = shapely.linestrings(points).simplify(0.01)
    half = CELL * (1.5 if passage.wide else 0.5)
    stream = known.dice("way", *passage.ends).stream()
    if known.built:
        floor = line.buffer(half, cap_style="flat", join_style="mitre")
    else:
        smooth = line.buffer(half + 0.2, quad_segs=3, cap_style="flat")
        floor = _roughened(
            known, smooth.buffer(3, quad_segs=2).buffer(-3, quad_segs=3), stream, 0.6
        )
    walled = _to_wall(floor)

    def across(index: int, along: float = 0) -> tuple[Point, Point]:
        """The line from wall to wall, some way past the middle of a cell of the course."""
        here, ahead = np.array(middle(passage.course[index])), middle(passage.course[index + 1])
        forward = (ahead - here) / CELL
        aside = np.array([-forward[1], forward[0]]) * (half + 4)
        ends = warp(known, here + forward * along + np.array([-aside, aside]))
        cut = shapely.get_coordinates(shapely.linestrings(ends).intersection(walled)).tolist()
        cut.sort(key=lambda point: math.dist(point, ends[0]))
        return (cut[0][0], cut[0][1]), (cut[-1][0], cut[-1][1])

    doors = tuple(
        Door(kind, across(index, along)) for kind, index, along in _doors(plan, passage, stream)
    )
    steps = tuple(across(index, along) for index, along in _steps(known, passage, stream))
    return Way(passage, floor, doors, steps)


def _straight_cells(passage: Passage) -> list[int]:
    course = passage.course
    return [n for n in range(1, len(course) - 1) if 2 * course[n] == course[n - 1] + course[n + 1]]


def _doors(plan: Plan, passage: Passage, stream: Stream) -> Iterator[tuple[DoorKind, int, float]]:
    """Each door's kind, its place in the course, and how far it is past that cell's middle."""
    last = len(passage.dug)
    if passage.type == "hidden":
        if last == 1:
            yield "secret", 1, 0
        else:
            yield from (("secret", 1, -2.5), ("secret", last, 2.5))
        return
    if passage.type == "blocked":
        yield "barred", min(_straight_cells(passage), key=lambda n: abs(2 * n - last - 1)), 0
        return
    shapes = {room.anchor: room.footprint.shape for room in plan.rooms}
    kinds: list[DoorKind | None] = []
    for anchor in passage.ends:
        if shapes[anchor] in _WITH_DOORS and not passage.wide and plan.known.setting != "ice":
            kinds.append("door")
        elif plan.known.built and shapes[anchor] != "cavern":
            odds = 0.25 if plan.known.setting == "hedge" else 0.6
            kinds.append("door" if stream.chance(odds) else "arch")
        else:
            kinds.append(None)
    if len(passage.ends) == 1:
        yield "mouth", last, 3.75
    elif last < 3:  # room for one only
        kinds = ["door" if "door" in kinds else kinds[0] or kinds[1]]
    yield from ((kind, at, 0) for kind, at in zip(kinds, (1, last), strict=False) if kind)


def _steps(known: Known, passage: Passage, stream: Stream) -> list[tuple[int, float]]:
    """The treads of an entrance's stair, or of a short flight in a long passage."""
    cells = [2, 3]
    if len(passage.ends) == 2:
        straight = _straight_cells(passage)[1:-1]
        flights = [n for n in straight if n + 1 in straight]
        level = known.setting == "hedge" or passage.type != "normal"
        if level or not flights or stream.chance(0.4):
            return []
        cells = [flights[len(flights) // 2] + n for n in (0, 1)]
    return [(cell, along) for cell in cells for along in (-3.75, -1.25, 1.25, 3.75)]


def _beyond(known: Known, entry: Passage, length: float, *halves: float) -> Shape:
    """The ground beyond an entrance: its length, and half its width near and far, in cells."""
    top, outside = (np.array(middle(cell)) for cell in entry.course[-2:])
    forward = outside - top
    aside = forward[::-1] * (1, -1)
    near = top + forward / 2
    far = near + forward * length
    sides = [aside * (half + entry.wide) for half in halves]
    corners = [near - sides[0], near + sides[0], far + sides[1], far - sides[1]]
    return shapely.polygons(warp(known, np.array(corners)))
