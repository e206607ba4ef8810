"""The numbers of the labyrinth game. The printed rules and the playtester both read these."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from pydantic import Field

from delvepress.model.additions import (
    BargainRules,
    CarryingRules,
    CharmRules,
    ErrandRules,
    SoloRules,
)
from delvepress.model.record import Amount, AnyCase, Bonus, Id, Positive, Record, Text

Size = Literal["poi", "small", "standard"]
EventKind = Literal["prowler", "brute", "hazard", "spirit", "cache", "stranger"]
Difficulty = Literal["easy", "fair", "hard"]
SIZES: tuple[Size, ...] = get_args(Size)
EVENT_KINDS: tuple[EventKind, ...] = get_args(EventKind)
RELICS = 3
ADDITIONS = ("charms", "bargains", "carrying", "errands", "solo")  # the keys that format 2 added

_TEN_FACES = Field(min_length=10, max_length=10)
_Events = Annotated[int, Field(ge=1, le=9)]


@dataclass(frozen=True, kw_only=True)
class Seeker(Record):
    name: Text
    fight: Bonus
    pathfinding: Bonus
    spirit: Bonus
    hp: Positive  # also the Hard Cap


@dataclass(frozen=True, kw_only=True)
class Enemy(Record):
    hp: Positive
    damage: Positive


@dataclass(frozen=True, kw_only=True)
class Band(Record):
    """The Modifier for Discord Values above the last band's, up to this one."""

    up_to: Amount
    modifier: Bonus


@dataclass(frozen=True, kw_only=True)
class Discord(Record):
    start: Amount
    lowest: Amount
    highest: Amount
    overflow_damage: Amount
    shifts: Annotated[tuple[Bonus, ...], _TEN_FACES]
    bands: Annotated[tuple[Band, ...], Field(min_length=1)]
    flee_shift: Amount
    surge: Amount
    failed_grace: Amount
    relic: Amount
    site_clock: Amount

    def __post_init__(self) -> None:
        if not self.lowest <= self.start <= self.highest:
            raise ValueError("start must lie between lowest and highest")
        tops = [band.up_to for band in self.bands]
        if tops != sorted(set(tops)):
            raise ValueError("bands must be in rising order of up_to")

    def modifier(self, value: int) -> int:
        """The last band also covers everything above it."""
        return next((b for b in self.bands if value <= b.up_to), self.bands[-1]).modifier


@dataclass(frozen=True, kw_only=True)
class EventCounts(Record):
    poi: _Events
    small: _Events
    standard: _Events

    def __post_init__(self) -> None:
        if not self.poi <= self.small <= self.standard:
            raise ValueError("a larger size cannot have fewer events than a smaller one")

    def of(self, size: Size) -> int:
        return {"poi": self.poi, "small": self.small, "standard": self.standard}[size]


@dataclass(frozen=True, kw_only=True)
class RelicSpacing(Record):
    """Steps from the Garden, and the fewest steps between two relics."""

    nearest: Positive
    farthest: Positive
    apart: Positive


@dataclass(frozen=True, kw_only=True)
class RatingScale(Record):
    """Win rates in per cent, and the simulated Seeker that `--difficulty` relies on."""

    hard_below: Amount
    easy_above: Amount
    simulated_seeker: Literal["sensible@1", "panel@1"]

    def __post_init__(self) -> None:
        if self.hard_below > self.easy_above:
            raise ValueError("hard_below cannot be above easy_above")

    def label(self, wins: int, games: int) -> Difficulty:
        if wins * 100 < self.hard_below * games:
            return "hard"
        return "easy" if wins * 100 > self.easy_above * games else "fair"


@dataclass(frozen=True, kw_only=True)
class Truth(Record):
    """How one Biome bends the rules: bonuses to rolls, then numbers that replace the usual."""

    text: Text
    fight: Bonus = 0
    flee: Bonus = 0
    scout: Bonus = 0
    spirit: Bonus = 0  # in Spirit events only
    grace: Bonus = 0
    rest_heal: Amount = 0  # after the last event
    cache_heal: Amount | None = None
    hazard_damage: Amount | None = None
    prowler_hp: Positive | None = None


@dataclass(frozen=True, kw_only=True)
class Rules(Record):
    seekers: Annotated[dict[Id, Seeker], Field(min_length=1)]  # the first is the default
    candles: Positive
    threat: Bonus  # plus the Modifier
    scout_target: Bonus
    flee_target: Bonus
    strike_damage: Positive
    surge_heal: Amount
    charm_limit: Amount
    charm_price: Amount
    discord: Discord
    sizes: Annotated[tuple[Annotated[Size, AnyCase], ...], _TEN_FACES]
    events: EventCounts
    spawn: Annotated[tuple[Annotated[EventKind, AnyCase], ...], _TEN_FACES]
    prowler: Enemy
    brute: Enemy
    hazard_damage: Amount
    spirit_damage: Amount
    cache_heal: Amount
    ambush_damage: Amount
    garden_heal: Amount
    garden_discord: tuple[Amount, Amount]  # once one relic is delivered, and two
    relics: RelicSpacing
    rating: RatingScale
    charms: CharmRules | None = None
    bargains: BargainRules | None = None
    carrying: CarryingRules | None = None
    errands: ErrandRules | None = None
    solo: SoloRules | None = None

    @property
    def has_additions(self) -> bool:
        return any(getattr(self, name) for name in ADDITIONS)

    def under(self, truth: Truth) -> "Rules":
        """These rules with a Truth's replaced numbers. Its bonuses stay on the Truth."""
        return replace(
            self,
            cache_heal=_either(truth.cache_heal, self.cache_heal),
            hazard_damage=_either(truth.hazard_damage, self.hazard_damage),
            prowler=replace(self.prowler, hp=_either(truth.prowler_hp, self.prowler.hp)),
        )


def _either(local: int | None, usual: int) -> int:
    return usual if local is None else local
