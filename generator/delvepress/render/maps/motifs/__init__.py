"""What each Biome's motif looks like."""

from delvepress.model.scenery import Motif
from delvepress.render.maps.canvas import Canvas, Drawing
from delvepress.render.maps.pen import Pen


def biome_emblem(motif: Motif) -> Drawing:
    canvas = Canvas(45, 45, title=motif, description=motif)
    canvas.path(Pen().circle(22.5, 22.5, 20), stroke=1)
    return canvas.drawing()
