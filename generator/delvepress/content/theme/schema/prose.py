"""The kinds of prose in a theme. Each states its word budget and the slots that it may use."""

from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import AfterValidator, BeforeValidator

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import MAX_LENGTH, parse
from delvepress.model.record import (
    printable,
)
from delvepress.model.site import Seat

ROOM = ("spot", "nook")
CAST = ("foe", "want")
SEATS = tuple(f"at-{seat}" for seat in get_args(Seat))  # <at deep> names that room
SLOTS = (*ROOM, *CAST, "where", "at")


@dataclass(frozen=True)
class Prose:
    """Marks text that is expanded. The theme's `words` and tables may be named in any of it."""

    budget: int  # words, a slot counting as one
    slots: tuple[str, ...] = ()
    in_format_2: int | None = None  # the budget on four pages, where it differs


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
Wanderer = Annotated[Line, Prose(14, ("where",), 20)]
Rumour = Annotated[Line, Prose(15, ("where",))]
Happening = Annotated[Line, Prose(22)]
LiveRow = Annotated[Line, Prose(12)]
NormalPath = Annotated[Line, Prose(10)]
LaterEntrance = Annotated[Line, Prose(16)]
NONE: Table[Any] = Table()
