"""The fog map: 49 empty rooms to write in, alike but for their entry numbers."""

import math

import shapely

from delvepress.dice import Dice
from delvepress.model.grid import GARDEN
from delvepress.model.player import PlayerLabyrinth
from delvepress.render.maps.canvas import INK, PAPER, WASH, Group
from delvepress.render.maps.labyrinth.cells import Grid
from delvepress.render.maps.labyrinth.marks import write_centred
from delvepress.render.maps.labyrinth.rock import along, draw_hatching
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.motifs.centres import CENTRES
from delvepress.render.maps.pen import Pen, polar
from delvepress.render.maps.sketch import Sketch

_SIDE = 60.6
FOG_GRID = Grid(20, 20, _SIDE, _SIDE)
_SPAN = 7 * _SIDE
_DOOR = 5  # half its width
_NUMBER = Font(11, "bold")


def draw_fog(sheet: Group, view: PlayerLabyrinth) -> None:
    grid, stream = FOG_GRID, Dice(view.art_key, "fog").stream()
    outer = shapely.box(grid.left, grid.top, grid.left + _SPAN, grid.top + _SPAN)
    band = outer.buffer(3, join_style="mitre").exterior
    sheet.path(Pen().shape(band), stroke=3, colour=WASH)
    draw_hatching(sheet, along(band, 6.4, stream), stream, 6.8)
    sheet.path(Pen().shape(outer), fill=PAPER)
    _draw_walls(sheet)
    sheet.path(Pen().shape(outer), stroke=1.9, sharp=True)
    sketch = Sketch()
    CENTRES[view.art].sketch(sketch, grid.centre(GARDEN), 28.5, stream)
    sketch.paint(sheet)
    for coordinate, entry in view.entries.items():
        (x, y, *_), text = grid.box(coordinate), str(entry)
        if coordinate == GARDEN:
            sheet.path(Pen().circle(x + 10.4, y + 11.6, 6.8), stroke=0.7, fill=PAPER)
            font = _NUMBER.fitted(text, 11.5)
            write_centred(sheet, text, (x + 10.4, y + 11.6), font, classes="entry")
        else:
            font = _NUMBER.fitted(text, 30)
            sheet.text(text, x + 7.5, y + 15, font, anchor="start", classes="entry")


def _draw_walls(sheet: Group) -> None:
    """Draws each long wall as one dashed line, whose gaps are its seven doorways."""
    first, last = FOG_GRID.left, FOG_GRID.left + _SPAN
    lines = [first + n * _SIDE for n in range(1, 7)]
    walls = Pen().strokes([(first, at, last, at) for at in lines])
    walls.strokes([(at, first, at, last) for at in lines])
    sheet.path(walls, stroke=0.6, dash=(0.01, 2))
    for weight, colour, door in ((3.6, INK, _DOOR), (2.3, WASH, _DOOR + 0.9)):
        dash = (_SIDE - 2 * door, 2 * door)
        stubs = (_SIDE / 2 - door, 2 * door, *dash * 7)
        sheet.path(walls, stroke=weight, colour=colour, dash=stubs, sharp=True)
    piers, crossings = Pen(), [(x, y) for x in lines for y in lines]
    for crossing in crossings:
        piers.line([polar(crossing, n * math.pi / 2, 6.6) for n in range(4)], close=True)
    sheet.path(piers, stroke=0.7, fill=PAPER, sharp=True)
    sheet.path(Pen().dots(crossings), stroke=2.6)
