"""The numbers of the second edition's five house rules. A theme may leave out any of them."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from delvepress.model.record import Amount, AnyCase, Bonus, Id, Positive, Record, Text

Price = Literal["hp", "charm", "candle"]
Boon = Literal["calm", "scout", "hint"]
Stat = Literal["fight", "pathfinding", "spirit"]


@dataclass(frozen=True, kw_only=True)
class Effect(Record):
    """How a relic or an errand changes the Seeker."""

    fight: Bonus = 0
    pathfinding: Bonus = 0
    spirit: Bonus = 0
    flee: Bonus = 0
    scout: Bonus = 0
    grace: Bonus = 0
    discord: Bonus = 0  # added to the Discord check of each unmapped Segment
    heal: Amount = 0  # after the last event of each
    hp: Amount = 0  # added to HP and the Hard Cap; for errands only


NO_EFFECT = Effect()


@lru_cache(maxsize=1024)
def together(one: Effect, other: Effect) -> Effect:
    return Effect(**{name: value + vars(other)[name] for name, value in vars(one).items()})


@dataclass(frozen=True, kw_only=True)
class CharmRules(Record):
    kinds: Annotated[dict[Id, Text], Field(min_length=1)]  # each one's printed name
    bonus: Bonus  # for holding the kind that an event calls for


@dataclass(frozen=True, kw_only=True)
class BargainRules(Record):
    """What a Spirit's prices cost, and how far its `calm` lowers Discord."""

    hp: Positive
    candles: Positive
    calm: Positive


@dataclass(frozen=True, kw_only=True)
class CarryingRules(Record):
    powers: Annotated[dict[Id, Effect], Field(min_length=1)]
    burdens: Annotated[dict[Id, Effect], Field(min_length=1)]

    def __post_init__(self) -> None:
        if any(effect.hp for effect in (*self.powers.values(), *self.burdens.values())):
            raise ValueError("only an errand's gain can have 'hp'")


@dataclass(frozen=True, kw_only=True)
class ErrandRules(Record):
    """The most steps from the Garden to a meeting and to its errand, and what errands give."""

    met_within: Positive
    done_within: Positive
    gains: Annotated[dict[Id, Effect], Field(min_length=1)]


@dataclass(frozen=True, kw_only=True)
class Deed(Record):
    """The test that wins a site, and what passing it means."""

    test: Annotated[Stat, AnyCase]
    text: Text


@dataclass(frozen=True, kw_only=True)
class SoloRules(Record):
    """How one player wins a site."""

    turns: Positive  # or more, where the shortest way needs them
    harder: Bonus  # added to Threat for the deed
    damage: Amount  # for failing at a Danger or the deed
    danger_discord: Amount
    candles: Amount  # the prize, with a Charm
    calm: Amount  # how far the prize lowers Discord
    stake: Amount = 0  # HP: added to it and the Hard Cap by a win, and lost by any other end
    deed: Deed  # for any other shape, or where the test would be to fight what cannot be killed
    deeds: dict[Id, Deed] = field(default_factory=dict)  # by the shape of the site's plot
