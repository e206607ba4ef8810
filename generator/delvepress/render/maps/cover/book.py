"""The art of a book's cover, in two colours, and the emblems of its chapters."""

import math
import re
from dataclasses import replace

import shapely
from PIL import ImageColor

from delvepress.dice import Dice
from delvepress.model.scenery import Artwork
from delvepress.model.site import Site
from delvepress.render.maps.canvas import INK, PAPER, Canvas, Drawing
from delvepress.render.maps.cover import parts
from delvepress.render.maps.cover.chimney import draw_chimney
from delvepress.render.maps.cover.doorway import emblems_of
from delvepress.render.maps.cover.plain import draw_plain
from delvepress.render.maps.cover.stones import draw_stones
from delvepress.render.maps.cover.tower import draw_tower
from delvepress.render.maps.cover.turf import draw_turf
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.site.symbols import regular
from delvepress.render.maps.sketch import Sketch

_PAINT = re.compile(r'\b(fill|stroke)="(#[0-9a-f]+)"')
_BACKGROUND = re.compile(r"<rect [^>]*>")
_BEAMS = 44
_VIEWS = {"sun": (draw_tower, draw_plain), "hearth": (draw_chimney, draw_stones, draw_turf)}


def mixed(first: str, second: str, share: float) -> str:
    """The colour that lies a share of the way from one to another."""
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def tinted(drawing: Drawing, dark: str, light: str) -> Drawing:
    """Puts two colours in place of black and white, and their mixtures in place of greys."""

    def repaint(found: re.Match[str]) -> str:
        return f'{found[1]}="{mixed(dark, light, ImageColor.getrgb(found[2])[0] / 255)}"'

    return replace(drawing, markup=_PAINT.sub(repaint, drawing.markup))


def _cut_out(canvas: Canvas) -> Drawing:
    """Its drawing, without the sheet of white behind it."""
    drawing = canvas.drawing()
    return replace(drawing, markup=_BACKGROUND.sub("", drawing.markup, 1))


def arch_art(title: str, art: Artwork, description: str) -> Drawing:
    """Draws a view through an arch, which the title decides."""
    canvas = Canvas(WIDTH, parts.HEIGHT, title=description, description=description)
    stream = Dice(title, "book-cover").stream()
    stream.pick(_VIEWS[art])(canvas.group(), stream)
    parts.draw_frame(canvas, arched=True)
    return canvas.drawing()


def beams(width: float, height: float, centre: Point, ground: str, colour: str) -> Drawing:
    """Draws a whole cover's ground, with beams that spread from one point."""
    canvas = Canvas(math.ceil(width), math.ceil(height), title="", description="")
    sheet, reach, step = shapely.box(0, 0, canvas.width, canvas.height), width + height, math.pi
    wedges = [
        [centre, *(polar(centre, (2 * n + side) * step / _BEAMS, reach) for side in (-0.5, 0.5))]
        for n in range(_BEAMS)
    ]
    canvas.path(Pen().shape(sheet), fill=ground)
    canvas.path(Pen().shape(shapely.union_all(shapely.polygons(wedges)) & sheet), fill=colour)
    return canvas.drawing()


def site_badge(site: Site, taken: list[str], description: str) -> Drawing:
    """Draws a hexagon round one of a site's props: if it can, one that is not yet `taken`."""
    canvas = Canvas(56, 62, title=description, description=description)
    centre, sketch = (28, 31), Sketch()
    canvas.path(Pen().line(regular(centre, 29.5, 6), close=True), stroke=2, fill=PAPER, sharp=True)
    canvas.path(Pen().line(regular(centre, 26, 6), close=True), stroke=0.6, sharp=True)
    if props := emblems_of(site)[:4]:
        prop = min(props, key=taken[-12:].count)
        taken.append(prop)
        sketch.stamp(PROPS[prop], centre, 15.5)
        sketch.paint(canvas)
    else:
        parts.draw_seeker(canvas, (28, 48), 34)
    return _cut_out(canvas)


def maze_badge(description: str) -> Drawing:
    """Draws a labyrinth's emblem: hexagons within each other, each with one gap."""
    canvas = Canvas(56, 62, title=description, description=description)
    centre, walls = (28, 31), Pen()
    canvas.path(Pen().line(regular(centre, 29.5, 6), close=True), stroke=2, fill=PAPER, sharp=True)
    for radius, start in ((23.5, 0), (17.5, 3), (11.5, 5)):
        corners = regular(centre, radius, 6)
        ring = shapely.LineString([corners[(start + n) % 6] for n in range(7)])
        end = ring.interpolate(-6)
        walls.line([*ring.coords[:-1], (end.x, end.y)])
    canvas.path(walls, stroke=1.8, sharp=True)
    canvas.path(Pen().line(regular(centre, 5, 6), close=True), fill=INK)
    return _cut_out(canvas)
