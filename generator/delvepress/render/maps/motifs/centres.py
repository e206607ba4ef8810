"""What stands at the middle of a labyrinth's maps, for each kind of artwork."""

import math
from collections.abc import Callable
from typing import NamedTuple

from delvepress.dice import Stream
from delvepress.model.scenery import Artwork
from delvepress.render.maps.canvas import Group
from delvepress.render.maps.motifs.hearth import FLAME, sketch_hearth
from delvepress.render.maps.motifs.sun import sketch_garden
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.sketch import Sketch


class Centre(NamedTuple):
    sketch: Callable[[Sketch, Point, float, Stream], None]
    draw_sign: Callable[[Group, Point, float], None]  # for the diagram and the legend


def _draw_sun(group: Group, at: Point, reach: float) -> None:
    rays = Pen().circle(*at, reach * 0.48)
    for n in range(12):
        rays.line(
            [polar(at, n * math.tau / 12, reach * share) for share in (0.66, (1, 0.86)[n % 2])]
        )
    group.path(rays, stroke=0.5 + reach / 25)


def _draw_flame(group: Group, at: Point, reach: float) -> None:
    sketch = Sketch()
    sketch.stamp(FLAME, at, reach * 0.95)
    sketch.paint(group)


CENTRES: dict[Artwork, Centre] = {
    "sun": Centre(sketch_garden, _draw_sun),
    "hearth": Centre(sketch_hearth, _draw_flame),
}
