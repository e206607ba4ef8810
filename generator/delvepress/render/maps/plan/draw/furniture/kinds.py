"""A kind of furniture, seen from above: ten units to a 5-foot cell, with its back to the north."""

from dataclasses import dataclass
from typing import Literal

from delvepress.render.maps.sketch import Figure

# Against a wall, at the head of the room, in its middle, heaped in a corner, in rows, or anywhere.
Spot = Literal["wall", "head", "middle", "corner", "rows", "loose"]


@dataclass(frozen=True)
class Furniture:
    spot: Spot
    width: float
    depth: float
    most: int  # in a large room
    figure: Figure
    tall: bool = False  # it blocks sight


def kind(spot: Spot, size: str, most: int, notation: str, *, tall: bool = False) -> Furniture:
    """Reads a size such as `9x15`, and a figure in the notation of `sketch.Figure`."""
    width, depth = map(float, size.split("x"))
    return Furniture(spot, width, depth, most, Figure(notation), tall)
