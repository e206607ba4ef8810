"""The outline of each chamber or clearing, on a hexagon of radius 1.

An outline depends on the art key and its anchor alone, so the player's matches the GM's.
"""

import math
from collections.abc import Callable

import numpy as np
import shapely
from shapely import affinity

from delvepress.dice import Stream
from delvepress.model.hexagon import ANCHORS, Anchor, point
from delvepress.render.maps.pen import Shape, noise, polar
from delvepress.render.maps.site.layout import Layout

_REACH = 0.41  # towards a neighbour, which is 1 away


def _disc(x: float, y: float, radius: float) -> Shape:
    return shapely.Point(x, y).buffer(radius, quad_segs=7)


def _box(across: float, down: float, x: float = 0, y: float = 0) -> Shape:
    return shapely.box(x - across, y - down, x + across, y + down)


def _bevelled(across: float, down: float, cut: float) -> Shape:
    return _box(across - cut, down - cut).buffer(cut, join_style="bevel")


# Each takes half a width and half a height. Any apse or wing points east.
PLANS: dict[str, Callable[[float, float], Shape]] = {
    "hall": lambda w, h: _box(w, h * 0.88),
    "octagon": lambda w, h: _bevelled(w * 1.04, h * 1.08, 0.2),
    "cross": lambda w, h: _box(w * 1.06, h * 0.7) | _box(w * 0.72, h * 1.08),
    "rotunda": lambda w, h: _disc(0, 0, 0.375) | _box(w * 0.55, 0.15, w * 0.5),
    "apse": lambda w, h: _box(w * 0.8, h, -w * 0.16) | _disc(w * 1.08 - 0.25, 0, 0.25),
    "vault": lambda w, h: _box(w * 1.06 - 0.3, h - 0.3).buffer(0.3, quad_segs=6),
    "bays": lambda w, h: shapely.union_all(
        [_box(w, h * 0.85), *(_disc(0, side * h * 0.68, 0.16) for side in (-1, 1))]
    ),
    "wing": lambda w, h: _box(w * 0.75, h, -w * 0.2) | _box(w * 0.6, h * 0.62, w * 0.48),
    "ell": lambda w, h: _box(w, h) - _box(w * 0.45, h * 0.5, w, -h),
    "prow": lambda w, h: _box(w * 0.7, h * 0.92, -w * 0.25) | _bevelled(w * 1.05, h * 0.92, 0.22),
    "porch": lambda w, h: _box(w, h * 0.8) | _box(w * 0.45, h * 1.1),
}


def chamber(layout: Layout, anchor: Anchor) -> Shape:
    x, y = point(anchor)
    stream = layout.stream("chamber", anchor)
    # The page is wider than the hexagon, so chambers spread sideways where nothing is in the way.
    spread = 0.0
    if y:
        spread = stream.between(0.05, 0.12)
    if x:
        outward, shift = math.copysign(1, x), spread
    else:
        outward, shift = stream.pick((-1, 1)), 0.0

    if layout.built:
        plan = layout.dice("plans").shuffle(layout.terrain.plans)[ANCHORS.index(anchor)]
        if not x:
            spread *= 0.35
        if plan == "rotunda":  # it does not spread
            shift = 0
        shape = PLANS[plan](0.34 + spread, stream.between(0.33, 0.36))
        return affinity.affine_transform(shape, [outward, 0, 0, 1, x + outward * shift, y])

    shape = _hollow(stream, 0.39 + spread, layout.terrain.lobes)
    if layout.terrain.faceted:
        shape = shapely.Polygon(shapely.get_coordinates(shape)[:-1:3] * 1.03)
    shape = affinity.affine_transform(shape, [outward, 0, 0, 1, x + outward * shift, y])
    shape = _pulled_in(shape, anchor)
    if layout.region:
        shape = affinity.scale(shape, 0.92, 0.92, origin=(x, y))
    return shape


def _hollow(stream: Stream, width: float, lobes: float) -> Shape:
    angles = np.linspace(0, math.tau, 36, endpoint=False)
    radii = 1 + noise(stream, len(angles)) * lobes * 0.2
    for waves in (2, 3, 4, 5, 7):
        height = lobes * stream.between(0.3, 1) * 2 / max(3, waves)
        radii += height * np.sin(waves * angles + stream.between(0, math.tau))
    radii = np.clip(radii, 0.78, 1.14)
    return shapely.Polygon(np.c_[np.cos(angles) * width, np.sin(angles) * 0.38] * radii[:, None])


def _pulled_in(shape: Shape, anchor: Anchor) -> Shape:
    """Keeps ground between a hollow and wherever a neighbour might be."""
    centre = np.array(point(anchor))
    offsets = shapely.get_coordinates(shape) - centre
    for side in range(6):
        towards = np.array(polar((0, 0), (side + 0.5) * math.tau / 6, 1))
        if np.hypot(*(centre + towards)) < 1.01:
            offsets /= np.maximum(1, offsets @ towards / _REACH)[:, None]
    return shapely.Polygon(offsets + centre)
