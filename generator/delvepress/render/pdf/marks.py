"""The map's own symbols, drawn again for the key, the pocket zine and an anthology's cover."""

import math
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, pairwise

from delvepress.dice import Dice
from delvepress.model.site import LOCATION_TYPES, PathType, Site
from delvepress.render.maps.canvas import INK, PAPER, Canvas, Drawing, Group
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.plan import small_plan
from delvepress.render.maps.site import Style, plan_of
from delvepress.render.maps.site.chart import Spot, gm_chart
from delvepress.render.maps.site.ground import FIELD, HEIGHT
from delvepress.render.maps.site.scene import arrange
from delvepress.render.maps.site.symbols import (
    draw_line,
    draw_symbol,
    number_font,
    outline,
    reach,
    regular,
)

_RAYS = 180
_WAYS: tuple[PathType, ...] = ("normal", "normal", "normal", "blocked", "hidden")
_SYMBOL = 34  # px
_KEY_ZOOM = 0.93  # its number is then 9 pt
_POCKET_ZOOM = 1.45  # a panel shows the map at little over half size


def _number(group: Group, spot: Spot, centre: Point, zoom: float) -> None:
    font = number_font(spot, zoom)
    group.text(spot.label, centre[0], centre[1] + font.size * 0.3, font)


@lru_cache(maxsize=128)
def symbol(spot: Spot, description: str) -> Drawing:
    canvas = Canvas(_SYMBOL, _SYMBOL, title=description, description=description)
    zoom = _KEY_ZOOM if spot.label else 0.7
    scale = min(1, _SYMBOL / 2 / reach(spot, zoom))
    group = canvas.group(shift=(_SYMBOL / 2, _SYMBOL / 2), scale=scale)
    draw_symbol(group, spot, (0, 0), zoom)
    _number(canvas, spot, (_SYMBOL / 2, _SYMBOL / 2), zoom)
    return canvas.drawing()


@lru_cache(maxsize=16)
def line(kind: PathType, description: str) -> Drawing:
    canvas = Canvas(24, 10, title=description, description=description)
    draw_line(canvas, kind, (1.5, 5), (22.6, 5), 1.2)
    return canvas.drawing()


def pocket_map(site: Site, description: str, style: Style) -> Drawing:
    """Draws a site with larger symbols, and no names or legend, which would be too small."""
    if plan := plan_of(site, style, lambda: small_plan(site, FIELD, HEIGHT, description)):
        return plan
    nameless = tuple(replace(location, name="") for location in site.locations)
    chart = gm_chart(replace(site, locations=nameless))
    scene = arrange(chart, style != "diagram")
    canvas = Canvas(FIELD, HEIGHT, title=description, description=description)
    canvas.add(scene.art)
    for link in chart.links:
        ends = scene.centres[link.start.anchor], scene.centres[link.end.anchor]
        draw_line(canvas, link.type, *ends, 1.5 * _POCKET_ZOOM)
    for spot in chart.spots:
        draw_symbol(canvas, spot, scene.centres[spot.anchor], _POCKET_ZOOM)
        _number(canvas, spot, scene.centres[spot.anchor], _POCKET_ZOOM)
    canvas.path(Pen().box(1, 1, FIELD - 2, HEIGHT - 2), stroke=2, sharp=True)
    return canvas.drawing()


def hexagons(title: str, description: str) -> Drawing:
    """Draws an anthology's cover: a honeycomb of small sites, which its title decides."""
    width, height, radius = 453, 472, 49
    canvas = Canvas(width, height, title=description, description=description)
    stream = Dice(title, "anthology-cover").stream()
    across = radius * math.sqrt(3)
    cells = [
        (width / 2 + across * (column + row / 2), height / 2 + radius * 1.5 * row)
        for row in range(-2, 3)
        for column in range(-2, 3)
        if abs(column + row) <= 2
    ]
    rays = Pen()
    for n, radii in zip(range(_RAYS), cycle([(60, 212), (60, 224)])):
        rays.line([polar((width / 2, height / 2), n * math.tau / _RAYS, end) for end in radii])
    canvas.path(rays, stroke=0.9)
    for cell in cells:
        canvas.path(Pen().line(regular(cell, radius, 6), close=True), stroke=3, fill=PAPER)
    for cell in cells:
        corners = regular(cell, radius * 0.62, 6)
        start, count = stream.roll(6), 2 + stream.roll(3)
        stops = [cell, *(corners[(start + n) % 6] for n in range(count))]
        for ends in (*pairwise(stops), (cell, stops[-1])):
            draw_line(canvas, stream.pick(_WAYS), *ends, 1)
        for stop, fill in zip(stops, [INK, *[PAPER] * count], strict=True):
            shape = outline(Pen(), stream.pick(LOCATION_TYPES), stop, 6.5)
            canvas.path(shape, stroke=1.3, fill=fill)
    return canvas.drawing()
