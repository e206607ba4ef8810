"""Takes a site or its player's view, and gives its map: symbols and lines, over the terrain."""

from delvepress.model.labyrinth import Dungeon
from delvepress.model.player import PlayerSite
from delvepress.model.site import Site
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.sheet import Style
from delvepress.render.maps.site.chart import gm_chart, player_chart
from delvepress.render.maps.site.sheet import draw_sheet
from delvepress.render.origin import seed_command
from delvepress.render.words import Words

__all__ = ["Style", "player_site_map", "site_map"]


def site_map(
    site: Site,
    words: Words,
    *,
    style: Style = "ink",
    on_page: bool = False,
    within: Dungeon | None = None,
) -> Drawing:
    """Draws the GM's map. With `on_page`, it has no title and is printed at 120 by 88 mm.

    An inner site has no rebuild command of its own, and prints that of the dungeon it is `within`.
    """
    dungeon = within or site
    rebuild = seed_command(dungeon, words) if dungeon.origin else ""
    return draw_sheet(gm_chart(site), words, inked=style == "ink", on_page=on_page, rebuild=rebuild)


def player_site_map(
    view: PlayerSite, words: Words, *, style: Style = "ink", on_page: bool = False
) -> Drawing:
    return draw_sheet(player_chart(view), words, inked=style == "ink", on_page=on_page)
