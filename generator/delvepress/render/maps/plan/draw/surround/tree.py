"""The surround of a hollow tree."""

import numpy as np
import shapely

from delvepress.render.maps.canvas import Group
from delvepress.render.maps.outlines import rim
from delvepress.render.maps.pen import Pen, noise
from delvepress.render.maps.plan.draw.geometry import largest
from delvepress.render.maps.plan.draw.surround.bands import Surround


def draw_trunk(group: Group, around: Surround) -> None:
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
