"""The simulated Seekers of `panel@1`: four who reason alike, and differ in route and caution.

`--difficulty` chooses seeds by their results, so once an edition that uses them is released, a
better panel needs a new name. Each weighs a choice by its cost, from what its sheet shows.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from delvepress.dice import Stream
from delvepress.model.labyrinth import Event
from delvepress.model.rules import Enemy, Size
from delvepress.model.solo import SoloSite
from delvepress.playtest.deduction import possible_places
from delvepress.playtest.forecast import DISCORD, Forecast, failing, tries_lost
from delvepress.playtest.navigator import Navigator
from delvepress.playtest.sheet import PLAIN_CHARM, Axis, Sheet, Test, Visit
from delvepress.playtest.site_routes import Prospect, Route, prospects

# What things are worth, on the scale of `_hp`. These were fitted by simulated play.
_CHARM = 5.3  # to spend
_KIND = 0.23  # more for the only Charm of its kind, for each Segment still to enter
_CALL = 0.67  # more again, for each event here that calls for it
_SURE_SCOUT = 0.61
_BEARINGS = 2.6  # when they would tell most
_HINT = 2.7  # likewise
_DISCORD_AHEAD = 0.27  # one point, for each step before the Garden next lowers it
_DISCORD_LEAST = 0.045
_WEAK = 12.0  # how fast HP grows dearer as it runs out
_HEALTHY = 0.39
_BRINK = 0.089  # more for a point of Discord, for each that it stands above the middle
_BOUGHT = 0.74  # more for a Charm not yet held, which may save a life
_CANDLE = 0.39  # even with plenty to spare
_SHRUNK = 0.76  # the share of a Segment's cost that shrinking saves
_KEPT = 0.17  # a Point of Interest's staying mapped
_PRIZE = 1.1  # a site's, with a long way still to go
_LONG = 11.0  # so many Segments
_VIGOUR = 1.7  # each HP of a stake that is won
_FORFEIT = 1.7  # each HP of a lost stake
_DANGER = 2.6  # each HP lost to one
_DEED = 0.82  # likewise
_COVER = 1.8  # how far each Charm shields from both
_BARGAIN = 1.9  # how far a boon is trusted
_FATAL = 100.0


@dataclass(frozen=True)
class Temper:
    caution: float  # how much more than the others it values HP
    favourite: int | None  # the relic that it leans to seeking first


TEMPERS = (Temper(1.0, None), Temper(0.85, 0), Temper(1.2, 1), Temper(1.0, 2))


class Panellist:
    """Plays one game. `die` breaks its ties, and is not the die of the game."""

    navigator_type = Navigator

    def __init__(self, temper: Temper, forecast: Forecast, die: Stream) -> None:
        self._caution = temper.caution
        self._navigator = self.navigator_type(forecast, die, temper.favourite)
        self._route: Route = ()

    def step(self, sheet: Sheet) -> str:
        return self._navigator.step(sheet)

    def scouts(self, sheet: Sheet) -> bool:
        return True

    def shrinks(self, sheet: Sheet, size: Size) -> bool:
        return self._shrinking(sheet, size) > _BEARINGS * self._doubt(sheet)

    def uses_sure_scout(self, sheet: Sheet, size: Size, scouted: bool) -> bool:
        gain = self._shrinking(sheet, size)
        if scouted:
            gain = min(gain, _BEARINGS * self._doubt(sheet))
        return gain > _SURE_SCOUT * min(self._navigator.needed / 6, 1)

    def flees(self, sheet: Sheet, enemy: Enemy, enemy_hp: int) -> bool:
        rules = sheet.rules
        blows = -(-enemy_hp // rules.strike_damage)
        blow = self._harm(sheet, enemy.damage)
        if sheet.charms:
            blow = min(blow, 2 * _CHARM)
        surge = max(self._healing(sheet, rules.surge_heal), self._calm(sheet, rules.discord.surge))
        fighting = blows * tries_lost(*sheet.terms("fight")) * blow - surge
        return tries_lost(*sheet.terms("flee")) * blow + self._shift(sheet) < fighting

    def surge_heals(self, sheet: Sheet) -> bool:
        rules = sheet.rules
        return self._healing(sheet, rules.surge_heal) > self._calm(sheet, rules.discord.surge)

    def buys_charm(self, sheet: Sheet) -> bool:
        kind = (sheet.event and sheet.event.charm) or PLAIN_CHARM
        return self._gaining(sheet, kind) > self._harm(sheet, sheet.rules.charm_price)

    def spends_charm(self, sheet: Sheet, test: Test, damage: int) -> bool:
        saved = self._harm(sheet, damage)
        if test == "grace":
            saved += self._rise(sheet, sheet.rules.discord.failed_grace) + 0.3
        elif test in ("hazard", "spirit"):
            saved += self._shift(sheet)
        elif test != "scout":  # the test need not be tried again
            saved *= 1 + tries_lost(*sheet.terms(test))
        if sheet.visit and self._has_no_turn_to_lose(sheet.visit, damage):
            assert sheet.rules.solo
            saved += self._prize(sheet) + self._harm(sheet, sheet.rules.solo.stake)
        return saved > self._losing(sheet, self.gives_up(sheet))

    def gives_up(self, sheet: Sheet) -> str:
        return min(sheet.charms, key=lambda kind: self._losing(sheet, kind))

    def agrees(self, sheet: Sheet, spirit: Event) -> bool:
        rules = sheet.rules
        assert rules.bargains
        price = self._candles(sheet, -rules.bargains.candles)
        if spirit.price == "hp":
            price = self._harm(sheet, rules.bargains.hp)
        elif spirit.price == "charm":
            price = self._losing(sheet, self.gives_up(sheet))
        boon = self._calm(sheet, rules.bargains.calm)
        if spirit.boon == "scout":
            boon = _SURE_SCOUT * min(self._navigator.needed / 3, 1.5) / (1 + sheet.sure_scouts)
        elif spirit.boon == "hint":
            boon = _HINT * self._doubt(sheet)
        failure = self._harm(sheet, rules.spirit_damage) + self._shift(sheet)
        if sheet.charms:
            failure = min(failure, 2 * _CHARM)
        return price - _BARGAIN * boon < failing(*sheet.terms("spirit")) * failure

    def asks(self, sheet: Sheet) -> tuple[str, Axis]:
        """Of the next relic that is in doubt, the line that should leave the fewest places."""
        leads = possible_places(sheet)
        order = [relic for relic in self._navigator.leads if relic in leads]
        relic = next((relic for relic in order if len(leads[relic]) > 1), sheet.sought[0])
        columns, rows = (Counter(place[n] for place in leads[relic]) for n in (0, 1))
        if sum(n * n for n in rows.values()) < sum(n * n for n in columns.values()):
            return relic, "row"
        return relic, "column"

    def enters(self, sheet: Sheet, site: SoloSite) -> bool:
        rules = sheet.rules.solo
        assert rules
        loss = self._rise(sheet, sheet.rules.discord.site_clock) + self._candles(sheet, -1)
        loss += _FORFEIT * rules.stake
        prize = _PRIZE * self._prize(sheet) * min(self._navigator.needed, _LONG) / _LONG
        # Each Charm answers one failure, but failures come in runs.
        bare = 1 / (1 + _COVER * len(sheet.charms))
        hurt = rules.damage + rules.danger_discord * DISCORD

        def worth(it: Prospect) -> float:
            failures = it.dangers * _DANGER + it.deeds * _DEED * bare
            return it.won * prize - (1 - it.won) * loss - failures * hurt * (1 + bare)

        best = max(prospects(sheet, site, rules), key=worth)
        self._route = best.route
        return worth(best) > 0

    def site_step(self, sheet: Sheet, visit: Visit) -> int | Literal["deed", "leave"]:
        if len(self._route) > 1 and visit.at == self._route[1]:
            self._route = self._route[1:]
        assert sheet.rules.solo
        rules = sheet.rules.solo
        flinches = rules.stake < sheet.hp <= rules.damage and not sheet.charms
        if len(self._route) > visit.turns or (flinches and sheet.candles >= self._navigator.needed):
            return "leave"
        return self._route[1] if len(self._route) > 1 else "deed"

    def picks(self, sheet: Sheet) -> str:
        assert sheet.rules.charms
        return min(sheet.rules.charms.kinds, key=sheet.charms.count)

    def _has_no_turn_to_lose(self, visit: Visit, damage: int) -> bool:
        """Whether the test just failed is a barrier or the deed, and must be passed this turn."""
        at_danger = damage and len(self._route) > 1
        return not at_danger and len(self._route) > visit.turns

    # What things are worth just now

    def _hp(self, hp: float) -> float:
        """One HP, at this health."""
        return self._caution * (_HEALTHY + _WEAK / (hp + 1))

    def _harm(self, sheet: Sheet, damage: int) -> float:
        if damage >= sheet.hp:
            return _FATAL
        return damage * self._hp(sheet.hp - damage / 2)

    def _healing(self, sheet: Sheet, amount: int) -> float:
        return min(amount, sheet.seeker.hp - sheet.hp) * self._hp(sheet.hp + amount / 2)

    def _discord(self, sheet: Sheet) -> float:
        """One point of Discord, which matters until the next delivery."""
        ahead = -1
        for leg in self._navigator.legs:
            ahead += leg.mapped + leg.unmapped
            if leg.ends == "home":
                break
        track = sheet.rules.discord
        height = max(sheet.discord - track.highest / 2, 0) / 4
        return _DISCORD_LEAST + (_DISCORD_AHEAD + _BRINK * height / 4) * min(max(ahead, 0), 7)

    def _calm(self, sheet: Sheet, by: int) -> float:
        return min(by, sheet.discord - sheet.rules.discord.lowest) * self._discord(sheet)

    def _rise(self, sheet: Sheet, by: int) -> float:
        track = sheet.rules.discord
        if sheet.discord + by > track.highest:
            return self._harm(sheet, track.overflow_damage)
        return by * self._discord(sheet)

    def _shift(self, sheet: Sheet) -> float:
        return self._rise(sheet, sheet.rules.discord.flee_shift)

    def _candles(self, sheet: Sheet, change: int) -> float:
        """What it costs to have this many more; a gain is negative."""
        navigator = self._navigator
        needed = navigator.needed - 1  # the plan was made before the last step
        before = navigator.shortage(sheet.candles, needed)
        return navigator.shortage(sheet.candles + change, needed) - before - _CANDLE * change

    def _prize(self, sheet: Sheet) -> float:
        rules = sheet.rules.solo
        assert rules
        kind = self.picks(sheet) if sheet.rules.charms else PLAIN_CHARM
        candles = -self._candles(sheet, rules.candles - 1)
        vigour = rules.stake * _VIGOUR
        return candles + vigour + self._calm(sheet, rules.calm) + self._gaining(sheet, kind)

    def _holding(self, sheet: Sheet, kind: str) -> float:
        """The bonus that a kind of Charm gives, to the end of the game."""
        if not kind:
            return 0
        calls = sum(event.charm == kind for event in sheet.waiting if event.category != "stranger")
        return _KIND * self._navigator.needed + _CALL * calls

    def _losing(self, sheet: Sheet, kind: str) -> float:
        worth = _CHARM * min((self._navigator.needed + 2) / 4, 1)
        if sheet.charms.count(kind) == 1:
            worth += self._holding(sheet, kind)
        return worth

    def _gaining(self, sheet: Sheet, kind: str) -> float:
        worth = _CHARM + _BOUGHT
        if kind not in sheet.charms:
            worth += self._holding(sheet, kind)
        if sheet.charms and len(sheet.charms) >= sheet.rules.charm_limit:
            worth -= self._losing(sheet, self.gives_up(sheet))
        return worth

    def _shrinking(self, sheet: Sheet, size: Size) -> float:
        """The events that shrinking saves. A Point of Interest also stays mapped."""
        cost = self._navigator.forecast.unmapped(sheet.effect, sheet.discord)
        events = max(cost.hp + sheet.effect.heal, 0) * self._hp(sheet.hp)
        return _SHRUNK * events + DISCORD / 2 + (_KEPT if size == "small" else 0)

    def _doubt(self, sheet: Sheet) -> float:
        """From 0, when every relic's place is known, towards 1. The next relic counts most."""
        doubt, share = 0.0, 0.7
        for places in self._navigator.leads.values():
            doubt += share * (1 - 1 / max(len(places) - (sheet.at in places), 1))
            share = 0.15
        return doubt
