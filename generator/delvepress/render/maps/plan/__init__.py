"""Floor plans to scale: a site or its player's view in, a `Drawing` out.

`layout` decides where rooms and passages lie, in whole cells, and `draw` makes the picture. Each
function here raises `NoPlanError` for a site whose paths cannot be dug without crossing.
"""

from delvepress.collector import collector_paused
from delvepress.model.player import PlayerSite
from delvepress.model.site import Site
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.plan.draw.arranging import TALL, WIDE
from delvepress.render.maps.plan.draw.pocket import draw_small
from delvepress.render.maps.plan.draw.sheet import draw_sheet
from delvepress.render.maps.plan.layout import gm_layout, player_layout
from delvepress.render.maps.site.chart import gm_chart, player_chart
from delvepress.render.words import Words

__all__ = ["gm_plan", "player_plan", "small_plan"]


@collector_paused()
def gm_plan(site: Site, words: Words, *, on_page: bool = False, rebuild: str = "") -> Drawing:
    """Draws the GM's plan. With `on_page`, it has no title."""
    height = _height(site.edition, on_page)
    plan, chart = gm_layout(site), gm_chart(site)
    return draw_sheet(plan, chart, words, height, on_page=on_page, rebuild=rebuild)


@collector_paused()
def player_plan(view: PlayerSite, words: Words, *, on_page: bool = False) -> Drawing:
    height = _height(view.format, on_page)
    return draw_sheet(player_layout(view), player_chart(view), words, height, on_page=on_page)


def small_plan(site: Site, width: int, height: int, description: str) -> Drawing:
    """Draws the GM's plan for a pocket zine."""
    return draw_small(gm_layout(site), gm_chart(site), width, height, description)


def _height(edition: int, on_page: bool) -> int:
    """A first-edition page has only the space that an `ink` map takes."""
    return WIDE if on_page and edition < 2 else TALL
