"""A motif's emblem: one of its chambers in little, so that it also keys the map."""

from collections.abc import Iterator

import numpy as np
import shapely

from delvepress.dice import Dice
from delvepress.model.scenery import Motif
from delvepress.render.maps.motifs.furnish import furnish
from delvepress.render.maps.motifs.plans import PLANS
from delvepress.render.maps.motifs.room import Room
from delvepress.render.maps.pen import Point, Shape
from delvepress.render.maps.sketch import Sketch

EMBLEM_RADIUS = 17


class _Showroom(Room):
    """A room that holds its centrepiece alone, large and in the middle."""

    def centrepiece(self) -> tuple[Point, float]:
        return self.centre, self.radius * 0.69

    def spaces(self, count: int, least: float, most: float) -> Iterator[tuple[Point, float]]:
        return iter(())


def sketch_emblem(sketch: Sketch, motif: Motif, centre: Point) -> Shape:
    """Sketches an emblem, and returns its wall, which goes over the sketch."""
    stream = Dice("emblem", motif).stream()
    floor = shapely.Polygon(np.array(PLANS[motif](stream)) * EMBLEM_RADIUS + centre)
    furnish(motif, _Showroom(sketch, stream, floor, centre, EMBLEM_RADIUS, 0))
    return floor
