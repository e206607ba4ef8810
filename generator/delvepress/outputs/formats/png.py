"""The same maps as `svg`, as pictures."""

from delvepress.model.labyrinth import Dungeon
from delvepress.outputs.formats.svg import maps
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.png import to_png


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    drawings = maps(dungeon, options, renderer)
    return {f"{name}.png": to_png(drawing, renderer.templates) for name, drawing in drawings}
