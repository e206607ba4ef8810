"""What one map shows. The GM's and the player's are drawn by the same code, each from a Chart."""

from dataclasses import dataclass

from delvepress.dice import Dice, Stream
from delvepress.model.hexagon import Anchor
from delvepress.model.player import PlayerSite
from delvepress.model.scenery import Prop, Setting
from delvepress.model.site import LocationType, PathType, Site


@dataclass(frozen=True)
class Spot:
    label: str
    anchor: Anchor
    entrance: bool
    type: LocationType | None = None  # None for players
    nested: bool = False
    name: str = ""
    props: tuple[Prop, ...] = ()


@dataclass(frozen=True)
class Link:
    start: Spot
    end: Spot
    type: PathType


@dataclass(frozen=True)
class Layout:
    """All that the terrain depends on. It knows nothing of Hidden paths, so it cannot show one."""

    art_key: str
    setting: Setting
    region: bool
    anchors: tuple[Anchor, ...]
    entrances: tuple[Anchor, ...]
    ways: tuple[tuple[Anchor, Anchor, PathType], ...]

    @property
    def built(self) -> bool:
        walled = self.setting in ("masonry", "timber") and not self.region
        return walled or self.setting == "hedge"

    @property
    def outdoors(self) -> bool:
        return self.setting not in ("cave", "ice", "tree") and not self.built

    def dice(self, *path: str) -> Dice:
        return Dice(self.art_key, "site-map", *path)

    def stream(self, *path: str) -> Stream:
        return self.dice(*path).stream()


@dataclass(frozen=True)
class Chart:
    title: str
    for_players: bool
    spots: tuple[Spot, ...]
    links: tuple[Link, ...]
    layout: Layout


def gm_chart(site: Site) -> Chart:
    spots = {
        at.number: Spot(
            site.label(at.number),
            at.anchor,
            at.entrance,
            at.type,
            nested=at.site is not None,
            name="" if site.blank else at.name,
            props=() if site.blank else at.props,
        )
        for at in site.locations
    }
    return _chart(site, spots)


def player_chart(view: PlayerSite) -> Chart:
    spots = {
        at.number: Spot(view.label(at.number), at.anchor, at.entrance) for at in view.locations
    }
    return _chart(view, spots)


def _chart(site: Site | PlayerSite, spots: dict[int, Spot]) -> Chart:
    links = tuple(Link(spots[path.start], spots[path.end], path.type) for path in site.paths)
    ways = (
        (
            min(link.start.anchor, link.end.anchor),
            max(link.start.anchor, link.end.anchor),
            link.type,
        )
        for link in links
        if link.type != "hidden"
    )
    layout = Layout(
        art_key=f"{site.art_key}/{site.address}",
        setting=site.setting,
        region=site.scale == "region",
        anchors=tuple(sorted(spot.anchor for spot in spots.values())),
        entrances=tuple(sorted(spot.anchor for spot in spots.values() if spot.entrance)),
        ways=tuple(sorted(ways)),
    )
    return Chart(site.title, isinstance(site, PlayerSite), tuple(spots.values()), links, layout)
