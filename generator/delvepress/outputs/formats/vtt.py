"""Each site's floor plan for a virtual tabletop, with its walls and doors."""

from delvepress.errors import warn
from delvepress.model.labyrinth import Dungeon
from delvepress.model.site import Site
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.maps.style import NoPlanError
from delvepress.render.markdown import map_name
from delvepress.render.vtt import Tabletop, as_json


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    made: dict[str, bytes] = {}
    skipped = "Skipped the format 'vtt' for"
    if not (sites := list(dungeon.sites())):
        warn(f"{skipped} “{dungeon.title}”: only sites have floor plans, and it holds none.")
    for site in sites:
        if site.scale == "region":
            warn(f"{skipped} the region “{site.title}”: only a place has a floor plan.")
            continue
        try:
            made |= _site_files(site)
        except NoPlanError as error:
            warn(f"{skipped} “{site.title}”: {error}")
    return made


def _site_files(site: Site) -> dict[str, bytes]:
    # Foundry's importer cuts a file's name at its first dot.
    name = map_name(site.address).replace(".", "-")
    table = Tabletop(site)
    scene, picture = table.scene(), table.png(table.seen)
    picture_name = f"{name}-{table.size[0]}x{table.size[1]}.png"
    made = {
        f"vtt/{name}.dd2vtt": as_json(scene, picture),
        f"vtt/{name}-roll20.json": as_json(scene),
        f"vtt/{picture_name}": picture,
    }
    if table.revealed:
        made[f"vtt/secrets/{picture_name}"] = table.png(table.revealed)
    return made
