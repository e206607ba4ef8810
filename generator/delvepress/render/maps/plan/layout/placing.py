"""Puts rooms near their anchors: close together, on shared axes, with space for every path."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from delvepress.dice import Stream
from delvepress.model.hexagon import Anchor, squared_length
from delvepress.render.maps.plan.layout.cells import MIDDLE, SIDE
from delvepress.render.maps.plan.layout.records import Line, bearing
from delvepress.render.maps.plan.layout.secrets import Possibility, cross
from delvepress.render.maps.plan.layout.shapes import Footprint

_MOVES = 640
_HEAT = 110  # the most that the first move may add to the cost
_REACH = MIDDLE - 6  # leaves the edge of the board for passages and stairs
_TOO_CLOSE, _OFF_BEARING, _BENT, _OFF_AXIS, _OFF_BOTH_AXES = 150, 110, 110, 34, 22
_STEP = 7  # for each cell of passage too many or too few
# By how far a room reaches from the middle.
_SPRAWL = [11 * max(reach - 14, 0) + 999 * max(reach - _REACH, 0) for reach in range(SIDE)]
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


class Placer:
    """`footprints` have their heads to the north, and `lengths` are the ideal for each known path.

    More `slack` spreads the rooms further apart.
    """

    def __init__(
        self,
        footprints: Mapping[Anchor, Footprint],
        lengths: Mapping[Line, int],
        secrets: Sequence[Possibility],
        slack: int,
    ) -> None:
        self._anchors = anchors = sorted(footprints)
        self._pairs = _pairs(anchors, lengths, secrets, slack)
        self._square = [_has_straight_walls(footprints[anchor]) for anchor in anchors]
        self._homes = [[n * (8 + slack) // 8 for n in bearing("centre", at)] for at in anchors]
        self._places = [
            Place(x * 3 // 2, y * 3 // 2, *footprints[anchor].box[2:])
            for anchor, (x, y) in zip(anchors, self._homes, strict=True)
        ]
        self._costs: dict[int, int] = {}  # of rooms where they stand, until any moves

    def anneal(self, stream: Stream) -> dict[Anchor, Place]:
        for left in range(_MOVES, 0, -1):
            heat = _HEAT * left**2 // _MOVES**2
            if left % 8:
                self._move_one(stream, heat)
            else:
                self._move_together(stream, heat)
        return dict(zip(self._anchors, self._places, strict=True))

    def _move_one(self, stream: Stream, heat: int) -> None:
        places, index = self._places, stream.roll(len(self._places)) - 1
        x, y, a, b, turned = places[index]
        roll = stream.roll(16) - 1
        dx, dy = _SHIFTS[roll % len(_SHIFTS)]
        moved = Place(x + dx, y + dy, a, b, turned)
        if roll >= 13:
            dx, dy = stream.pick(_SHIFTS)
            moved = Place(x + dx, y + dy, b, a, not turned)
        elif roll >= len(_SHIFTS) and (joined := [p for p in self._pairs[index] if p.length]):
            other = places[stream.pick(joined).other]  # on to its axis
            in_column = abs(other.x - x) < abs(other.y - y)
            moved = Place(*((other.x, y) if in_column else (x, other.y)), a, b, turned)
        if moved == places[index]:
            return
        limit = self._standing_cost(index) + heat
        if (cost := self._cost(index, moved, limit)) <= limit:
            places[index], self._costs = moved, {index: cost}

    def _move_together(self, stream: Stream, heat: int) -> None:
        """Tries moving the rooms on one side, which keeps the axes that they share."""
        places, axis, side = self._places, stream.roll(2) - 1, stream.pick((-1, 1))
        order = sorted(range(len(places)), key=lambda index: side * places[index][axis])
        group = order[: 1 + stream.roll(2)]
        dx, dy = stream.pick((*_SHIFTS[:4], (side * (1 - axis), side * axis)))
        spare = heat + sum(map(self._standing_cost, group))
        self._places = [
            Place(place.x + dx, place.y + dy, *place[2:]) if index in group else place
            for index, place in enumerate(places)
        ]
        for index in group:
            spare -= self._cost(index, self._places[index], spare)
        if spare < 0:
            self._places = places
        else:
            self._costs = {}

    def _standing_cost(self, index: int) -> int:
        if index not in self._costs:
            self._costs[index] = self._cost(index, self._places[index], 1 << 30)
        return self._costs[index]

    def _cost(self, index: int, place: Place, limit: int) -> int:
        """It stops counting once past the limit. Most of a layout's time is spent here."""
        x, y, a, b, _ = place
        (home_x, home_y), places, square = self._homes[index], self._places, self._square
        total = ((x - home_x) ** 2 + (y - home_y) ** 2) // 2
        total += _SPRAWL[abs(x) + a] + _SPRAWL[abs(y) + b + 1]  # a sheet is wider than it is tall
        for other, least, length, east, south in self._pairs[index]:
            if total > limit:
                break
            to_x, to_y, c, d, _ = places[other]
            dx, dy = to_x - x, to_y - y
            across, down = abs(dx) - a - c - 1, abs(dy) - b - d - 1
            gap = across if across > down else down
            if gap < least:
                total += _TOO_CLOSE * (1 + least - gap)
            if (east or south) and 10 * abs(dx * south - dy * east) > 7 * (dx * east + dy * south):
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
                    total += _OFF_AXIS + _OFF_BOTH_AXES * (aside > one and aside > two)
        return total


def _has_straight_walls(footprint: Footprint) -> bool:
    plain = footprint.shape not in ("cross", "tee", "ell", "stair", "chasm")
    return plain and footprint.parts[0].kind == "box"


def _pairs(
    anchors: list[Anchor], lengths: Mapping[Line, int], secrets: Sequence[Possibility], slack: int
) -> list[list[_Pair]]:
    """For each room, what it must keep to with each other one. Those joined to it come first."""
    pairs: list[list[_Pair]] = [[] for _ in anchors]
    possible = set(lengths).union(*(secret.lines for secret in secrets))
    for (i, one), (j, other) in combinations(enumerate(anchors), 2):
        line = one, other
        # A wall, and for each path that may pass between them a passage and another wall.
        across = {path for path in possible if cross(line, path)}
        passing = len(across.intersection(lengths))
        passing += max(len(across.intersection(secret.lines)) for secret in secrets)
        gap = 1 + 2 * passing + slack // 2
        length = max(lengths[line], gap) if line in lengths else 0
        east, south = bearing(*line) if length or squared_length(*line) == 1 else (0, 0)
        pairs[i].append(_Pair(j, gap, length, east, south))
        pairs[j].append(_Pair(i, gap, length, -east, -south))
    return [sorted(row, key=lambda pair: (not pair.length, not pair.south)) for row in pairs]
