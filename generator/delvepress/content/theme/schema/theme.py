"""A whole theme: its shared tables, its rules of dealing, and all its other parts."""

import pickle
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Annotated

from pydantic import Field

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema.frames import Frame, Treasure, Upheaval, Ways, WrittenHarm
from delvepress.content.theme.schema.labyrinths import (
    BiomeTables,
    ErrandStory,
    Events,
    Place,
    Premise,
)
from delvepress.content.theme.schema.plots import (
    End,
    Errand,
    Hook,
    Plot,
    PlotShape,
    Rule,
    Tick,
    Trouble,
)
from delvepress.content.theme.schema.prose import (
    CAST,
    NONE,
    ROOM,
    SLOTS,
    LaterEntrance,
    Line,
    Prose,
    Rumour,
    Several,
    Title,
)
from delvepress.model.origin import Scale
from delvepress.model.ranks import Threat, Worth
from delvepress.model.record import (
    Amount,
    AnyCase,
    Id,
    Positive,
    Record,
    Text,
)
from delvepress.model.rules import Rules
from delvepress.model.scenery import Artwork
from delvepress.model.site import LocationType, PathType


@dataclass(frozen=True, kw_only=True)
class Shared(Ways, Events):
    """The tables that the roller deals from by name, in any frame or Biome."""

    treasure: Table[Treasure]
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
    "treasure": ("frames", "loot"),
    **{name: ("biomes", name) for name in Events.__dataclass_fields__},
    "entrance": ("frames", "entrances"),
    "door": ("frames", "doors"),
    "place": ("biomes", "places"),
}
_Fractional = Annotated[Decimal, Field(ge=1, le=99, decimal_places=2)]
_SIX_FACES = Field(min_length=6, max_length=6)


@dataclass(frozen=True, kw_only=True)
class Dealing(Record):
    splits: dict[int, tuple[Amount, Amount, Amount]]
    location_die: Annotated[tuple[Annotated[LocationType, AnyCase], ...], _SIX_FACES, Several]
    path_die: Annotated[tuple[Annotated[PathType, AnyCase], ...], _SIX_FACES, Several]
    clock_turns: Annotated[tuple[Positive, ...], Field(min_length=1), Several]
    home_plot_one_in: Annotated[Positive | _Fractional, Field(union_mode="left_to_right")]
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

    def turns(self, steps: int) -> list[int]:
        """The turn of each step of a clock. Past `clock_turns`, the last interval repeats."""
        turns = [0, *self.clock_turns]
        while len(turns) <= steps:
            turns.append(2 * turns[-1] - turns[-2])
        return turns[1 : steps + 1]


@dataclass(frozen=True, kw_only=True)
class Defaults(Record):
    """What the second edition's dealer uses where a plot, frame or room does not say."""

    shape: Id
    hook: Hook
    rule: Rule
    tick: Tick
    ends: tuple[End, ...]
    prowl: Annotated[Line, Prose(12, CAST)]  # added to the step at which a foe moves to the hub
    foe: Threat
    want: Threat
    harm: WrittenHarm
    worth: Worth
    upheaval: Upheaval
    snag: Annotated[Line, Prose(3)] = ""  # before a lever's snag
    # For <spot> or <nook>, once something else in the room has taken it.
    nearby: Annotated[tuple[Annotated[Line, Prose(6)], ...], Field(min_length=1)]
    # In nested sites: the goal of a lever that lies in one, and how each names its goal.
    goal: Annotated[Line, Prose(6)]
    goal_here: Annotated[Line, Prose(12, ("goal", "where"))]
    goal_beyond: Annotated[Line, Prose(12, ("goal", "where"))]
    spare_errands: Table[Errand] = NONE  # once a plot's own are spent
    errand: ErrandStory | None = None  # for a labyrinth's character who has none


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
    # The second edition's. A key added here is empty by default, which keeps themes' digests.
    about: Text = ""  # one line, for `delvepress list`
    art: Artwork | None = None
    shapes: dict[Id, PlotShape] = field(default_factory=dict)
    defaults: Defaults | None = None

    @property
    def format(self) -> int:
        """The saved format of its dungeons. Format 2 has sites with a cast that moves."""
        return 2 if self.defaults else 1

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
