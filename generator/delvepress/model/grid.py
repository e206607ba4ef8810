"""The 7×7 grid. Letters are columns, numbers are rows, and A1 is top left."""

from functools import cache
from itertools import combinations

COLUMNS = "ABCDEFG"
ROWS = "1234567"
GARDEN = "D4"
COORDINATES = tuple(column + row for row in ROWS for column in COLUMNS)


def position(coordinate: str) -> tuple[int, int]:
    """Column and row, from 0."""
    return COLUMNS.index(coordinate[0]), ROWS.index(coordinate[1])


def steps(start: str, end: str) -> int:
    (x1, y1), (x2, y2) = position(start), position(end)
    return abs(x1 - x2) + abs(y1 - y2)


NEIGHBOURS = {
    here: tuple(there for there in COORDINATES if steps(here, there) == 1) for here in COORDINATES
}


@cache
def relic_layouts(nearest: int, farthest: int, apart: int) -> list[tuple[str, ...]]:
    """Every three Segments that lie at these distances from the Garden and each other."""
    ring = [there for there in COORDINATES if nearest <= steps(GARDEN, there) <= farthest]
    return [
        trio
        for trio in combinations(ring, 3)
        if all(steps(*pair) >= apart for pair in combinations(trio, 2))
    ]
