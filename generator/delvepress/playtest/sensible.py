"""The simulated Seeker `sensible@1`.

`--difficulty` chooses seeds by this player's results, so its choices are frozen for good: a better
player needs a new name. It reckons in whole hundredths of 1 HP, and breaks ties by coordinate.
"""

from typing import Literal

from delvepress.model.grid import GARDEN, NEIGHBOURS
from delvepress.model.labyrinth import Event
from delvepress.model.rules import Enemy, Size
from delvepress.model.solo import SoloSite
from delvepress.playtest.deduction import STEPS, Lead, best_lead
from delvepress.playtest.sheet import PLAIN_CHARM, Axis, Sheet, Test, Visit, lowest_success

_HP = 100
_DISCORD = 75  # one point of it
_UNMAPPED = 300  # a candle, and a Segment's events
_STEP = 200  # one more step between the Seeker and a relic
_FATAL = 1_000_000
_HOMEWARD = {
    here: tuple(there for there in nearby if STEPS[GARDEN][there] < STEPS[GARDEN][here])
    for here, nearby in NEIGHBOURS.items()
}


class Sensible:
    """Deduces from Bearings, heads for the nearest likely relic, and goes home with each."""

    def step(self, sheet: Sheet) -> str:
        if sheet.carried:
            return _way_home(sheet, sheet.at)
        onward = self.lead(sheet).onward
        return min([(_entry_cost(sheet, to) + left * _STEP // 100, to) for to, left in onward])[1]

    def lead(self, sheet: Sheet) -> Lead:
        return best_lead(sheet)

    def scouts(self, sheet: Sheet) -> bool:
        return True

    def shrinks(self, sheet: Sheet, size: Size) -> bool:
        """Gives up the Bearings once they have little to tell, or when Threat is high."""
        if sheet.carried or sheet.threat > sheet.rules.threat:
            return True
        return len(self.lead(sheet).places) <= 1

    def flees(self, sheet: Sheet, enemy: Enemy, enemy_hp: int) -> bool:
        rules, track = sheet.rules, sheet.rules.discord
        blows = -(-enemy_hp // rules.strike_damage)
        fighting = blows * _failures(sheet, "fight") * enemy.damage
        fleeing = _failures(sheet, "flee") * enemy.damage
        if sheet.discord + track.flee_shift > track.highest:
            if track.overflow_damage >= sheet.hp:
                return False
            fleeing += track.overflow_damage * _HP
        if sheet.hp <= enemy.damage:
            return fleeing < fighting
        return fleeing + track.flee_shift * _DISCORD < fighting - rules.surge_heal * _HP

    def surge_heals(self, sheet: Sheet) -> bool:
        if sheet.hp == sheet.seeker.hp:
            return False
        return sheet.hp * 3 <= sheet.seeker.hp * 2 or sheet.discord <= sheet.rules.discord.start

    def buys_charm(self, sheet: Sheet) -> bool:
        return (sheet.hp - sheet.rules.charm_price) * 4 >= sheet.seeker.hp

    def spends_charm(self, sheet: Sheet, test: Test, damage: int) -> bool:
        """Saves charms for a heavy blow, an Ambush, or its life."""
        return test == "grace" or damage > sheet.rules.charm_price or damage >= sheet.hp

    # A theme on a later edition may name this Seeker, which then declines all that is new.

    def gives_up(self, sheet: Sheet) -> str:
        return sheet.charms[0]

    def agrees(self, sheet: Sheet, spirit: Event) -> bool:
        return False

    def asks(self, sheet: Sheet) -> tuple[str, Axis]:
        return sheet.sought[0], "row"

    def uses_sure_scout(self, sheet: Sheet, size: Size, scouted: bool) -> bool:
        return False

    def enters(self, sheet: Sheet, site: SoloSite) -> bool:
        return False

    def site_step(self, sheet: Sheet, visit: Visit) -> Literal["leave"]:
        return "leave"

    def picks(self, sheet: Sheet) -> str:
        return PLAIN_CHARM


def _failures(sheet: Sheet, test: Test) -> int:
    """How many failures to expect before one success, in hundredths."""
    failing = lowest_success(*sheet.terms(test)) - 1
    return failing * 100 // (10 - failing)


def _entry_cost(sheet: Sheet, there: str) -> int:
    """What entering a Segment is thought to cost."""
    if there == GARDEN:
        return 0
    if there not in sheet.mapped:
        return _UNMAPPED if sheet.candles else _FATAL
    failing = lowest_success(sheet.seeker.spirit + sheet.truths[there].grace, sheet.discord) - 1
    return failing * (sheet.rules.ambush_damage * _HP + _DISCORD) // 10


def _way_home(sheet: Sheet, here: str) -> str:
    """The first step of the cheapest of the shortest ways to the Garden."""
    choices = _HOMEWARD[here]
    if len(choices) == 1:
        return choices[0]
    return min([(_cost_home(sheet, there), there) for there in choices])[1]


def _cost_home(sheet: Sheet, there: str) -> int:
    return _entry_cost(sheet, there) + min(
        [_cost_home(sheet, to) for to in _HOMEWARD[there]], default=0
    )
