"""The drawing of the place itself, beneath the props and the rules' marks."""

from collections.abc import Callable
from functools import lru_cache

from delvepress.dice import Stream
from delvepress.model.scenery import Setting
from delvepress.render.maps.canvas import Group
from delvepress.render.maps.site.chart import Layout
from delvepress.render.maps.site.ground import Ground, survey
from delvepress.render.maps.site.terrain import (
    gardens,
    heights,
    ice,
    settlements,
    timber,
    trunk,
    underground,
    waters,
    woods,
)
from delvepress.render.maps.site.terrain.floors import draw_arrows

Painter = Callable[[Group, Ground, Stream], None]

# As a place, and as a region.
_PAINTERS: dict[Setting, tuple[Painter, Painter]] = {
    "cave": (underground.cave, underground.underworld),
    "ice": (ice.grotto, ice.icefield),
    "masonry": (underground.masonry, settlements.ruins),
    "timber": (timber.timber, settlements.hamlets),
    "tree": (trunk.trunk, trunk.trunk),
    "hedge": (gardens.garden, gardens.garden),
    "forest": (woods.canopy, woods.woodland),
    "marsh": (waters.marsh, waters.marsh),
    "coast": (waters.coast, waters.coast),
    "mountain": (heights.mountain, heights.mountain),
    "waste": (heights.waste, heights.waste),
}


@lru_cache(maxsize=8)
def terrain(layout: Layout) -> Group:
    """Kept, because the GM's and the player's maps mostly have the same layout."""
    holder, ground = Group(), survey(layout)
    group = holder.group("terrain")
    _PAINTERS[layout.setting][layout.region](group, ground, layout.stream("terrain"))
    draw_arrows(group, ground)
    return holder
