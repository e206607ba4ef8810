"""Surrounds of masonry, rock and ice."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import MIST, PAPER, SHADOW, WASH, Group
from delvepress.render.maps.pen import Pen, Shape, noise, scatter
from delvepress.render.maps.plan.draw.marks import lumps
from delvepress.render.maps.plan.draw.surround.bands import Surround

_NEIGHBOURS = [(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]
_GRAVEL = ((10.5, 3.2), (14, 5))


def draw_hatching(group: Group, around: Surround) -> None:
    group.path(Pen().shape(around.reach(6.4)), fill=WASH)
    group.path(_hatching(around.band(-1.5, 10), around.stream, 7.4, 1.75), stroke=0.48)


def _hatching(region: Shape, stream: Stream, size: float, gap: float) -> Pen:
    """Bundles of parallel strokes, each cut off where it meets the next."""
    left, top, right, bottom = region.bounds
    x, y = np.meshgrid(
        np.arange(left - size, right + 2 * size, size),
        np.arange(top - size, bottom + 2 * size, size * 0.9),
    )
    x[1::2] += size / 2
    seeds = np.dstack([x, y]) + noise(stream, *x.shape, 2) * size * 0.24
    shapely.prepare(region)
    rows, columns = np.nonzero(shapely.contains_xy(region, *seeds[1:-1, 1:-1].transpose(2, 0, 1)))
    rows, columns = rows + 1, columns + 1
    centres = seeds[rows, columns]
    # Three directions in turn, so that no two neighbours agree.
    angles = (columns + 2 * (rows % 2)) % 3 * math.pi / 3 + noise(stream, len(rows)) * 0.38 + 0.25
    ahead = np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    offsets = np.arange(-2, 3)[None, :, None] * gap * ahead[..., ::-1] * (1, -1)
    low, high = np.full(offsets.shape[:2], -size), np.full(offsets.shape[:2], size)
    for row, column in _NEIGHBOURS:
        towards = (seeds[rows + row, columns + column] - centres)[:, None]
        rate = (ahead * towards).sum(axis=2) + 1e-9
        limit = ((towards**2).sum(axis=2) * 0.49 - (offsets * towards).sum(axis=2)) / rate
        high = np.where(rate > 0, np.minimum(high, limit), high)
        low = np.where(rate < 0, np.maximum(low, limit), low)
    starts = centres[:, None] + offsets
    ends = np.dstack([starts + ahead * low[..., None], starts + ahead * high[..., None]])
    return Pen().strokes(ends[high - low > size * 0.36])


def draw_boulders(group: Group, around: Surround) -> None:
    """Boulders packed in dark earth, thinning to gravel."""
    stream = around.stream
    group.path(Pen().shape(around.reach(6.6)), fill="#777")
    grit = np.vstack([scatter(around.band(6, end), gap, stream, 0.5) for end, gap in _GRAVEL])
    group.path(Pen().dots(grit), stroke=0.7)
    for distance, gap, radius in ((9, 8.5, 2.1), (3.9, 6.4, 3.7)):
        points, outward = around.along(distance, gap)
        sizes = noise(stream, len(points))
        points = points + outward * sizes[:, None] + noise(stream, len(points), 2) * 0.7
        radii = radius * (1 + 0.3 * sizes)
        # Neighbours go in separate paths, so that one hides the other's edge.
        for first, fill in enumerate((SHADOW, WASH, MIST)):
            stones = lumps(Pen(), points[first::3], radii[first::3], stream)
            group.path(stones, stroke=0.55, fill=fill)


def draw_splinters(group: Group, around: Surround) -> None:
    """Splinters, some clear and some clouded."""
    stream = around.stream
    inner, _ = around.along(0.5, 10)
    points, outward = around.along(8.5, 8)
    tips = points + outward * (noise(stream, len(points), 1) * 3.6 + 0.5)
    facets = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints([*inner, *tips])))
    corners = shapely.get_coordinates(facets).reshape(-1, 4, 2)
    longest = np.hypot(*np.diff(corners, axis=1).T).max(axis=0)
    corners = corners[
        (longest < 19) & shapely.contains_xy(around.band(0, 8.2), corners[:, :3].mean(1))
    ]
    pens = Pen(), Pen(), Pen()
    for facet, tone in zip(corners.tolist(), noise(stream, len(corners)), strict=True):
        pens[int(tone > -0.1) + int(tone > 0.6)].line(facet[:3], close=True)
    for pen, fill in zip(pens, (PAPER, WASH, "#b4b4b4"), strict=True):
        group.path(pen, stroke=0.4, fill=fill)
