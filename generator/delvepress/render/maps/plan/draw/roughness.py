"""Bends and roughens the walls of natural places."""

import math
from functools import lru_cache

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.outlines import rim
from delvepress.render.maps.pen import Points, Shape, noise
from delvepress.render.maps.plan.draw.geometry import largest
from delvepress.render.maps.plan.layout.records import Known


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


def roughened(known: Known, floor: Shape, stream: Stream, swell: float) -> Shape:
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
