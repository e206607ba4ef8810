"""Small marks that floors and surrounds share: stones, leaves and grass."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.pen import Pen, Points, Shape, noise


def lumps(pen: Pen, centres: Points, radii: Points, stream: Stream, sides: int = 6) -> Pen:
    """Uneven stones."""
    turns = np.arange(sides) * math.tau / sides + noise(stream, len(centres), 1) * 3
    turns += noise(stream, len(centres), sides) * 0.3
    reach = radii[:, None] * (1 + noise(stream, len(centres), sides) * 0.22)
    corners = centres[:, None] + np.dstack([np.cos(turns), np.sin(turns)]) * reach[..., None]
    for stone in corners.tolist():
        pen.line(stone, close=True)
    return pen


def scallops(pen: Pen, shape: Shape, gap: float, stream: Stream) -> Pen:
    """A shape's outline as a row of leafy bulges."""
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape))):
        count = max(4, round(ring.length / gap))
        steps = (np.arange(count) + noise(stream, count) * 0.25) / count % 1
        points = shapely.get_coordinates(
            shapely.line_interpolate_point(ring, steps, normalized=True)
        )
        joints = np.vstack([points, points[:1]])
        chords = np.diff(joints, axis=0)
        pulls = points + chords / 2 + chords[:, ::-1] * (0.62, -0.62)
        pen.arcs(joints.tolist(), pulls.tolist())
    return pen


def tufts(pen: Pen, points: Points) -> Pen:
    for x, y in points.tolist():
        pen.line([(x - 1.3, y - 1.6), (x - 0.4, y)]).line([(x + 0.1, y - 2.3), (x + 0.2, y)])
        pen.line([(x + 1.6, y - 1.5), (x + 0.8, y)])
    return pen
