"""Labyrinth maps: the full map, and the fog map that players fill in."""

from typing import Literal

from delvepress.model.grid import position
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import PlayerLabyrinth, player_labyrinth
from delvepress.render.maps.canvas import Canvas, Drawing
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen
from delvepress.render.words import Words


def labyrinth_map(
    labyrinth: Labyrinth,
    words: Words,
    *,
    style: Literal["ink", "diagram"] = "ink",
    on_page: bool = False,
) -> Drawing:
    return _grid(player_labyrinth(labyrinth), words, 642)


def fog_map(view: PlayerLabyrinth, words: Words, *, on_page: bool = False) -> Drawing:
    return _grid(view, words, 453)


def _grid(view: PlayerLabyrinth, words: Words, height: int) -> Drawing:
    about = words.say("labyrinth_map.description.player", title=view.title, garden=view.garden)
    canvas = Canvas(453, height, title=view.title, description=about)
    for coordinate, entry in view.entries.items():
        x, y = (16 + 60 * n for n in position(coordinate))
        group = canvas.group("segment", label=coordinate)
        group.path(Pen().box(x, y, 60, 60), stroke=1)
        group.text(str(entry), x + 10, y + 13, Font(11, "bold"))
        canvas.region(coordinate, x, y, 60, 60)
    return canvas.drawing()
