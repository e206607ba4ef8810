"""What a theme holds for the place of a site: frames, with their rooms and paths."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BeforeValidator

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema.plots import Gate, HomePlot
from delvepress.content.theme.schema.prose import (
    CAST,
    NONE,
    ROOM,
    LaterEntrance,
    Line,
    Name,
    NormalPath,
    Prose,
    Several,
    Title,
    Wanderer,
)
from delvepress.model.origin import Scale
from delvepress.model.ranks import Harm
from delvepress.model.record import (
    AnyCase,
    Id,
    Record,
    Text,
    as_id,
)
from delvepress.model.scenery import Prop, RoomShape, Setting
from delvepress.model.site import LOCATION_TYPES, LocationType


def _harm(value: Any) -> Any:
    """Reads `2 dodge` as a rank and a save."""
    if not isinstance(value, str):
        return value
    if len(words := value.split()) != 2:
        raise ValueError("write a rank from 0 to 3 and dodge, endure or resist, as in '2 dodge'")
    return {"rank": words[0], "save": words[1]}


WrittenHarm = Annotated[Harm, BeforeValidator(_harm)]
Treasure = Annotated[Line, Prose(11, (), 16)]


@dataclass(frozen=True, kw_only=True)
class Room(Record):
    name: Name
    text: Annotated[Line, Prose(19, (), 24)]
    spot: Annotated[Line, Prose(6)] = ""
    nook: Annotated[Line, Prose(6)] = ""
    ploy: Annotated[Line, Prose(24, (*ROOM, *CAST))] = ""
    props: Annotated[tuple[Annotated[Prop, AnyCase], ...], Several] = ()
    outer: bool = False  # may be the way in
    # The second edition's.
    seen: Annotated[Line, Prose(18)] = ""  # read aloud, before `text`
    shape: Annotated[RoomShape, AnyCase] | None = None
    harm: WrittenHarm | None = None  # of a Danger


@dataclass(frozen=True, kw_only=True)
class Block(Record):
    text: Annotated[Line, Prose(20, ("at",))]
    key: Annotated[Line, Prose(12)]


@dataclass(frozen=True, kw_only=True)
class HiddenWay(Record):
    text: Annotated[Line, Prose(14, ("at",))]
    clue: Annotated[Line, Prose(12)]


@dataclass(frozen=True, kw_only=True)
class Upheaval(Record):
    """Something that changes the whole place for a while, and that anyone can set off."""

    verb: Annotated[Line, Prose(6)]
    control: Annotated[Line, Prose(14, ROOM)]
    text: Annotated[Line, Prose(26)]


@dataclass(frozen=True, kw_only=True)
class Ways(Record):
    normal: Table[NormalPath] = NONE
    blocked: Table[Block] = NONE
    hidden: Table[HiddenWay] = NONE
    wandering: Table[Wanderer] = NONE


@dataclass(frozen=True, kw_only=True)
class Frame(Ways):
    about: Text = ""  # one line, for `delvepress list`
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
    # The second edition's.
    loot: Table[Treasure] = NONE
    gates: Table[Gate] = NONE
    upheavals: Table[Upheaval] = NONE
    homes: Table[HomePlot] = NONE

    @property
    def home_plots(self) -> tuple[HomePlot, ...]:
        return (self.home, *self.homes.rows) if self.home else self.homes.rows

    def centrepiece(self, plot: HomePlot) -> dict[LocationType, Room]:
        """The room that a home plot is about, by its type. Empty if there is none."""
        wanted = as_id(plot.centrepiece or "")
        return {
            kind: room
            for kind in LOCATION_TYPES
            for room in reversed(self.rooms(kind).rows)
            if as_id(room.name) == wanted
        }

    def rooms(self, kind: LocationType) -> Table[Room]:
        table: Table[Room] = getattr(self, kind)
        return table
