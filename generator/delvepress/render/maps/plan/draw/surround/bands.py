"""The ground just outside a plan's walls, as bands to draw in."""

import shapely

from delvepress.render.maps.outlines import grown, rim
from delvepress.render.maps.pen import Points, Shape
from delvepress.render.maps.plan.draw.geometry import closed
from delvepress.render.maps.plan.draw.outline import Outline


class Surround:
    """The floors' whole mass, and bands round it that keep clear of the entrances."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline
        self.mass = shapely.union(outline.floor, outline.secret_floor.buffer(0.05, quad_segs=1))
        self.stream = outline.plan.known.dice("surround").stream()
        self._coarse = self.mass.simplify(0.6, preserve_topology=False).buffer(0)

    def reach(self, width: float) -> Shape:
        return closed(grown(self._coarse, width), 5).difference(self.outline.approaches)

    def band(self, inner: float, outer: float) -> Shape:
        return self.reach(outer).difference(grown(self._coarse, inner))

    def along(self, distance: float, gap: float) -> tuple[Points, Points]:
        """Points at a distance from the floor, and the way outward at each."""
        points, outward = rim(grown(self._coarse, distance), gap)
        kept = ~shapely.contains_xy(self.outline.approaches, points)
        return points[kept], outward[kept]
