"""Takes a Biome's motif, and gives its chambers' architecture, floor, furniture and emblem."""

from functools import cache

from delvepress.model.scenery import Motif
from delvepress.render.maps.canvas import Canvas, Drawing
from delvepress.render.maps.motifs.emblem import EMBLEM_RADIUS, sketch_emblem
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.sketch import Sketch

_SIDE = 45  # 12 mm


@cache
def biome_emblem(motif: Motif) -> Drawing:
    """Draws an emblem. It has no words of its own: whatever shows it names the Biome."""
    canvas = Canvas(_SIDE, _SIDE, title="", description="")
    middle = _SIDE / 2
    group = canvas.group(shift=(middle, middle), scale=middle / EMBLEM_RADIUS / 1.14)
    sketch = Sketch()
    wall = sketch_emblem(sketch, motif, (0, 0))
    sketch.paint(group)
    group.path(Pen().shape(wall), stroke=1.3)
    return canvas.drawing()
