"""What a theme holds. Each kind of prose states its word budget and the slots that it may use."""

import pickle
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import MAX_LENGTH, parse
from delvepress.model.origin import Scale
from delvepress.model.record import (
    D10,
    Amount,
    AnyCase,
    Id,
    Positive,
    Record,
    Text,
    as_id,
    printable,
)
from delvepress.model.rules import RELICS, EventKind, Rules, Truth
from delvepress.model.scenery import Motif, Prop, Setting
from delvepress.model.site import LocationType, PathType

ROOM = ("spot", "nook")
CAST = ("foe", "want")
SLOTS = (*ROOM, *CAST, "where", "at")


@dataclass(frozen=True)
class Prose:
    """Marks text that is expanded. The theme's `words` and tables may be named in any of it."""

    budget: int  # words, a slot counting as one
    slots: tuple[str, ...] = ()


def _line(text: str) -> str:
    if not text.strip():
        raise ValueError("a row is empty; write something or remove it")
    plain = "".join(t for t in parse(text) if isinstance(t, str)) if "<" in text else text
    if len(plain) > MAX_LENGTH:
        raise ValueError(f"this is over the limit of {MAX_LENGTH:,} characters")
    return printable(text)


def several(value: Any) -> Any:
    """One value, or a comma list, where a list is expected."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return [value] if isinstance(value, dict) else value


Several = BeforeValidator(several)
Line = Annotated[str, AfterValidator(_line)]
Name = Annotated[Line, Prose(4)]
Title = Annotated[Line, Prose(5)]
Sign = Annotated[Line, Prose(14, ROOM)]
Wanderer = Annotated[Line, Prose(14, ("where",))]
Rumour = Annotated[Line, Prose(15, ("where",))]
Happening = Annotated[Line, Prose(22)]
LiveRow = Annotated[Line, Prose(12)]
NormalPath = Annotated[Line, Prose(10)]
LaterEntrance = Annotated[Line, Prose(16)]
NONE: Table[Any] = Table()


@dataclass(frozen=True, kw_only=True)
class Place(Record):
    name: Name
    text: Annotated[Line, Prose(35)]


@dataclass(frozen=True, kw_only=True)
class LiveTable(Record):
    prowler: Table[LiveRow]
    brute: Table[LiveRow]
    hazard: Table[LiveRow]
    spirit: Table[LiveRow]
    cache: Table[LiveRow]
    stranger: Table[LiveRow]


@dataclass(frozen=True, kw_only=True)
class Events(Record):
    prowler: Table[Happening] = NONE
    brute: Table[Happening] = NONE
    hazard: Table[Happening] = NONE
    spirit: Table[Happening] = NONE
    cache: Table[Happening] = NONE
    stranger: Table[Happening] = NONE


def of_kind(tables: Events | LiveTable, kind: EventKind) -> Table[str]:
    table: Table[str] = getattr(tables, kind)
    return table


@dataclass(frozen=True, kw_only=True)
class BiomeTables(Events):
    die: D10
    name: Name
    blurb: Annotated[Line, Prose(20)]
    motif: Annotated[Motif, AnyCase]
    truth: Truth
    places: Table[Place] = NONE
    bearings: Table[Annotated[Line, Prose(7)]] = NONE
    thresholds: Table[Happening] = NONE
    table: LiveTable


@dataclass(frozen=True, kw_only=True)
class RelicStory(Record):
    name: Annotated[Line, Prose(1)]
    text: Happening
    scene: Annotated[Line, Prose(45)]
    homecoming: Annotated[Line, Prose(25)]


@dataclass(frozen=True, kw_only=True)
class CharacterStory(Record):
    name: Name
    text: Happening
    scenes: Table[Annotated[Line, Prose(26)]]


@dataclass(frozen=True, kw_only=True)
class Premise(Record):
    titles: Table[Title]
    opening: Annotated[Line, Prose(110)]
    relics: Annotated[tuple[RelicStory, ...], Field(min_length=RELICS, max_length=RELICS)]
    characters: Annotated[tuple[CharacterStory, ...], Several] = ()
    echoes: Table[Annotated[Line, Prose(20)]] = NONE
    win: Annotated[Line, Prose(80)]
    lose: Annotated[Line, Prose(60)]


@dataclass(frozen=True, kw_only=True)
class Room(Record):
    name: Name
    text: Annotated[Line, Prose(19)]
    spot: Annotated[Line, Prose(6)] = ""
    nook: Annotated[Line, Prose(6)] = ""
    ploy: Annotated[Line, Prose(24, (*ROOM, *CAST))] = ""
    props: Annotated[tuple[Annotated[Prop, AnyCase], ...], Several] = ()
    outer: bool = False  # may be the way in


@dataclass(frozen=True, kw_only=True)
class Block(Record):
    text: Annotated[Line, Prose(20, ("at",))]
    key: Annotated[Line, Prose(12)]


@dataclass(frozen=True, kw_only=True)
class HiddenWay(Record):
    text: Annotated[Line, Prose(14, ("at",))]
    clue: Annotated[Line, Prose(12)]


@dataclass(frozen=True, kw_only=True)
class Role(Record):
    who: Name
    text: Annotated[Line, Prose(24, (*ROOM, *CAST))]


@dataclass(frozen=True, kw_only=True)
class Lead(Record):
    """A lever or a secret, and the rumour that points to it."""

    text: Annotated[Line, Prose(24, (*ROOM, *CAST))]
    rumour: Annotated[Line, Prose(15, ("where", *CAST))] = ""


@dataclass(frozen=True, kw_only=True)
class Plot(Record):
    titles: Table[Title]
    scale: Annotated[Scale, AnyCase] | None = None
    avoid: Annotated[tuple[Id, ...], Several] = ()  # frames that it would contradict
    opening: Annotated[Line, Prose(28)]
    clock: Annotated[tuple[Annotated[Line, Prose(11)], ...], Field(min_length=1, max_length=6)]
    want: Role
    foe: Role
    levers: Table[Lead]
    secrets: Table[Lead] = NONE
    signs: Table[Sign] = NONE  # dealt before the trouble's
    wandering: Table[Annotated[Line, Prose(14, ("where", *CAST))]] = NONE
    beyond: Table[Annotated[Line, Prose(24, CAST)]] = NONE


@dataclass(frozen=True, kw_only=True)
class HomePlot(Plot):
    """Written for one frame, so its opening stands alone."""

    trouble: Id
    centrepiece: Text | None = None  # the name of a room that is dealt first
    opening: Annotated[Line, Prose(45)]


@dataclass(frozen=True, kw_only=True)
class Trouble(Record):
    signs: Table[Sign] = NONE
    spread: Table[Annotated[Line, Prose(24, CAST)]] = NONE
    wandering: Table[Wanderer] = NONE
    plots: Table[Plot]


@dataclass(frozen=True, kw_only=True)
class Ways(Record):
    normal: Table[NormalPath] = NONE
    blocked: Table[Block] = NONE
    hidden: Table[HiddenWay] = NONE
    wandering: Table[Wanderer] = NONE


@dataclass(frozen=True, kw_only=True)
class Frame(Ways):
    scale: Annotated[Scale, AnyCase] = "place"
    setting: Annotated[Setting, AnyCase] = "masonry"
    biomes: Annotated[tuple[Id, ...], Several] = ()
    names: Table[Title] = NONE
    openings: Table[Annotated[Line, Prose(20)]]
    doors: Table[Annotated[Line, Prose(16, ROOM)]] = NONE
    words: dict[Id, Annotated[Line, Prose(6)]] = field(default_factory=dict)
    feature: Table[Room]
    danger: Table[Room]
    opportunity: Table[Room]
    entrances: Table[LaterEntrance] = NONE
    extras: Table[Annotated[Line, Prose(22, ROOM)]] = NONE
    home: HomePlot | None = None

    def is_centrepiece(self, room: Room) -> bool:
        wanted = self.home.centrepiece if self.home else None
        return wanted is not None and as_id(wanted) == as_id(room.name)

    def rooms(self, kind: LocationType) -> Table[Room]:
        table: Table[Room] = getattr(self, kind)
        return table


@dataclass(frozen=True, kw_only=True)
class Shared(Ways, Events):
    """The tables that the roller deals from by name, in any frame or Biome."""

    treasure: Table[Annotated[Line, Prose(11)]]
    treasure_line: Table[Annotated[Line, Prose(12)]]  # for an Opportunity that names none
    treasure_rumour: Table[Rumour] = NONE
    hidden_rumour: Table[Rumour] = NONE
    danger_rumour: Table[Rumour] = NONE
    entrance: Table[LaterEntrance]
    door: Table[Annotated[Line, Prose(16, ROOM)]]
    blank_title: Table[Title]
    place: Table[Place]
    garden_arrival: Table[Annotated[Line, Prose(35)]]

    def __post_init__(self) -> None:
        for name in ("normal", "blocked", "hidden", *Events.__dataclass_fields__):
            if not getattr(self, name):
                raise ValueError(f"the table '{name}' is missing")


# The shared tables that are dealt only when a frame's or a Biome's own is absent or spent.
STANDS_IN = {
    **{name: ("frames", name) for name in ("normal", "blocked", "hidden")},
    **{name: ("biomes", name) for name in Events.__dataclass_fields__},
    "entrance": ("frames", "entrances"),
    "door": ("frames", "doors"),
    "place": ("biomes", "places"),
}
_SIX_FACES = Field(min_length=6, max_length=6)


@dataclass(frozen=True, kw_only=True)
class Dealing(Record):
    splits: dict[int, tuple[Amount, Amount, Amount]]
    location_die: Annotated[tuple[Annotated[LocationType, AnyCase], ...], _SIX_FACES, Several]
    path_die: Annotated[tuple[Annotated[PathType, AnyCase], ...], _SIX_FACES, Several]
    clock_turns: Annotated[tuple[Positive, ...], Field(min_length=1), Several]
    home_plot_one_in: Positive
    scenes_per_character: Amount
    echoes: Amount

    def __post_init__(self) -> None:
        for locations in range(3, 7):
            if sum(self.splits.get(locations, ())) != locations:
                raise ValueError(f"the split for {locations} must add up to {locations}")
        if len(self.splits) > len(range(3, 7)):
            raise ValueError("splits are for 3, 4, 5 and 6 locations only")
        if list(self.clock_turns) != sorted(set(self.clock_turns)):
            raise ValueError("clock_turns must rise")


@dataclass(frozen=True, kw_only=True)
class Theme(Record):
    name: Text
    digest: str | None = None  # of a user's files; an edition needs none
    language: Text
    world: Text
    garden: Text
    article: Text  # before a location's name in a mention
    words: dict[Id, Annotated[Line, Prose(6)]]  # for a frame or room that lacks its own
    rules: Rules
    dealing: Dealing
    tables: Shared
    # Any other name under `tables:`, dealt wherever prose names it.
    named: dict[Id, Table[Annotated[Line, Prose(35, SLOTS)]]] = field(default_factory=dict)
    biomes: dict[Id, BiomeTables]
    premises: Annotated[dict[Id, Premise], Field(min_length=1)]
    frames: Annotated[dict[Id, Frame], Field(min_length=1)]
    troubles: Annotated[dict[Id, Trouble], Field(min_length=1)]

    @cached_property
    def referable(self) -> dict[str, Table[str]]:
        """Every table that prose may name."""
        return {"treasure": self.tables.treasure, **self.named}

    @cached_property
    def plots_at(self) -> dict[Scale, dict[str, Table[Plot]]]:
        """By scale: the troubles that can be set there, each with its plots that can."""

        def fitting(scale: Scale) -> dict[str, Table[Plot]]:
            tables = {
                name: trouble.plots.only(lambda plot: plot.scale in (None, scale))
                for name, trouble in self.troubles.items()
            }
            return {name: plots for name, plots in tables.items() if plots}

        return {"place": fitting("place"), "region": fitting("region")}

    @cached_property
    def _plots_by_frame(self) -> dict[str, dict[str, Table[Plot]]]:
        return {}

    def plots_in(self, frame: str) -> dict[str, Table[Plot]]:
        """Those of its scale, less any that avoid it, unless that would leave none."""
        if frame not in self._plots_by_frame:
            troubles = self.plots_at[self.frames[frame].scale]
            kept = {name: t.only(lambda p: frame not in p.avoid) for name, t in troubles.items()}
            self._plots_by_frame[frame] = {name: t for name, t in kept.items() if t} or troubles
        return self._plots_by_frame[frame]

    @cached_property
    def pickled(self) -> bytes:
        """For workers, which may not be able to read the theme's folder."""
        return pickle.dumps(replace(self))

    def biome_at(self, die: int) -> str:
        return next(name for name, biome in self.biomes.items() if biome.die == die)

    def frames_at(self, scale: Scale) -> list[str]:
        return [name for name, frame in self.frames.items() if frame.scale == scale]
