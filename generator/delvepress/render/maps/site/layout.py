"""What a site's terrain is drawn from: its setting's record, and where its chambers lie."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from delvepress.dice import Dice, Stream
from delvepress.model.hexagon import Anchor
from delvepress.model.site import PathType
from delvepress.render.maps.canvas import Group

if TYPE_CHECKING:
    from delvepress.render.maps.site.ground import Ground

Painter = Callable[[Group, "Ground", Stream], None]


@dataclass(frozen=True)
class Terrain:
    """How one setting is drawn at one scale. The defaults are clearings in open country."""

    paint: Painter
    plans: tuple[str, ...] = ()  # seven of `chambers.PLANS` if it is built; otherwise hollows
    enclosed: bool = False  # its hollows lie inside something, so no trail runs to the frame
    lobes: float = 0.15  # how far a hollow's outline strays from an ellipse
    faceted: bool = False  # hollows break along a few straight faces
    bends: float = 0.9  # corners in a passage, for each half of its width
    roughness: float = 0.1  # of a passage's walls
    dashed_edge: bool = False  # open ground has no wall or shore


@dataclass(frozen=True)
class Layout:
    """All that the terrain depends on. It knows nothing of Hidden paths, so it cannot show one."""

    art_key: str
    terrain: Terrain
    region: bool
    anchors: tuple[Anchor, ...]
    entrances: tuple[Anchor, ...]
    ways: tuple[tuple[Anchor, Anchor, PathType], ...]

    @property
    def built(self) -> bool:
        return bool(self.terrain.plans)

    @property
    def outdoors(self) -> bool:
        return not (self.terrain.enclosed or self.built)

    def by_scale(self, *, place: float, region: float) -> float:
        """Chooses between a measure for a place and one for a region."""
        return region if self.region else place

    def dice(self, *path: str) -> Dice:
        return Dice(self.art_key, "site-map", *path)

    def stream(self, *path: str) -> Stream:
        return self.dice(*path).stream()
