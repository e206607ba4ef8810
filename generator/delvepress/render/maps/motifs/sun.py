"""The sun, and the Garden round it."""

import math

from delvepress.dice import Stream
from delvepress.render.maps.pen import Point, polar
from delvepress.render.maps.sketch import Figure, Sketch

_SPEAR = Figure("body -1,-4.4 0,-10 1,-4.4; solid 0,-4.4 0,-9.4 .8,-4.4")
_FLAME = "-.9,-4.4 ~-1.4,-6 ~.4,-7.2 -.1,-9.2 ~1.6,-7.4 ~.3,-5.8 .9,-4.4"
_PALE_FLAME, _DARK_FLAME = Figure(f"body {_FLAME}"), Figure(f"solid {_FLAME}")
_BUSH = Figure("""
    shade 0,-9 ~6,-12 7.8,-4.5 ~13.4,0 7.8,4.5 ~6,12 0,9 |
    line -4,1 ~-3,5 1,4; line 0,-4 ~4,-4 4,0
""")
_FACE = Figure("""
    body+ o 0,0 10
    line+ 7,-3.4 ~4,-6 ~1,-4 1.6,2.2 0,2.8 |; bold+ 2.8,-1.8 ~4.6,-.4 6.4,-1.8 ||
    bold+ -2.8,5.2 ~0,6.8 2.8,5.2
""")


def sketch_garden(sketch: Sketch, centre: Point, radius: float, stream: Stream) -> None:
    """Sketches trees and flowers between four walks, and the sun where they meet."""
    sketch.pen("floor").circle(*centre, radius)
    for quarter in range(4):
        for n in range(-2, 3):
            at = polar(centre, (quarter + 0.5 + n * 0.155) * math.pi / 2, radius * 0.83)
            if n % 2:
                sketch.pen("dot").dots([at])
            else:
                sketch.stamp(_BUSH, at, radius * 0.135, stream.between(0, math.tau))
    sketch_rays(sketch, centre, radius * 0.7, 8, night=False)
    sketch.stamp(_FACE, centre, radius * 0.39)


def sketch_rays(sketch: Sketch, centre: Point, reach: float, count: int, *, night: bool) -> None:
    """Sketches straight rays and flames by turns."""
    for n in range(count):
        sketch.stamp(_SPEAR, centre, reach * 1.04, n * math.tau / count)
        sketch.stamp(
            _PALE_FLAME if night else _DARK_FLAME, centre, reach, (n + 0.5) * math.tau / count
        )
