"""How a dungeon came to be: enough to make it again, or to reroll one part of it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from delvepress.model.record import AnyCase, Record, Text

Method = Literal["321", "d6"]
Scale = Literal["place", "region"]
Sites = Annotated[int, Field(ge=0, le=48)]
Locations = Annotated[int, Field(ge=3, le=6)]
Depth = Annotated[int, Field(ge=0, le=3)]
Entrances = Annotated[int, Field(ge=1, le=6)]


@dataclass(frozen=True, kw_only=True)
class LabyrinthOptions(Record):
    sites: Sites = 2


@dataclass(frozen=True, kw_only=True)
class SiteOptions(Record):
    locations: Locations = 6
    method: Annotated[Method, AnyCase] = "321"
    depth: Depth = 0
    entrances: Entrances = 1
    scale: Annotated[Scale, AnyCase] = "place"
    blank: bool = False

    def __post_init__(self) -> None:
        if self.entrances > self.locations:
            raise ValueError(
                f"{self.entrances} entrances need as many locations, not {self.locations}"
            )


def changed_options(options: LabyrinthOptions | SiteOptions) -> dict[str, int | str | bool]:
    """Those that differ from the defaults."""
    usual = vars(type(options)())
    return {name: value for name, value in vars(options).items() if value != usual[name]}


@dataclass(frozen=True, kw_only=True)
class Edit(Record):
    name: Text | None = None
    text: Text | None = None


@dataclass(frozen=True, kw_only=True)
class Changes(Record):
    """What a user asked for after the roll. Rerolls are replayed first, in order."""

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
