"""Timber halls: plank floors, and walls of grained beams that cross at the corners."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import FAINT, WATER, Group
from delvepress.render.maps.pen import Pen, hatching, noise
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.terrain import floors

_PLANK, _BEAM = 4.6, 8.4  # wide
_JUT = 4.6  # of a beam past a corner
# How the grain parts round a knot: how far from it, and by what share of the beam.
_GRAIN = ((-12, 0.07), (-7, 0.1), (-2, 0.25), (2, 0.25), (7, 0.1), (12, 0.07))


def timber(group: Group, ground: Ground, stream: Stream) -> None:
    walls = floors.walls(ground)
    group.group(shift=(1.8, 2.2)).path(walls, stroke=2 * _BEAM, colour=FAINT, sharp=True)  # shadow
    _draw_beams(group, ground, stream)
    floors.fill_sunken(group, ground)
    _draw_planks(group, ground, stream)
    floors.draw_doors_and_steps(group, ground, stream)
    group.path(walls, stroke=2, sharp=True)


def _draw_beams(group: Group, ground: Ground, stream: Stream) -> None:
    """Draws the beams, in a layer for each heading, so that one laps over the next."""
    layers = [(Pen(), Pen()) for _ in range(3)]
    pegs = []
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(ground.rough))):
        corners = shapely.get_coordinates(ring)[:-1] @ (1, 1j)
        walls = np.roll(corners, -1) - corners
        turns = np.angle(walls / np.roll(walls, 1))
        past = corners + walls / abs(walls) * (1 - 1j)
        doorway = shapely.contains_xy(ground.outside, past.real, past.imag)
        juts = np.where(turns > 1.2, _BEAM + _JUT, _BEAM * np.tan(turns.clip(0, 1.2) / 2))
        juts[doorway | np.roll(doorway, 1)] = 0
        rows = (array.tolist() for array in (corners, walls, juts, np.roll(juts, -1), doorway))
        for corner, wall, before, after, is_doorway in zip(*rows, strict=True):
            if is_doorway:
                continue
            ahead = wall / abs(wall)
            layer = 0  # slanting
            if abs(ahead.real) < 0.1:  # down the page
                layer = 1
            elif abs(ahead.imag) < 0.1:  # across it
                layer = 2
            _draw_beam(
                *layers[layer], corner - ahead * before, ahead, abs(wall) + before + after, stream
            )
            if before > _BEAM:
                peg = corner - ahead * (1 + 1j) * _BEAM / 2
                pegs.append((peg.real, peg.imag))
    for beams, grain in layers:
        group.path(beams, stroke=0.9, fill=WATER)
        group.path(grain, stroke=0.4, colour="#444")
    group.path(Pen().dots(pegs), stroke=2.2)


def _draw_beam(
    beams: Pen, grain: Pen, start: complex, ahead: complex, length: float, stream: Stream
) -> None:
    def placed(*points: tuple[float, float]) -> list[tuple[float, float]]:
        """Converts from how far along the beam each point is, and its share of the way across."""
        moved = (start + ahead * complex(along, -share * _BEAM) for along, share in points)
        return [(z.real, z.imag) for z in moved]

    beams.line(placed((0, 0), (length, 0), (length, 1), (0, 1)), close=True)
    if length < 36:
        for share, ends in ((0.4, (0, 0.8)), (0.72, (0.25, 1))):
            lean = stream.between(-0.06, 0.06)
            grain.line(placed((ends[0] * length, share - lean), (ends[1] * length, share + lean)))
        return
    knot = stream.between(0.35, 0.65) * length
    eye = ((-2.8, 0.56), (-1, 0.44), (1, 0.44), (2.8, 0.56), (1, 0.68), (-1, 0.68))
    grain.line(placed(*((knot + along, share) for along, share in eye)), close=True)
    stops = (0, *(knot + along for along, _ in _GRAIN), length)
    for side in (-1, 1):
        first, last = (stream.between(0.1, 0.3) for _ in range(2))
        shares = (0.56 + side * apart for apart in (first, *(apart for _, apart in _GRAIN), last))
        grain.line(placed(*zip(stops, shares, strict=True)))


def _draw_planks(group: Group, ground: Ground, stream: Stream) -> None:
    seams = Pen()
    for room in ground.rooms.values():
        angle = stream.pick((0, math.pi / 2))
        boards = hatching(room, angle, _PLANK)
        seams.strokes(boards)
        share = 0.5 + (np.arange(len(boards)) % 3 - 1) * 0.27 + noise(stream, len(boards)) * 0.07
        butts = boards[:, :2] + (boards[:, 2:] - boards[:, :2]) * share[:, None]
        across = np.array([math.sin(angle), math.cos(angle)]) * _PLANK
        seams.strokes(np.hstack([butts, butts + across])[shapely.contains_xy(room, butts + across)])
    for hall in ground.halls:
        floors.rungs(seams, hall, ground.half_hall, (2, hall.length), _PLANK)
    group.path(seams, stroke=0.4, colour=FAINT)
