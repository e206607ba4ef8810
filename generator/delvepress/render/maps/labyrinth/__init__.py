"""Labyrinth maps: the full map, and the fog map that players fill in."""

from typing import Literal

from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import PlayerLabyrinth
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.labyrinth.cells import GRID, cells_of
from delvepress.render.maps.labyrinth.diagram import draw_diagram
from delvepress.render.maps.labyrinth.fog import FOG_GRID, draw_fog
from delvepress.render.maps.labyrinth.ink import draw_ink
from delvepress.render.maps.labyrinth.legend import draw_legend
from delvepress.render.maps.labyrinth.marks import number_font
from delvepress.render.maps.labyrinth.sheet import WIDTH, open_sheet
from delvepress.render.words import Words

_HEIGHT = 642  # 170 mm


def labyrinth_map(
    labyrinth: Labyrinth,
    words: Words,
    *,
    style: Literal["ink", "diagram"] = "ink",
    on_page: bool = False,
) -> Drawing:
    """With `on_page`, it has no title and is to be printed at 120 by 170 mm."""
    title, inked = labyrinth.title, style == "ink"
    subtitle = words.say("labyrinth_map.subtitle", world=labyrinth.world)
    about = words.say("labyrinth_map.description.gm", title=title, garden=labyrinth.garden.name)
    canvas, sheet = open_sheet(GRID, _HEIGHT, title, subtitle, about, on_page=on_page)
    if inked:
        draw_ink(sheet, cells_of(labyrinth), labyrinth.art_key, number_font(on_page))
    else:
        draw_diagram(sheet, cells_of(labyrinth), number_font(on_page))
    draw_legend(sheet, labyrinth, words, inked=inked, on_page=on_page)
    return canvas.drawing()


def fog_map(view: PlayerLabyrinth, words: Words, *, on_page: bool = False) -> Drawing:
    """With `on_page`, it has no title and is to be printed at 120 by 120 mm."""
    subtitle = words.say("labyrinth_map.players", garden=view.garden)
    about = words.say("labyrinth_map.description.player", title=view.title, garden=view.garden)
    canvas, sheet = open_sheet(FOG_GRID, WIDTH, view.title, subtitle, about, on_page=on_page)
    draw_fog(sheet, view)
    return canvas.drawing()
