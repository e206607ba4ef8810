"""Compact path data. Many marks go into one pen, because every SVG element is costly to print."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from delvepress.dice import Stream

Point = tuple[float, float]
Points = NDArray[np.float64]
Shape = Any  # a shapely geometry


@lru_cache(maxsize=16384)
def _tenths(count: int) -> str:
    """A number of tenths, after the separator that it needs."""
    whole, tenth = divmod(abs(count), 10)
    digits = f"{whole or ''}.{tenth}" if tenth else str(whole)
    return f"-{digits}" if count < 0 else f" {digits}"


def _steps(points: Iterable[Sequence[float]]) -> list[str]:
    """The first point, then the step to each next one, rounded so that errors never add up."""
    steps, last_x, last_y = [], 0, 0
    for point in points:
        x, y = round(point[0] * 10), round(point[1] * 10)
        steps.append(_tenths(x - last_x) + _tenths(y - last_y))
        last_x, last_y = x, y
    return steps


class Pen:
    """Collects marks, to a tenth of a unit. Every method returns the pen."""

    def __init__(self) -> None:
        self._marks: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._marks)

    def data(self) -> str:
        data = "".join(self._marks)
        for command in "Mlqa":
            if command in data:  # far quicker to find than the pair
                data = data.replace(f"{command} ", command)
        return data

    def line(self, points: Iterable[Sequence[float]], *, close: bool = False) -> Self:
        steps = _steps(points)
        if len(steps) > 1:
            self._marks.append(f"M{steps[0]}l{''.join(steps[1:])}")
            if close:
                self._marks.append("z")
        return self

    def curve(self, points: Sequence[Sequence[float]], *, close: bool = False) -> Self:
        """Adds a smooth line that rounds off each corner."""
        if len(points) < 3:
            return self.line(points)
        ring = points
        if close:
            ring = [points[-1], *points, points[0]]
        joints = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in pairwise(ring)]
        if not close:
            joints[0], joints[-1] = (ring[0][0], ring[0][1]), (ring[-1][0], ring[-1][1])
        self.arcs(joints, ring[1:-1])
        if close:
            self._marks.append("z")
        return self

    def arcs(self, joints: Sequence[Sequence[float]], pulls: Sequence[Sequence[float]]) -> Self:
        """Adds a line through the joints, each stretch bent towards its pull."""
        x, y = round(joints[0][0] * 10), round(joints[0][1] * 10)
        marks = ["M", _tenths(x), _tenths(y), "q"]
        for pull, joint in zip(pulls, joints[1:], strict=True):
            to_x, to_y = round(joint[0] * 10), round(joint[1] * 10)
            marks += map(
                _tenths, (round(pull[0] * 10) - x, round(pull[1] * 10) - y, to_x - x, to_y - y)
            )
            x, y = to_x, to_y
        self._marks.append("".join(marks))
        return self

    def box(self, x: float, y: float, width: float, height: float) -> Self:
        right, bottom = x + width, y + height
        return self.line([(x, y), (right, y), (right, bottom), (x, bottom)], close=True)

    def circle(self, x: float, y: float, radius: float) -> Self:
        r = round(radius * 10)
        start, size = _steps([(x - r / 10, y)])[0], _tenths(r) * 2
        there, back = _tenths(2 * r), _tenths(-2 * r)
        self._marks.append(f"M{start}a{size} 0 1 1{there} 0a{size} 0 1 1{back} 0z")
        return self

    def strokes(self, ends: Points | Sequence[Sequence[float]]) -> Self:
        """Adds many straight strokes at once, each a row of x1, y1, x2, y2."""
        rows = np.rint(np.asarray(ends, dtype=float).reshape(-1, 4) * 10).astype(int)
        rows[:, 2:] -= rows[:, :2]
        self._marks += [
            f"M{_tenths(x)}{_tenths(y)}l{_tenths(across)}{_tenths(down)}"
            for x, y, across, down in rows.tolist()
        ]
        return self

    def dots(self, points: Points | Sequence[Sequence[float]]) -> Self:
        """Adds dots as wide as the stroke."""
        at = np.asarray(points, dtype=float).reshape(-1, 2)
        return self.strokes(np.hstack([at, at + np.array([0.1, 0])]))

    def shape(self, shape: Shape) -> Self:
        """Adds any shapely lines or polygons. Holes stay empty when it is filled."""
        single = isinstance(shape, shapely.Polygon | shapely.LineString)
        for part in [shape] if single else shapely.get_parts(shape):
            if part.geom_type == "Polygon":
                for corners in ring_corners(shapely.orient_polygons(part)):
                    self.line(corners[:-1].tolist(), close=True)
            elif part.geom_type in ("LineString", "LinearRing"):
                self.line(shapely.get_coordinates(part).tolist())
            elif part.geom_type != "Point":
                self.shape(part)
        return self

    def hatch(self, shape: Shape, angle: float, gap: float) -> Self:
        """Adds parallel strokes across a shape, at an angle in radians."""
        return self.strokes(hatching(shape, angle, gap))


def ring_corners(shape: Shape) -> list[Points]:
    """The corners of each ring of a shape. Most have one ring, which is much quicker to read."""
    if isinstance(shape, shapely.Polygon) and not shapely.get_num_interior_rings(shape):
        return [corners] if len(corners := shapely.get_coordinates(shape)) else []
    return [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(shape))]


def polar(origin: Sequence[float], angle: float, distance: float) -> Point:
    return origin[0] + distance * math.cos(angle), origin[1] + distance * math.sin(angle)


def noise(stream: Stream, *size: int) -> Points:
    """An array of numbers from -1 to 1, for the price of one roll (SplitMix64)."""
    start = np.uint64(stream.roll(2**32))
    bits = (np.arange(math.prod(size), dtype=np.uint64) + start) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        bits = (bits ^ (bits >> np.uint64(shift))) * np.uint64(factor)
    return ((bits >> np.uint64(11)).astype(np.float64) / 2**52 - 1).reshape(size)


def wobble(points: Sequence[Point], stream: Stream, amount: float, step: float) -> list[Point]:
    """The same line from an unsteady pen: a nudge at every step, with the corners kept."""
    shaken = [points[0]]
    for (x, y), (to_x, to_y) in pairwise(points):
        count = max(1, round(math.hypot(to_x - x, to_y - y) / step))
        shaken += [
            (
                x + (to_x - x) * n / count + stream.between(-amount, amount),
                y + (to_y - y) * n / count + stream.between(-amount, amount),
            )
            for n in range(1, count)
        ]
        shaken.append((to_x, to_y))
    return shaken


def scatter(shape: Shape, gap: float, stream: Stream, jitter: float = 0.35) -> Points:
    """Points spread evenly but not regularly inside a shape, row by row from the top."""
    if shape.is_empty:
        return np.empty((0, 2))
    left, top, right, bottom = shape.bounds
    x, y = np.meshgrid(np.arange(left, right + gap, gap), np.arange(top, bottom + gap, gap * 0.87))
    x[1::2] -= gap / 2
    points = np.column_stack([x.ravel(), y.ravel()]) + noise(stream, x.size, 2) * gap * jitter
    shapely.prepare(shape)
    inside: Points = points[shapely.contains_xy(shape, points)]
    return inside


def hatching(shape: Shape, angle: float, gap: float) -> Points:
    """The ends of parallel strokes that fill a polygon, as rows of x1, y1, x2, y2."""
    rings = shapely.get_rings(shapely.get_parts(shape))
    corners, ring = shapely.get_coordinates(rings, return_index=True)
    if not len(corners):
        return np.empty((0, 4))
    cos, sin = math.cos(angle), math.sin(angle)
    turn = np.array([[cos, -sin], [sin, cos]])
    flat = corners @ turn
    joined = ring[1:] == ring[:-1]
    start, end = flat[:-1][joined], flat[1:][joined]
    levels = (np.arange(flat[:, 1].min() // gap, flat[:, 1].max() // gap + 1) + 0.5) * gap
    row, edge = np.nonzero((start[:, 1] < levels[:, None]) != (end[:, 1] < levels[:, None]))
    start, end, y = start[edge], end[edge], levels[row]
    x = start[:, 0] + (y - start[:, 1]) * (end[:, 0] - start[:, 0]) / (end[:, 1] - start[:, 1])
    crossings: Points = np.column_stack([x, y])[np.lexsort((x, row))] @ turn.T
    return crossings.reshape(-1, 4)
