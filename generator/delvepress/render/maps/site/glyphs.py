"""Small pictures, written as text in a box from -10 to 10 with y running down.

Marks are separated by `;`. Each is a letter and its numbers:

    p x y x y …   polygon           l x y x y …   line
    c x y x y …   rounded shape     s x y x y …   rounded line
    b x y w h     box               o x y r [ry]  circle or ellipse
    a x y x y …   scallops, clockwise; four points or more make a ring
    q x y x y …   arcs: a point, then a pull and a point for each

A capital letter adds the mark's mirror image. `* n dx dy` after a mark makes a row of n.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Point

GREY = "#c4c4c4"


@dataclass(frozen=True)
class Glyph:
    """Five layers, from the bottom up. The first three are outlined."""

    back: str = ""  # white
    shade: str = ""  # grey
    front: str = ""  # white
    solid: str = ""  # black
    line: str = ""  # fine strokes


@cache
def _marks(layer: str) -> list[tuple[str, list[Point]]]:
    marks = []
    for mark in filter(str.strip, layer.split(";")):
        body, _, row = mark.strip().partition("*")
        kind, points = _points(body[0].lower(), [float(n) for n in body[1:].split()])
        count, across, down = map(float, (row or "1 0 0").split())
        for n in range(int(count)):
            moved = [(x + n * across, y + n * down) for x, y in points]
            marks.append((kind, moved))
            if body[0].isupper():
                marks.append((kind, [(-x, y) for x, y in reversed(moved)]))
    return marks


def _points(kind: str, numbers: list[float]) -> tuple[str, list[Point]]:
    if kind == "b":
        x, y, width, height = numbers
        return "p", [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    if kind == "o":
        x, y, across, down = numbers[0], numbers[1], numbers[2], numbers[-1]
        sides = 8 if across > 3 else 5
        swell = 1 / math.cos(math.pi / sides)  # rounding cuts the corners
        turns = [n * math.tau / sides for n in range(sides)]
        return "c", [
            (x + math.sin(t) * across * swell, y - math.cos(t) * down * swell) for t in turns
        ]
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    if kind != "a":
        return kind, points
    scallops = points[:1]
    for (x, y), (to_x, to_y) in pairwise(points + points[:1] * (len(points) > 3)):
        scallops += [((x + to_x + to_y - y) / 2, (y + to_y + x - to_x) / 2), (to_x, to_y)]
    return "q", scallops


class Stamps:
    """Glyphs that do not overlap, gathered so that all of them cost five elements at most."""

    def __init__(self) -> None:
        self._pens = [Pen() for _ in range(5)]

    def stamp(self, glyph: Glyph, at: Sequence[float], radius: float, turn: float = 0) -> None:
        x, y = at
        cos, sin = math.cos(turn) * radius / 10, math.sin(turn) * radius / 10
        layers = glyph.back, glyph.shade, glyph.front, glyph.solid, glyph.line
        for pen, layer in zip(self._pens, layers, strict=True):
            for kind, points in _marks(layer):
                moved = [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points]
                if kind == "q":
                    pen.arcs(moved[::2], moved[1::2])
                else:
                    (pen.curve if kind in "cs" else pen.line)(moved, close=kind in "pc")

    def paint(self, group: Group, weight: float = 0.8, grey: str = GREY) -> None:
        back, shade, front, solid, line = self._pens
        group.path(back, stroke=weight, fill=PAPER)
        group.path(shade, stroke=weight, fill=grey)
        group.path(front, stroke=weight, fill=PAPER)
        group.path(solid, fill=INK)
        group.path(line, stroke=weight * 0.68)
