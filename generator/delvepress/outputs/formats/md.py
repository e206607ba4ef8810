"""The key, in Markdown."""

from delvepress.model.labyrinth import Dungeon
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.markdown import key_markdown


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    key = key_markdown(dungeon, renderer.templates, map_suffix=options.map_suffix)
    return {"key.md": key.encode()}
