"""The surround of a hollow tree: its trunk sawn through, with growth rings, cracks and bark."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import PAPER, Group
from delvepress.render.maps.outlines import outline_points, rim
from delvepress.render.maps.pen import Pen, Points, Shape, noise
from delvepress.render.maps.plan.draw.outline import beyond
from delvepress.render.maps.plan.draw.surround.bands import Surround

_SPOKES = 96
_TURNS = np.linspace(0, math.tau, _SPOKES, endpoint=False)
_RAYS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_SWELL = 13  # at most, so that the trunk stays within the frame of a tabletop's picture
_SAPWOOD, _BARK = 8, 4.6  # the least wood outside any room, and the depth of the bark


def trunk_of(mass: Shape) -> Shape:
    """The whole trunk round some floors, with its bark."""
    pith, radii = _girth(mass)
    return shapely.polygons(pith + _RAYS * (radii[:, None] + _BARK))


def _girth(mass: Shape) -> tuple[Points, Points]:
    """The middle of the trunk, and how far its wood reaches along each ray."""
    hull = mass.convex_hull.buffer(_SAPWOOD, quad_segs=4)
    pith = shapely.get_coordinates(hull.centroid)[0]
    x, y = (outline_points(hull, 4) - pith).T
    least = np.interp(_TURNS, np.arctan2(y, x), np.hypot(x, y), period=math.tau)
    radii = least
    for _ in range(24):  # swells each flat side
        radii = np.maximum(least, (np.roll(radii, 2) + np.roll(radii, -2)) / 2)
    radii = least + _SWELL * np.tanh((radii - least) / _SWELL)
    return pith, radii + 1.3 * (1 + np.sin(_TURNS * 11 + 2 * np.sin(_TURNS * 3)))


def draw_trunk(group: Group, around: Surround) -> None:
    stream, (pith, radii) = around.stream, _girth(around.mass)
    wood = shapely.polygons(pith + _RAYS * radii[:, None])
    points, outward = rim(wood, 3.2)
    ridges = _BARK - 1 + noise(stream, len(points), 1) * 1.1
    ridges[::3] -= 1.5
    group.path(
        Pen().line((points + outward * ridges).tolist(), close=True), stroke=0.7, fill="#777"
    )
    group.path(Pen().strokes(np.hstack([points, points + outward * ridges])[::3]), stroke=0.7)
    group.path(Pen().shape(wood), stroke=1.3, fill="#e6e6e6")
    group.path(_rings(pith, radii, stream), stroke=0.36, colour="#444")
    group.path(_cracks(pith, radii, stream), fill="#444")
    _draw_notches(group, around, wood)


def _rings(pith: Points, radii: Points, stream: Stream) -> Pen:
    """Round at the pith, and more like the bark the nearer they are to it."""
    years = np.cumsum(1 + 0.55 * noise(stream, int(radii.mean() / 4.6)))
    pen = Pen()
    for share in (years / years[-1])[:-1].tolist():
        reach = share * (radii * share**0.6 + radii.min() * (1 - share**0.6))
        ring = pith + _RAYS * (reach + noise(stream, _SPOKES) * 0.5)[:, None]
        pen.curve(ring[:: 2 if share > 0.4 else 4].tolist(), close=True)
    return pen


def _cracks(pith: Points, radii: Points, stream: Stream) -> Pen:
    """Thin splits that run in from the bark."""
    pen = Pen()
    for index, (shift, depth) in enumerate(noise(stream, 9, 2).tolist()):
        spoke = round((index + shift * 0.4) * _SPOKES / 9) % _SPOKES
        ray = _RAYS[spoke]
        edge, aside = pith + ray * radii[spoke], ray[::-1] * (0.8, -0.8)
        pen.line([edge - aside, edge - ray * (26 + 12 * depth), edge + aside], close=True)
    return pen


def _draw_notches(group: Group, around: Surround, wood: Shape) -> None:
    """Cuts through the wood from each entrance to the open air."""
    outline = around.outline
    entries = (way.passage for way in outline.ways if len(way.passage.ends) == 1)
    notches = shapely.union_all([beyond(outline.plan.known, e, 24, 0.9, 7) for e in entries])
    notches = notches.difference(around.reach(6))
    group.path(Pen().shape(notches.intersection(wood.buffer(_BARK + 2))), fill=PAPER)
    group.path(Pen().shape(notches.boundary.intersection(wood.buffer(_BARK - 2))), stroke=1.3)
