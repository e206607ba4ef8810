"""A maze that runs to the horizon, where the sun is rising."""

from itertools import pairwise

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import parts
from delvepress.render.maps.cover.maze import carve
from delvepress.render.maps.pen import Pen, Point, Points, Shape
from delvepress.render.maps.sheet import WIDTH

_ROWS, _NEAR = 13, 4.6  # the maze's depth, and its distance from the eye, in cells
_LENS, _WALL = 290, 0.085  # the wall's height is a share of the eye's


def draw_plain(group: Group, stream: Stream) -> None:
    x, horizon = parts.MIDDLE + stream.pick((-60, 0, 0, 60)), stream.between(225, 250)
    sun = x, horizon - stream.between(62, 78)
    parts.draw_sky(group, sun, stream.between(50, 58), 0.6, stream)
    for side in (-1, 1):
        at = x + side * stream.between(150, 190), horizon - stream.between(15, 90)
        parts.draw_cloud(group, at, stream.between(80, 120), stream)
    far = _NEAR / (_NEAR + _ROWS)
    drop = (432 - horizon) / (1 - far * (1 - _WALL))
    eye = 432 - drop

    def seen(points: Points, height: float) -> Points:
        depth = points[:, 1] + _NEAR
        points = points.copy()
        points[:, 0] = x + points[:, 0] * _LENS / depth
        points[:, 1] = eye + drop * _NEAR * (1 - height) / depth
        return points

    _draw_hills(group, horizon + 2, stream)
    group.path(Pen().box(0, horizon, WIDTH, parts.HEIGHT), fill=PAPER)
    ground = shapely.box(0, horizon, WIDTH, 432)
    group.path(Pen().hatch(ground, 0, 2.4), stroke=0.5)
    walls, faces = _walls(x, stream), Pen()
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(walls))):
        corners = shapely.get_coordinates(ring)
        edges = (pairwise(seen(corners, height).tolist()) for height in (0, _WALL))
        for (foot, next_foot), (top, next_top) in zip(*edges, strict=True):
            if next_foot[0] > foot[0]:  # it faces the eye
                faces.line([foot, next_foot, next_top, top])
    group.path(faces, fill=INK)
    tops = shapely.transform(walls, lambda points: seen(points, _WALL))
    group.path(Pen().shape(tops), stroke=0.8, fill=PAPER)
    _draw_forecourt(group, (x, 432), stream)


def _walls(x: float, stream: Stream) -> Shape:
    """Outlines the walls from above, with the gate at the origin. Only cells in sight."""
    cells = [
        (column, row)
        for row in range(_ROWS)
        for column in range(-20, 21)
        if -60 < x + column * _LENS / (row + 1 + _NEAR) < WIDTH + 60
    ]
    built = set(cells)
    steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
    neighbours = {
        (c, r): [(c + dc, r + dr) for dc, dr in steps if (c + dc, r + dr) in built]
        for c, r in cells
    }
    openings = carve(neighbours, stream) | {((0, 0), (0, -1)), ((0, _ROWS - 1), (0, _ROWS))}
    boxes, half = [], 0.14
    for c, r in cells:
        for dr in (-1, 1) if r == _ROWS - 1 else (-1,):
            if ((c, r), (c, r + dr)) not in openings:
                y = r + (dr > 0)
                boxes.append((c - 0.5 - half, y - half, c + 0.5 + half, y + half))
        if ((c, r), (c + 1, r)) not in openings:
            boxes.append((c + 0.5 - half, r - half, c + 0.5 + half, r + 1 + half))
    return shapely.union_all(shapely.box(*zip(*boxes, strict=True)), grid_size=0.01).simplify(0.01)


def _draw_hills(group: Group, foot: float, stream: Stream) -> None:
    ridge = [
        (x, foot - 3 - stream.between(0, 5 + abs(x - parts.MIDDLE) * 0.09))
        for x in range(0, 480, 19)
    ]
    outline = Pen().line([(0, foot), *ridge, (480, foot)])
    group.path(outline, stroke=1.2, fill=INK, colour=PAPER)


def _draw_forecourt(group: Group, gate: Point, stream: Stream) -> None:
    x, y = gate
    paving = Pen().strokes([(0, y + drop, WIDTH, y + drop) for drop in (5, 14, 25)])
    for n in range(-9, 10):
        paving.line([(x + (n + 0.5) * 34, y + 5), (x + (n + 0.5) * 41, parts.HEIGHT)])
    group.path(paving, stroke=0.6)
    way = stream.pick((-1, 1))
    parts.draw_seeker(group, (x - way * 38, y + 24), 66, flip=way < 0)
