"""Paints lakes, pools and streams."""

from delvepress.dice import Stream
from delvepress.render.maps.canvas import WATER, Group
from delvepress.render.maps.pen import Pen, Shape, scatter
from delvepress.render.maps.plan.draw.geometry import inset


def draw_water(group: Group, water: Shape, built: bool, stream: Stream) -> None:
    group.path(Pen().shape(water), stroke=0.8, fill=WATER, sharp=built)
    group.path(Pen().shape(inset(water, 2).simplify(0.15)), stroke=0.3, colour="#555")
    waves = Pen()
    for x, y in scatter(inset(water, 5), 11.5, stream).tolist():
        waves.arcs([(x - 3, y), (x, y), (x + 3, y)], [(x - 1.5, y + 1.7), (x + 1.5, y + 1.7)])
    group.path(waves, stroke=0.42)
