"""The simulated Seeker `sensible@1`.

`--difficulty` chooses seeds by this player's results, so its choices are frozen for good: a better
player needs a new name. It reckons in whole hundredths of 1 HP, and breaks ties in grid order.
"""

from delvepress.model.grid import GARDEN, NEIGHBOURS
from delvepress.model.rules import Enemy, Size
from delvepress.playtest.deduction import STEPS, whereabouts
from delvepress.playtest.sheet import Sheet, Test, lowest_success

_HP = 100
_DISCORD = 50  # what one point of Discord is thought to cost
_UNMAPPED = 200  # a candle and a Segment's events


class Sensible:
    """Deduces from Bearings, heads for the nearest likely relic, and goes home with each."""

    def step(self, sheet: Sheet) -> str:
        if sheet.carried:
            return _way_home(sheet, sheet.at)[1]
        away = STEPS[sheet.at]
        places = min(self.leads(sheet), key=lambda places: _mean(away, places))
        if not places:
            return NEIGHBOURS[sheet.at][0]
        nearest = min(away[place] for place in places)
        # Only steps that close on the nearest of them, so that it never goes round in circles.
        onward = [
            there
            for there in NEIGHBOURS[sheet.at]
            if any(STEPS[there][place] < nearest for place in places)
        ]
        return min(
            onward,
            key=lambda there: _mean(STEPS[there], places) * _UNMAPPED // _HP + _toll(sheet, there),
        )

    def leads(self, sheet: Sheet) -> tuple[tuple[str, ...], ...]:
        return whereabouts(sheet)

    def scouts(self, sheet: Sheet) -> bool:
        return True

    def shrinks(self, sheet: Sheet, size: Size) -> bool:
        """Gives up the Bearings once they have little to tell, or when badly hurt."""
        if sheet.carried or sheet.hp * 3 <= sheet.seeker.hp:
            return True
        away = STEPS[sheet.at]
        return len(min(self.leads(sheet), key=lambda places: _mean(away, places))) <= 1

    def flees(self, sheet: Sheet, enemy: Enemy, enemy_hp: int) -> bool:
        rules = sheet.rules
        blows = -(-enemy_hp // rules.strike_damage)
        fighting = blows * _failures(sheet, "fight") * enemy.damage
        fleeing = _failures(sheet, "flee") * enemy.damage
        if sheet.hp <= enemy.damage:
            return fleeing < fighting
        return fleeing + rules.discord.flee_shift * _DISCORD < fighting - rules.surge_heal * _HP

    def surge_heals(self, sheet: Sheet) -> bool:
        track = sheet.rules.discord
        if sheet.hp == sheet.seeker.hp:
            return False
        return sheet.hp * 2 <= sheet.seeker.hp or sheet.discord <= track.start

    def buys_charm(self, sheet: Sheet) -> bool:
        return (sheet.hp - sheet.rules.charm_price) * 4 >= sheet.seeker.hp

    def spends_charm(self, sheet: Sheet, test: Test, damage: int) -> bool:
        """Saves them for a heavy blow, an Ambush, or its life."""
        return test == "grace" or damage > sheet.rules.charm_price or damage >= sheet.hp


def _mean(away: dict[str, int], places: tuple[str, ...]) -> int:
    """Mean steps to some places, in hundredths."""
    return sum([away[place] for place in places]) * 100 // (len(places) or 1)


def _failures(sheet: Sheet, test: Test) -> int:
    """How many failures to expect before one success, in hundredths."""
    failing = lowest_success(*sheet.terms(test)) - 1
    return failing * 100 // (10 - failing)


def _toll(sheet: Sheet, there: str) -> int:
    """What entering a Segment is thought to cost."""
    if there == GARDEN:
        return 0
    if there not in sheet.mapped:
        return _UNMAPPED if sheet.candles else sheet.seeker.hp * _HP * 100
    bonus = sheet.seeker.spirit + sheet.truths[there].grace
    failing = lowest_success(bonus, sheet.discord) - 1
    return failing * (sheet.rules.ambush_damage * _HP + _DISCORD) // 10


def _way_home(sheet: Sheet, here: str) -> tuple[int, str]:
    """The cost and first step of the cheapest of the shortest ways to the Garden."""
    if here == GARDEN:
        return 0, here
    home = STEPS[GARDEN]
    return min(
        (_toll(sheet, there) + _way_home(sheet, there)[0], there)
        for there in NEIGHBOURS[here]
        if home[there] < home[here]
    )
