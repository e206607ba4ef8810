"""A passage's cells as the outline of its floor, with the places of its doors and steps."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.model.hexagon import Anchor
from delvepress.render.maps.pen import Point, Shape
from delvepress.render.maps.plan.draw.geometry import CELL, middle, to_wall
from delvepress.render.maps.plan.draw.rooms import room_floor
from delvepress.render.maps.plan.draw.roughness import roughened, warp
from delvepress.render.maps.plan.layout.records import Known, Passage, Plan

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
    steps: tuple[tuple[Point, Point], ...]  # from the top down


def trace_way(plan: Plan, passage: Passage) -> Way:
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
        floor = roughened(known, smooth.buffer(3, quad_segs=2).buffer(-3, quad_segs=3), stream, 0.6)
    walled = to_wall(floor)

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
    steps = tuple(across(index, along) for index, along in _steps(plan, passage, stream))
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
            for anchor, (at, way) in zip(passage.ends, ((1, -1), (last, 1)), strict=False):
                yield "secret", at, way * _to_room(plan, anchor, passage.course[at])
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
            if plan.known.setting == "hedge":
                kinds.append("door" if stream.chance(0.25) else None)
            else:
                kinds.append("door" if stream.chance(0.6) else "arch")
        else:
            kinds.append(None)
    if len(passage.ends) == 1:
        yield "mouth", last, 3.75
    elif last < 3:  # room for one only
        kinds = ["door" if "door" in kinds else kinds[0] or kinds[1]]
    yield from ((kind, at, 0) for kind, at in zip(kinds, (1, last), strict=False) if kind)


def _to_room(plan: Plan, anchor: Anchor, cell: int) -> float:
    """From the middle of a cell to the outside of a room's wall, which may curve away."""
    room = next(room for room in plan.rooms if room.anchor == anchor)
    centre = shapely.points(warp(plan.known, np.array([middle(cell)]))[0])
    return float(np.clip(room_floor(plan.known, room).distance(centre) - 2.5, 2.5, 9))


def _steps(plan: Plan, passage: Passage, stream: Stream) -> list[tuple[int, float]]:
    """The treads of an entrance's stair, or of a short flight in a long passage, from the top."""
    known = plan.known
    if known.setting == "hedge" or (len(passage.ends) == 1 and _at_ground_level(plan, passage)):
        return []
    cells, downward = [2, 3], False
    if len(passage.ends) == 2:
        straight = _straight_cells(passage)[1:-1]
        flights = [n for n in straight if n + 1 in straight]
        upper = _upper_end(known, passage)
        if not upper or not flights or stream.chance(0.25):
            return []
        cells = [flights[len(flights) // 2] + n for n in (0, 1)]
        downward = upper == passage.ends[0]
    treads = [(cell, along) for cell in cells for along in (-3.75, -1.25, 1.25, 3.75)]
    return treads if downward else treads[::-1]


def _at_ground_level(plan: Plan, entry: Passage) -> bool:
    shape = next(room.footprint.shape for room in plan.rooms if room.anchor in entry.ends)
    return plan.known.setting == "timber" or shape in ("yard", "deck")


def _upper_end(known: Known, passage: Passage) -> Anchor | None:
    """The end nearer the entrance. A path in a loop has none, or the levels would not add up."""
    if (passage.ends, "normal") not in known.paths:
        return None
    others = [line for line, _ in known.paths if line != passage.ends]
    reached = {known.entrance}
    for _ in others:
        reached |= {at for line in others if reached.intersection(line) for at in line}
    ends = reached.intersection(passage.ends)
    return ends.pop() if len(ends) == 1 else None
