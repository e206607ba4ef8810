"""How dangerous or valuable things are, in ranks that a game system turns into its own numbers."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from delvepress.model.record import AnyCase, Positive, Record, Text

Save = Literal["dodge", "endure", "resist"]
Worth = Annotated[int, Field(ge=1, le=4)]
UNKILLABLE = 5

# A rank within prose: [harm 2 dodge], [worth 3], [threat 2] or [threat 2 armour 1].
_MARK = re.compile(
    r"\[(?:harm (?P<harm>[0-3]) (?P<save>dodge|endure|resist)"
    r"|worth (?P<worth>[1-4])|threat (?P<threat>[0-5])(?: armour (?P<armour>[0-2]))?)\]"
)
_NEARLY_A_MARK = re.compile(r"\[\s*(?:harm|worth|threat)\b[^\]]{0,40}\]?", re.IGNORECASE)
_LAST_WORTH = re.compile(r"\s*\[worth ([1-4])\]\Z")


@dataclass(frozen=True, kw_only=True)
class Harm(Record):
    """What a Danger does to whoever fails to save. Rank 0 does no damage."""

    rank: Annotated[int, Field(ge=0, le=3)]
    save: Annotated[Save, AnyCase]


@dataclass(frozen=True, kw_only=True)
class Threat(Record):
    """A creature, or a group of like ones. Rank 0 does not fight, and rank 5 cannot be killed."""

    rank: Annotated[int, Field(ge=0, le=UNKILLABLE)]
    number: Positive = 1
    armour: Annotated[int, Field(ge=0, le=2)] = 0
    special: Text = ""


Rank = Harm | Threat | int  # the last is a worth


def with_marks_replaced(text: str, describe: Callable[[Rank], str]) -> str:
    """Replaces each rank that is marked in prose with its description, in round brackets."""

    def rank(mark: re.Match[str]) -> Rank:
        if mark["harm"]:
            return Harm(rank=int(mark["harm"]), save=mark["save"])  # type: ignore[arg-type]
        if mark["threat"]:
            return Threat(rank=int(mark["threat"]), armour=int(mark["armour"] or 0))
        return int(mark["worth"])

    return _MARK.sub(lambda mark: f"({describe(rank(mark))})", text)


def mistyped_marks(text: str) -> list[str]:
    """What looks like a marked rank, and would be printed as it stands."""
    return [found for found in _NEARLY_A_MARK.findall(text) if not _MARK.fullmatch(found)]


def split_worth(treasure: str) -> tuple[str, int | None]:
    """Parts `a tin crown [worth 1]` into the phrase and its worth."""
    if found := _LAST_WORTH.search(treasure):
        return treasure[: found.start()], int(found[1])
    return treasure, None
