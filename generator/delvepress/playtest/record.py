"""What is kept of a game: how it ended and, if asked for, each thing that happened."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

# What took the last HP, or else the candles ran out, or the Seeker went round in circles.
Loss = Literal["prowler", "brute", "hazard", "spirit", "ambush", "discord", "candles", "astray"]
LOSSES: tuple[Loss, ...] = get_args(Loss)


@dataclass(frozen=True, slots=True)
class Outcome:
    loss: Loss | None
    discords: tuple[int, ...]  # after the Discord check of each unmapped Segment entered

    @property
    def won(self) -> bool:
        return self.loss is None

    @property
    def segments(self) -> int:
        return len(self.discords)


@dataclass(frozen=True, slots=True)
class Beat:
    """One thing that happened, and the Seeker's tallies just after it."""

    kind: str
    facts: dict[str, Any]
    turn: int
    hp: int
    discord: int
    candles: int
    charms: int
