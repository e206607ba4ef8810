"""Every way to join locations on the hexagon with no path crossing another or a location."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import prod

from delvepress.dice import Dice
from delvepress.model.hexagon import ANCHORS, Anchor, crosses, runs_through_centre, squared_length

Line = tuple[Anchor, Anchor]
Drawing = tuple[Line, ...]
_SHORT_PATH_ODDS = 6  # against 1 for a chord or a diameter


def pick_drawing(dice: Dice, locations: int, paths: int) -> Drawing:
    return dice.pick(drawings(locations, paths), _weights(locations, paths))


@cache
def drawings(locations: int, paths: int) -> list[Drawing]:
    found = []
    for anchors in combinations(ANCHORS, locations):
        lines = [
            line
            for line in combinations(anchors, 2)
            if not ("centre" in anchors and runs_through_centre(*line))
        ]
        found += [d for d in _uncrossed(lines, paths) if len(_joined(d)) == locations]
    return found


def on_loop(drawing: Drawing, line: Line) -> bool:
    """Whether its ends are joined some other way too."""
    return line[1] in _joined(tuple(other for other in drawing if other != line), line[0])


@cache
def _weights(locations: int, paths: int) -> list[int]:
    return [
        prod(_SHORT_PATH_ODDS if squared_length(*line) == 1 else 1 for line in drawing)
        for drawing in drawings(locations, paths)
    ]


_crosses = cache(crosses)


def _uncrossed(lines: list[Line], count: int) -> Iterator[Drawing]:
    if count == 0:
        yield ()
        return
    for index, line in enumerate(lines[: max(0, len(lines) - count + 1)]):
        clear = [other for other in lines[index + 1 :] if not _crosses(line, other)]
        for rest in _uncrossed(clear, count - 1):
            yield (line, *rest)


def _joined(drawing: Drawing, start: Anchor | None = None) -> list[Anchor]:
    reached = [start or drawing[0][0]]
    for here in reached:
        for one, other in drawing:
            if here == one and other not in reached:
                reached.append(other)
            elif here == other and one not in reached:
                reached.append(one)
    return reached
