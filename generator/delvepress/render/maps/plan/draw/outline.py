"""Joins the floors of a plan's rooms and passages, and traces the walls round them."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import shapely

from delvepress.model.hexagon import Anchor
from delvepress.render.maps.pen import Shape
from delvepress.render.maps.plan.draw.geometry import middle, to_wall
from delvepress.render.maps.plan.draw.rooms import room_floor
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.draw.ways import Way, trace_way
from delvepress.render.maps.plan.layout.records import Known, Passage, Plan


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
        insides = [to_wall(floor).buffer(-0.05, join_style="mitre") for floor in hidden]
        pieces = [self.walls.difference(shapely.union_all(insides))]
        pieces += [self.walls.intersection(inside) for inside in insides]
        lines = shapely.get_parts(shapely.line_merge(pieces))
        return list(shapely.simplify(lines, 0.05))


@lru_cache(maxsize=8)
def trace(plan: Plan) -> Outline:
    known = plan.known
    rooms = {room.anchor: room_floor(known, room) for room in plan.rooms}
    ways = tuple(trace_way(plan, passage) for passage in plan.passages)
    entries = [way.passage for way in ways if len(way.passage.ends) == 1]
    mouths = shapely.union_all([beyond(known, entry, 1.1, 0.95, 0.95) for entry in entries])
    open_ways = [way.floor for way in ways if way.passage.type != "hidden"]
    floor = _without_slivers(shapely.union_all([*rooms.values(), *open_ways]))
    walled = to_wall(floor)
    secret = shapely.union_all([way.floor for way in ways if way.passage.type == "hidden"])
    walls = [walled.boundary.difference(mouths), to_wall(secret).boundary.difference(walled)]
    return Outline(
        plan,
        rooms,
        ways,
        floor=floor.difference(mouths),
        secret_floor=secret.difference(floor),
        walls=shapely.line_merge(shapely.multilinestrings(shapely.get_parts(walls))),
        approaches=shapely.union_all([mouths, *(beyond(known, e, 3.5, 1.9, 3.4) for e in entries)]),
    )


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


def beyond(known: Known, entry: Passage, length: float, *halves: float) -> Shape:
    """The ground beyond an entrance: its length, and half its width near and far, in cells."""
    top, outside = (np.array(middle(cell)) for cell in entry.course[-2:])
    forward = outside - top
    aside = forward[::-1] * (1, -1)
    near = top + forward / 2
    far = near + forward * length
    sides = [aside * (half + entry.wide) for half in halves]
    corners = [near - sides[0], near + sides[0], far + sides[1], far - sides[1]]
    return shapely.polygons(warp(known, np.array(corners)))
