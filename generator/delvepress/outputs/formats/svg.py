"""Every map of a dungeon, for the GM and for the players."""

from collections.abc import Iterator

from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import player_labyrinth, player_site
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.labyrinth import fog_map, labyrinth_map
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.markdown import map_name


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    return {f"{name}.svg": m.svg().encode() for name, m in maps(dungeon, options, renderer)}


def maps(
    dungeon: Dungeon, options: RenderOptions, renderer: Renderer
) -> Iterator[tuple[str, Drawing]]:
    """Draws each map, and gives it with its file's name, less the suffix."""
    words, style = renderer.templates.words, options.style(dungeon)
    if isinstance(dungeon, Labyrinth):
        yield "map", labyrinth_map(dungeon, words, style=style)
        yield "player/map", fog_map(player_labyrinth(dungeon), words)
    for site in dungeon.sites():
        name = map_name(site.address)
        yield name, site_map(site, words, style=style, within=dungeon)
        # That an inner site exists is a secret, so the GM keeps its player's map until then.
        for_players = f"{name}-player" if site.address else "player/map"
        yield for_players, player_site_map(player_site(site), words, style=style)
