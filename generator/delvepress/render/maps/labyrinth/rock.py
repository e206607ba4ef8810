"""The rock that a labyrinth is cut from, and the light or the dark that lies round its middle."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.model.grid import GARDEN
from delvepress.model.scenery import Artwork
from delvepress.render.maps.canvas import INK, PAPER, WASH, Group
from delvepress.render.maps.labyrinth.cells import GRID
from delvepress.render.maps.outlines import outline_points
from delvepress.render.maps.pen import Pen, Points, Shape, noise, polar, scatter

_CLUSTER = 7.2  # the side of one cluster of strokes
_GLORY = 47  # how far the Garden's light reaches


def draw_rock(group: Group, floors: Shape, halls: Shape, art: Artwork, stream: Stream) -> None:
    (left, top), (right, bottom) = GRID.centre("A1"), GRID.centre("G7")
    core = shapely.box(left - 12, top - 13, right + 12, bottom + 13)
    rim = shapely.convex_hull(floors[~shapely.contains(core, floors)])
    mass = shapely.union_all([core, *rim]).buffer(12, 3).buffer(-9.5, 3)
    mass &= shapely.box(left - 32, top - 33.5, right + 30.5, bottom + 35)
    group.path(Pen().shape(mass.simplify(0.6)), stroke=5, colour=WASH, fill=WASH)
    fringe = along(mass.exterior, _CLUSTER * 0.92, stream)
    centres = scatter(mass.buffer(-3.4, 1), _CLUSTER, stream, jitter=0.12)
    centres = centres[np.hypot(*(centres - GRID.centre(GARDEN)).T) > _GLORY - 2]
    points = shapely.points(centres)
    # No strokes go where a floor would hide them, and the deepest rock has boulders instead.
    tree = shapely.STRtree(points)
    hollows = np.concatenate([shapely.simplify(floors, 1), halls])
    hidden = tree.query(hollows, "contains")[1]
    near = tree.query(hollows, "dwithin", 12.5)[1]
    draw_hatching(group, np.vstack([centres[np.setdiff1d(near, hidden)], fringe]), stream)
    _draw_boulders(group, np.delete(centres, near, axis=0), stream)
    _HALOES[art](group)


def along(ring: Shape, gap: float, stream: Stream) -> Points:
    """Unevenly spaced points round a ring."""
    points = outline_points(shapely.polygons(ring), gap)
    shaken: Points = points + noise(stream, len(points), 2) * 0.6
    return shaken


def draw_hatching(group: Group, centres: Points, stream: Stream, side: float = _CLUSTER) -> None:
    """Draws clusters of four strokes, each as one wide dashed line, which prints faster."""
    chance = noise(stream, 2, len(centres))
    angle = np.arange(len(centres)) * 1.15 + chance[0] * 0.45
    reach = np.column_stack([np.cos(angle), np.sin(angle)]) * side * 0.42
    ends = np.hstack([centres - reach, centres + reach])
    for share, rows in ((0.8, chance[1] < 0), (0.98, chance[1] >= 0)):
        dash = (0.4, side * 0.25 - 0.4)
        group.path(Pen().strokes(ends[rows]), stroke=side * share, dash=dash, sharp=True)


def _draw_boulders(group: Group, centres: Points, stream: Stream) -> None:
    count = len(centres)
    angles = np.arange(6) * np.pi / 3 + noise(stream, count, 6) * 0.3 + noise(stream, count, 1)
    reach = 2.7 + noise(stream, count, 1) * 0.9 + noise(stream, count, 6) * 0.5
    corners = np.stack([np.cos(angles), np.sin(angles)], axis=2) * reach[..., None]
    pen = Pen()
    for outline in (corners + centres[:, None]).tolist():
        pen.line(outline, close=True)
    group.path(pen, stroke=0.55, fill=WASH)


def _draw_glory(group: Group) -> None:
    centre = GRID.centre(GARDEN)
    tips = [polar(centre, n * math.tau / 64, _GLORY + (5, -5, 0, -5)[n % 4]) for n in range(64)]
    group.path(Pen().line(tips, close=True), stroke=0.7, fill=PAPER)
    rays = Pen()
    for n in range(0, 64, 2):
        angle = n * math.tau / 64
        rays.line([polar(centre, angle - 0.045, 31), tips[n], polar(centre, angle + 0.02, 31)])
    group.path(rays, fill=INK)


def _draw_gloom(group: Group) -> None:
    """Draws the night round a hearth, and the ring of salt that keeps it out."""
    x, y = GRID.centre(GARDEN)
    group.path(Pen().circle(x, y, _GLORY - 1), fill=INK)
    group.path(Pen().circle(x, y, _GLORY - 12), stroke=1, colour=PAPER)
    group.path(Pen().circle(x, y, _GLORY - 7.5), stroke=1.5, colour=PAPER, dash=(0.01, 3.6))


_HALOES = {"sun": _draw_glory, "hearth": _draw_gloom}
