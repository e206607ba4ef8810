"""The seven anchors of a site, and which straight paths between them may be drawn."""

from math import sqrt
from typing import Literal, get_args

Anchor = Literal["centre", "n", "ne", "se", "s", "sw", "nw"]
ANCHORS: tuple[Anchor, ...] = get_args(Anchor)

# In steps of √3/2 across and 1/2 down, so that geometry on them is exact.
_LATTICE: dict[Anchor, tuple[int, int]] = {
    "centre": (0, 0),
    "n": (0, -2),
    "ne": (1, -1),
    "se": (1, 1),
    "s": (0, 2),
    "sw": (-1, 1),
    "nw": (-1, -1),
}


def point(anchor: Anchor) -> tuple[float, float]:
    """Its place on a hexagon of radius 1, with y running down the page."""
    x, y = _LATTICE[anchor]
    return x * sqrt(3) / 2, y / 2


def squared_length(start: Anchor, end: Anchor) -> int:
    """1 for a side or a spoke, 3 for a chord, 4 for a diameter."""
    (x1, y1), (x2, y2) = _LATTICE[start], _LATTICE[end]
    return (3 * (x1 - x2) ** 2 + (y1 - y2) ** 2) // 4


def runs_through_centre(start: Anchor, end: Anchor) -> bool:
    return squared_length(start, end) == 4


def _side(start: Anchor, end: Anchor, anchor: Anchor) -> int:
    (x1, y1), (x2, y2), (x, y) = _LATTICE[start], _LATTICE[end], _LATTICE[anchor]
    return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1)


def crosses(one: tuple[Anchor, Anchor], other: tuple[Anchor, Anchor]) -> bool:
    return (
        _side(*one, other[0]) * _side(*one, other[1]) < 0
        and _side(*other, one[0]) * _side(*other, one[1]) < 0
    )
