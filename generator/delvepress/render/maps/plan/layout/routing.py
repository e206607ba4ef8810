"""Digs the cheapest passage between two rooms, touching nothing else even at a corner."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import isqrt

from delvepress.model.hexagon import Anchor
from delvepress.render.maps.plan.layout.cells import (
    BOARD,
    DIRECTIONS,
    STEPS,
    VECTORS,
    Box,
    Cells,
    cell_at,
    cells_of,
    members,
    opposite,
    shifted,
    with_walls,
)
from delvepress.render.maps.plan.layout.records import Line, Passage, Room, bearing
from delvepress.render.maps.plan.layout.shapes import Footprint

# Costs are in steps.
_BEND, _WRONG_WAY, _DEAREST = 4, 7, 110
_ROUNDS = 4
_STAIRS = 3  # cells from an entrance's door to the open air

_Fronts = list[list[Cells]]  # the cells first reached at each cost, heading each way


@lru_cache(maxsize=2048)
def _ports(
    footprint: Footprint, towards: tuple[int, int], tidy: bool = True
) -> list[tuple[int, int, int]]:
    """Each port's cost, direction and offset. Those that face the wrong way cost more."""
    priced = []
    for x, y, outward, cost in footprint.ports:
        length = isqrt(64 * (x * x + y * y) * (towards[0] ** 2 + towards[1] ** 2))
        turn = _WRONG_WAY * (length - 8 * (x * towards[0] + y * towards[1])) // length
        priced.append((cost + turn if tidy else 3 * turn, outward, cell_at(x, y)))
    return priced


def walls_of(things: Iterable[Room | Passage]) -> Cells:
    cells = 0
    for thing in things:
        cells |= thing.walled
    return cells


def dig(start: Room, end: Room, barred: Cells, tidy: bool) -> Passage | None:
    """`barred` is every other room and passage, with its walls.

    A `tidy` passage likes doors on a room's axis. Any other keeps to the diagram's bearing, which
    leaves more wall for other doors.
    """
    allowed = BOARD & ~barred
    free = allowed & ~start.walled & ~end.walled
    arrivals, prices = [0] * 4, {}
    for cost, outward, offset in _ports(end.footprint, bearing(end.anchor, start.anchor), tidy):
        cell = cell_at(end.x, end.y) + offset
        arrivals[opposite(outward)] |= 1 << cell
        prices[cell, opposite(outward)] = cost
    departures: dict[int, list[Cells]] = defaultdict(lambda: [0] * 4)
    for cost, outward, offset in _ports(start.footprint, bearing(start.anchor, end.anchor), tidy):
        departures[cost][outward] |= 1 << cell_at(start.x, start.y) + offset
    # A door in a curved wall needs the cell inside it too.
    if end.footprint.curved:
        arrivals = [arrivals[way] & shifted(allowed, -STEPS[way]) for way in DIRECTIONS]
    leaving = clear = [allowed & (~end.walled | arrivals[way]) for way in DIRECTIONS]
    if start.footprint.curved:
        leaving = [clear[way] & shifted(allowed, STEPS[way]) for way in DIRECTIONS]
    unseen = [cells & ~start.walled for cells in clear]

    fronts: _Fronts = [[0] * 4 for _ in range(_BEND)]
    best, last_start = (_DEAREST, 0, 0, 0), max(departures)
    for cost in range(_DEAREST):
        if cost >= best[0] or (cost > last_start and not any(map(any, fronts[-_BEND:]))):
            break
        last, earlier = fronts[-1], fronts[-_BEND]
        turning = (earlier[1] | earlier[3]) & free, (earlier[0] | earlier[2]) & free
        front = []
        for way in DIRECTIONS:
            cells = (shifted(last[way], STEPS[way]) | turning[way % 2]) & unseen[way]
            unseen[way] ^= cells
            if cost in departures:
                cells |= departures[cost][way] & leaving[way]
            if arrived := cells & arrivals[way]:
                totals = ((cost + prices[at, way], len(fronts), at, way) for at in members(arrived))
                best = min(best, *totals)
            front.append(cells)
        fronts.append(front)
    if best[0] == _DEAREST:
        return None
    course = _retrace(fronts, start.walled, *best[1:])
    necks = (
        cell for room, cell in ((start, course[0]), (end, course[-1])) if room.footprint.curved
    )
    return Passage((start.anchor, end.anchor), course, necks=tuple(necks))


def _retrace(fronts: _Fronts, home: Cells, index: int, cell: int, way: int) -> tuple[int, ...]:
    course = [cell + STEPS[way], cell]
    while not home >> cell & 1:
        if fronts[index - 1][way] >> cell - STEPS[way] & 1:
            index, cell = index - 1, cell - STEPS[way]
            course.append(cell)
        else:
            index -= _BEND
            way = next(w for w in ((way + 1) % 4, (way + 3) % 4) if fronts[index][w] >> cell & 1)
    return (cell - STEPS[way], *reversed(course))


class Digger:
    """Digs sets of paths among some rooms, and remembers each passage for the next set."""

    def __init__(self, rooms: Mapping[Anchor, Room], barred: Cells, tidy: bool = True) -> None:
        self._rooms, self._barred, self._tidy = rooms, barred, tidy
        self._dug: dict[tuple[Line, ...], Passage | None] = {}

    def dig_all(self, lines: Sequence[Line]) -> list[Passage] | None:
        """The shortest first. One that finds no way goes to the front, and all are dug again."""
        order = sorted(lines, key=lambda line: (sum(n * n for n in bearing(*line)) // 100, line))
        for _ in range(_ROUNDS):
            passages = self._dig_in_order(order)
            if len(passages) == len(order):
                return passages
            if not passages:
                break
            order.insert(0, order.pop(len(passages)))
        return None

    def _dig_in_order(self, order: list[Line]) -> list[Passage]:
        passages, barred = [], self._barred
        for count, line in enumerate(order, 1):
            so_far = tuple(order[:count])
            if so_far not in self._dug:
                others = walls_of(room for at, room in self._rooms.items() if at not in line)
                start, end = (self._rooms[anchor] for anchor in line)
                self._dug[so_far] = dig(start, end, barred | others, self._tidy)
            if not (passage := self._dug[so_far]):
                break
            passages.append(passage)
            barred |= passage.walled
        return passages


def wanders(passage: Passage, rooms: Mapping[Anchor, Room]) -> bool:
    """Whether it takes a long way round."""
    start, end = (rooms[anchor] for anchor in passage.ends)
    return len(passage.dug) > abs(start.x - end.x) + abs(start.y - end.y)


def way_in(room: Room, barred: Cells, extent: Box) -> tuple[Passage, Cells] | None:
    """A straight way to the open air, and the cells to keep clear beyond it.

    The best is at the foot of the room's axis, and adds least to the `extent` of the plan.
    """
    if room.anchor == "centre":
        return None
    choices = []
    for cost, outward, offset in _ports(room.footprint, bearing("centre", room.anchor)):
        door, step = cell_at(room.x, room.y) + offset, STEPS[outward]
        cost += 3 * (outward != opposite(room.footprint.facing))
        dx, dy = VECTORS[outward]
        reach = room.footprint.box.moved(room.x + dx * _STAIRS, room.y + dy * _STAIRS)
        cost += max(0, extent.top - reach.top, reach.bottom - extent.bottom)
        choices.append((cost, door, step))
    for _, door, step in sorted(choices):
        ray = [door]
        while BOARD >> ray[-1] + step & 1:
            ray.append(ray[-1] + step)
        forecourt = with_walls(cells_of(ray[_STAIRS : _STAIRS + 2]))
        way = cells_of([door - step, *ray]) | forecourt
        if forecourt and not way & barred and not (cells_of(ray[1:]) | forecourt) & room.walled:
            return Passage((room.anchor,), (door - step, *ray[: _STAIRS + 1])), way
    return None
