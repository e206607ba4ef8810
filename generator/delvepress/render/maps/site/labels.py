"""Finds room for each location's name: near its symbol, off the floor, and touching nothing."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from delvepress.render.maps.canvas import PAPER, Group
from delvepress.render.maps.lettering import Font, plain
from delvepress.render.maps.pen import Pen, Point, Points, Shape
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.ground import HEIGHT

NAME = Font(10.2, "bold")
LEADING = 10.4
_PAD_X, _PAD_Y = 3.5, 1.8
_CELL = 3
_EDGE = 6
_X, _Y = np.arange(_CELL / 2, WIDTH, _CELL), np.arange(_CELL / 2, HEIGHT, _CELL)

Box = tuple[float, float, float, float]  # left, top, right, bottom
Obstacle = tuple[Point, Point, float]  # a line to keep clear of, and by how much


@dataclass(frozen=True)
class NameCard:
    lines: tuple[str, ...]
    box: Box


def obstacle_distance(x: Points, y: Points, obstacle: Obstacle) -> Points:
    (from_x, from_y), (to_x, to_y), margin = obstacle
    across, down = to_x - from_x, to_y - from_y
    x, y = x - from_x, y - from_y
    if across or down:
        along = np.clip((x * across + y * down) / (across**2 + down**2), 0, 1)
        x, y = x - along * across, y - along * down
    distance: Points = np.sqrt(x * x + y * y) - margin
    return distance


def _window(left: float, top: float, right: float, bottom: float) -> tuple[slice, slice]:
    return (
        slice(max(0, int(top // _CELL)), max(0, math.ceil(bottom / _CELL))),
        slice(max(0, int(left // _CELL)), max(0, math.ceil(right / _CELL))),
    )


def _line_breaks(name: str) -> Iterator[tuple[list[str], float]]:
    """Yields ways to break a name, each with a penalty. Cutting is the last resort."""
    whole = NAME.width(name)
    if whole <= 100:
        yield [name], 0
    words = name.split()
    if len(words) > 1 and whole <= 190:
        halves = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
        yield min(halves, key=lambda lines: max(map(NAME.width, lines))), 3
    for width, lines, cost in ((76, 3, 100), (48, 3, 200), (30, 1, 300)):
        yield NAME.wrap(name, width, lines), cost


class Placer:
    """Places name cards, by costing every position on a coarse grid at once."""

    def __init__(
        self,
        obstacles: Sequence[Obstacle],
        boxes: Sequence[Box],
        floor: Shape,
        centres: Sequence[Point],
    ) -> None:
        self._centres = centres
        self._paths = [(a, b) for a, b, _ in obstacles if a != b and a in centres and b in centres]
        self._cost = np.zeros((len(_Y), len(_X)))
        if not floor.is_empty:  # sampled at every other cell, which is four times as quick
            inside = shapely.contains_xy(floor, _X[None, ::2] + 1.5, _Y[::2, None] + 1.5)
            self._cost += inside.repeat(2, 0).repeat(2, 1)[: len(_Y), : len(_X)]
        for obstacle in obstacles:
            (x1, y1), (x2, y2), margin = obstacle
            far = margin + _CELL
            rows, columns = _window(
                min(x1, x2) - far, min(y1, y2) - far, max(x1, x2) + far, max(y1, y2) + far
            )
            near = obstacle_distance(_X[None, columns], _Y[rows, None], obstacle) < _CELL * 0.71
            self._cost[rows, columns][near] = 1e6
        for box in boxes:
            self._forbid(box)

    def _forbid(self, box: Box) -> None:
        self._cost[_window(box[0] - 3, box[1] - 3, box[2] + 3, box[3] + 3)] = 1e6

    def place(self, name: str, centre: Point) -> NameCard | None:
        if not (name := plain(name[:400])):
            return None
        sums = np.zeros((len(_Y) + 1, len(_X) + 1))
        sums[1:, 1:] = self._cost.cumsum(0).cumsum(1)
        best, found = 1e4, None
        for lines, penalty in _line_breaks(name):
            if penalty < best:
                width = max(map(NAME.width, lines)) + 2 * _PAD_X
                cost, box = self._cheapest(sums, width, len(lines) * LEADING + 2 * _PAD_Y, centre)
                if cost + penalty < best:
                    best, found = cost + penalty, NameCard(tuple(lines), box)
        if found:
            self._forbid(found.box)
        return found

    def _cheapest(self, sums: Points, width: float, height: float, at: Point) -> tuple[float, Box]:
        across, down, edge = math.ceil(width / _CELL), math.ceil(height / _CELL), _EDGE // _CELL
        rows, columns = _window(at[0] - 100 - width, at[1] - 90 - height, at[0] + 100, at[1] + 90)
        left, right = max(edge, columns.start), min(len(_X) - edge - across, columns.stop)
        top, bottom = max(edge, rows.start), min(len(_Y) - edge - down, rows.stop)
        if left >= right or top >= bottom:
            return math.inf, (0, 0, 0, 0)
        strips = sums[top + down : bottom + down] - sums[top:bottom]
        covered = strips[:, left + across : right + across] - strips[:, left:right]
        x = (np.arange(left, right)[None, :] + across / 2) * _CELL
        y = (np.arange(top, bottom)[:, None] + down / 2) * _CELL

        def gap(to: Point, share: float) -> Points:
            wide = np.maximum(abs(x - to[0]) - width * share, 0)
            tall = np.maximum(abs(y - to[1]) - height * share, 0)
            distance: Points = np.sqrt(wide**2 + tall**2)
            return distance

        own = gap(at, 0.3)
        cost = covered * 0.55 + own
        for other in self._centres:
            if other != at:  # a name must not seem to be a neighbour's
                cost += np.maximum(own + 26 - gap(other, 0.42), 0) * 1.6
        for start, end in self._paths:
            across_x, across_y = end[1] - start[1], start[0] - end[0]
            length = math.hypot(across_x, across_y)
            side = (at[0] - start[0]) * across_x + (at[1] - start[1]) * across_y
            if 1 < abs(side) / length < length * 0.3:  # nor lie beyond a chord that skirts its own
                cost += 120 * (((x - start[0]) * across_x + (y - start[1]) * across_y) * side < 0)
        row, column = divmod(int(cost.argmin()), cost.shape[1])
        mid_x, mid_y = float(x[0, column]), float(y[row, 0])
        box = mid_x - width / 2, mid_y - height / 2, mid_x + width / 2, mid_y + height / 2
        return float(cost[row, column]), box


def draw_cards(group: Group, cards: Sequence[tuple[NameCard, Point]]) -> None:
    """Draws each card, with a small point on the side that faces its symbol."""
    faces, shadows = Pen(), Pen()
    for card, (x, y) in cards:
        left, top, right, bottom = card.box
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        side = int(np.argmax([top - y, x - right, y - bottom, left - x]))
        x, y = min(max(x, left + 6), right - 6), min(max(y, top + 6), bottom - 6)
        corners[side + 1 : side + 1] = [
            [(x - 3, top), (x, top - 3.5), (x + 3, top)],
            [(right, y - 3), (right + 3.5, y), (right, y + 3)],
            [(x + 3, bottom), (x, bottom + 3.5), (x - 3, bottom)],
            [(left, y + 3), (left - 3.5, y), (left, y - 3)],
        ][side]
        faces.line(corners, close=True)
        shadows.box(left + 1.3, top + 1.3, right - left, bottom - top)
    group.path(shadows, fill="#000")
    group.path(faces, stroke=0.7, fill=PAPER, sharp=True)


def write_name(group: Group, card: NameCard, font: Font) -> None:
    left, top, right, bottom = card.box
    leading = LEADING * font.size / NAME.size
    first = (top + bottom - leading * (len(card.lines) - 1)) / 2 + font.size * 0.27
    for row, line in enumerate(card.lines):
        group.text(line, (left + right) / 2, first + row * leading, font, classes="name")
