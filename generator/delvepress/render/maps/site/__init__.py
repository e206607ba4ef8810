"""Site maps: the rules' symbols and lines, alone or over a drawing of the place."""

from typing import Literal

from delvepress.model.player import PlayerSite
from delvepress.model.site import Site
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.site.chart import gm_chart, player_chart
from delvepress.render.maps.site.sheet import draw_sheet
from delvepress.render.words import Words

Style = Literal["ink", "diagram"]


def site_map(site: Site, words: Words, *, style: Style = "ink", on_page: bool = False) -> Drawing:
    """With `on_page`, it has no title and is to be printed at 120 by 88 mm."""
    return draw_sheet(gm_chart(site), words, inked=style == "ink", on_page=on_page)


def player_site_map(
    view: PlayerSite, words: Words, *, style: Style = "ink", on_page: bool = False
) -> Drawing:
    return draw_sheet(player_chart(view), words, inked=style == "ink", on_page=on_page)
