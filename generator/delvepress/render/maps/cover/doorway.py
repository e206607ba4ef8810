"""The picture on a site's cover: the way in, between emblems of what its locations hold."""

import math
from itertools import pairwise, zip_longest

import shapely

from delvepress.dice import Dice, Stream
from delvepress.model.scenery import Prop
from delvepress.model.site import Site
from delvepress.render.maps.canvas import INK, PAPER, Canvas, Drawing, Group
from delvepress.render.maps.cover import night, parts
from delvepress.render.maps.pen import Pen, Point, polar, wobble
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.site.symbols import regular
from delvepress.render.maps.sketch import Sketch

# A doorway is drawn 100 high, with the middle of its sill at the origin, and then scaled.
_OPENING = (23, 74)  # half its width, and its height
# Seen from above, these say little when they stand alone.
_DULL = ("benches", "table", "desk", "rug", "rubble", "rails", "bridge", "stream", "pool", "sand")


def doorway_art(site: Site, height: int, description: str) -> Drawing:
    """Draws a band as wide as a page, and of any height from 50 to 300 px."""
    canvas = Canvas(WIDTH, height, title=description, description=description)
    stream = Dice(site.art_key, "cover").stream()
    sill = (parts.MIDDLE, height - 4 - height * 0.09)
    tall = min(sill[1] - 9, 185)
    _SKIES[site.art](canvas, sill, tall, stream, site.scale == "region")
    if site.scale == "region":
        _draw_hills(canvas, sill, tall, stream)
    _draw_ground(canvas, sill, height, stream)
    if site.scale == "place":
        is_ship = any(location.shape == "deck" for location in site.locations)
        draw = _draw_hull if is_ship else _DOORWAYS.get(site.setting, _draw_cave)
        draw(canvas.group(shift=sill, scale=tall / 100), stream)
    parts.draw_seeker(canvas, (sill[0] - tall * 0.02, sill[1] + 2), tall * 0.42)
    _draw_emblems(canvas, emblems_of(site), sill, tall)
    picture = shapely.box(5.5, 5.5, WIDTH - 5.5, height - 5.5)
    canvas.path(Pen().shape(shapely.box(-2, -2, WIDTH + 2, height + 2) - picture), fill=PAPER)
    canvas.path(Pen().box(1.3, 1.3, WIDTH - 2.6, height - 2.6), stroke=2.6, sharp=True)
    canvas.path(Pen().shape(picture), stroke=1, sharp=True)
    return canvas.drawing()


def emblems_of(site: Site) -> list[Prop]:
    """Each location's first prop, then each one's second, without repeats and the dull last."""
    ranks = zip_longest(*(location.props for location in site.locations))
    props = dict.fromkeys(prop for rank in ranks for prop in rank if prop)
    return sorted(props, key=lambda prop: prop in _DULL)


def _draw_emblems(group: Group, props: list[Prop], sill: Point, tall: float) -> None:
    """Hangs hexagons on chains at both sides: three in a low picture, and two in a tall one."""
    pairs = min(len(props) // 2, 3 if tall < 105 else 2)
    inner, outer = max(tall * 0.56, 40), parts.MIDDLE - 12
    step = (outer - inner) / max(pairs, 2)
    radius = min(step * 0.56, tall * 0.42, 34)
    sway = min(max(sill[1] - 14 - 2 * radius, 0) / 2, radius * 0.75)
    sketch, chains, rims, faces = Sketch(), Pen(), Pen(), Pen()
    for n, prop in enumerate(props[: 2 * pairs]):
        side, place = (-1, 1)[n % 2], n // 2
        x = sill[0] + side * (inner + step * (place + 0.5))
        y = sill[1] / 2 + sway * (-1, 1)[place % 2]
        chains.line([(x, 0), (x, y)])
        rims.line(regular((x, y), radius, 6), close=True)
        faces.line(regular((x, y), radius - 3.4, 6), close=True)
        sketch.stamp(PROPS[prop], (x, y), radius * 0.53)
    group.path(chains, stroke=6, colour=PAPER)
    group.path(chains, stroke=2.8, dash=(2, 3.6))
    group.path(rims, stroke=7, colour=PAPER, sharp=True)
    group.path(rims, stroke=2.2, fill=PAPER, sharp=True)
    group.path(faces, stroke=0.6, sharp=True)
    sketch.paint(group, radius / 30)


def _draw_ground(group: Group, sill: Point, height: int, stream: Stream) -> None:
    """Draws dark ground, and a pale road that widens towards the reader."""
    x, y = sill
    edge = wobble([(0, y), (WIDTH, y)], stream, 1.6, 14)
    group.path(Pen().line([*edge, (WIDTH, height), (0, height)], close=True), fill=INK)
    half = height * 0.15
    road = [(x - half, y - 2), (x + half, y - 2), (x + half * 2, height), (x - half * 2, height)]
    group.path(Pen().line(road, close=True), fill=PAPER)
    group.path(Pen().hatch(shapely.Polygon(road), 0, 3.6), stroke=0.6)


def _draw_day(group: Group, sill: Point, tall: float, stream: Stream, doorless: bool) -> None:
    x, y = sill
    parts.draw_beams(group, (x, y - tall * 0.35), tall * 0.3, 132, 0.2)
    if doorless:
        parts.draw_sun(group, (x, y - tall * 0.62), tall * 0.2, stream, night=False)


def _draw_night(group: Group, sill: Point, tall: float, stream: Stream, doorless: bool) -> None:
    (x, y), way = sill, stream.pick((-1, 1))
    moon = x, y - tall * 0.6
    night.draw_sky(group, moon, y, stream, dark=0.75)
    night.draw_moon(group, moon, tall * (0.34 if doorless else 0.66), stream)  # a door's halo
    for aside, share in ((-way * tall * 0.85, 0.95), (way * 205, 0.8), (-way * 195, 0.6)):
        night.draw_tree(group, (x + aside, y), tall * share, stream.between(-0.15, 0.15), stream)
    if doorless:
        night.draw_rooks(group, moon, tall * 0.36, 5, stream)


def _draw_hills(group: Group, sill: Point, tall: float, stream: Stream) -> None:
    """Draws what a region has in place of a door."""
    x, y = sill
    for rise, gap in ((0.42, 3.4), (0.2, 1.9)):
        ridge = [
            (at, y - tall * rise * stream.between(0.35, 1) * min(1, 0.25 + abs(at - x) / 130))
            for at in range(-10, WIDTH + 30, 27)
        ]
        hills = shapely.Polygon([(-10, y + 3), *ridge, (WIDTH + 30, y + 3)])
        group.path(Pen().shape(hills), stroke=1.3, fill=PAPER)
        group.path(Pen().hatch(hills, -0.9, gap), stroke=0.5)


def _draw_arch(group: Group, stream: Stream) -> None:
    half, height = _OPENING
    point = stream.pick((0, 0.5))
    wall = shapely.box(-46, -88, 46, 0)
    merlons = [shapely.box(x, -99, x + 14, -87) for x in (-46, -20, 6, 32)]
    group.path(Pen().shape(shapely.union_all([wall, *merlons])), stroke=1.5, fill=PAPER)
    group.path(parts.masonry(Pen(), (-46, -88, 46, 0), 8, stream), stroke=0.5)
    inner = shapely.LineString(parts.arch(0, 0, half, height - 4, point))
    outer = shapely.LineString(parts.arch(0, 0, half + 11, height + 8, point))
    stones = Pen()
    for ends in pairwise(n / 15 for n in range(16)):
        edges = [(inner, ends), (outer, ends[::-1])]
        corners = [line.interpolate(at, normalized=True) for line, both in edges for at in both]
        stones.line([(corner.x, corner.y) for corner in corners], close=True)
    group.path(Pen().line(inner.coords, close=True), fill=INK)
    group.path(stones, stroke=1.1, fill=PAPER)


def _draw_timber(group: Group, stream: Stream) -> None:
    half, height = _OPENING
    front = shapely.Polygon([(-42, 0), (-42, -64), (0, -95), (42, -64), (42, 0)])
    group.path(Pen().shape(front), stroke=1.3, fill=PAPER)
    group.path(Pen().hatch(front, stream.pick((0, math.pi / 2)), 5.5), stroke=0.5)
    group.path(Pen().box(-half, 12 - height, 2 * half, height - 12), fill=INK)
    beams = Pen().line([(-50, -59), (0, -96), (50, -59)]).line([(-34, -64), (34, -64)])
    for x in (-half - 2, half + 2):
        beams.line([(x, 0), (x, -64)]).line([(x, -48), (x * 0.45, -63)])
    group.path(beams, stroke=7.5, sharp=True)
    group.path(beams, stroke=5, colour=PAPER, sharp=True)


def _draw_hull(group: Group, stream: Stream) -> None:
    """Draws a beached ship from astern, with a hole in her planks."""
    mast = Pen().line([(2, -70), (6, -101)]).line([(-20, -94), (30, -88)])
    group.path(Pen().line([(-40, -72), (6, -100), (40, -72)]), stroke=0.7)
    group.path(mast, stroke=5, sharp=True)
    group.path(mast, stroke=2.6, colour=PAPER, sharp=True)
    side = [(28, 0), (42, -14), (49, -34), (48, -54), (42, -76), (20, -81)]
    hull = shapely.Polygon([*side, *((-x, y) for x, y in reversed(side))])
    group.path(Pen().shape(hull), stroke=1.6, fill=PAPER)
    group.path(Pen().hatch(hull, 0, 5.5), stroke=0.5)
    windows = Pen()
    for x in range(-32, 32, 14):
        windows.box(x, -73, 8, 8)
    group.path(windows, fill=INK)
    hole = Pen()
    for y in range(-55, 0, 5):
        left, right = (stream.between(14, 22) + (y + 55) / 9 for _ in range(2))
        hole.box(-left, y, left + right, 5.4)
    group.path(hole, fill=INK)


def _around(reach: float, count: int) -> list[Point]:
    """Points on an upright half oval about the opening."""
    points = (polar((0, 0), -math.pi * (n + 0.5) / count, reach) for n in range(count))
    return [(x, y * 2.15) for x, y in points]


def _draw_cave(group: Group, stream: Stream) -> None:
    group.path(Pen().line([(40, 0), *_around(40, 9), (-40, 0)], close=True), fill=INK)
    for reach, count in ((41, 11), (31, 9)):
        for centre in _around(reach, count):
            radii = [stream.between(8.5, 13) for _ in range(6)]
            turn = stream.between(0, 1)
            corners = [polar(centre, turn + n * math.tau / 6, r) for n, r in enumerate(radii)]
            rock = shapely.Polygon(corners) & shapely.box(-99, -120, 99, 2)
            group.path(Pen().shape(rock), stroke=1.2, fill=PAPER)
            shade = rock - shapely.transform(rock, lambda points: points - (3.5, 4))
            group.path(Pen().hatch(shade, -0.9, 1.5), stroke=0.5)


def _draw_leaves(group: Group, stream: Stream) -> None:
    group.path(Pen().line([(40, 0), *_around(40, 9), (-40, 0)], close=True), fill=INK)
    for reach, count in ((43, 36), (35, 30), (27, 24)):
        leaves, veins = Pen(), Pen()
        for stalk in _around(reach, count):
            angle = stream.between(0, math.tau)
            tips = [polar(stalk, angle + n * math.pi / 2, 8) for n in range(4)]
            leaves.arcs([tips[0], tips[2], tips[0]], [tips[1], tips[3]])
            veins.line([tips[0], stalk])
        group.path(leaves, stroke=0.9, fill=PAPER)
        group.path(veins, stroke=0.5)


_SKIES = {"sun": _draw_day, "hearth": _draw_night}
_DOORWAYS = {
    "masonry": _draw_arch,
    "timber": _draw_timber,
    "tree": _draw_leaves,
    "hedge": _draw_leaves,
    "forest": _draw_leaves,
}
