"""Scatters trees, peaks and the like round the floor, nearer ones hiding farther ones."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray

from delvepress.dice import Stream
from delvepress.render.maps.canvas import SHADE, Group
from delvepress.render.maps.outlines import nearest, squared_distances
from delvepress.render.maps.pen import Points, noise, scatter
from delvepress.render.maps.site.ground import SHEET, Ground
from delvepress.render.maps.sketch import Figure, Sketch

Mask = NDArray[np.bool_]
Landmark = tuple[Figure, float, float, float]  # with its x, y and radius
COMPASS = np.array([[421, 36], [421, 18]])


def smooth_noise(points: Points, stream: Stream, wavelength: float) -> Points:
    """A smooth field of about -1 to 1, so that things grow in patches."""
    first = stream.between(0, math.tau)
    angles = first + np.arange(4) * 2.4
    rates = math.tau / wavelength * np.array([0.7, 0.9, 1.2, 1.6])
    phases = points[:, :1] * np.cos(angles) * rates + points[:, 1:] * np.sin(angles) * rates
    field: Points = np.sin(phases + noise(stream, 4) * math.pi).sum(axis=1) / 2.4
    return field


def thinned(points: Points, margins: Points, most: int = 1000) -> list[int]:
    """The index of each point that keeps its distance from all that were kept before it."""
    spots = points[:, 0] + 1j * points[:, 1]
    free, kept = np.ones(len(points), dtype=bool), list[int]()
    while len(points) and len(kept) < most and free[n := int(free.argmax())]:
        kept.append(n)
        free &= np.abs(spots - spots[n]) > margins + margins[n]
    return kept


class Field:
    """The land off the floor, as points that know how much room is left round them."""

    def __init__(self, ground: Ground, stream: Stream, gap: float = 9) -> None:
        self.ground, self._stream = ground, stream
        points = scatter(SHEET, gap, stream)
        away = ground.clearance(points)
        self.points, self.away = points[away > 2], away[away > 2]
        self.patches = smooth_noise(self.points, stream, 150)
        self.room = np.minimum(self.away, nearest(self.points, COMPASS) - 17)

    def keep_off(self, points: Points, margin: float) -> None:
        self.room = np.minimum(self.room, nearest(self.points, points) - margin)

    def within(self, distance: float) -> Mask:
        """A ragged belt round the floor, and all that the chambers enclose."""
        belt: Mask = self.away < distance * (1 + 0.45 * self.patches)
        belt |= shapely.contains_xy(self.ground.chambers.convex_hull, self.points)
        return belt

    def place(
        self,
        figures: Sequence[Figure],
        sizes: tuple[float, float],
        where: Mask | bool = True,
        *,
        spacing: float = 1,
        most: int = 400,
    ) -> list[Landmark]:
        """Finds room for figures, the largest first. Below a spacing of 1 they overlap."""
        smallest, largest = sizes
        share = np.abs(noise(self._stream, len(self.points)))
        radii = np.minimum(largest - (largest - smallest) * share * 0.6, self.room)
        chosen = np.nonzero((radii >= smallest) & where)[0]
        chosen = chosen[np.argsort(-radii[chosen], kind="stable")]
        radii = radii[chosen]
        kept = thinned(self.points[chosen], radii * spacing, most)
        places = self.points[chosen[kept]]
        if kept:
            gaps = np.sqrt(squared_distances(self.points, places)) - radii[kept] * 0.7
            self.room = np.minimum(self.room, gaps.min(axis=1))
        return [
            (self._stream.pick(figures), x, y, radius)
            for (x, y), radius in zip(places.tolist(), radii[kept].tolist(), strict=True)
        ]


def draw_landmarks(
    group: Group,
    placed: Sequence[Landmark],
    weight: float = 0.7,
    *,
    shade: str = SHADE,
    spin: Stream | None = None,
) -> None:
    """Draws them in as few layers as overlaps allow. With `spin` they are seen from above."""
    if not placed:
        return
    if spin:  # the larger hides the smaller
        placed, spread = sorted(placed, key=lambda mark: mark[3]), 1.0
    else:  # the one whose foot is lower on the page is in front
        placed, spread = sorted(placed, key=lambda mark: mark[2] + mark[3] * 0.6), 0.84
    places = np.array([mark[1:] for mark in placed])
    reach = np.add.outer(places[:, 2], places[:, 2]) * spread
    depths = [0] * len(placed)
    over, under = np.nonzero(np.tril(squared_distances(places, places) < reach**2, -1))
    for upper, lower in zip(over.tolist(), under.tolist(), strict=True):
        depths[upper] = max(depths[upper], depths[lower] + 1)
    layers = [Sketch() for _ in range(max(depths) + 1)]
    for (figure, x, y, radius), depth in zip(placed, depths, strict=True):
        layers[depth].stamp(figure, (x, y), radius, spin.between(-0.6, 0.6) if spin else 0)
    for layer in layers:
        layer.paint(group, weight, shade)
