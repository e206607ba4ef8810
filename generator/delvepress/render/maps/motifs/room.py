"""A chamber being furnished: its floor, and how much of it is still free."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.outlines import wall_point
from delvepress.render.maps.pen import Point, Shape, noise
from delvepress.render.maps.sketch import Figure, Sketch

T = TypeVar("T")
_SPOTS = np.array([(x, y) for x in range(-6, 7) for y in range(-6, 7)]) / 7.5
_GAP = 0.6  # between pieces of furniture


class Room:
    """A chamber to furnish. `variant` counts those of a motif, which take centrepieces in turn."""

    def __init__(
        self,
        sketch: Sketch,
        stream: Stream,
        floor: Shape,
        centre: Point,
        radius: float,
        variant: int,
        labels: Sequence[Shape] = (),
    ) -> None:
        self.sketch, self.stream, self.floor = sketch, stream, floor
        self.centre, self.radius, self._variant = centre, radius, variant
        spots = (_SPOTS + noise(stream, len(_SPOTS), 2) * 0.03) * radius + centre
        self._spots = spots[shapely.contains_xy(floor, spots)]
        obstacles = shapely.geometrycollections([floor.exterior, *labels])
        self._room = shapely.distance(obstacles, shapely.points(self._spots)) - 1.3

    def in_turn(self, choices: Sequence[T]) -> T:
        return choices[self._variant % len(choices)]

    def centrepiece(self) -> tuple[Point, float]:
        """Claims the place for the main piece. In a wide room it leaves space for a second."""
        widest = float(self._room.max())
        radius = max(4, min(widest + 0.4, 14, 5.5 + self.radius * 0.32))
        fits = np.flatnonzero(self._room >= min(widest, radius - 0.4))
        across, down = np.abs(self._spots[fits] - self.centre).T
        if self.radius > 24:
            return self._claim(fits[across.argmax()], radius)
        return self._claim(fits[np.hypot(across, down).argmin()], radius)

    def spaces(self, count: int, least: float, most: float) -> Iterator[tuple[Point, float]]:
        """Claims up to so many of the widest spaces left, each with its radius."""
        for _ in range(count):
            best = self._room.argmax()
            if self._room[best] < least:
                return
            yield self._claim(best, min(float(self._room[best]), most))

    def _claim(self, spot: np.intp, radius: float) -> tuple[Point, float]:
        x, y = self._spots[spot].tolist()
        apart = np.hypot(self._spots[:, 0] - x, self._spots[:, 1] - y)
        self._room = np.minimum(self._room, apart - radius * 0.92 - _GAP)
        return (x, y), radius

    def feature(self, figures: Sequence[Figure], tilt: float = 0) -> None:
        self._stamp(self.in_turn(figures), *self.centrepiece(), tilt)

    def strew(
        self, figures: Sequence[Figure], count: int, least: float, most: float, tilt: float = 0
    ) -> None:
        for at, radius in self.spaces(count, least, most):
            self._stamp(self.stream.pick(figures), at, radius, tilt)

    def _stamp(self, drawn: Figure, at: Point, radius: float, tilt: float) -> None:
        turn = self.stream.between(-tilt, tilt)
        self.sketch.stamp(drawn, at, radius, turn, flip=self.stream.chance(0.5))

    def rule(self, ink: str, angle: float, gap: float) -> None:
        self.sketch.pen(ink).hatch(self.floor, angle, gap)

    def wall(self, angle: float) -> Point:
        return wall_point(self.floor, self.centre, angle)
