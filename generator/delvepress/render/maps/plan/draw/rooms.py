"""A room's cells as the outline of its floor."""

import math
from functools import lru_cache

import numpy as np
import shapely

from delvepress.render.maps.pen import Shape
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.roughness import roughened
from delvepress.render.maps.plan.layout.records import Known, Room
from delvepress.render.maps.plan.layout.shapes import Part


@lru_cache(maxsize=48)
def room_floor(known: Known, room: Room) -> Shape:
    parts = (*room.footprint.parts, *room.bays)
    floor = shapely.union_all([_part(part, room) for part in parts]).simplify(0.01)
    stream = known.dice("walls", room.anchor).stream()
    if parts[0].kind == "lobe":
        worn = floor.buffer(-14, quad_segs=3).buffer(27, quad_segs=3).buffer(-13.5, quad_segs=3)
        return roughened(known, worn, stream, swell=2.4)
    if known.built:
        return floor
    radius = 9 if known.setting == "tree" else 4
    worn = floor.buffer(-radius, quad_segs=4).buffer(radius, quad_segs=4)
    return roughened(known, worn, stream, swell=0.5)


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
