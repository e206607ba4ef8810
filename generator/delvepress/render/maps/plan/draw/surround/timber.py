"""The surround of a timber building: beams that cross at the corners, and posts round a curve."""

import math
from itertools import pairwise

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import WASH, Group
from delvepress.render.maps.pen import Pen, Points, Shape, noise
from delvepress.render.maps.plan.draw.geometry import WALL, inset
from delvepress.render.maps.plan.draw.surround.bands import Surround

_BEAM = 5.2  # just fills the wall between two rooms
_OVERHANG = 5.8  # from a corner to the end of each beam there
_SHORTEST = 9.5


def draw_beams(group: Group, around: Surround) -> None:
    line = around.mass.buffer(WALL + _BEAM / 2 - 0.1, join_style="mitre").simplify(0.12)
    level, upright, curved = _runs(line.boundary.difference(around.outline.approaches))
    filling = inset(inset(around.mass, -10.5), 4).difference(around.outline.approaches)
    group.path(Pen().shape(filling), fill=WASH)  # the gap between two walls passes for a third beam
    if curved:
        _draw_posts(group, shapely.line_merge(shapely.multilinestrings(curved)))
    for beams in (upright, level):
        if beams:
            _draw_course(group, _shared(np.array(beams)), around.stream)


def _shared(beams: Points) -> Points:
    """With one beam where two rooms would each have had their own."""
    lines = shapely.line_merge(shapely.union_all(shapely.linestrings((beams * 2).round() / 2)))
    runs = shapely.get_parts(lines.simplify(0.4))
    return np.array([ends for run in runs for ends in pairwise(shapely.get_coordinates(run))])


def _runs(walls: Shape) -> tuple[list[Points], list[Points], list[Points]]:
    """The ends of each straight run that lies east to west, of each other, and of each scrap."""
    level: list[Points] = []
    upright: list[Points] = []
    curved: list[Points] = []
    for wall in shapely.get_parts(shapely.line_merge(walls)):
        for start, end in pairwise(shapely.get_coordinates(wall)):
            across, down = abs(end - start)
            square = min(across, down) < 0.05
            if math.hypot(across, down) < (4 if square else _SHORTEST):
                curved.append(np.array([start, end]))
            else:
                (level if down < 0.05 else upright).append(np.array([start, end]))
    return level, upright, curved


def _draw_course(group: Group, beams: Points, stream: Stream) -> None:
    ahead = beams[:, 1] - beams[:, 0]
    ahead /= np.hypot(*ahead.T)[:, None]
    starts, ends = beams[:, 0] - ahead * _OVERHANG, beams[:, 1] + ahead * _OVERHANG
    outlines, grain, knots = Pen(), Pen(), Pen()
    for start, end, aside in zip(starts, ends, ahead[:, ::-1] * (1, -1), strict=True):
        edge = aside * _BEAM / 2
        outlines.line([start - edge, end - edge, end + edge, start + edge], close=True)
        count = int(math.dist(start, end) / 7) + 2
        along = np.linspace(start, end, count)
        for lane, sway in zip((-1.4, 0, 1.4), noise(stream, 3, count, 1), strict=True):
            grain.curve((along + aside * (lane + sway * 0.55)).tolist())
        knots.dots((along + aside * 0.7)[1:-1][noise(stream, count - 2) > 0.7])
    group.path(outlines, stroke=0.7, fill=WASH, sharp=True)
    group.path(grain, stroke=0.3, colour="#333", dash=(19, 3, 8, 2, 27, 4))
    group.path(knots, stroke=1.2, colour="#333")


def _draw_posts(group: Group, curves: Shape) -> None:
    """Logs on end, showing their rings."""
    posts, rings = Pen(), Pen()
    for curve in shapely.get_parts(curves):
        count = round(curve.length / _BEAM)
        steps = (np.arange(count) + 0.5) / max(count, 1)
        centres = shapely.line_interpolate_point(curve, steps, normalized=True)
        for x, y in shapely.get_coordinates(centres).tolist():
            posts.circle(x, y, _BEAM / 2 + 0.1)
            rings.circle(x, y, 1.2)
    group.path(posts, stroke=0.7, fill=WASH)
    group.path(rings, stroke=0.3, colour="#333")
