"""Takes a site or its player's view, and gives its map: symbols and lines, over the terrain.

The package `plan` draws that style. It uses the symbols here, and so is imported late.
"""

from collections.abc import Callable

from delvepress.errors import warn
from delvepress.model.labyrinth import Dungeon
from delvepress.model.player import PlayerSite
from delvepress.model.site import Site
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.site.chart import gm_chart, player_chart
from delvepress.render.maps.site.sheet import draw_sheet
from delvepress.render.maps.style import NoPlanError, Style
from delvepress.render.origin import seed_command
from delvepress.render.words import Words

__all__ = ["Style", "plan_of", "player_site_map", "site_map"]


def site_map(
    site: Site,
    words: Words,
    *,
    style: Style = "ink",
    on_page: bool = False,
    within: Dungeon | None = None,
) -> Drawing:
    """Draws the GM's map. With `on_page`, it has no title and is printed 120 to 128 mm wide.

    An inner site has no rebuild command of its own, and prints that of the dungeon it is `within`.
    """
    from delvepress.render.maps.plan import gm_plan

    dungeon = within or site
    rebuild = seed_command(dungeon, words) if dungeon.origin else ""
    if plan := plan_of(site, style, lambda: gm_plan(site, words, on_page=on_page, rebuild=rebuild)):
        return plan
    inked = style != "diagram"
    return draw_sheet(gm_chart(site), words, inked=inked, on_page=on_page, rebuild=rebuild)


def player_site_map(
    view: PlayerSite, words: Words, *, style: Style = "ink", on_page: bool = False
) -> Drawing:
    from delvepress.render.maps.plan import player_plan

    if plan := plan_of(view, style, lambda: player_plan(view, words, on_page=on_page)):
        return plan
    return draw_sheet(player_chart(view), words, inked=style != "diagram", on_page=on_page)


def plan_of(site: Site | PlayerSite, style: Style, draw: Callable[[], Drawing]) -> Drawing | None:
    """Draws a floor plan, if that is the style and the site can have one."""
    if style != "plan" or site.scale != "place":
        return None
    try:
        return draw()
    except NoPlanError as error:
        warn(f"The map of “{site.title}” is drawn in the style 'ink': {error}")
        return None
