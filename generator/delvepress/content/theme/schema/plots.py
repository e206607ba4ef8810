"""What a theme holds for the people in a site: troubles, their plots, and shapes of plot."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema.prose import (
    CAST,
    NONE,
    ROOM,
    SEATS,
    Line,
    Name,
    Prose,
    Several,
    Sign,
    Title,
    Wanderer,
)
from delvepress.model.origin import Scale
from delvepress.model.ranks import Threat
from delvepress.model.record import (
    Amount,
    AnyCase,
    Id,
    Record,
    Text,
)
from delvepress.model.site import Seat

MOST_PIECES = 5
GONE = "gone"  # where a piece moves when it dies or leaves
_IN_A_ROOM = (*ROOM, *CAST, *SEATS)
_ANYWHERE = (*CAST, *SEATS)
SeatName = Annotated[Seat, AnyCase]
End = Annotated[Line, Prose(28, _ANYWHERE)]
Hook = Annotated[Line, Prose(52, CAST)]
Rule = Annotated[Line, Prose(32, _ANYWHERE)]
Beat = Annotated[Line, Prose(30, _ANYWHERE)]
Tick = Annotated[Line, Prose(12)]
LeadRumour = Annotated[Line, Prose(15, ("where", *CAST), 18)]


@dataclass(frozen=True, kw_only=True)
class Role(Record):
    """The want or the foe of a first-edition plot."""

    who: Name
    text: Annotated[Line, Prose(24, (*ROOM, *CAST))]


@dataclass(frozen=True, kw_only=True)
class Piece(Record):
    """A member of the cast: one creature, or a group that acts as one."""

    who: Name
    at: SeatName
    look: Annotated[Line, Prose(14)] = ""  # read aloud, wherever it is met
    text: Annotated[Line, Prose(16, _IN_A_ROOM)] = ""  # in the room where it starts
    wants: Annotated[Line, Prose(10)] = ""
    manner: Annotated[Line, Prose(32, _ANYWHERE)] = ""  # what it does and knows
    threat: Threat = Threat(rank=0)
    special: Annotated[Line, Prose(16)] = ""


@dataclass(frozen=True, kw_only=True)
class Lead(Record):
    """Something to be found, and the rumour that points to it."""

    text: Annotated[Line, Prose(24, _IN_A_ROOM, 28)]
    rumour: LeadRumour = ""
    at: SeatName | None = None


@dataclass(frozen=True, kw_only=True)
class Lever(Lead):
    snag: Annotated[Line, Prose(22, _ANYWHERE)] = ""


@dataclass(frozen=True, kw_only=True)
class Secret(Lead):
    out: Annotated[Line, Prose(32, _ANYWHERE)] = ""  # how it reaches a party that missed it
    when: Annotated[Literal["before", "after"], AnyCase] | None = None  # the showdown, for `out`
    end: End = ""


@dataclass(frozen=True, kw_only=True)
class Thing(Lead):
    """Something that the plot needs and that does not act, such as a body or a proof."""

    proof: bool = False


@dataclass(frozen=True, kw_only=True)
class Step(Record):
    text: Annotated[Line, Prose(26, (*_ANYWHERE, "upheaval"))]
    move: dict[Id, Id] = field(default_factory=dict)  # a piece: a seat, another piece, or GONE


@dataclass(frozen=True, kw_only=True)
class Gate(Record):
    """A Blocked path that is an open problem, with no key to be found elsewhere."""

    text: Annotated[Line, Prose(20)]
    ways: Annotated[Line, Prose(20)]


@dataclass(frozen=True, kw_only=True)
class Errand(Record):
    """What a nested site holds for its parent's plot."""

    goal: Annotated[Line, Prose(6)]
    lead: Annotated[Line, Prose(20, CAST)] = ""  # at the way in
    text: Annotated[Line, Prose(45, _IN_A_ROOM)]


@dataclass(frozen=True, kw_only=True)
class Showdown(Record):
    """How to run the climax."""

    begins: Beat
    each_round: Beat
    won: Beat
    lost: Beat
    after: Annotated[Line, Prose(40, _ANYWHERE)] = ""  # one more scene, once it is won


@dataclass(frozen=True, kw_only=True)
class Plot(Record):
    """A first-edition plot has `clock`, `want` and `foe`. A second-edition one has `pieces`."""

    titles: Table[Title]
    scale: Annotated[Scale, AnyCase] | None = None
    avoid: Annotated[tuple[Id, ...], Several] = ()  # frames that it would contradict
    opening: Annotated[Line, Prose(28, (), 56)]
    clock: Annotated[tuple[Annotated[Line, Prose(11)], ...], Field(min_length=1, max_length=6)] = ()
    want: Role | None = None
    foe: Role | None = None
    levers: Table[Lever]
    secrets: Table[Secret] = NONE
    signs: Table[Sign] = NONE  # dealt before the trouble's
    wandering: Table[Annotated[Line, Prose(14, ("where", *CAST), 20)]] = NONE
    beyond: Table[Annotated[Line, Prose(24, CAST)]] = NONE
    # The second edition's.
    shape: Id | None = None
    hook: Hook = ""
    rule: Rule = ""
    rulings: Annotated[tuple[Annotated[Line, Prose(22, _ANYWHERE)], ...], Field(max_length=4)] = ()
    uses: Table[Annotated[Line, Prose(22, _IN_A_ROOM)]] = NONE
    tick: Tick = ""
    solution: Annotated[tuple[Annotated[Line, Prose(24, _ANYWHERE)], ...], Field(max_length=4)] = ()
    showdown: Showdown | None = None
    pieces: Annotated[dict[Id, Piece], Field(max_length=MOST_PIECES)] = field(default_factory=dict)
    things: Table[Thing] = NONE
    steps: Annotated[tuple[Step, ...], Field(max_length=6)] = ()
    upheaval: SeatName | None = None  # where the frame's upheaval is worked
    gate: Gate | None = None
    errands: Table[Errand] = NONE
    ends: Annotated[tuple[End, ...], Field(max_length=6)] = ()

    def __post_init__(self) -> None:
        first, second = ("clock", "want", "foe"), ("steps", "pieces")
        needed, unwanted = (second, first) if self.pieces else (first, second)
        for name in needed:
            if not getattr(self, name):
                raise ValueError(f"'{name}' is missing. Add it")
        for name in unwanted:
            if getattr(self, name):
                raise ValueError("a plot has 'pieces' and 'steps', or 'want', 'foe' and 'clock'")


@dataclass(frozen=True, kw_only=True)
class HomePlot(Plot):
    """Written for one frame, so its opening stands alone."""

    trouble: Id
    centrepiece: Text | None = None  # the name of a room that is dealt first
    opening: Annotated[Line, Prose(45, (), 56)]


@dataclass(frozen=True, kw_only=True)
class Trouble(Record):
    about: Text = ""  # one line, for `delvepress list`
    signs: Table[Sign] = NONE
    spread: Table[Annotated[Line, Prose(24, CAST)]] = NONE
    wandering: Table[Wanderer] = NONE
    plots: Table[Plot]


@dataclass(frozen=True, kw_only=True)
class PlotShape(Record):
    """A kind of plot, such as a whodunnit, and what it asks of the author."""

    about: Text
    proofs: Amount = 0  # the fewest that `check` accepts
