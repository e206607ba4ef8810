"""What lies outside the walls. It is how each setting is told from the others at a glance."""

import math
from collections.abc import Callable

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.model.scenery import Setting
from delvepress.render.maps.canvas import INK, PAPER, SHADOW, WASH, Group
from delvepress.render.maps.outlines import grown, outline_points, rim
from delvepress.render.maps.pen import Pen, Points, Shape, noise, scatter
from delvepress.render.maps.plan.draw.outline import WALL, Outline, largest

_NEIGHBOURS = [(row, column) for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]


class Surround:
    """The floors' whole mass, and bands round it that keep clear of the entrances."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.mass = shapely.union(outline.floor, outline.secret_floor.buffer(0.05, quad_segs=1))
        self.stream = outline.plan.known.dice("surround").stream()
        self._coarse = self.mass.simplify(0.6, preserve_topology=False).buffer(0)

    def reach(self, width: float) -> Shape:
        return grown(self._coarse, width).difference(self.outline.approaches)

    def band(self, inner: float, outer: float) -> Shape:
        return self.reach(outer).difference(grown(self._coarse, inner))

    def along(self, distance: float, gap: float) -> tuple[Points, Points]:
        """Points at a distance from the floor, and the way outward at each."""
        points, outward = rim(grown(self._coarse, distance), gap)
        kept = ~shapely.contains_xy(self.outline.approaches, points)
        return points[kept], outward[kept]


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


def lumps(pen: Pen, centres: Points, radii: Points, stream: Stream, sides: int = 6) -> Pen:
    """Uneven stones."""
    turns = np.arange(sides) * math.tau / sides + noise(stream, len(centres), 1) * 3
    turns += noise(stream, len(centres), sides) * 0.3
    reach = radii[:, None] * (1 + noise(stream, len(centres), sides) * 0.22)
    corners = centres[:, None] + np.dstack([np.cos(turns), np.sin(turns)]) * reach[..., None]
    for stone in corners.tolist():
        pen.line(stone, close=True)
    return pen


def scallops(pen: Pen, shape: Shape, gap: float, stream: Stream) -> Pen:
    """A shape's outline as a row of leafy bulges."""
    for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(shape))):
        count = max(4, round(ring.length / gap))
        steps = (np.arange(count) + noise(stream, count) * 0.25) / count % 1
        points = shapely.get_coordinates(
            shapely.line_interpolate_point(ring, steps, normalized=True)
        )
        joints = np.vstack([points, points[:1]])
        chords = np.diff(joints, axis=0)
        pulls = points + chords / 2 + chords[:, ::-1] * (0.62, -0.62)
        pen.arcs(joints.tolist(), pulls.tolist())
    return pen


def _masonry(group: Group, around: Surround) -> None:
    group.path(Pen().shape(around.reach(8.2)), fill=WASH)
    group.path(_hatching(around.band(-1.5, 10), around.stream, 7.4, 1.75), stroke=0.48)


def _cave(group: Group, around: Surround) -> None:
    """Boulders packed in dark earth, thinning to gravel."""
    stream = around.stream
    group.path(Pen().shape(around.reach(6.6)), fill="#8f8f8f")
    grit = np.vstack([scatter(around.band(6, end), gap, stream, 0.5) for end, gap in _GRAVEL])
    group.path(Pen().dots(grit), stroke=0.7)
    for distance, gap, radius in ((9, 8.5, 2.1), (3.9, 6.4, 3.7)):
        points, outward = around.along(distance, gap)
        sizes = noise(stream, len(points))
        points = points + outward * sizes[:, None] + noise(stream, len(points), 2) * 0.7
        stones = lumps(Pen(), points, radius * (1 + 0.3 * sizes), stream)
        group.path(stones, stroke=0.55, fill=PAPER)


_GRAVEL = ((10.5, 3.2), (14, 5))


def _ice(group: Group, around: Surround) -> None:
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


def _timber(group: Group, around: Surround) -> None:
    """Three courses of planks, with the ends of the posts that carry them."""
    courses = [around.mass.buffer(WALL + 2.3 * n, join_style="mitre") for n in (1, 2, 3)]
    approaches = around.outline.approaches
    group.path(Pen().shape(courses[-1].difference(approaches)), stroke=0.8, fill=WASH, sharp=True)
    for index, course in enumerate(courses[:-1]):
        group.path(Pen().shape(course.boundary.difference(approaches)), stroke=0.35, sharp=True)
        joints = course.buffer(1.15, join_style="mitre").boundary.difference(approaches)
        group.path(Pen().shape(joints), stroke=2.3, dash=(0.35, 17 + 6 * index), sharp=True)


def tufts(pen: Pen, points: Points) -> Pen:
    for x, y in points.tolist():
        pen.line([(x - 1.3, y - 1.6), (x - 0.4, y)]).line([(x + 0.1, y - 2.3), (x + 0.2, y)])
        pen.line([(x + 1.6, y - 1.5), (x + 0.8, y)])
    return pen


def _tree(group: Group, around: Surround) -> None:
    """A trunk sawn through: rings of grain round the hollows, and bark."""
    approaches = around.outline.approaches
    filled = shapely.polygons(shapely.get_exterior_ring(shapely.get_parts(around.reach(44))))
    trunk = shapely.union_all(filled).buffer(-32, quad_segs=5).union(around.reach(9))
    points, outward = rim(shapely.Polygon(largest(trunk).exterior), 3.2)
    ridges = 3.6 + noise(around.stream, len(points), 1) * 1.1
    ridges[::3] -= 1.5
    bark = shapely.polygons(points + outward * ridges).buffer(0).difference(approaches)
    wood = trunk.difference(approaches).simplify(0.25)
    group.path(Pen().shape(bark), stroke=0.7, fill="#777")
    furrows = np.hstack([points, points + outward * ridges])[::3]
    group.path(Pen().strokes(furrows[~shapely.contains_xy(approaches, furrows[:, :2])]), stroke=0.7)
    group.path(Pen().shape(wood), fill="#efefef")
    rings, ring = [], around.mass.simplify(0.5).buffer(7, quad_segs=4).buffer(-5, quad_segs=4)
    for step in (2.6, 2.1, 2.5, 2.9, 3.3, 3.8, 4.2, 4.6):
        ring = ring.simplify(0.2, preserve_topology=False).buffer(step, quad_segs=4)
        rings += list(shapely.get_parts(ring.boundary))
    grain = shapely.multilinestrings(rings).intersection(wood)
    group.path(Pen().shape(grain), stroke=0.36, colour="#333")
    group.path(Pen().shape(trunk.boundary.difference(approaches).simplify(0.25)), stroke=1.3)


def _forest(group: Group, around: Surround) -> None:
    for distance, gap in ((10, 12), (4, 10)):
        points, _ = around.along(distance, gap)
        crowns = Pen()
        for crown in shapely.buffer(shapely.points(points), 4.8, quad_segs=2):
            scallops(crowns, crown, 4.6, around.stream)
        group.path(crowns, stroke=0.5, fill=SHADOW if distance > 5 else PAPER)


def _waterside(group: Group, around: Surround) -> None:
    group.path(Pen().shape(around.reach(9)), fill=WASH)
    for distance, dash in ((5.5, (16, 3)), (9, (9, 4)), (13, (4, 6))):
        group.path(Pen().shape(around.reach(distance).boundary), stroke=0.4, dash=dash)
    if around.outline.plan.known.setting == "marsh":
        reeds = outline_points(around.reach(8), 11)
        group.path(tufts(Pen(), reeds + noise(around.stream, len(reeds), 2) * 2), stroke=0.55)


_SURROUNDS: dict[Setting, Callable[[Group, Surround], None]] = {
    "masonry": _masonry,
    "cave": _cave,
    "ice": _ice,
    "timber": _timber,
    "tree": _tree,
    "forest": _forest,
    "marsh": _waterside,
    "coast": _waterside,
    "mountain": _cave,
    "waste": _masonry,
}


def draw_surround(group: Group, around: Surround) -> None:
    """A hedge has none: its leaves are its walls."""
    if draw := _SURROUNDS.get(around.outline.plan.known.setting):
        draw(group, around)


def draw_walls(group: Group, around: Surround) -> None:
    outline = around.outline
    known, walls = outline.plan.known, Pen().shape(outline.walls)
    if known.setting == "hedge":
        _draw_hedges(group, around)
        return
    group.path(walls, stroke=WALL, sharp=known.built or known.setting == "ice")
    if known.setting == "timber":
        posts = Pen()
        line = around.mass.buffer(WALL + 0.6, join_style="mitre").boundary
        for x, y in _post_holes(line.difference(outline.approaches.buffer(4))):
            posts.box(x - 2.4, y - 2.4, 4.8, 4.8)
        group.path(posts, stroke=1, fill=PAPER, sharp=True)


def _post_holes(walls: Shape) -> list[tuple[float, float]]:
    """At corners and every few cells between, never close together."""
    corners = shapely.get_coordinates(walls.simplify(1.5))
    between = shapely.get_coordinates(shapely.segmentize(walls.simplify(1.5), 36))
    posts: dict[tuple[int, int], tuple[float, float]] = {}
    for x, y in (*corners.tolist(), *between.tolist()):
        column, row = int(x // 7), int(y // 7)
        if not any((column + a, row + b) in posts for a, b in (*_NEIGHBOURS, (0, 0))):
            posts[column, row] = x, y
    return list(posts.values())


def _draw_hedges(group: Group, around: Surround) -> None:
    outline, stream = around.outline, around.stream
    paths = shapely.union(outline.floor, outline.secret_floor.difference(grown(outline.floor, 4)))
    hedge = around.reach(10).difference(paths.buffer(1.1, join_style="mitre"))
    group.path(scallops(Pen(), hedge, 4.4, stream), stroke=1, fill="#b9b9b9")
    leaves = Pen()
    sprigs = scatter(hedge.buffer(-1.2, quad_segs=1), 5.2, stream)
    for (x, y), turn in zip(sprigs.tolist(), noise(stream, len(sprigs)) * math.pi, strict=True):
        dx, dy = 1.3 * math.cos(turn), 1.3 * math.sin(turn)
        leaves.arcs([(x - dx, y - dy), (x + dx, y + dy)], [(x - 1.6 * dy, y + 1.6 * dx)])
    group.path(leaves, stroke=0.5, colour=INK)
