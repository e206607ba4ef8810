"""What is kept of a game: how it ended and, if asked for, each thing that happened."""

from dataclasses import dataclass
from typing import Any, Literal, get_args

from delvepress.playtest.sheet import Sheet

# What took the last HP, or else the candles ran out, or the Seeker went round in circles.
Loss = Literal[
    "prowler", "brute", "hazard", "spirit", "ambush", "discord", "site", "candles", "astray"
]
LOSSES: tuple[Loss, ...] = get_args(Loss)


@dataclass(frozen=True, slots=True)
class Outcome:
    loss: Loss | None
    discords: tuple[int, ...]  # after the Discord check of each unmapped Segment entered
    shifts: int = 0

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


@dataclass(frozen=True, slots=True)
class Step:
    """One die or one choice, and the state in which the game waited for it."""

    state: dict[str, Any]
    question: str  # "die", or the name of a method of `Player`
    answer: Any


def state_of(sheet: Sheet) -> dict[str, Any]:
    """A copy, as plain data, of all on a sheet that a game can change."""
    visit = sheet.visit
    return {
        "at": sheet.at,
        "hp": sheet.hp,
        "hard_cap": sheet.seeker.hp,
        "discord": sheet.discord,
        "threat": sheet.threat,
        "candles": sheet.candles,
        "charms": list(sheet.charms),
        "carried": list(sheet.carried),
        "sought": list(sheet.sought),
        "delivered": sheet.delivered,
        "mapped": dict(sheet.mapped),
        "entered": list(sheet.truths),
        "bearings": list(sheet.bearings),
        "event": sheet.event and sheet.event.die,
        "waiting": [event.die for event in sheet.waiting],
        "enemy_hp": sheet.enemy_hp,
        "effect": dict(vars(sheet.effect)),
        "sure_scouts": sheet.sure_scouts,
        "hints": [[relic, axis, line] for (relic, axis), line in sheet.hints.items()],
        "errands": list(sheet.errands),
        "done": list(sheet.done),
        "tried": list(sheet.tried),
        "visit": visit
        and {
            "at": visit.at,
            "turns": visit.turns,
            "entered": list(visit.entered),
            "opened": list(map(list, visit.opened)),
        },
    }
