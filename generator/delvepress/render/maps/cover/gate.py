"""A gate whose arches recede towards the sun."""

import math
from itertools import pairwise

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import parts
from delvepress.render.maps.pen import Pen, Point, Shape
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.sketch import Figure, Sketch

_FOOT, _HALF, _HEIGHT = 428, 150, 366  # of the nearest arch
_EYE = 318
_SHRINK = 0.83  # from each arch to the next
_TONE = "#999"
_BRAZIER = Figure("""
    body 0,-10 ~.4,-8 1.3,-7 1.9,-8 ~3.4,-5 1.8,-3.6 -1.8,-3.6 ~-3.2,-5.4 -1.7,-7.4 -1.2,-6.4
    solid 0,-7 ~1.8,-4.6 .6,-3.6 -.6,-3.6 ~-1.6,-4.6
    solid 0,-3.8 2.9,-3.8 ~2.6,-1.4 .6,-1 .5,1.4 1.1,2 .5,2.6 ~.4,8 2.6,9.2 2.6,10 0,10 |
    chalk -2,-3 2,-3
""")


def draw_gate(group: Group, stream: Stream) -> None:
    point, count = stream.pick((0, 0, 0.35, 0.9)), stream.pick((4, 5, 6))
    eye = parts.MIDDLE + stream.pick((-52, 0, 52)), _EYE
    last = _SHRINK ** (count - 1)
    sun = _receded((parts.MIDDLE, _FOOT - _HEIGHT * 0.56), eye, last)
    night = stream.chance(0.5)  # beyond the gate
    if night:
        parts.draw_night(group, stream)
    else:
        parts.draw_beams(group, sun, 134 * last, 64, 0.5)
    parts.draw_sun(group, sun, 66 * last, stream, night=night)
    _draw_floor(group, eye, last)
    striped = stream.chance(0.5)
    for n in reversed(range(count)):
        scale = _SHRINK**n
        inner, outer = (
            [_receded(at, eye, scale) for at in _opening(swell, point)] for swell in (0, 30)
        )
        foot = inner[0][1]
        cover = [_receded(at, eye, scale) for at in _opening(110, point)]
        if n:
            group.path(Pen().line([*cover, *inner[::-1]]), fill="#555" if night else INK)
        else:
            wall = shapely.box(0, 0, WIDTH, foot)
            _draw_facade(group, wall - shapely.Polygon(inner), inner, stream, dark=night)
        _draw_stones(group, inner, outer, scale, striped=striped and n % 2 == 0)
    _draw_keystone(group)
    for side in (-1, 1):
        _draw_brazier(group, parts.MIDDLE + side * 196)
    parts.draw_seeker(group, (eye[0] * 0.6 + parts.MIDDLE * 0.4 - 8, 446), 104, flip=eye[0] < 200)


def _opening(swell: float, point: float) -> list[Point]:
    """An arch's outline, with as many points whatever its size."""
    outline = np.array(parts.arch(0, 0, _HALF, _HEIGHT, point))
    jamb = np.linspace(outline[0], outline[1], 7)
    outline = np.vstack([jamb, outline[2:-2], jamb[::-1] * (-1, 1)])
    spring = jamb[-1, 1]
    outline[:, 0] *= 1 + swell / _HALF
    head = outline[:, 1] < spring
    outline[head, 1] = spring + (outline[head, 1] - spring) * (1 + swell / (_HEIGHT + spring))
    return [(parts.MIDDLE + x, _FOOT + y) for x, y in outline.tolist()]


def _receded(at: Point, eye: Point, scale: float) -> Point:
    return eye[0] + (at[0] - eye[0]) * scale, eye[1] + (at[1] - eye[1]) * scale


def _draw_floor(group: Group, eye: Point, last: float) -> None:
    far = _receded((0, _FOOT), eye, last * 0.8)[1]
    group.path(Pen().box(0, far, WIDTH, parts.HEIGHT), stroke=1, fill=PAPER)
    scales = [last * 0.8]
    while scales[-1] < 1.45:
        scales.append(scales[-1] * 1.13)
    tiles = Pen()
    for row, (back, front) in enumerate(pairwise(scales)):
        for column in range(-8 + row % 2, 8, 2):
            left, right = (parts.MIDDLE + n * 37.5 for n in (column, column + 1))
            corners = ((left, back), (right, back), (right, front), (left, front))
            tiles.line([_receded((x, _FOOT), eye, scale) for x, scale in corners])
    group.path(tiles, fill=_TONE)


def _draw_stones(
    group: Group, inner: list[Point], outer: list[Point], scale: float, *, striped: bool
) -> None:
    if scale < 1:  # the rest of the band is the dark between two arches
        outer = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in zip(inner, outer, strict=True)]
    ring = [*outer, *inner[::-1]]
    group.path(Pen().line(ring, close=True), stroke=2 * scale, fill=PAPER)
    joints = Pen().strokes(np.hstack([inner, outer]))
    group.path(joints, stroke=1.6 * scale)
    if striped:
        dark, middle = Pen(), len(inner) // 2
        for n in range(len(inner) - 1):
            if (n + (n >= middle)) % 2:
                dark.line([inner[n], outer[n], outer[n + 1], inner[n + 1]])
        group.path(dark, fill=_TONE, stroke=1.6 * scale)


def _draw_facade(
    group: Group, wall: Shape, opening: list[Point], stream: Stream, *, dark: bool
) -> None:
    ground, ink = (INK, PAPER) if dark else (PAPER, INK)
    group.path(Pen().shape(wall), fill=ground, stroke=1.5)
    joints, shaded = Pen(), Pen()
    for row, top in enumerate(np.arange(_FOOT - 22, -22, -22).tolist()):
        edges = [-20 - row % 2 * 22.0]
        while edges[-1] < WIDTH:
            edges.append(edges[-1] + stream.between(34, 54))
        for left, right in pairwise(edges):
            stone = shapely.box(left, top, right, top + 22) & wall
            if stone.area < 60:
                continue
            joints.shape(stone)
            if stream.chance(0.15 + math.dist((left, top), opening[len(opening) // 2]) / 900):
                shaded.hatch(stone, -0.9, 3)
    group.path(shaded, stroke=0.6, colour=ink)
    group.path(joints, stroke=1.2, colour=ink)


def _draw_keystone(group: Group) -> None:
    x, y = parts.MIDDLE, _FOOT - _HEIGHT
    stone = [(x - 14, y + 9), (x - 22, y - 42), (x + 22, y - 42), (x + 14, y + 9)]
    group.path(Pen().line(stone, close=True), stroke=1.5, colour=PAPER, fill=INK)
    keyhole = Pen().circle(x, y - 24, 6.5).line([(x, y - 28), (x + 6, y - 3), (x - 6, y - 3)])
    group.path(keyhole, fill=PAPER)


def _draw_brazier(group: Group, x: float) -> None:
    sketch = Sketch()
    sketch.stamp(_BRAZIER, (0, -30), 30, halo=True)
    sketch.paint(group.group(shift=(x, 452), scale=2.1))
