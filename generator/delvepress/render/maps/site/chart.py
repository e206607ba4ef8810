"""What one map shows. The GM's and the player's are drawn by the same code, each from a Chart."""

from dataclasses import dataclass, replace

from delvepress.model.hexagon import Anchor
from delvepress.model.player import PlayerSite
from delvepress.model.scenery import Prop
from delvepress.model.site import LocationType, PathType, Site
from delvepress.render.maps.site.layout import Layout
from delvepress.render.maps.site.settings import SETTINGS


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
            name=at.name,
            props=at.props,
        )
        for at in site.locations
    }
    if site.blank:
        spots = {number: replace(spot, name="", props=()) for number, spot in spots.items()}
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
    setting, region = SETTINGS[site.setting], site.scale == "region"
    layout = Layout(
        art_key=f"{site.art_key}/{site.address}",
        terrain=setting.region if region else setting.place,
        region=region,
        anchors=tuple(sorted(spot.anchor for spot in spots.values())),
        entrances=tuple(sorted(spot.anchor for spot in spots.values() if spot.entrance)),
        ways=tuple(sorted(ways)),
    )
    return Chart(site.title, isinstance(site, PlayerSite), tuple(spots.values()), links, layout)
