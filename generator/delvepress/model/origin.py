"""How a dungeon came to be: enough to make it again, or to reroll one part of it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from delvepress.model.record import AnyCase, Record, Text

Method = Literal["321", "d6"]
Scale = Literal["place", "region"]
Sites = Annotated[int, Field(ge=0, le=48)]
Locations = Annotated[int, Field(ge=3, le=6)]
MOST_DEPTH = 3
Depth = Annotated[int, Field(ge=0, le=MOST_DEPTH)]
Entrances = Annotated[int, Field(ge=1, le=6)]
ASKED = ("frame", "trouble", "premise")  # options that list ids, any of which will do


def _asked() -> tuple[str, ...]:
    """A field for one of ASKED. It is left out of the repr, by which saved ratings are keyed."""
    return field(default=(), repr=False)


@dataclass(frozen=True, kw_only=True)
class LabyrinthOptions(Record):
    sites: Sites = 2
    premise: tuple[Text, ...] = _asked()


@dataclass(frozen=True, kw_only=True)
class SiteOptions(Record):
    locations: Locations = 6
    method: Annotated[Method, AnyCase] = "321"
    depth: Depth = 0
    entrances: Entrances = 1
    scale: Annotated[Scale, AnyCase] = "place"
    blank: bool = False
    frame: tuple[Text, ...] = _asked()
    trouble: tuple[Text, ...] = _asked()

    def __post_init__(self) -> None:
        if self.entrances > self.locations:
            raise ValueError(
                f"{self.entrances} entrances need as many locations, not {self.locations}"
            )


def asked_in(options: LabyrinthOptions | SiteOptions) -> dict[str, tuple[str, ...]]:
    """The ids that were asked for, by option."""
    return {name: ids for name, ids in vars(options).items() if name in ASKED and ids}


def changed_options(options: LabyrinthOptions | SiteOptions) -> dict[str, object]:
    """Those that differ from the defaults."""
    usual = vars(type(options)())
    return {name: value for name, value in vars(options).items() if value != usual[name]}


@dataclass(frozen=True, kw_only=True)
class Edit(Record):
    name: Text | None = None
    text: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Changes(Record):
    """What a user asked for after the roll. `rerolls` is replayed first, and has every step."""

    rerolls: tuple[str, ...] = ()
    title: Text | None = None
    edits: dict[str, Edit] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.rerolls or self.edits) or self.title is not None


@dataclass(frozen=True, kw_only=True)
class Origin(Record):
    theme_digest: str | None = None  # of a user's theme; an edition needs none
    changes: Changes = Changes()
    # By part: the card in each of its slots, and those that it had before, oldest first.
    cards: dict[str, dict[str, str]] = field(default_factory=dict)
    discards: dict[str, tuple[str, ...]] = field(default_factory=dict)
