"""A fire in a ring of standing stones."""

import math

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import night, parts
from delvepress.render.maps.motifs.grim_figures import GALLOWS
from delvepress.render.maps.pen import Pen, Point, Shape, wobble

_HORIZON = 272
_FIRE = parts.MIDDLE, 368
_RING = 178, 62  # half its width and depth


def draw_stones(group: Group, stream: Stream) -> None:
    way = stream.pick((-1, 1))
    moon = parts.MIDDLE + way * stream.between(0, 80), stream.between(105, 135)
    night.draw_sky(group, moon, _HORIZON, stream)
    night.draw_moon(group, moon, stream.between(58, 74), stream)
    night.draw_rooks(group, (moon[0] - way * 30, moon[1] + 20), 85, 10, stream)
    night.draw_tree(group, (parts.MIDDLE - way * 168, _HORIZON), 150, way * 0.25, stream)
    night.draw_figure(group, GALLOWS, (parts.MIDDLE + way * 92, _HORIZON - 2), 30)
    land = night.draw_land(group, _HORIZON, parts.HEIGHT, stream)
    night.draw_glow(group, _FIRE, (205, 74), land, stream)
    x, y = _FIRE
    _draw_trilithon(group, (x, y - _RING[1]), stream)
    for turn in (0.62, 1.05, 1.55, 2.15):  # from the far side of the ring
        for side in (-1, 1):
            foot = x + side * _RING[0] * math.sin(turn), y - _RING[1] * math.cos(turn)
            tall = (62 + turn * 26) * stream.between(0.85, 1.15)
            _draw_stone(group, _menhir(foot, tall, stream), (x - foot[0]) / 11, lit=turn < 2)
    night.draw_fire(group, (x, y + 6), 88, stream)
    night.draw_grass(group, parts.HEIGHT, stream)
    parts.draw_seeker(group, (x - way * 88, 446), 100, flip=way < 0)


def _menhir(foot: Point, tall: float, stream: Stream) -> Shape:
    (x, y), half, lean = foot, tall * 0.19, stream.between(-0.07, 0.07) * tall
    shoulders = [y - tall * stream.between(0.78, 0.95) for _ in range(2)]
    top = [(x + lean - half * 0.7, shoulders[0]), (x + lean, y - tall)]
    corners = [(x - half, y), *top, (x + lean + half * 0.7, shoulders[1]), (x + half, y)]
    return shapely.Polygon(wobble(corners, stream, 1.5, 14))


def _draw_trilithon(group: Group, foot: Point, stream: Stream) -> None:
    x, y = foot
    for side in (-1, 1):
        _draw_stone(group, _menhir((x + side * 38, y), 98, stream), -side * 14, lit=True)
    corners = [(x - 62, y - 80), (x - 58, y - 103), (x + 57, y - 106), (x + 63, y - 82)]
    _draw_stone(group, shapely.Polygon(wobble(corners, stream, 1.6, 14)), 0, lit=True)


def _draw_stone(group: Group, stone: Shape, towards: float, *, lit: bool) -> None:
    """Draws a stone, pale towards the fire. One that stands before it has only a pale rim."""

    def beyond(share: float) -> Shape:
        shift = (towards * share, 0 if towards else 9 * share)
        return stone - shapely.transform(stone, lambda points: points - shift)

    group.path(Pen().shape(stone), stroke=1.6, fill=INK, colour=PAPER)
    group.path(Pen().hatch(beyond(1.5 if lit else 0.6), -1.1, 2.3), stroke=0.8, colour=PAPER)
    group.path(Pen().shape(beyond(0.6 if lit else 0.2)), fill=PAPER)
    group.path(Pen().shape(stone), stroke=0.8)
