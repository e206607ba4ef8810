"""The raw dice of a labyrinth's Segments, on one page."""

from delvepress.model.labyrinth import Labyrinth
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer


def files(book: Labyrinth, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    return {"dice.pdf": renderer.press.dice(book, options.paper)}
