"""Sets of 5-foot cells, each one integer with a bit for every cell, so that searches are quick."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

SIDE = 64
MIDDLE = SIDE // 2
NORTH, EAST, SOUTH, WEST = DIRECTIONS = range(4)
STEPS = (-SIDE, 1, SIDE, -1)  # from a cell's number to its neighbour's
VECTORS = ((0, -1), (1, 0), (0, 1), (-1, 0))

Cells = int


class Box(NamedTuple):
    """A rectangle of cells. All four edges are inside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def turned(self, quarters: int) -> "Box":
        """Turned clockwise about the cell 0, 0."""
        box = self
        for _ in range(quarters % 4):
            box = Box(-box.bottom, box.left, -box.top, box.right)
        return box

    def cells(self) -> Cells:
        """As much of it as lies on the board."""
        left, right = max(self.left, 0), min(self.right, SIDE - 1)
        row = ((1 << max(right - left + 1, 0)) - 1) << left
        return sum(row << y * SIDE for y in range(max(self.top, 0), min(self.bottom + 1, SIDE)))


# Nothing is dug in the outermost cells, so a step never wraps round to the other side.
BOARD = Box(2, 2, SIDE - 3, SIDE - 3).cells()


def cell_at(x: int, y: int) -> int:
    return y * SIDE + x


def position(cell: int) -> tuple[int, int]:
    return cell % SIDE, cell // SIDE


def opposite(direction: int) -> int:
    return (direction + 2) % 4


def cells_of(numbers: Iterable[int]) -> Cells:
    return sum(1 << number for number in set(numbers))


def members(cells: Cells) -> Iterator[int]:
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest


def shifted(cells: Cells, step: int) -> Cells:
    return cells << step if step > 0 else cells >> -step


def with_walls(cells: Cells) -> Cells:
    """The cells, and all that touch them, even at a corner."""
    row = cells | cells << 1 | cells >> 1
    return row | row << SIDE | row >> SIDE


def bounds(cells: Cells) -> Box:
    top, bottom = next(members(cells)) // SIDE, (cells.bit_length() - 1) // SIDE
    columns = 0
    for y in range(top, bottom + 1):
        columns |= cells >> y * SIDE & (1 << SIDE) - 1
    return Box(next(members(columns)), top, columns.bit_length() - 1, bottom)
