"""How large each room's numbered symbol is, and where it stands."""

import shapely

from delvepress.render.maps.pen import Point
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished
from delvepress.render.maps.site.chart import Spot
from delvepress.render.maps.site.symbols import reach

_CLEARANCE = 1.5  # px, so that white shows between a symbol and the wall


def symbol_zoom(spot: Spot, scale: float) -> float:
    """Symbols follow the plan's scale only so far as their numbers stay legible."""
    least = 0.78 if len(spot.label) == 1 else 0.92
    return least if spot.nested else min(max(scale * 0.68, least), 1)


def symbol_centre(room: Furnished, spot: Spot, scale: float, zoom: float) -> Point:
    """The place kept for its number, moved in from the wall if its symbol is too large for that."""
    floor, kept = room.chamber.floor, shapely.Point(room.number_at)
    radius = (reach(spot, zoom) + _CLEARANCE) / scale
    if floor.boundary.distance(kept) >= radius:
        return room.number_at
    inner = floor.buffer(-radius, quad_segs=2)
    if inner.is_empty:
        inner = shapely.get_point(shapely.maximum_inscribed_circle(floor, 0.5), 0)
    x, y = shapely.shortest_line(inner, kept).coords[0]
    return x, y
