"""A site on one sheet, to fold in eight."""

from delvepress.model.site import Site
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer


def files(site: Site, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    return {"pocket.pdf": renderer.press.pocket(site, options.paper, options.style(site))}
