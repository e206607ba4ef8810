"""Cover art, drawn from the art key alone."""

from delvepress.model.player import PlayerLabyrinth
from delvepress.render.maps.canvas import Canvas, Drawing
from delvepress.render.maps.pen import Pen
from delvepress.render.words import Words


def cover_art(view: PlayerLabyrinth, words: Words) -> Drawing:
    about = words.say("labyrinth_map.description.cover", title=view.title)
    canvas = Canvas(453, 472, title=view.title, description=about)
    for radius in range(40, 220, 25):
        canvas.path(Pen().circle(226, 236, radius), stroke=6)
    return canvas.drawing()
