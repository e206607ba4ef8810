"""One record for each setting, with all that a map does differently for it."""

from functools import partial
from typing import NamedTuple

from delvepress.model.scenery import Setting
from delvepress.render.maps.site.layout import Terrain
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


class MapSetting(NamedTuple):
    """A setting's terrain at each scale."""

    place: Terrain
    region: Terrain


_MASONRY = ("hall", "octagon", "cross", "rotunda", "apse", "vault", "bays")
_TIMBER = ("hall", "octagon", "cross", "wing", "ell", "prow", "porch")

_cave = partial(Terrain, enclosed=True, lobes=0.2, roughness=0.22)
_ice = partial(Terrain, enclosed=True, lobes=0.2, faceted=True, bends=0.45)
_country = partial(Terrain, dashed_edge=True)
_TREE = Terrain(trunk.trunk, enclosed=True, lobes=0.07)
_HEDGE = Terrain(gardens.garden, _MASONRY)

SETTINGS: dict[Setting, MapSetting] = {
    "cave": MapSetting(_cave(underground.cave), _cave(underground.underworld)),
    "ice": MapSetting(_ice(ice.grotto), _ice(ice.icefield)),
    "masonry": MapSetting(Terrain(underground.masonry, _MASONRY), _country(settlements.ruins)),
    "timber": MapSetting(Terrain(timber.timber, _TIMBER), _country(settlements.hamlets)),
    "tree": MapSetting(_TREE, _TREE),
    "hedge": MapSetting(_HEDGE, _HEDGE),
    "forest": MapSetting(Terrain(woods.canopy), _country(woods.woodland)),
    "marsh": MapSetting(Terrain(waters.marsh), Terrain(waters.marsh)),
    "coast": MapSetting(Terrain(waters.coast), _country(waters.coast)),
    "mountain": MapSetting(Terrain(heights.mountain), _country(heights.mountain)),
    "waste": MapSetting(Terrain(heights.waste), _country(heights.waste)),
}
