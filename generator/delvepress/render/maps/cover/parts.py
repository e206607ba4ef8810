"""What every cover shares: its frame, sky, sun, clouds and the Seeker."""

import math
from itertools import pairwise

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.motifs.sun import sketch_rays
from delvepress.render.maps.pen import Pen, Point, Shape, noise, polar
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.sketch import Figure, Sketch

HEIGHT = 472  # 125 mm
MIDDLE = WIDTH / 2
PICTURE = shapely.box(0, 0, WIDTH, HEIGHT)
# The sky stops short of the edge, where a viewer's smoothing would let it show through the trim.
_SKY = shapely.box(5, 5, WIDTH - 5, HEIGHT - 5)
_ARCH_STEPS = ((8, 3), (25, 5), (190, 9), (math.inf, 18))  # by half its width

_FACE = Figure("""
    body+ o 0,0 10
    solid+ 7.4,-3 ~5,-6.2 ~1.4,-4.6 1.1,-2 ~1.9,-4.2 ~5,-5.2 ||
    line+ 1.1,-2 ~1,.2 ~2.6,2.2 1.2,2.5 ~.6,3.1 0,3.1 |
    solid+ 0,4.9 ~1,4 ~2.2,5.1 3.4,5 ~1.6,5.9 0,5.7 |; line+ -2.1,5.9 ~0,7.7 2.1,5.9
    line+ -1,8.2 ~0,7.8 1,8.2; line+ 4.2,2.4 ~5.4,4 7,2.2 ||
""")
_AWAKE = Figure("""
    bold+ 2.4,-1.3 ~4.4,-3.5 6.8,-1.3 ||; line+ 2.4,-1.3 ~4.6,.3 6.8,-1.3 ||
    solid+ o 4.5,-1.6 .95 ||; line+ 2.8,-2.7 ~4.4,-4 6.3,-2.7 ||
""")
_ASLEEP = Figure("""
    bold+ 2.4,-1.6 ~4.6,.4 6.8,-1.6 ||; line+ 2.8,-2.4 ~4.4,-3.6 6.3,-2.4 ||
    line+ 3.4,-.9 3.1,0 ||; line+ 4.6,-.6 4.6,.4 ||; line+ 5.8,-.9 6.2,0 ||
""")
_SEEKER = Figure("""
    solid+ -.4,-10 ~2.4,-9.6 2,-6.4 ~3.2,-5.6 4.6,-3.6 6.2,-5 6.8,-4 4.8,-1.6 3.2,-2.6 ~3.2,4 \
        4.2,9 2,9 2.4,10 .6,10 .4,9 -1.2,9 -1.4,10 -3,10 -2.8,8.8 -6.4,7.6 ~-3.6,2 ~-4,-5 \
        -2,-6.6 ~-2.6,-8.6
    body o 6.5,-8 2.9; bold+ 6.5,-4.6 6.5,-6.8; solid+ 6.5,-10 ~8,-7.4 6.5,-7.4 ~5,-7.4
    chalk+ -1.6,-6.2 ~0,-5 1.6,-6; chalk+ -1.6,-3 ~-1.6,3 -3.4,7.4; chalk+ 1,-2 ~.6,3 1.2,7.6
""")


def draw_sun(group: Group, centre: Point, radius: float, stream: Stream, *, night: bool) -> None:
    """Draws the sun with a face of this radius. Its rays reach twice as far."""
    sketch = Sketch()
    sketch_rays(sketch, (0, 0), 60, stream.pick((8, 10, 12)), night=night)
    for part in (_FACE, stream.pick((_AWAKE, _ASLEEP))):
        sketch.stamp(part, (0, 0), 30)
    crescent = shapely.Point(0, 0).buffer(29.4, 8) - shapely.Point(-3, -2.4).buffer(29.4, 8)
    sketch.pen("line", 1).hatch(crescent, -0.7, 1.3)
    sketch.pen("bold", 1).circle(0, 0, 29.6)
    sketch.paint(group.group(shift=centre, scale=radius / 30))


def draw_seeker(group: Group, feet: Point, height: float, *, flip: bool = False) -> None:
    sketch = Sketch()
    sketch.stamp(_SEEKER, (0, -20), 20, flip=flip, halo=True)
    sketch.paint(group.group(shift=feet, scale=height / 40))


def draw_night(group: Group, stream: Stream) -> None:
    group.path(Pen().shape(_SKY), fill=INK)
    for count, size in ((150, 1), (50, 1.9)):
        group.path(Pen().dots(_anywhere(stream, count)), stroke=size, colour=PAPER)
    glints = Pen()
    for at in _anywhere(stream, 16):
        reach = stream.between(4, 9)
        tips = [polar(at, n * math.pi / 4, reach * (1, 0.22)[n % 2]) for n in range(8)]
        glints.line(tips)
    group.path(glints, fill=PAPER)


def draw_sky(group: Group, sun: Point, radius: float, weight: float, stream: Stream) -> None:
    """Draws the sun, by night or by day. The weight is how much of a day sky its beams fill."""
    night = stream.chance(0.55)
    if night:
        draw_night(group, stream)
        draw_beams(group, sun, radius * 1.6, 56, stream.between(0.12, 0.3), PAPER)
    else:
        draw_beams(group, sun, radius * 2.05, stream.pick((72, 112)), weight)
    draw_sun(group, sun, radius, stream, night=night)


def _anywhere(stream: Stream, count: int) -> list[list[float]]:
    points: list[list[float]] = ((noise(stream, count, 2) + 1) / 2 * (WIDTH, HEIGHT)).tolist()
    return points


def draw_beams(
    group: Group, centre: Point, start: float, count: int, share: float, colour: str = INK
) -> None:
    """Draws wedges of light that widen away from a centre."""
    beams, half = [], math.pi / count * share
    for n in range(count):
        angle = (n + 0.5) * math.tau / count
        tip = polar(centre, angle, start * (1, 1.35, 1.12, 1.35)[n % 4])
        beams.append([tip, polar(centre, angle - half, 520), polar(centre, angle + half, 520)])
    group.path(Pen().shape(shapely.multipolygons(beams) & _SKY), fill=colour)


def draw_cloud(group: Group, at: Point, length: float, stream: Stream) -> None:
    """Draws a flat-bottomed bank, ruled on its underside."""
    x, y = at
    count = max(4, round(length / 19))
    puffs = [
        shapely.Point(x + (n / (count - 1) - 0.5) * length, y - swell * 0.3).buffer(swell, 5)
        for n in range(count)
        for swell in [8 + math.sin(math.pi * n / (count - 1)) * stream.between(4, 17)]
    ]
    sill = shapely.LineString([(x - length / 2 - 20, y - 2), (x + length / 2 + 20, y - 2)])
    cloud = shapely.union_all([*puffs, sill.buffer(3, 2)]) & shapely.box(-99, -99, 999, y + 1)
    group.path(Pen().shape(cloud.simplify(0.2)), stroke=1.5, fill=PAPER)
    rules = Pen()
    for row in range(4):
        left, right = (length * stream.between(0.3, 0.5) * (1 - row * 0.2) for _ in range(2))
        rules.line([(x - left, y - 2 - row * 2.6), (x + right, y - 2 - row * 2.6)])
    group.path(rules, stroke=0.7)


def draw_steps(group: Group, head: Point, half: float) -> None:
    """Draws a flight that widens down to the foot of the picture."""
    treads, risers = Pen(), Pen()
    for n, y in enumerate(range(round(head[1]), HEIGHT, 7)):
        left, width = head[0] - half - n * 6, 2 * (half + n * 6)
        treads.box(left, y, width, 7)
        risers.box(left, y + 4.8, width, 2.2)
    group.path(treads, stroke=1, fill=PAPER)
    group.path(risers, fill=INK)


def arch(x: float, foot: float, half: float, height: float, point: float = 0) -> list[Point]:
    """An opening from its left foot to its right: round, or pointed by up to 1."""
    radius = half * (1 + point)
    sweep = math.acos(point / (1 + point))
    spring = foot - height + radius * math.sin(sweep)
    steps = next(count for below, count in _ARCH_STEPS if half < below)
    angles = np.linspace(0, sweep, steps + 1).tolist()
    side = [(half, foot)]
    side += [(half - radius + radius * math.cos(a), spring - radius * math.sin(a)) for a in angles]
    return [(x - dx, y) for dx, y in side] + [(x + dx, y) for dx, y in side[-2::-1]]


def masonry(pen: Pen, box: tuple[float, float, float, float], course: float, stream: Stream) -> Pen:
    left, top, right, bottom = box
    levels = np.linspace(top, bottom, max(1, round((bottom - top) / course)) + 1).tolist()
    for row, (above, below) in enumerate(pairwise(levels)):
        pen.line([(left, below), (right, below)])
        x = left + course * (0.8 + row % 2)
        while x < right - 2:
            pen.line([(x, above), (x, below)])
            x += course * stream.between(1.7, 2.5)
    return pen


def draw_frame(group: Group, *, arched: bool) -> None:
    """Trims the picture, and rules round it."""
    window: Shape = shapely.box(1.5, 1.5, WIDTH - 1.5, HEIGHT - 1.5)
    if arched:
        window = shapely.Polygon(arch(MIDDLE, HEIGHT - 1.5, MIDDLE - 1.5, HEIGHT - 3))
    picture = window.buffer(-9, join_style="mitre")
    group.path(Pen().shape(PICTURE.buffer(2, join_style="mitre") - picture), fill=PAPER)
    group.path(Pen().shape(window), stroke=2.6, sharp=True)
    group.path(Pen().shape(picture), stroke=1.2, sharp=True)
    group.path(Pen().shape(window.buffer(-4.9, join_style="mitre")), stroke=2.2, dash=(0.01, 6))
