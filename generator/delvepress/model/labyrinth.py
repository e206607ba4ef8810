"""A labyrinth: 49 Segments with their dice already rolled, and everything needed to play it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from delvepress.model.additions import NO_EFFECT, Boon, Effect, Price, together
from delvepress.model.grid import GARDEN, steps
from delvepress.model.origin import LabyrinthOptions, Origin
from delvepress.model.record import D10, AnyCase, Id, Record, Text
from delvepress.model.rules import Difficulty, EventKind, Rules, Size, Truth
from delvepress.model.scenery import Artwork, Motif
from delvepress.model.site import Site

PLAYTESTS = 200  # games in a rating, unless the user says
Category = Literal["enemy", "hazard", "spirit", "cache", "stranger"]


@dataclass(frozen=True, kw_only=True)
class Event(Record):
    die: D10
    category: Annotated[Category, AnyCase]
    enemy: Literal["prowler", "brute"] | None = None
    text: Text
    # Added in format 2.
    charm: Id | None = None  # the kind that a Stranger gives, or that any other event calls for
    cue: Text = ""  # the words of `text` that name it, to print in bold
    price: Annotated[Price, AnyCase] | None = None  # of a Spirit's bargain
    boon: Annotated[Boon, AnyCase] | None = None

    def __post_init__(self) -> None:
        if bool(self.price) != bool(self.boon):
            raise ValueError("a bargain needs both a price and a boon")

    @property
    def kind(self) -> EventKind:
        return (self.enemy or "prowler") if self.category == "enemy" else self.category

    @staticmethod
    def of(kind: EventKind, die: int, text: str) -> "Event":
        if kind == "prowler" or kind == "brute":
            return Event(die=die, category="enemy", enemy=kind, text=text)
        return Event(die=die, category=kind, text=text)


@dataclass(frozen=True, kw_only=True)
class Biome(Record):
    id: Text
    die: D10
    name: Text
    blurb: Text
    motif: Motif
    truth: Truth
    # Rolled live for Shifts, returns and Ambushes; the row number is the spawn die.
    table: Annotated[tuple[Event, ...], Field(min_length=10, max_length=10)]


@dataclass(frozen=True, kw_only=True)
class Segment(Record):
    """The Garden has no dice, Biome, size or events."""

    coordinate: str
    entry: int
    name: Text
    text: Text
    story: Text = ""  # the premise or one of its characters, read after the arrival
    discord_die: D10 | None = None
    biome_die: D10 | None = None
    biome: str | None = None
    size_die: D10 | None = None
    size: Size | None = None
    events: tuple[Event, ...] = ()
    bearings: dict[str, int]  # steps to each relic, by its id
    bearings_text: Text = ""  # how they are delivered: "stamped on your wrist"
    site: Site | None = None


@dataclass(frozen=True, kw_only=True)
class Trait(Record):
    """A relic's power or burden, which holds while it is carried."""

    text: Text = ""
    effect: Effect


@dataclass(frozen=True, kw_only=True)
class Relic(Record):
    id: Text
    name: Text
    coordinate: str
    text: Text  # known from the start
    scene: Text  # read where it lies, after the events
    homecoming: Text  # read on delivering it
    # Added in format 2.
    power: Trait | None = None
    burden: Trait | None = None

    @property
    def effect(self) -> Effect:
        """Its power and its burden together."""
        effects = (trait.effect if trait else NO_EFFECT for trait in (self.power, self.burden))
        return together(*effects)


def bearings_from(coordinate: str, relics: Iterable[Relic]) -> dict[str, int]:
    return {relic.id: steps(coordinate, relic.coordinate) for relic in relics}


@dataclass(frozen=True, kw_only=True)
class Errand(Record):
    met: str  # the Segment where it is asked
    goal: str  # the Segment where it is done
    ask: Text
    done: Text
    ending: Text  # follows the winning ending
    gain: Effect


@dataclass(frozen=True, kw_only=True)
class Character(Record):
    name: Text
    text: Text
    errand: Errand | None = None  # added in format 2


@dataclass(frozen=True, kw_only=True)
class Endings(Record):
    win: Text
    lose: Text


@dataclass(frozen=True, kw_only=True)
class Rating(Record):
    win_rate: Annotated[float, Field(ge=0, le=1)]
    games: Annotated[int, Field(ge=1)]
    label: Difficulty
    # Added in format 2: the win rates of a panel's worst and best members.
    low: Annotated[float, Field(ge=0, le=1)] | None = None
    high: Annotated[float, Field(ge=0, le=1)] | None = None

    @property
    def hopeless(self) -> bool:
        """Whether under one game in ten was won, of enough to tell."""
        return self.win_rate < 0.1 and self.games >= 20


@dataclass(frozen=True, kw_only=True)
class Labyrinth(Record):
    format: int = 1
    kind: Literal["labyrinth"] = "labyrinth"
    seed: Text
    theme: Text
    language: Text = "en"
    world: Text  # the cover calls the book a labyrinth of this place
    title: Text
    premise: Text
    premise_id: Text
    rating: Rating | None = None
    art_key: Text
    relics: tuple[Relic, ...]
    characters: tuple[Character, ...]
    endings: Endings
    segments: tuple[Segment, ...]  # A1, B1 … G7
    biomes: tuple[Biome, ...]  # by die
    rules: Rules
    options: LabyrinthOptions = LabyrinthOptions()
    origin: Origin = Origin()
    # Added in format 2.
    first_edition: bool = False  # as for a site
    art: Artwork = "sun"

    @property
    def edition(self) -> int:
        return 1 if self.first_edition else self.format

    @property
    def garden(self) -> Segment:
        return self.segment(GARDEN)

    def segment(self, coordinate: str) -> Segment:
        return next(segment for segment in self.segments if segment.coordinate == coordinate)

    def entries(self) -> list[Segment]:
        return sorted(self.segments, key=lambda segment: segment.entry)

    def biome_of(self, segment: Segment) -> Biome:
        return next(biome for biome in self.biomes if biome.id == segment.biome)

    def relic_at(self, coordinate: str) -> Relic | None:
        return next((relic for relic in self.relics if relic.coordinate == coordinate), None)

    def errands(self) -> dict[str, Errand]:
        """By the name of the character who asks."""
        return {who.name: who.errand for who in self.characters if who.errand}

    def sites(self) -> Iterator[Site]:
        """Its sites, in the order of their entries."""
        for segment in self.entries():
            if segment.site:
                yield from segment.site.sites()


Dungeon = Labyrinth | Site
