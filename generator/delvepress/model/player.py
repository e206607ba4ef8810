"""What players may be shown. Player files are made from these alone, so they cannot leak."""

from dataclasses import dataclass
from typing import Literal

from delvepress.model.additions import Effect
from delvepress.model.hexagon import Anchor
from delvepress.model.labyrinth import Biome, Dungeon, Labyrinth
from delvepress.model.origin import Scale
from delvepress.model.rules import Rules
from delvepress.model.scenery import Artwork, RoomShape, Setting
from delvepress.model.site import MAIN_ENTRANCE, PathType, Site, distances, label


@dataclass(frozen=True, kw_only=True)
class PlayerLocation:
    number: int
    anchor: Anchor
    entrance: bool  # the main one, or a later one that has been revealed
    shape: RoomShape | None = None


@dataclass(frozen=True, kw_only=True)
class PlayerPath:
    start: int
    end: int
    type: PathType  # `hidden` only once it has been found


@dataclass(frozen=True, kw_only=True)
class PlayerSite:
    kind: Literal["site"] = "site"
    format: int = 1
    language: str
    address: str
    title: str
    teaser: str
    scale: Scale
    setting: Setting
    art_key: str
    locations: tuple[PlayerLocation, ...]
    paths: tuple[PlayerPath, ...]
    hook: str = ""

    def label(self, number: int) -> str:
        return label(self.address, number)


@dataclass(frozen=True, kw_only=True)
class PlayerRelic:
    name: str
    effect: Effect  # its power with its burden


@dataclass(frozen=True, kw_only=True)
class PlayerLabyrinth:
    kind: Literal["labyrinth"] = "labyrinth"
    language: str
    world: str
    title: str
    garden: str
    art_key: str
    entries: dict[str, int]  # by coordinate
    biomes: tuple[Biome, ...]
    rules: Rules
    edition: int = 1
    art: Artwork = "sun"
    relics: tuple[PlayerRelic, ...] = ()  # the first edition shows none


PlayerView = PlayerLabyrinth | PlayerSite


def player_site(site: Site) -> PlayerSite:
    paths = [path for path in site.paths if path.state != "hidden"]
    entrances = [MAIN_ENTRANCE, *(at.number for at in site.locations if at.known)]
    links = [(path.start, path.end) for path in paths]
    visible = {number for entrance in entrances for number in distances(links, entrance)}
    return PlayerSite(
        format=site.edition,
        language=site.language,
        address=site.address,
        title=site.title,
        teaser=site.teaser,
        hook=site.hook,
        scale=site.scale,
        setting=site.setting,
        art_key=site.art_key,
        locations=tuple(
            PlayerLocation(
                number=at.number,
                anchor=at.anchor,
                entrance=at.number in entrances,
                shape=at.shape,
            )
            for at in site.locations
            if at.number in visible
        ),
        paths=tuple(
            PlayerPath(start=path.start, end=path.end, type=path.type)
            for path in paths
            if path.start in visible
        ),
    )


def player_labyrinth(labyrinth: Labyrinth) -> PlayerLabyrinth:
    relics = labyrinth.relics if labyrinth.edition > 1 else ()
    return PlayerLabyrinth(
        language=labyrinth.language,
        world=labyrinth.world,
        title=labyrinth.title,
        garden=labyrinth.garden.name,
        art_key=labyrinth.art_key,
        entries={segment.coordinate: segment.entry for segment in labyrinth.segments},
        biomes=labyrinth.biomes,
        rules=labyrinth.rules,
        edition=labyrinth.edition,
        art=labyrinth.art,
        relics=tuple(PlayerRelic(name=relic.name, effect=relic.effect) for relic in relics),
    )


def player_view(dungeon: Dungeon) -> PlayerView:
    return player_site(dungeon) if isinstance(dungeon, Site) else player_labyrinth(dungeon)
