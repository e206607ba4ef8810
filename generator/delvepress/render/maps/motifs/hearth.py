"""A fire, and the safe ground round it."""

import math

from delvepress.dice import Stream
from delvepress.render.maps.pen import Point, polar
from delvepress.render.maps.sketch import Figure, Sketch

FLAME = Figure("""
    solid+ 0,8 ~-8.4,7 ~-6.6,-.6 -5.4,-4.6 ~-4.2,-1.6 -3,-1.4 ~-4,-6 .8,-10.6 ~-.4,-6.4 2.6,-3.6 \
        ~3.8,-4.6 3.8,-6.4 ~7,-2 ~7.6,7
    white+ 0,7 ~-4.6,6 -3.2,1 -1.4,2.4 ~-2.4,-1.4 -.2,-4 ~.4,-1 ~4.6,2 ~3,6.6
""")
_LOGS = Figure("body++ -8.6,7 8,10 8.6,7.8 -8,4.8; body+++ 8.6,7 -8,10 -8.6,7.8 8,4.8")
_KERB = Figure("shade -9,-6 -2,-9 8,-7 10,3 4,8 -8,7")


def sketch_hearth(sketch: Sketch, centre: Point, radius: float, stream: Stream) -> None:
    """Sketches a fire in a ring of stones, with the dark beyond, and four lit ways through it."""
    x, y = centre
    sketch.pen("floor").circle(x, y, radius)
    for n in range(64):  # the edge of the firelight, broken by the four ways
        if 2 <= n % 16 <= 14:
            angle, inner = n * math.tau / 64, (0.76, 0.86)[n % 2]
            base = [polar(centre, angle + aside, radius) for aside in (-0.055, 0.055)]
            sketch.pen("solid").line([*base, polar(centre, angle, radius * inner)])
    for n in range(14):
        at = polar(centre, n * math.tau / 14, radius * 0.57)
        sketch.stamp(_KERB, at, radius * 0.105, stream.between(0, math.tau))
    for figure in (FLAME, _LOGS):
        sketch.stamp(figure, (x, y - radius * 0.02), radius * 0.37)
