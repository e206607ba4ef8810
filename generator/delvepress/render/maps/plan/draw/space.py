"""The floor of one room, and what stands on it so far."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from delvepress.render.maps.pen import Point, Points, Shape, ring_corners

Poses = Points  # rows of x, y and an angle
Raster = NDArray[np.bool_]
_GRAIN, _MARGIN = 1.25, 10


def raster(shape: Shape, origin: Point, size: tuple[int, int], grain: float) -> Raster:
    """Which squares of a grid a shape, or an array of its corners, covers."""
    if isinstance(shape, np.ndarray):
        rings = [(shape, 1)]
    elif shape.is_empty:
        return np.zeros(size[::-1], dtype=bool)
    else:
        rings = [
            (corners, int(index == 0))
            for part in getattr(shape, "geoms", [shape])
            for index, corners in enumerate(ring_corners(part))
        ]
    image = Image.new("L", size)
    pen = ImageDraw.Draw(image)
    for corners, fill in rings:
        pen.polygon(((corners - origin) / grain).ravel().tolist(), fill=fill)
    return np.frombuffer(image.tobytes(), dtype=bool).reshape(size[::-1])


def corners_of(pose: Points, width: float, depth: float) -> Points:
    x, y, angle = pose
    box = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
    turned = (box.real * width / 2 + box.imag * depth / 2 * 1j) * np.exp(1j * angle)
    return np.column_stack([x + turned.real, y + turned.imag])


class Space:
    """Furniture needs `free` floor, and had better leave the `wanted` floor alone."""

    def __init__(self, floor: Shape) -> None:
        left, top, right, bottom = floor.bounds
        self._origin = left - _MARGIN, top - _MARGIN
        across, down = (math.ceil((n + 2 * _MARGIN) / _GRAIN) for n in (right - left, bottom - top))
        self._size = across, down
        self.free = self.cover(floor).copy()
        self.wanted = np.zeros_like(self.free)

    def cover(self, shape: Shape) -> Raster:
        return raster(shape, self._origin, self._size, _GRAIN)

    def around(self, points: Iterable[Sequence[float]], radius: float) -> Raster:
        """The squares within a distance of any of the points."""
        near = np.zeros_like(self.free)
        columns, rows = (np.arange(count) * _GRAIN + _GRAIN / 2 for count in self._size)
        for x, y in points:
            across, down = columns + (self._origin[0] - x), rows + (self._origin[1] - y)
            near |= across**2 < radius**2 - down[:, None] ** 2
        return near

    def mark(self, layer: Raster, pose: Points, width: float, depth: float, value: bool) -> None:
        """Sets a layer under a rectangle."""
        x, y, angle = pose.tolist()
        if abs(math.sin(2 * angle)) > 1e-6:
            layer[self.cover(corners_of(pose, width, depth))] = value
            return
        if abs(math.sin(angle)) > 0.5:
            width, depth = depth, width
        rows, columns = (
            slice(max(int((at - side / 2) / _GRAIN), 0), int((at + side / 2) / _GRAIN) + 1)
            for at, side in ((y - self._origin[1], depth), (x - self._origin[0], width))
        )
        layer[rows, columns] = value

    def take(self, shape: Shape) -> None:
        self.free &= ~self.cover(shape)

    def share(self, layer: NDArray[Any], poses: Poses, width: float, depth: float) -> Points:
        """The mean of a layer under a rectangle, in each pose."""
        squares = self.under(poses, width, depth)
        shares: Points = layer.take(squares, mode="clip").sum(axis=1) / squares.shape[1]
        return shares

    def under(self, poses: Poses, width: float, depth: float) -> NDArray[np.intp]:
        """For each pose, the numbers of some squares spread evenly under a rectangle."""
        at = _samples(width, depth) * np.exp(1j * poses[:, 2:])
        at += (poses[:, :1] + poses[:, 1:2] * 1j - complex(*self._origin)) / _GRAIN
        squares = at.imag.astype(np.intp)
        squares *= self._size[0]
        squares += at.real.astype(np.intp)
        return np.asarray(squares)


@lru_cache(maxsize=512)
def _samples(width: float, depth: float) -> NDArray[np.complex128]:
    across, down = (np.linspace(0.7 - n / 2, n / 2 - 0.7, int(n / 4.5) + 2) for n in (width, depth))
    return np.asarray((across[:, None] + down * 1j).ravel() / _GRAIN, dtype=complex)
