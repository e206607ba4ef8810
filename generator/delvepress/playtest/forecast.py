"""What a journey is likely to cost, as the panel reckons it: from the rules, never the entries.

Costs are in HP. They use only +, −, × and ÷, which give the same result on every machine.
"""

from collections.abc import Iterable
from functools import cache
from statistics import fmean
from typing import Literal, NamedTuple

from delvepress.model.additions import NO_EFFECT, Effect, together
from delvepress.model.rules import Enemy, Rules, Seeker
from delvepress.playtest.sheet import Sheet, lowest_success

DISCORD = 0.6  # what one point of it is usually worth
_SHRUNK = 1.2  # the events that a passed Scout saves, on average
_LUCK = 0.7  # the share of a test's cost that Charms and bargains leave


class Cost(NamedTuple):
    hp: float
    discord: float

    @property
    def worth(self) -> float:
        return self.hp + DISCORD * self.discord


class Leg(NamedTuple):
    """Part of a journey: some steps, and what is at the end of them."""

    mapped: int
    unmapped: int
    ends: Literal["relic", "errand", "home"]
    effect: Effect = NO_EFFECT  # of that relic or errand


def failing(bonus: int, target: int) -> float:
    """The chance that a test fails."""
    return (lowest_success(bonus, target) - 1) / 10


def tries_lost(bonus: int, target: int) -> float:
    """How many failures to expect before one success."""
    lowest = lowest_success(bonus, target)
    return (lowest - 1) / (11 - lowest)


class Forecast:
    """One Seeker's expectations under one set of rules. It keeps what it has worked out."""

    def __init__(self, rules: Rules, seeker: Seeker) -> None:
        self._rules, self._seeker = rules, seeker
        self._events = fmean(map(rules.events.of, rules.sizes))
        self._shift = fmean(rules.discord.shifts)
        self.unmapped = cache(self._unmapped)
        self.mapped = cache(self._mapped)
        self._walked = cache(self._walk)

    def journey(self, sheet: Sheet, legs: Iterable[Leg]) -> float:
        """The HP that these legs should cost, from where the Seeker stands."""
        rules, track = self._rules, self._rules.discord
        hp, discord = 0.0, float(sheet.discord)
        effect, gains = sheet.effect, sheet.gains
        carried, delivered = len(sheet.carried), sheet.delivered
        for leg in legs:
            start = round(discord)
            cost = self._walked(effect, start, leg.mapped, leg.unmapped)
            hp += cost.hp + DISCORD * (discord - start)
            discord = start + cost.discord
            if leg.ends == "home":
                hp -= carried * rules.garden_heal
                effect, carried, delivered = gains, 0, delivered + carried
                discord = min(discord, rules.garden_discord[min(delivered, 2) - 1])
                continue
            effect = together(effect, leg.effect)
            if leg.ends == "errand":
                gains = together(gains, leg.effect)
                hp -= leg.effect.hp
            else:
                carried += 1
                discord = min(discord + track.relic, track.highest)
        return hp

    def _walk(self, effect: Effect, start: int, mapped: int, unmapped: int) -> Cost:
        track = self._rules.discord
        hp, discord = 0.0, float(start)
        for step in [self.mapped] * mapped + [self.unmapped] * unmapped:
            cost = step(effect, round(discord))
            hp += cost.hp
            discord = max(discord + cost.discord, track.lowest)
            if discord > track.highest:
                hp += (discord - track.highest) * track.overflow_damage * DISCORD
                discord = track.highest
        return Cost(hp, discord - start)

    def _unmapped(self, effect: Effect, discord: int) -> Cost:
        """One step into an unmapped Segment."""
        rules, seeker, shift = self._rules, self._seeker, self._rules.discord.flee_shift
        rise = self._shift + effect.discord
        threat = rules.threat + rules.discord.modifier(round(discord + rise))
        pathfinding = seeker.pathfinding + effect.pathfinding
        hazard = failing(pathfinding, threat) * _LUCK
        spirit = failing(seeker.spirit + effect.spirit, threat) * _LUCK
        costs = {
            "prowler": self._combat(effect, rules.prowler, threat),
            "brute": self._combat(effect, rules.brute, threat),
            "hazard": Cost(hazard * rules.hazard_damage, hazard * shift),
            "spirit": Cost(spirit * rules.spirit_damage, spirit * shift),
            "cache": Cost(-rules.cache_heal, 0),
            "stranger": Cost(0, 0),
        }
        scouts = 1 - failing(pathfinding + effect.scout, rules.scout_target)
        events = max(self._events - scouts * _SHRUNK, 1)
        return Cost(
            events * fmean(costs[kind].hp for kind in rules.spawn) - effect.heal,
            events * fmean(costs[kind].discord for kind in rules.spawn) + rise,
        )

    def _mapped(self, effect: Effect, discord: int, truth_grace: int = 0) -> Cost:
        """One step back into a mapped Segment."""
        rules, track = self._rules, self._rules.discord
        ambush = failing(self._seeker.spirit + effect.spirit + effect.grace + truth_grace, discord)
        threat = rules.threat + track.modifier(discord + track.failed_grace)
        fight = self._combat(effect, rules.prowler, threat)
        return Cost(
            ambush * (rules.ambush_damage + fight.hp), ambush * (track.failed_grace + fight.discord)
        )

    def _combat(self, effect: Effect, enemy: Enemy, threat: int) -> Cost:
        """The cheaper of fighting and fleeing. A Surge is taken half one way and half the other."""
        rules, seeker = self._rules, self._seeker
        blows = -(-enemy.hp // rules.strike_damage)
        wounds = blows * tries_lost(seeker.fight + effect.fight, threat) * enemy.damage * _LUCK
        fleet = seeker.pathfinding + effect.pathfinding + effect.flee
        fight = Cost(wounds - rules.surge_heal / 2, -rules.discord.surge / 2)
        flee = Cost(tries_lost(fleet, rules.flee_target) * enemy.damage, rules.discord.flee_shift)
        return min(fight, flee, key=lambda cost: cost.worth)
