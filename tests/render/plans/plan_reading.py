"""Reads a site's graph back out of walls, by flood fill."""

from itertools import combinations

import shapely

from delvepress.render.maps.plan.draw.geometry import CELL, WALL

SEAL = 0.02  # closes the hairline gaps that rounding leaves, in cells


def regions(lines):
    """The enclosed spaces among some lines, in cells."""
    walls = shapely.union_all(shapely.buffer(list(lines), SEAL, quad_segs=1))
    outside = shapely.box(*walls.buffer(1, quad_segs=1).bounds)
    spaces = shapely.get_parts(outside.difference(walls))
    return [space for space in spaces if not space.intersects(outside.exterior)]


def flood(lines, rooms):
    """Each pair of rooms that water could pass between without entering a third.

    `rooms` are floors by anchor. Fails if a room leaks to the outside, or passages meet.
    """
    spaces = regions(lines)
    cores = {at: floor.representative_point() for at, floor in rooms.items()}
    wet = [space for space in spaces if any(space.contains(core) for core in cores.values())]
    for anchor, core in cores.items():
        assert any(space.contains(core) for space in wet), f"{anchor} is open to the outside"
    stops = {at: floor.buffer(WALL / CELL, join_style="mitre") for at, floor in rooms.items()}
    between = shapely.union_all(wet).difference(shapely.union_all(list(stops.values())))
    joined = []
    for passage in shapely.get_parts(between):
        ends = sorted(at for at, stop in stops.items() if passage.dwithin(stop, 1e-6))
        assert len(ends) < 3, f"passages meet between {ends}"
        joined += combinations(ends, 2)
    return sorted(joined)


def lines_of(site, kinds):
    anchors = {at.number: at.anchor for at in site.locations}
    paths = (path for path in site.paths if path.type in kinds)
    return sorted(tuple(sorted((anchors[path.start], anchors[path.end]))) for path in paths)


def in_cells(shape, frame):
    return shapely.transform(shape, lambda points: points / CELL - (frame.left, frame.top))


def polyline(points):
    return shapely.LineString([(point["x"], point["y"]) for point in points])
