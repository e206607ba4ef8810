"""Paints lakes, pools and streams."""

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import PAPER, WATER, Group
from delvepress.render.maps.pen import Pen, Shape, scatter
from delvepress.render.maps.plan.draw.geometry import inset


def draw_water(group: Group, water: Shape, floor: Shape, stream: Stream, *, kerbed: bool) -> None:
    """A line follows each bank: a kerb outside it, or else a ripple inside. A wall has neither."""
    banks = inset(floor, 1)
    if kerbed:
        kerb = inset(water, -1.8).intersection(floor)
        group.path(Pen().shape(kerb), stroke=0.45, fill=PAPER, sharp=True)
    group.path(Pen().shape(water), stroke=0.8, fill=WATER, sharp=kerbed)
    if not kerbed:
        shore = water.boundary.intersection(banks).simplify(0.3).buffer(2, quad_segs=2)
        group.path(Pen().shape(shore.boundary.intersection(water)), stroke=0.3, colour="#555")
    group.path(waves(water, stream), stroke=0.42)


def waves(water: Shape, stream: Stream) -> Pen:
    """Closer together in narrow water, so that it always has some."""
    pen, broad = Pen(), water.area > 9 * water.length
    open_water = inset(water, 3.6)
    places = scatter(open_water, 13 if broad else 8.5, stream, 0.16)
    if 0 < open_water.area < open_water.length:  # a drain, with room for one row
        left, top, right, bottom = open_water.bounds
        places = np.linspace((left, top), (right, bottom), int(open_water.length / 26) + 3)[1:-1]
        places = places[shapely.contains_xy(inset(water, 3), places)]
    for x, y in places.tolist():
        pen.arcs([(x - 3, y), (x, y), (x + 3, y)], [(x - 1.5, y + 1.7), (x + 1.5, y + 1.7)])
    return pen
