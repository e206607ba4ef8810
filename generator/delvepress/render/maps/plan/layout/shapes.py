"""The size and outline of each shape of room, and where its doors may be."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from delvepress.dice import Dice
from delvepress.model.scenery import RoomShape
from delvepress.render.maps.plan.layout.cells import (
    DIRECTIONS,
    MIDDLE,
    STEPS,
    VECTORS,
    Box,
    Cells,
    cell_at,
    cells_of,
)

Size = tuple[int, int]  # across and along, in cells: both odd, so that a room has an axis
SMALLEST: Size = (5, 5)  # every shape can be drawn as small as this
SIZES: dict[RoomShape, tuple[Size, ...]] = {
    "closet": ((3, 3), (3, 5), (3, 5)),
    "chamber": ((5, 5), (5, 7), (5, 7)),
    "hall": ((7, 11), (9, 11), (9, 9)),
    "nave": ((7, 13),),
    "gallery": ((3, 11), (3, 13)),
    "round": ((7, 7), (9, 9)),
    "turret": ((5, 5),),
    "octagon": ((7, 7), (7, 7), (9, 9)),
    "apse": ((5, 7), (7, 9), (5, 9)),
    "cross": ((9, 9), (9, 11)),
    "ell": ((7, 7), (7, 9)),
    "tee": ((9, 7), (9, 9)),
    "yard": ((9, 9), (9, 11)),
    "deck": ((9, 9), (9, 11)),
    "cavern": ((7, 9), (9, 9), (9, 11), (7, 11), (9, 13)),
    "lake": ((9, 11), (11, 11)),
    "chasm": ((7, 11), (7, 9)),
    "shaft": ((7, 7),),
    "stair": ((5, 9),),
}
_OFF_AXIS, _AT_CORNER = 3, 3  # what a door costs there, in steps


class Part(NamedTuple):
    """A rectangle, or the oval or octagon that fills it. A lobe is a rectangle worn round."""

    kind: Literal["box", "oval", "octagon", "lobe"]
    box: Box

    @property
    def cut(self) -> int:
        """How many cells an octagon loses along each side of a corner."""
        return min(self.box.width, self.box.height) * 3 // 10

    def holds(self, x: int, y: int, *, any_of_it: bool = False) -> bool:
        """Whether a cell's centre is inside, or else whether any of the cell is."""
        box = self.box
        if not (box.left <= x <= box.right and box.top <= y <= box.bottom):
            return False
        # In half cells from the middle.
        across = max(abs(2 * x - box.left - box.right) - any_of_it, 0)
        down = max(abs(2 * y - box.top - box.bottom) - any_of_it, 0)
        if self.kind == "oval":
            reach = (across * box.height) ** 2 + (down * box.width) ** 2
            return reach < (box.width * box.height) ** 2
        return self.kind != "octagon" or across + down < box.width + box.height - 2 * self.cut


class Port(NamedTuple):
    """A cell just outside a room, where a door may be."""

    x: int
    y: int
    outward: int
    cost: int


@dataclass(frozen=True)
class Footprint:
    """A room about the cell 0, 0. Its head, where an altar would be, is to the `facing` side."""

    shape: RoomShape | None  # None for the plot of a room that may not exist
    size: Size
    facing: int
    parts: tuple[Part, ...]

    @cached_property
    def box(self) -> Box:
        across, along = self.size[0] // 2, self.size[1] // 2
        return Box(-across, -along, across, along).turned(self.facing)

    @property
    def curved(self) -> bool:
        return any(part.kind != "box" for part in self.parts)

    def turned(self, quarters: int) -> "Footprint":
        parts = tuple(Part(kind, box.turned(quarters)) for kind, box in self.parts)
        return _shared(self.shape, self.size, (self.facing + quarters) % 4, parts)

    def _held(self, *, any_of_it: bool) -> set[tuple[int, int]]:
        return {
            (x, y)
            for part in self.parts
            for y in range(part.box.top, part.box.bottom + 1)
            for x in range(part.box.left, part.box.right + 1)
            if part.kind == "box" or part.holds(x, y, any_of_it=any_of_it)
        }

    @cached_property
    def _touched(self) -> set[tuple[int, int]]:
        return self._held(any_of_it=True)

    @cached_property
    def cells(self) -> Cells:
        """Every cell with some floor in it, with the room in the middle of the board."""
        return cells_of(cell_at(MIDDLE + x, MIDDLE + y) for x, y in self._touched)

    @cached_property
    def ports(self) -> tuple[Port, ...]:
        floor, touched, ports = self._held(any_of_it=False), self._touched, []
        for x, y in sorted(touched):
            for direction in DIRECTIONS:
                dx, dy = VECTORS[direction]
                if (x + dx, y + dy) in touched or self._is_impassable(x, y):
                    continue
                if (x, y) not in floor:
                    # Where the wall curves away, doors face along the room only: two at right
                    # angles would meet outside it.
                    behind = {(x - dx + n * dy, y - dy + n * dx) for n in (-1, 0, 1)}
                    if (direction + self.facing) % 2 or not behind <= touched:
                        continue
                    if (x - dx, y - dy) not in floor:
                        continue
                if (x + dx + dy, y + dy + dx) in touched or (x + dx - dy, y + dy - dx) in touched:
                    continue
                cost = _OFF_AXIS * (not self._on_axis(x, y, direction))
                at_corner = not {(x + dy, y + dx), (x - dy, y - dx)} <= floor
                ports.append(Port(x + dx, y + dy, direction, cost + _AT_CORNER * at_corner))
        return tuple(ports)

    def _is_impassable(self, x: int, y: int) -> bool:
        """No door opens on a chasm's drop, or halfway up a stair."""
        along = abs(x if self.facing % 2 else y)
        if self.shape == "stair":
            return along < self.size[1] // 2 - 1
        return self.shape == "chasm" and along <= (self.size[1] > SMALLEST[1])

    def _on_axis(self, x: int, y: int, direction: int) -> bool:
        boxes = [self.box, *(part.box for part in self.parts if part.holds(x, y))]
        if abs(STEPS[direction]) == 1:
            return any(2 * y == box.top + box.bottom for box in boxes)
        return any(2 * x == box.left + box.right for box in boxes)


# What is kept free for a room that players cannot know of.
PLOT = Footprint(None, SMALLEST, 0, (Part("box", Box(-2, -2, 2, 2)),))


def footprint(
    shape: RoomShape, size: Size, dice: Dice, *, built: bool, plain: bool = False
) -> Footprint:
    """With its head to the north. A `plain` room is a rectangle, which has most wall for doors."""
    parts = _parts("chamber" if plain else shape, size[0] // 2, size[1] // 2, dice, built)
    return _shared(shape, size, 0, tuple(parts))


# The same few recur, and each keeps its cells and ports once they are worked out.
_shared = lru_cache(maxsize=512)(Footprint)


def _parts(shape: RoomShape, a: int, b: int, dice: Dice, built: bool) -> list[Part]:
    """With the head to the north, reaching `a` cells to each side and `b` to each end."""
    whole = Box(-a, -b, a, b)
    if shape == "cavern" or (shape in ("lake", "chasm") and not built):
        return _lobes(a, b, dice)
    if shape in ("round", "turret"):
        return [Part("oval", whole)]
    if shape == "octagon":
        return [Part("octagon", whole)]
    if shape == "shaft":
        return [Part(dice.pick(("oval", "octagon", "box")), whole)]
    if shape in ("apse", "nave"):
        bow = a if a < 3 else a - 1
        end = Part("oval", Box(-bow, -b, bow, 2 * bow - b))
        return [Part("box", Box(-a, bow - b, a, b)), end]
    if shape == "cross":
        arm, up = 1 + (b > 4), int(b > a)
        boxes = [Box(-arm, -b, arm, b), Box(-a, -arm - up, a, arm - up)]
    elif shape == "ell":
        boxes = [Box(-a, -b, 0, b), Box(-a, b - max(a, 2), a, b)]
    elif shape == "tee":
        stem = 1 + (b > 3)
        boxes = [Box(-stem, -b, stem, b), Box(-a, -b, a, min(b, 3) - b)]
    elif shape in ("hall", "lake") and a > 3 and dice.roll(2) == 1:
        boxes = [Box(1 - a, -b, a - 1, b), Box(-a, 1 - b, a, b - 1)]
    else:
        boxes = [whole]
    return [Part("box", box) for box in boxes]


def _lobes(a: int, b: int, dice: Dice) -> list[Part]:
    """A core, and a smaller lobe bulging from each side of it."""
    if a < 3:
        return [Part("lobe", Box(-a, -b, a, b))]
    stream = dice.stream()
    core = Box(1 - a, 1 - b + (b > 4), a - 1, b - 1 - (b > 4))
    parts = [Part("lobe", core)]
    for side in DIRECTIONS:
        out, wide = (a, b) if side % 2 else (b, a)
        width = stream.pick(range(max(3, wide - 1), wide + 2))
        left = stream.pick((1 - wide, wide - width, stream.pick(range(1 - wide, wide - width + 1))))
        parts.append(Part("lobe", Box(left, -out, left + width - 1, 0).turned(side)))
    return parts
