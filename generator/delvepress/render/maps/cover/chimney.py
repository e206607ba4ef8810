"""A fire that still burns in the chimney of a fallen house."""

from itertools import pairwise

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import night, parts
from delvepress.render.maps.motifs.grim_figures import ROOK
from delvepress.render.maps.pen import Pen, Point, Shape

_HORIZON, _FLOOR, _TOP = 335, 378, 104
_COURSE = 13


def draw_chimney(group: Group, stream: Stream) -> None:
    way = stream.pick((-1, 1))
    x = parts.MIDDLE + way * stream.between(10, 40)
    moon = x - way * stream.between(20, 50), stream.between(108, 128)
    night.draw_sky(group, moon, _HORIZON, stream)
    night.draw_moon(group, moon, stream.between(72, 84), stream)
    night.draw_rooks(group, (x - way * 110, 190), 62, 7, stream)
    night.draw_tree(group, (parts.MIDDLE - way * 196, _HORIZON), 210, way * 0.1, stream)
    night.draw_tree(group, (parts.MIDDLE + way * 185, _HORIZON), 105, -way * 0.1, stream)
    land = night.draw_land(group, _HORIZON, parts.HEIGHT, stream)
    night.draw_glow(group, (x, _FLOOR + 20), (215, 50), land, stream)
    _draw_wall(group, _ruin(x, stream), (x, _FLOOR - 20), stream)
    opening = parts.arch(x, _FLOOR, 43, 92, 0.15)
    group.path(Pen().line(opening), stroke=21)
    group.path(Pen().line(opening), stroke=17, colour=PAPER, dash=(12.5, 1.8), sharp=True)
    group.path(Pen().line(parts.arch(x, _FLOOR, 36, 85, 0.15)), fill=INK)
    group.path(Pen().box(x - 66, _FLOOR, 132, 8), stroke=1.5, fill=PAPER)
    night.draw_fire(group, (x, _FLOOR - 6), 62, stream)
    night.draw_figure(group, ROOK, (x + 3, _TOP - 7), 32)
    night.draw_eyes(group, [(parts.MIDDLE + side * 196, 356) for side in (-1, 1)], stream)
    night.draw_grass(group, parts.HEIGHT, stream)
    parts.draw_seeker(group, (x - way * 112, 438), 108, flip=way < 0)


def _ruin(x: float, stream: Stream) -> Shape:
    """The stack, and what is left of the gable, which steps down on both sides."""
    boxes = [(x - 20, _TOP, x + 20, _FLOOR), (x - 25, _TOP - 8, x + 25, _TOP + 5)]
    left = right = 26.0
    for top in range(_FLOOR - 14 * _COURSE, _FLOOR, _COURSE):
        boxes.append((x - left, top, x + right, _FLOOR))
        left, right = (side + stream.pick((0, 0, 5, 9, 14, 22)) for side in (left, right))
    return shapely.union_all([shapely.box(*box) for box in boxes])


def _draw_wall(group: Group, wall: Shape, fire: Point, stream: Stream) -> None:
    """Draws stones that are white near the fire, ruled farther off, and then black."""
    lit, joints, ruled = Pen(), Pen(), Pen()
    left, _, right, _ = wall.bounds
    face, light = wall.buffer(-1.8, join_style="mitre"), shapely.Point(fire)
    for top in range(_FLOOR - _COURSE, _TOP - _COURSE, -_COURSE):
        edges = [left - stream.between(0, 14)]
        while edges[-1] < right:
            edges.append(edges[-1] + stream.between(15, 28))
        for start, end in pairwise(edges):
            stone = shapely.box(start + 1, top + 1, end - 1, top + _COURSE - 1) & face
            if stone.area < 25:
                continue
            away = light.distance(stone) + stream.between(-14, 14)
            if away < 72:
                lit.shape(stone)
            elif away < 135:
                ruled.hatch(stone, -0.9, 1.5 + (away - 72) / 30)
            else:
                joints.line(stone.envelope.exterior.coords[1:4])
    group.path(Pen().shape(wall), stroke=1.2, fill=INK, colour=PAPER, sharp=True)
    group.path(lit, fill=PAPER)
    group.path(ruled, stroke=0.8, colour=PAPER)
    group.path(joints, stroke=0.6, colour=PAPER)
