"""What a theme holds for labyrinths: Biomes and premises."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema.prose import (
    NONE,
    Happening,
    Line,
    LiveRow,
    Name,
    Prose,
    Several,
    Title,
)
from delvepress.model.record import (
    D10,
    AnyCase,
    Id,
    Record,
    Text,
)
from delvepress.model.rules import RELICS, EventKind, Truth
from delvepress.model.scenery import Motif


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
    # The second edition's. Each ends with the id of its effect, as in `[fight]`.
    power: Annotated[Line, Prose(14)] = ""
    burden: Annotated[Line, Prose(14)] = ""


@dataclass(frozen=True, kw_only=True)
class ErrandStory(Record):
    ask: Annotated[Line, Prose(32, ("who",))]
    done: Annotated[Line, Prose(32, ("who",))]
    ending: Annotated[Line, Prose(26, ("who",))]
    gain: Id | None = None


@dataclass(frozen=True, kw_only=True)
class CharacterStory(Record):
    name: Name
    text: Happening
    scenes: Table[Annotated[Line, Prose(26)]]
    errand: ErrandStory | None = None  # the second edition's


@dataclass(frozen=True, kw_only=True)
class Premise(Record):
    about: Text = ""  # one line, for `delvepress list`
    titles: Table[Title]
    opening: Annotated[Line, Prose(110)]
    relics: Annotated[tuple[RelicStory, ...], Field(min_length=RELICS, max_length=RELICS)]
    characters: Annotated[tuple[CharacterStory, ...], Several] = ()
    echoes: Table[Annotated[Line, Prose(20)]] = NONE
    win: Annotated[Line, Prose(80)]
    lose: Annotated[Line, Prose(60)]
