"""A labyrinth as one web page that plays it."""

from delvepress.model.labyrinth import Labyrinth
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.play import play_page


def files(book: Labyrinth, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    return {"play.html": play_page(book, renderer.templates)}
