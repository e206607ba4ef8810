"""A site: three to six locations on a hexagon, and the paths between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, get_args

from pydantic import Field

from delvepress.model.hexagon import Anchor
from delvepress.model.origin import Origin, Scale, SiteOptions
from delvepress.model.ranks import Harm, Threat, Worth
from delvepress.model.record import AnyCase, Positive, Record, Text
from delvepress.model.scenery import Artwork, Prop, RoomShape, Setting

LocationType = Literal["feature", "danger", "opportunity"]
PathType = Literal["normal", "blocked", "hidden"]
Part = Literal[
    "foe", "want", "lever", "secret", "sign", "ploy", "extra", "door",
    "cast", "thing", "proof", "use", "upheaval", "goal",  # added in format 2
]  # fmt: skip
CAST_PARTS = ("foe", "want", "cast")
# The roles that locations take from the map. A plot places everything by them.
Seat = Literal["door", "near", "hub", "side", "far", "deep"]
LOCATION_TYPES: tuple[LocationType, ...] = get_args(LocationType)
PATH_TYPES: tuple[PathType, ...] = get_args(PathType)
MAIN_ENTRANCE = 1


@dataclass(frozen=True, kw_only=True)
class Location(Record):
    number: int
    anchor: Anchor
    type: Annotated[LocationType, AnyCase]
    entrance: bool = False
    name: Text
    text: Text
    opens: Text = ""  # what opens a later entrance
    props: tuple[Prop, ...] = ()
    parts: tuple[Part, ...] = ()  # in the trouble
    site: "Site | None" = None
    # Added in format 2, whose `text` is a paragraph for the room and then one for each part.
    seen: Text = ""  # the start of `text`, which is safe to read aloud
    shape: RoomShape | None = None
    harm: Harm | None = None
    worth: Worth | None = None
    known: bool = False  # a later entrance that the players have learned of


@dataclass(frozen=True, kw_only=True)
class Find(Record):
    """A key or a clue, and the number of the location where it lies."""

    at: int
    text: Text


@dataclass(frozen=True, kw_only=True)
class SitePath(Record):
    start: Annotated[int, Field(alias="from")]
    end: Annotated[int, Field(alias="to")]
    type: Annotated[PathType, AnyCase]
    text: Text
    key: Find | None = None
    clue: Find | None = None
    # Added in format 2.
    gate: bool = False  # its key is the ways past it, and lies at its near end
    found: bool = False  # a Hidden path that the players have found

    @property
    def state(self) -> str:
        """Its type, or `found` for a Hidden path that is secret no longer."""
        return "found" if self.found else self.type

    @property
    def find(self) -> Find | None:
        return {"blocked": self.key, "hidden": self.clue}.get(self.type)

    def beyond(self, number: int) -> int:
        return self.end if number == self.start else self.start


@dataclass(frozen=True, kw_only=True)
class ClockStep(Record):
    turn: Positive
    text: Text
    # Added in format 2. Both name members of the cast.
    moves: dict[Text, int] = field(default_factory=dict)
    leaves: tuple[Text, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CastMember(Record):
    """A creature, or a group that acts as one."""

    name: Text
    at: int  # where it starts
    look: Text = ""  # safe to read aloud
    wants: Text = ""
    manner: Text = ""  # what it does and knows
    threat: Threat = Threat(rank=0)


@dataclass(frozen=True, kw_only=True)
class Site(Record):
    format: int = 1
    kind: Literal["site"] = "site"
    seed: Text
    theme: Text
    language: Text = "en"
    address: str = ""  # of the location or Segment that holds it: "4", "4.2", "C2"
    title: Text
    premise: Text
    teaser: Text = ""  # what players may know beforehand
    frame: Text
    trouble: Text
    plot: Text = ""
    scale: Scale = "place"
    setting: Setting = "masonry"
    blank: bool = False
    art_key: Text
    locations: tuple[Location, ...]
    paths: tuple[SitePath, ...]
    # A site inside another site has none of these three.
    clock: tuple[ClockStep, ...] = ()
    rumours: tuple[Text, ...] = ()  # all are true
    wandering: tuple[Text, ...] = ()  # the low faces of a d6; the others bring nothing
    # Only on a site that is a whole dungeon.
    options: SiteOptions | None = None
    origin: Origin | None = None
    # Added in format 2. A site inside another site has only `seats`.
    hook: Text = ""  # why the party comes; players hear it
    shape: Text = ""  # of its plot
    rule: Text = ""  # the rule, then a line for each ruling on it
    tick: Text = ""  # what else advances the clock
    solution: Text = ""  # how the evening is likely to go, one stage to a line
    showdown: Text = ""  # a line each: how it begins, each round, won, lost, and what follows
    dilemma: Text = ""  # how the secret reaches a party that missed it
    late_dilemma: bool = False  # it comes once the showdown is won, and not before it
    cast: tuple[CastMember, ...] = ()
    outcomes: tuple[Text, ...] = ()
    seats: dict[Seat, int] = field(default_factory=dict)
    first_edition: bool = False  # saved as format 2 only for what was asked or revealed
    art: Artwork = "sun"

    @property
    def edition(self) -> int:
        """Which edition's dealer made it, and so which pages print it."""
        return 1 if self.first_edition else self.format

    def label(self, number: int) -> str:
        return label(self.address, number)

    def location(self, number: int) -> Location:
        return next(location for location in self.locations if location.number == number)

    def exits(self, number: int) -> list[SitePath]:
        touching = (path for path in self.paths if number in (path.start, path.end))
        return sorted(touching, key=lambda path: path.beyond(number))

    def finds(self, number: int) -> list[SitePath]:
        """The paths whose key or clue lies at a location."""
        return [path for path in self.paths if path.find and path.find.at == number]

    def whereabouts(self, member: CastMember) -> list[int | None]:
        """Its location at the start and after each step of the clock; None once it has gone."""
        places: list[int | None] = [member.at]
        for step in self.clock:
            if member.name in step.leaves:
                places.append(None)
            else:
                places.append(step.moves.get(member.name, places[-1]))
        return places

    def sites(self) -> Iterator["Site"]:
        """This site, then every one nested in it, in reading order."""
        yield self
        for location in self.locations:
            if location.site:
                yield from location.site.sites()


def label(address: str, number: int) -> str:
    """A location's number as printed: 3, 4.2 or C2.1."""
    return f"{address}.{number}" if address else str(number)


def with_location(site: Site, name: str, new: Location) -> Site:
    """The site with another location at a label, which may be in a site nested in it."""
    locations = []
    for at in site.locations:
        if site.label(at.number) == name:
            at = replace(new, site=at.site)
        elif at.site:
            at = replace(at, site=with_location(at.site, name, new))
        locations.append(at)
    return replace(site, locations=tuple(locations))


def with_site(top: Site, new: Site) -> Site:
    """The top site with another site at the same address: its own, or one nested in it."""
    if top.address == new.address:
        return new
    locations = (replace(at, site=at.site and with_site(at.site, new)) for at in top.locations)
    return replace(top, locations=tuple(locations))


def distances(links: Iterable[tuple[int, int]], start: int = MAIN_ENTRANCE) -> dict[int, int]:
    """Steps to each location that can be reached, nearest first."""
    pairs = list(links)
    found = {start: 0}
    queue = [start]
    for here in queue:
        for there in sorted(a + b - here for a, b in pairs if here in (a, b)):
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found
