"""Finds each room's name a place off the floors, and joins it to its room with a leader."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from delvepress.render.maps.lettering import Font
from delvepress.render.maps.outlines import nearest, outline_points
from delvepress.render.maps.pen import Point, Points, Shape
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished
from delvepress.render.maps.plan.draw.space import Raster, raster
from delvepress.render.maps.site.chart import Spot

Rect = tuple[float, float, float, float]  # left, top, right, bottom
NAME = Font(10.4, "bold")
LINE, PAD, _WIDEST = 11, 3.5, 104
_GRAIN = 3
# What a name pays for each square that it covers. A leader pays for its length in px.
_HATCHING, _FLOOR, _NEVER = 0.07, 30, 10_000
_GOOD = 40  # cheap enough not to try the name on two lines
_ENOUGH = 10  # places for a leader to end, for it to have one on most sides
_TRIED = 200  # of the likeliest places


@dataclass(frozen=True)
class Label:
    number: str
    lines: tuple[str, ...]
    box: Rect
    leader: tuple[Point, Point]
    cost: float


def grown_rect(rect: Rect, by: float) -> Rect:
    return rect[0] - by, rect[1] - by, rect[2] + by, rect[3] + by


def tab_width(number: str) -> float:
    """Of the black tab before a name, which holds its room's number."""
    return NAME.width(number) + 5.5


def _forms(name: str) -> list[tuple[str, ...]]:
    """On one line, and on two as even as can be."""
    name = NAME.shorten(name, 2 * _WIDEST)
    words = name.split()
    splits = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    forms = sorted(splits, key=lambda lines: max(map(NAME.width, lines)))[:1]
    if NAME.width(name) <= _WIDEST or not forms:
        forms.insert(0, [name])
    return [tuple(NAME.shorten(line, _WIDEST + 20) for line in form) for form in forms]


class Labeller:
    """All in px on the sheet. Nothing may touch what is `barred`."""

    def __init__(self, field: Rect, floors: Shape, barred: Sequence[Rect], cell: float) -> None:
        self._origin = field[:2]
        self._size = int(field[2] - field[0]) // _GRAIN, int(field[3] - field[1]) // _GRAIN
        coarse = floors.simplify(1, preserve_topology=False)
        self._floors = self._cover(coarse.buffer(cell * 0.3 + 3.5, quad_segs=1))
        self._costs = self._cover(coarse.buffer(cell * 1.1, quad_segs=1)) * _HATCHING
        self._costs += self._floors * _FLOOR
        for rect in barred:
            self._bar(rect)

    def _bar(self, rect: Rect) -> None:
        left, top, right, bottom = ((np.array(rect) - self._origin * 2) // _GRAIN).astype(int)
        rows = slice(max(top, 0), max(bottom + 1, 0))
        self._costs[rows, max(left, 0) : max(right + 1, 0)] = _NEVER

    def _cover(self, shape: Shape) -> Raster:
        return raster(shape, self._origin, self._size, _GRAIN)

    def place(self, spot: Spot, room: Shape, targets: Points, cell: float) -> Label | None:
        """Its leader ends at one of the `targets`."""
        room = room.simplify(1.2)
        own = self._cover(room.buffer(cell * 0.3 + 6, quad_segs=1))
        crossing = self._floors & ~own
        sums = np.zeros((self._size[1] + 1, self._size[0] + 1))
        self._costs.cumsum(1).cumsum(0, out=sums[1:, 1:])
        label = None
        for lines in _forms(spot.name):
            choices = (label, self._best(spot.label, lines, sums, targets, crossing))
            label = min(filter(None, choices), key=lambda choice: choice.cost, default=None)
            if label and label.cost < _GOOD:
                break
        if label:
            self._bar(grown_rect(label.box, 2))
            line = shapely.linestrings(label.leader).buffer(1.5, quad_segs=1)
            self._costs[self._cover(line)] = _NEVER
        return label

    def _best(
        self, number: str, lines: tuple[str, ...], sums: Points, targets: Points, crossing: Raster
    ) -> Label | None:
        size = np.array(
            [tab_width(number) + max(map(NAME.width, lines)) + 2 * PAD, len(lines) * LINE + PAD]
        )
        across, down = (math.ceil(side / _GRAIN) for side in size)
        strips = sums[:, across::2] - sums[:, :-across:2]
        covered = strips[down:] - strips[:-down]
        lefts = np.arange(covered.shape[1]) * 2 * _GRAIN + self._origin[0]
        tops = np.arange(covered.shape[0]) * _GRAIN + self._origin[1]
        low, high = targets.min(axis=0) - size, targets.max(axis=0)
        aside = np.maximum(low[0] - lefts, lefts - high[0]).clip(0)
        above = np.maximum(low[1] - tops, tops - high[1]).clip(0)
        rough = (covered + aside + above[:, None]).round().ravel()
        near = np.flatnonzero(rough <= min(np.partition(rough, _TRIED)[_TRIED], _NEVER - 1))
        if not len(near):
            return None
        rows, columns = np.divmod(near, len(lefts))
        corners, costs = np.column_stack([lefts[columns], tops[rows]]), covered[rows, columns]
        # A leader runs from the nearest point of the name's box to the nearest of the room.
        # Lengths are across plus down, which favours a leader that is square to the sheet.
        centres = corners + size / 2
        gaps = (abs(centres[:, n, None] - targets[:, n]) - size[n] / 2 for n in (0, 1))
        lengths = np.maximum(next(gaps), 0) + np.maximum(next(gaps), 0)
        ends = targets[lengths.round(1).argmin(axis=1)]
        starts = ends.clip(corners, corners + size)
        length = np.hypot(*(ends - starts).T)
        along = np.linspace(starts, ends, 12)
        squares = ((along - self._origin) / _GRAIN).astype(int).clip(0, np.array(self._size) - 1)
        under = squares[..., 1], squares[..., 0]
        crossed = (14 * crossing[under] + 300 * (self._costs[under] >= _NEVER)).mean(
            axis=0
        ) * length
        off_centre = np.hypot(*(centres - targets.mean(axis=0)).T)
        costs = costs + lengths.min(axis=1) + crossed + 0.12 * off_centre + 5 * len(lines)
        best = int(costs.round(1).argmin())
        (x, y), (right, bottom) = corners[best].tolist(), (corners[best] + size).tolist()
        start, end = starts[best].tolist(), ends[best].tolist()
        leader = (start[0], start[1]), (end[0], end[1])
        return Label(number, lines, (x, y, right, bottom), leader, float(costs[best]))


def leader_ends(room: Furnished) -> Points:
    """Points on bare floor just inside a room's walls, away from its doors and number.

    A room with few of those offers the foot of its walls as well.
    """
    chamber = room.chamber
    points = outline_points(chamber.body.simplify(1).buffer(-4.2, quad_segs=1), 5)
    marks = np.array([*chamber.doors, room.number_at])
    clear = nearest(points, marks) > 12
    for piece in (*room.pieces, *room.windows):
        clear &= ~piece.covers(points, 2)
    if clear.sum() >= _ENOUGH:
        return points[clear]
    wall = outline_points(chamber.body.simplify(1).buffer(-2, quad_segs=1), 5)
    return np.vstack([points[clear], wall[nearest(wall, marks) > 9]]) if clear.any() else wall
