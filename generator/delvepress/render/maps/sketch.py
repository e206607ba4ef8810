"""Small drawings, gathered by ink so that a whole map of them takes a few SVG elements."""

import cmath
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from delvepress.render.maps.canvas import INK, PAPER, SHADE, WATER, Group
from delvepress.render.maps.pen import Pen, Point

_OUTLINE = 0.6

# In painting order. A wide line with short dashes draws a whole row of ticks for one command.
INKS: dict[str, dict[str, Any]] = {
    "floor": {"fill": PAPER},
    "facet": {"fill": WATER},
    "dark": {"fill": "#444"},
    "shadow": {"stroke": 2, "colour": SHADE, "sharp": True},
    "grain": {"stroke": 0.3, "colour": "#777"},
    "joints": {"stroke": 3.4, "colour": "#777", "dash": (0.3, 6.1), "sharp": True},
    "specks": {"stroke": 0.65, "dash": (0.01, 3.1, 0.01, 5.3, 0.01, 2.2, 0.01, 4.4)},
    "ripples": {"stroke": 0.4, "colour": "#555"},
    "motes": {"stroke": 0.6, "colour": PAPER, "dash": (0.01, 5.7, 0.01, 8.3)},
    "glints": {"stroke": 0.4, "colour": "#aaa"},
    "wisps": {"stroke": 1.1, "colour": PAPER},
    "ticks": {"stroke": 2.2, "dash": (0.45, 1.9), "sharp": True},
    "cogs": {"stroke": 3, "dash": (1.5, 1.5), "sharp": True},
    "body": {"stroke": _OUTLINE, "fill": PAPER},
    "shade": {"stroke": _OUTLINE, "fill": SHADE},
    "front": {"stroke": _OUTLINE, "fill": PAPER},
    "solid": {"fill": INK},
    "line": {"stroke": 0.43},
    "bold": {"stroke": 1},
    "dot": {"stroke": 1.6},
    "post": {"stroke": 3},
    "white": {"fill": PAPER},
    "spines": {
        "stroke": 2.8,
        "colour": PAPER,
        "dash": (1, 0.45, 0.7, 0.45, 1.3, 0.9),
        "sharp": True,
    },
    "chalk": {"stroke": 0.5, "colour": PAPER},
    "pearl": {"stroke": 1.7, "colour": PAPER},
}
_ORDER = {ink: rank for rank, ink in enumerate(INKS)}


class Mark(NamedTuple):
    ink: str
    layer: int
    joints: tuple[complex, ...]
    pulls: tuple[complex, ...] = ()  # none if it is all straight
    closed: bool = False


_Node = tuple[complex, bool]  # a point, and whether it only pulls the line


@dataclass(frozen=True)
class Figure:
    """Marks between -10 and 10, with y running down, one to a line or parted by semicolons.

    A mark is an ink, with `+` to lie a layer higher, then a shape, then any of these endings.

        1,2 ~3,4 5,6    points; the line bends towards one marked `~` without touching it
        o x,y r         a circle, or with `across,down` for `r` an ellipse
        box x,y w,h     a box

        ...             leaves a filled shape's outline open
        * n x,y         makes a row of n, this far apart
        |               continues it in mirror image
        ||              repeats it in mirror image
    """

    notation: str

    @cached_property
    def marks(self) -> tuple[Mark, ...]:
        lines = self.notation.replace(";", "\n").strip().splitlines()
        return tuple(mark for line in lines for mark in _read(line))


def _read(line: str) -> Iterator[Mark]:
    name, *tokens = line.split()
    symmetry = ""
    if tokens[-1].startswith("|"):
        symmetry = tokens.pop()
    count, step = 1, 0j
    if "*" in tokens:
        tokens, count, step = tokens[:-3], int(tokens[-2]), _point(tokens[-1])
    left_open = tokens[-1] == "..."
    if left_open:
        tokens.pop()
    ink, shape = name.rstrip("+"), _shape(tokens)
    closed = not left_open and ("fill" in INKS[ink] or shape[0][1])
    for n in range(count):
        nodes = [(point + n * step, pull) for point, pull in shape]
        mirrored = [(-point.conjugate(), pull) for point, pull in reversed(nodes)]
        if symmetry == "|":
            nodes += [node for node in mirrored if node[0].real]
        yield _mark(ink, name.count("+"), nodes, closed)
        if symmetry == "||":
            yield _mark(ink, name.count("+"), mirrored, closed)


def _point(token: str) -> complex:
    """Reads `x,y`. A lone number stands for both."""
    numbers = token.lstrip("~").split(",")
    return complex(float(numbers[0]), float(numbers[-1]))


def _shape(tokens: list[str]) -> list[_Node]:
    if tokens[0] not in ("o", "box"):
        return [(_point(token), token.startswith("~")) for token in tokens]
    at, size = map(_point, tokens[1:])
    if tokens[0] == "box":
        return [(at + corner, False) for corner in (0, size.real, size, size.imag * 1j, 0)]
    ring = (cmath.rect(1.13, n * cmath.tau / 6) for n in range(6))  # bending cuts the corners
    return [(at + complex(z.real * size.real, z.imag * size.imag), True) for z in ring]


def _mark(ink: str, layer: int, nodes: list[_Node], closed: bool) -> Mark:
    if len(nodes) == 1:
        return Mark(ink, layer, (nodes[0][0], nodes[0][0] + 0.15))
    # Overlapping shapes that wind opposite ways would cancel each other's fill.
    area = sum((a.conjugate() * b).imag for (a, _), (b, _) in pairwise([*nodes, nodes[0]]))
    if "fill" in INKS[ink] and area < 0:
        nodes = nodes[::-1]
    if nodes[0][1]:
        start, pulls_too = nodes[-1]
        if pulls_too:
            start = (nodes[0][0] + start) / 2
        nodes = [(start, False), *nodes]
    if closed and nodes[-1] != nodes[0]:
        nodes = [*nodes, nodes[0]]
    if not any(pull for _, pull in nodes):
        if closed:
            nodes = nodes[:-1]
        return Mark(ink, layer, tuple(point for point, _ in nodes), closed=closed)
    joints, pulls = [nodes[0][0]], []
    for (one, one_pulls), (other, other_pulls) in pairwise(nodes):
        if one_pulls or not other_pulls:
            pulls.append(one)
            joints.append((one + other) / 2 if other_pulls else other)
    return Mark(ink, layer, tuple(joints), tuple(pulls))


class Sketch:
    def __init__(self) -> None:
        self._pens: dict[tuple[int, str], Pen] = defaultdict(Pen)

    def pen(self, ink: str, layer: int = 0) -> Pen:
        return self._pens[layer, ink]

    def stamp(
        self,
        figure: Figure,
        at: Sequence[float],
        radius: float,
        turn: float = 0,
        *,
        flip: bool = False,
        halo: bool = False,
    ) -> None:
        """Adds a figure. A halo is a white edge, which sets it off from a dark ground."""
        origin, scale = complex(*at), cmath.rect(radius / 10, turn)

        def placed(points: Sequence[complex]) -> list[Point]:
            if flip:
                points = [-z.conjugate() for z in points]
            return [((z := origin + scale * point).real, z.imag) for point in points]

        marks = figure.marks
        if halo:
            marks += tuple(mark._replace(ink="pearl", layer=-1) for mark in marks)
        for ink, layer, joints, pulls, closed in marks:
            if pulls:
                self._pens[layer, ink].arcs(placed(joints), placed(pulls))
            else:
                self._pens[layer, ink].line(placed(joints), close=closed)

    def paint(self, group: Group, outline: float = _OUTLINE, shade: str = SHADE) -> None:
        """Draws it all. Every other stroke keeps its proportion to the outline."""
        for layer, ink in sorted(self._pens, key=lambda key: (key[0], _ORDER[key[1]])):
            style = INKS[ink] | {"stroke": INKS[ink].get("stroke", 0) * outline / _OUTLINE}
            if ink == "shade":
                style["fill"] = shade
            group.path(self._pens[layer, ink], **style)
