"""Puts rooms near their anchors: close together, on shared axes, with space for every path."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from delvepress.dice import Stream
from delvepress.model.hexagon import Anchor, squared_length
from delvepress.render.maps.plan.layout.cells import MIDDLE
from delvepress.render.maps.plan.layout.records import Line, bearing
from delvepress.render.maps.plan.layout.secrets import Possibility, cross
from delvepress.render.maps.plan.layout.shapes import Footprint

_MOVES = 900
_HEAT = 70  # the most that the first move may add to the cost
_REACH = MIDDLE - 6  # leaves the edge of the board for passages and stairs
_TOO_CLOSE, _OFF_BEARING, _BENT, _OFF_AXIS, _OFF_BOTH_AXES, _STEP = 150, 110, 80, 34, 22, 7
_SHIFTS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1), (2, 0), (-2, 0))


class Place(NamedTuple):
    """A room's centre, from the middle of the board, and its reach each way."""

    x: int
    y: int
    half_width: int
    half_height: int
    turned: bool = False  # by a quarter


class _Pair(NamedTuple):
    other: int
    gap: int  # the least between them
    length: int  # that their passage should have, or 0 for none
    east: int  # the diagram's bearing, or 0, 0 if they are not neighbours
    south: int


@dataclass(frozen=True)
class Placer:
    footprints: Mapping[Anchor, Footprint]  # each with its head to the north
    lengths: Mapping[Line, int]  # of each known path, ideally
    secrets: Sequence[Possibility]

    def place(self, stream: Stream, slack: int) -> dict[Anchor, Place]:
        """Anneals. More `slack` spreads the rooms further apart."""
        anchors = sorted(self.footprints)
        pairs = self._pairs(anchors, slack)
        square = [self._has_straight_walls(anchor) for anchor in anchors]
        homes = [tuple(n * (8 + slack) // 8 for n in bearing("centre", at)) for at in anchors]
        places = [
            Place(x * 3 // 2, y * 3 // 2, *self.footprints[at].box[2:])
            for at, (x, y) in zip(anchors, homes, strict=True)
        ]

        def cost(index: int, place: Place) -> int:
            x, y, a, b, _ = place
            total = ((x - homes[index][0]) ** 2 + (y - homes[index][1]) ** 2) // 2
            total += 9 * (max(abs(x) + a - 14, 0) + max(abs(y) + b - 13, 0))
            total += 999 * max(abs(x) + a - _REACH, abs(y) + b - _REACH, 0)
            for other, least, length, east, south in pairs[index]:
                to_x, to_y, c, d, _ = places[other]
                dx, dy = to_x - x, to_y - y
                across, down = abs(dx) - a - c - 1, abs(dy) - b - d - 1
                gap = across if across > down else down
                if gap < least:
                    total += _TOO_CLOSE * (1 + least - gap)
                if 10 * abs(dx * south - dy * east) > 7 * (dx * east + dy * south):
                    total += _OFF_BEARING
                if length:
                    aside, one, two = (abs(dy), b, d) if across > down else (abs(dx), a, c)
                    # How far off its axis each room can have a door.
                    one = one - 1 if square[index] else 1
                    two = two - 1 if square[other] else 1
                    total += _STEP * abs(gap - length)
                    if aside > one + two:
                        total += _BENT + _STEP * (aside - one - two)
                    elif aside:
                        total += _OFF_AXIS + _OFF_BOTH_AXES * (aside > max(one, two))
            return total

        for left in range(_MOVES, 0, -1):
            index = stream.roll(len(places)) - 1
            neighbours = [places[pair.other] for pair in pairs[index] if pair.length]
            moved = _move(places[index], neighbours, stream)
            if cost(index, moved) - cost(index, places[index]) <= _HEAT * left**2 // _MOVES**2:
                places[index] = moved
        return dict(zip(anchors, places, strict=True))

    def _has_straight_walls(self, anchor: Anchor) -> bool:
        footprint = self.footprints[anchor]
        plain = footprint.shape not in ("cross", "tee", "ell", "stair", "chasm")
        return plain and footprint.parts[0].kind == "box"

    def _pairs(self, anchors: list[Anchor], slack: int) -> list[list[_Pair]]:
        pairs: list[list[_Pair]] = [[] for _ in anchors]
        for (i, one), (j, other) in combinations(enumerate(anchors), 2):
            line = one, other
            # A wall, and for each path that may pass between them a passage and another wall.
            passing = max(
                sum(cross(line, path) for path in (*self.lengths, *secret.lines))
                for secret in self.secrets
            )
            gap = 1 + 2 * passing + slack // 2
            length = max(self.lengths[line], gap) if line in self.lengths else 0
            east, south = bearing(*line) if length or squared_length(*line) == 1 else (0, 0)
            pairs[i].append(_Pair(j, gap, length, east, south))
            pairs[j].append(_Pair(i, gap, length, -east, -south))
        return pairs


def _move(place: Place, neighbours: list[Place], stream: Stream) -> Place:
    x, y, a, b, turned = place
    roll = stream.roll(16) - 1
    if roll >= 13:
        dx, dy = stream.pick(_SHIFTS)
        return Place(x + dx, y + dy, b, a, not turned)
    if roll >= len(_SHIFTS) and neighbours:  # on to a neighbour's axis
        other = stream.pick(neighbours)
        if abs(other.x - x) < abs(other.y - y):
            return Place(other.x, y, a, b, turned)
        return Place(x, other.y, a, b, turned)
    dx, dy = _SHIFTS[roll % len(_SHIFTS)]
    return Place(x + dx, y + dy, a, b, turned)
