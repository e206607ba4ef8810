"""Measuring and tracing the edges of shapes, in bulk."""

from collections.abc import Iterator

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.pen import Pen, Point, Points, Shape, noise, polar, ring_corners


def _rings(shape: Shape, gap: float) -> Iterator[Points]:
    for corners in ring_corners(shapely.orient_polygons(shape)):
        along = np.zeros(len(corners))
        np.hypot(*(corners[1:] - corners[:-1]).T).cumsum(out=along[1:])
        count = max(3, round(along[-1] / gap))
        steps = np.arange(count) * (along[-1] / count)
        yield np.column_stack([np.interp(steps, along, axis) for axis in corners.T])


def outline_points(shape: Shape, gap: float) -> Points:
    """Points at even steps round every ring of a shape."""
    return np.vstack([np.empty((0, 2)), *_rings(shape, gap)])


def rim(shape: Shape, gap: float) -> tuple[Points, Points]:
    """The same points, and the direction out of the shape at each."""
    rings = list(_rings(shape, gap))
    ahead = np.vstack([np.roll(ring, -1, 0) - np.roll(ring, 1, 0) for ring in rings])
    return np.vstack(rings), ahead[:, ::-1] * (1, -1) / (np.hypot(*ahead.T)[:, None] + 1e-9)


def wall_point(room: Shape, centre: Point, angle: float) -> Point:
    """Where a line from inside a chamber leaves it."""
    ray = shapely.linestrings([centre, polar(centre, angle, 1000)])
    return polar(centre, angle, ray.intersection(room).length)


def blot(shape: Shape, gap: float, stream: Stream, shake: float = 0) -> Pen:
    """A shape's outline, rounded and made uneven."""
    pen = Pen()
    for ring in _rings(shape, gap):
        pen.curve((ring + noise(stream, len(ring), 2) * shake).tolist(), close=True)
    return pen


def grown(shape: Shape, distance: float) -> Shape:
    """A coarse, quick buffer."""
    return shape.buffer(distance, quad_segs=3).simplify(0.7, preserve_topology=False)


def squared_distances(points: Points, others: Points) -> Points:
    x, y = (
        np.subtract.outer(points[:, n].astype(np.float32), others[:, n].astype(np.float32))
        for n in (0, 1)
    )
    x *= x
    y *= y
    x += y
    squares: Points = x
    return squares


def nearest(points: Points, others: Points) -> Points:
    """The distance from each point to the nearest of the others."""
    squares = squared_distances(points, others).min(axis=1, initial=1e12)
    return np.asarray(np.sqrt(squares), dtype=float)
