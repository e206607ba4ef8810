"""The units that a plan is drawn in, and small operations on its shapes."""

import numpy as np
import shapely

from delvepress.render.maps.pen import Point, Points, Shape, hatching
from delvepress.render.maps.plan.layout.cells import position

CELL = 10
WALL = 2.4  # drawn outside the floor, so that every cell of a room is whole


def middle(cell: int) -> Point:
    x, y = position(cell)
    return (x + 0.5) * CELL, (y + 0.5) * CELL


def largest(shape: Shape) -> Shape:
    return max(shapely.get_parts(shape), key=lambda part: part.area, default=shapely.Polygon())


def to_wall(floor: Shape) -> Shape:
    return floor.buffer(WALL / 2, join_style="mitre", mitre_limit=1.6)


def inset(shape: Shape, distance: float) -> Shape:
    return shape.buffer(-distance, join_style="mitre")


def moved(shape: Shape, x: float, y: float) -> Shape:
    return shapely.transform(shape, lambda points: points + np.array([x, y]))


def ruled(shape: Shape, angle: float, gap: float) -> Points:
    """Parallel strokes across a shape, with one on every line of the grid."""
    shift = gap / 2 + 0.01
    return hatching(moved(shape, shift, shift), angle, gap) - shift


def closed(shape: Shape, width: float) -> Shape:
    """With every hole narrower than this filled."""
    parts = []
    for part in shapely.get_parts(shape):
        holes = shapely.polygons(shapely.get_rings(part)[1:])
        kept = holes[4 * shapely.area(holes) > width * shapely.length(holes)]
        parts.append(shapely.Polygon(part.exterior, [hole.exterior for hole in kept]))
    return shapely.multipolygons(parts)
