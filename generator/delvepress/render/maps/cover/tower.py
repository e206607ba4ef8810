"""A tower of storeys that were never meant for each other."""

from collections.abc import Callable
from dataclasses import dataclass

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.cover import parts
from delvepress.render.maps.pen import Pen, Point
from delvepress.render.maps.sketch import Figure, Sketch

_ROOFS = (
    Figure("""
        body 0,-15 ~2.6,-5 11.6,0 0,0 |; solid 0,-15 ~2.6,-5 11.6,0 5,0 ~1,-5
        line 0,-15 ~-1,-5 -5,0; line 0,-15 0,0; bold 0,-15 0,-21; body 0,-21 6,-19.6 0,-18
    """),
    Figure("""
        body 0,-17 ~1,-12 ~13,-8 8,0 0,0 |; solid 0,-17 ~1,-12 ~13,-8 8,0 4,0 ~7,-8 ~.4,-12
        line 0,-17 ~-.4,-12 ~-7,-8 -4,0; line 0,-17 0,0; body+ o 0,-18.4 1.6
    """),
)


@dataclass(frozen=True)
class Storey:
    x: float
    foot: float
    half: float
    height: float

    @property
    def box(self) -> tuple[float, float, float, float]:
        return self.x - self.half, self.foot - self.height, self.x + self.half, self.foot

    def bays(self, width: float) -> tuple[list[float], float]:
        """The middle of each bay, and their width."""
        count = max(1, round(2 * self.half / width))
        width = 2 * self.half / count
        return [self.x - self.half + (n + 0.5) * width for n in range(count)], width


def draw_tower(group: Group, stream: Stream) -> None:
    side = stream.pick((-1, 1))
    parts.draw_sky(group, (parts.MIDDLE + side * 108, stream.between(150, 170)), 36, 0.16, stream)
    parts.draw_cloud(group, (parts.MIDDLE - side * 150, stream.between(190, 230)), 110, stream)
    parts.draw_cloud(group, (parts.MIDDLE + side * 150, stream.between(290, 320)), 130, stream)
    styles = [_arcade, _timbers, _colonnade, _lancets, _roundels]
    order = [_keep, *(styles.pop(stream.roll(len(styles)) - 1) for _ in range(5))]
    storeys, x, foot = [], parts.MIDDLE - side * 16, 428.0
    for n in range(6):
        half = 98 - n * 13.5 + stream.between(-4, 4)
        if order[n] is _timbers:  # it overhangs
            half += 9
        storeys.append(Storey(x, foot, half, 63 - n * 4.8 + stream.between(-3, 3)))
        x, foot = x + stream.between(-9, 9) - side * 2, foot - storeys[-1].height
    for n, way in stream.pick((((1, side), (2, -side), (4, -side)), ((1, -side), (3, -side)))):
        _draw_turret(group, storeys[n], way, stream)
    _draw_roof(group, (storeys[-1].x, foot - 2), storeys[-1].half, stream)
    for storey, style in reversed(list(zip(storeys, order, strict=True))):
        _draw_storey(group, storey, style, stream)
    _draw_foot(group, storeys[0], stream)


def _draw_storey(
    group: Group, storey: Storey, style: Callable[[Group, Storey, Stream], None], stream: Stream
) -> None:
    left, top, right, foot = storey.box
    outline = Pen().box(left, top, right - left, storey.height)
    group.path(outline, stroke=4.5, colour=PAPER, fill=PAPER, sharp=True)
    style(group, storey, stream)
    shade = shapely.box(right - storey.half * 0.4, top, right, foot) | shapely.box(
        left, top, right, top + 9
    )
    group.path(Pen().hatch(shade, -1, 2.5), stroke=0.6)
    group.path(outline, stroke=1.5, sharp=True)
    ledge = Pen().line([(left - 6, top), (right + 6, top)])
    group.path(Pen().box(left - 6, top - 2, right - left + 12, 5), stroke=1.2, fill=PAPER)
    if style in (_keep, _lancets):
        merlons = Pen()
        for x in Storey(storey.x, foot, storey.half + 8, 0).bays(15)[0]:
            merlons.box(x - 4.5, top - 9, 9, 7)
        group.path(merlons, stroke=1.2, fill=PAPER)
    else:
        group.group(shift=(0, 4.6)).path(ledge, stroke=3, dash=(2.6, 3), sharp=True)


def _keep(group: Group, storey: Storey, stream: Stream) -> None:
    group.path(parts.masonry(Pen(), storey.box, 8, stream), stroke=0.7)
    x, foot = storey.x, storey.foot
    group.path(Pen().line(parts.arch(x, foot, 25, 53)), stroke=1.2, fill=PAPER)
    group.path(Pen().line(parts.arch(x, foot, 21.5, 49.5)), stroke=7, dash=(0.9, 6), sharp=True)
    dark = Pen().line(parts.arch(x, foot, 18, 46))
    for side in (-1, 1):
        dark.line(parts.arch(x + side * storey.half * 0.62, foot - 22, 3.5, 24))
    group.path(dark, fill=INK)


def _arcade(group: Group, storey: Storey, stream: Stream) -> None:
    middles, width = storey.bays(stream.between(22, 30))
    dark, rings = Pen(), Pen()
    for x in middles:
        dark.line(parts.arch(x, storey.foot, width * 0.3, storey.height - 15))
        rings.line(parts.arch(x, storey.foot, width * 0.43, storey.height - 15 + width * 0.13))
    group.path(dark, fill=INK)
    group.path(rings, stroke=0.8)


def _timbers(group: Group, storey: Storey, stream: Stream) -> None:
    left, top, right, foot = storey.box
    (middles, width), rail = storey.bays(20), foot - storey.height * 0.42
    beams, panes, bars = Pen().line([(left, rail), (right, rail)]), Pen(), Pen()
    first = stream.roll(2)
    for n, x in enumerate(middles):
        one, other = x - width / 2, x + width / 2
        beams.line([(one, top), (one, foot), (other, rail)]).line([(one, rail), (other, foot)])
        if (n + first) % 2:
            panes.box(x - 6, top + 10, 12, rail - top - 14)
            bars.line([(x, top + 10), (x, rail - 4)])
            bars.line([(x - 6, (top + rail) / 2 + 3), (x + 6, (top + rail) / 2 + 3)])
        else:
            beams.line([(one, rail), (other, top)])
    group.path(beams, stroke=2.4)
    group.path(panes, fill=INK)
    group.path(bars, stroke=1, colour=PAPER)


def _colonnade(group: Group, storey: Storey, stream: Stream) -> None:
    left, top, right, foot = storey.box
    group.path(Pen().box(left, top + 7, right - left, storey.height - 7), fill=INK)
    columns, flutes = Pen(), Pen()
    for x in Storey(storey.x, foot, storey.half + 4, 0).bays(stream.between(17, 22))[0]:
        columns.box(x - 3.6, top + 10, 7.2, storey.height - 10)
        columns.box(x - 6, top + 8, 12, 4).box(x - 5.5, foot - 7, 11, 7)
        flutes.strokes([(x + aside, top + 14, x + aside, foot - 9) for aside in (0, 2)])
    group.path(columns, fill=PAPER)
    group.path(flutes, stroke=0.6)


def _lancets(group: Group, storey: Storey, stream: Stream) -> None:
    group.path(parts.masonry(Pen(), storey.box, 6, stream), stroke=0.5)
    dark, tracery, sill = Pen(), Pen(), storey.foot - 11
    for x in storey.bays(30)[0]:
        dark.line(parts.arch(x, sill, 8, storey.height - 20, 1), close=True)
        fork = storey.foot - storey.height + 25
        tracery.line([(x, sill), (x, fork), (x - 5, fork - 7)]).line([(x, fork), (x + 5, fork - 7)])
    group.path(dark, stroke=2, colour=PAPER, fill=INK)
    group.path(tracery, stroke=1, colour=PAPER)


def _roundels(group: Group, storey: Storey, stream: Stream) -> None:
    middles, width = storey.bays(stream.between(36, 44))
    y, radius = storey.foot - storey.height / 2 + 2, min(width, storey.height - 10) * 0.38
    rims, panes, petals = Pen(), Pen(), Pen()
    for x in middles:
        rims.circle(x, y, radius + 3)
        panes.circle(x, y, radius)
        petals.circle(x, y, radius * 0.58)
    group.path(rims, stroke=0.9)
    group.path(panes, fill=INK)
    dash = (radius * 0.58 * 0.0785 * 1.6, radius * 0.58 * 0.0785 * 8.4)  # eight spokes
    group.path(petals, stroke=radius * 0.84, colour=PAPER, dash=dash, sharp=True)
    group.path(Pen().dots([(x, y) for x in middles]), stroke=radius * 0.5, colour=PAPER)


def _draw_turret(group: Group, storey: Storey, way: int, stream: Stream) -> None:
    """Draws a turret that hangs from a storey's side on a corbel."""
    half, height = stream.between(11, 15), stream.between(38, 58)
    wall = storey.x + way * storey.half
    x, foot = wall + way * (half + 9), storey.foot - 30
    bracket = [(wall, foot + 28), (wall, foot), (x + way * half, foot), (x + way * half, foot + 4)]
    body = Pen().line(bracket, close=True).box(x - half, foot - height, 2 * half, height)
    group.path(body, stroke=4, colour=PAPER)
    group.path(body, stroke=1.2, fill=PAPER)
    shade = Pen().hatch(shapely.box(x + half * 0.4, foot - height, x + half, foot), -1, 2.5)
    group.path(shade.hatch(shapely.Polygon(bracket), 0, 3.4), stroke=0.7)
    group.path(Pen().line(parts.arch(x - 1, foot - height * 0.3, 4, height * 0.48)), fill=INK)
    _draw_roof(group, (x, foot - height), half + 1, stream)


def _draw_roof(group: Group, eaves: Point, half: float, stream: Stream) -> None:
    sketch = Sketch()
    sketch.stamp(stream.pick(_ROOFS), (0, 0), half / 1.7, halo=True)
    sketch.paint(group.group(shift=eaves, scale=1.7))


def _draw_foot(group: Group, keep: Storey, stream: Stream) -> None:
    for side in (-1, 1):
        parts.draw_cloud(group, (keep.x + side * stream.between(150, 175), 420), 130, stream)
        parts.draw_cloud(group, (keep.x + side * stream.between(85, 105), 442), 120, stream)
        parts.draw_cloud(group, (keep.x + side * stream.between(130, 150), 464), 200, stream)
    parts.draw_steps(group, (keep.x, keep.foot), 24)
    parts.draw_seeker(group, (keep.x - 2, keep.foot + 25), 38)
