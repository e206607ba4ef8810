"""A maze wound round the sun."""

import math

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import parts
from delvepress.render.maps.cover.maze import Cell, carve
from delvepress.render.maps.pen import Pen, Point, polar

_CENTRE = parts.MIDDLE, 220
_INNER, _OUTER = 84, 190


def draw_wheel(group: Group, stream: Stream) -> None:
    night, sides = stream.chance(0.5), stream.pick((0, 0, 0, 8, 12))
    if night:
        ground, ink, sun = PAPER, INK, 34
        parts.draw_night(group, stream)
        parts.draw_beams(group, _CENTRE, 150, 96, 0.34, ground)
    else:
        ground, ink, sun = INK, PAPER, 37
        parts.draw_beams(group, _CENTRE, 150, 144, 0.7, ground)
    rings = stream.pick((6, 7, 8))
    counts = [24] * 3 + [48] * (rings - 3)
    step = (_OUTER - _INNER) / rings

    def at(turn: float, radius: float) -> Point:
        """Returns the point at a radius and a turn: a share of the circle, from the bottom."""
        if sides:
            off_square = ((turn * sides + 0.5) % 1 - 0.5) * math.tau / sides
            radius *= 0.985 / math.cos(off_square)
        return polar(_CENTRE, (turn + 0.25) * math.tau, radius)

    for reach, colour in ((12, ink), (8, ground)):
        rim = [at(n / 96, _OUTER + reach) for n in range(96)]
        group.path(Pen().line(rim, close=True), fill=colour)
    walls = Pen()
    openings = carve(ring_cells(counts), stream)
    for start, end, radius in _ring_walls(counts, openings, stream):
        turns = [start, *(n / 96 for n in range(192) if start < n / 96 < end), end]
        walls.line([at(turn, _INNER + radius * step) for turn in turns])
    for ring, count in enumerate(counts):
        for n in range(count):
            if ((ring, n), (ring, (n + 1) % count)) not in openings:
                walls.line([at((n + 1) / count, _INNER + (ring + edge) * step) for edge in (0, 1)])
    group.path(walls, stroke=step * 0.36, colour=ink)
    if night:
        group.path(Pen().line([at(n / 48, _INNER - 13) for n in range(48)]), fill=INK)
    parts.draw_sun(group, _CENTRE, sun, stream, night=True)
    _draw_approach(group, stream)


def ring_cells(counts: list[int]) -> dict[Cell, list[Cell]]:
    """Lists neighbours. Those in the same ring count double, so that the way winds round."""
    cells = {
        (ring, n): [(ring, (n + way) % count) for way in (-1, 1, -1, 1)]
        for ring, count in enumerate(counts)
        for n in range(count)
    }
    for ring, n in cells:
        if ring:
            inward = _inward(counts, ring, n)
            cells[ring, n].append(inward)
            cells[inward].append((ring, n))
    return cells


def _inward(counts: list[int], ring: int, n: int) -> Cell:
    return ring - 1, n * counts[ring - 1] // counts[ring]


def _ring_walls(
    counts: list[int], openings: set[tuple[Cell, Cell]], stream: Stream
) -> list[tuple[float, float, int]]:
    """Where each unbroken stretch starts and ends, and which circle it lies on."""
    door, gate = stream.roll(counts[0]), 0.5 / counts[-1]
    walls = [(door / counts[0], 1 + (door - 1) / counts[0], 0), (gate, 1 - gate, len(counts))]
    for ring, count in list(enumerate(counts))[1:]:
        gaps = [n for n in range(count) if ((ring, n), _inward(counts, ring, n)) in openings]
        for gap, following in zip(gaps, [*gaps[1:], gaps[0] + count], strict=True):
            if following > gap + 1:
                walls.append(((gap + 1) / count, following / count, ring))
    return walls


def _draw_approach(group: Group, stream: Stream) -> None:
    """Draws steps that rise through the clouds to the one gate."""
    x, top = parts.MIDDLE, _CENTRE[1] + _OUTER + 4
    for side in (-1, 1):
        parts.draw_cloud(group, (x + side * stream.between(150, 190), 436), 110, stream)
        parts.draw_cloud(group, (x + side * stream.between(105, 140), 463), 170, stream)
    parts.draw_steps(group, (x, top), 17)
    parts.draw_seeker(group, (x - 3, top + 39), 46)
