"""Small drawings, gathered by ink so that a whole map of them takes a few SVG elements."""

import cmath
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Point

SHADOW = "#c4c4c4"

# In painting order. A wide line with short dashes draws a whole row of ticks for one command.
INKS: dict[str, dict[str, Any]] = {
    "floor": {"fill": PAPER},
    "facet": {"fill": "#dadada"},
    "dark": {"fill": "#444"},
    "shadow": {"stroke": 2, "colour": SHADOW, "sharp": True},
    "grain": {"stroke": 0.3, "colour": "#777"},
    "joints": {"stroke": 3.4, "colour": "#777", "dash": (0.3, 6.1), "sharp": True},
    "specks": {"stroke": 0.65, "dash": (0.01, 3.1, 0.01, 5.3, 0.01, 2.2, 0.01, 4.4)},
    "ripples": {"stroke": 0.4, "colour": "#555"},
    "motes": {"stroke": 0.6, "colour": PAPER, "dash": (0.01, 5.7, 0.01, 8.3)},
    "ticks": {"stroke": 2.2, "dash": (0.45, 1.9), "sharp": True},
    "cogs": {"stroke": 3, "dash": (1.5, 1.5), "sharp": True},
    "body": {"stroke": 0.6, "fill": PAPER},
    "shade": {"stroke": 0.5, "fill": SHADOW},
    "solid": {"fill": INK},
    "line": {"stroke": 0.45},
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


@dataclass(frozen=True)
class Mark:
    ink: str
    layer: int
    joints: tuple[complex, ...]
    pulls: tuple[complex, ...]  # none if it is all straight


Figure = tuple[Mark, ...]
_Node = tuple[complex, bool]  # a point, and whether it only pulls the line


def figure(drawing: str) -> Figure:
    """Reads marks drawn between -10 and 10, one to a line or parted by semicolons.

    A mark is an ink, with `+` to lie a layer higher, and then points. The line bends towards a
    point marked `~` without touching it. A last `|` continues it in mirror image, and `||` repeats
    it in mirror image. `o x,y r` is a circle.
    """
    marks = []
    for text in drawing.replace(";", "\n").strip().splitlines():
        name, *tokens = text.split()
        ink, layer = name.rstrip("+"), name.count("+")
        symmetry = tokens.pop() if tokens[-1].startswith("|") else ""
        if tokens[0] == "o":
            centre, reach = _node(tokens[1])[0], float(tokens[2]) * 1.13
            nodes = [(centre + cmath.rect(reach, n * cmath.tau / 6), True) for n in range(6)]
        else:
            nodes = [_node(token) for token in tokens]
        mirrored = [(-point.conjugate(), pull) for point, pull in reversed(nodes)]
        if symmetry == "|":
            nodes += [node for node in mirrored if node[0].real]
        marks.append(_mark(ink, layer, nodes))
        if symmetry == "||":
            marks.append(_mark(ink, layer, mirrored))
    return tuple(marks)


def haloed(drawn: Figure) -> Figure:
    """With a white edge, which keeps its black parts from sinking into a dark ground."""
    return (*(replace(mark, ink="pearl", layer=-1) for mark in drawn), *drawn)


def _node(token: str) -> _Node:
    x, y = token.lstrip("~").split(",")
    return complex(float(x), float(y)), token.startswith("~")


def _mark(ink: str, layer: int, nodes: list[_Node]) -> Mark:
    if len(nodes) == 1:
        return Mark(ink, layer, (nodes[0][0], nodes[0][0] + 0.15), ())
    if "fill" in INKS[ink] or nodes[0][1]:
        # Overlapping shapes that wind opposite ways would cancel each other's fill.
        if sum((a.conjugate() * b).imag for (a, _), (b, _) in pairwise([*nodes, nodes[0]])) < 0:
            nodes = nodes[::-1]
        if nodes[0][1]:
            start = (nodes[0][0] + nodes[-1][0]) / 2 if nodes[-1][1] else nodes[-1][0]
            nodes = [(start, False), *nodes]
        if nodes[-1] != nodes[0]:
            nodes = [*nodes, nodes[0]]
    if not any(pull for _, pull in nodes):
        return Mark(ink, layer, tuple(point for point, _ in nodes), ())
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
        self, drawn: Figure, at: Point, radius: float, turn: float = 0, *, flip: bool = False
    ) -> None:
        origin, scale = complex(*at), cmath.rect(radius / 10, turn)

        def placed(points: Sequence[complex]) -> list[Point]:
            moved = (origin + scale * (-z.conjugate() if flip else z) for z in points)
            return [(z.real, z.imag) for z in moved]

        for mark in drawn:
            pen = self._pens[mark.layer, mark.ink]
            if mark.pulls:
                pen.arcs(placed(mark.joints), placed(mark.pulls))
            else:
                pen.line(placed(mark.joints))

    def paint(self, group: Group) -> None:
        for layer, ink in sorted(self._pens, key=lambda key: (key[0], _ORDER[key[1]])):
            group.path(self._pens[layer, ink], **INKS[ink])
