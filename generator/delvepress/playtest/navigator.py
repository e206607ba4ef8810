"""Where a member of the panel goes next: after a relic, on an errand, or home."""

from functools import lru_cache

from delvepress.dice import Stream
from delvepress.model.grid import COORDINATES, GARDEN, NEIGHBOURS
from delvepress.model.labyrinth import Errand
from delvepress.playtest.deduction import STEPS, possible_places
from delvepress.playtest.forecast import Forecast, Leg
from delvepress.playtest.sheet import Sheet

Places = tuple[str, ...]

_SPARE_CANDLES = 5.2  # with fewer than this over what the plan needs, each one counts
_SHORTAGE = 1.4
_SEARCHING = 0.13  # candles lost in looking, for each other place where a relic may lie
_SPARE_HP = 9.0  # with less than this over what the plan should cost, HP grows dearer
_PERIL = 0.12
_HP = 1.3  # what one is worth even with plenty to spare
_HOMELY = 3.0  # what carrying a relic on must be worth beyond its cost
_STEP = 2.3  # the cost of being one step farther from a relic
_WHIM = 0.3  # the most that chance adds to a step's cost, which breaks ties
_LEANING = 1.5  # how many steps nearer a favoured relic seems
_ERRAND_RISK = 1.5  # what an errand must be worth beyond its cost
_NO_CANDLE = 1000.0
_TOWARDS = {
    goal: {
        here: tuple(there for there in nearby if STEPS[goal][there] < STEPS[goal][here])
        for here, nearby in NEIGHBOURS.items()
    }
    for goal in COORDINATES
}


class Navigator:
    """Plans one game's route. `favourite` is the relic that it leans to seeking first."""

    def __init__(self, forecast: Forecast, die: Stream, favourite: int | None) -> None:
        self.forecast = forecast
        self._die, self._favourite = die, favourite
        self._homeward = False
        self._carried = 0
        # The plan, as of the last step.
        self.leads: dict[str, Places] = {}  # where each relic may lie, in the order of seeking
        self.legs: list[Leg] = []
        self.needed = 0.0  # candles

    def step(self, sheet: Sheet) -> str:
        self.leads = self._leads(sheet)
        if len(sheet.carried) != self._carried:
            self._carried = len(sheet.carried)
            self._homeward = bool(sheet.carried) and (not sheet.sought or self.goes_home(sheet))
        self.legs = self._plan(sheet, sheet.at, self._homeward)
        goal = GARDEN if self._homeward else None
        for errand in sorted(sheet.errands.values(), key=lambda it: STEPS[sheet.at][it.goal]):
            if self.runs(sheet, errand):
                goal, self.legs = errand.goal, self._plan_by(sheet, errand)
                break
        self.needed = self._needs(self.legs)
        if goal:
            return self._step_to(sheet, goal)
        return self._search(sheet)

    def goes_home(self, sheet: Sheet) -> bool:
        """Whether to deliver what it carries before it seeks the next relic."""
        home, onward = (self._plan(sheet, sheet.at, homeward) for homeward in (True, False))
        return self._cost(sheet, home) <= self._cost(sheet, onward) + _HOMELY

    def runs(self, sheet: Sheet, errand: Errand) -> bool:
        """Whether to turn aside for an errand now."""
        detour = self._cost(sheet, self._plan_by(sheet, errand)) + _ERRAND_RISK
        return detour < self._cost(sheet, self.legs)

    def shortage(self, candles: int, needed: float) -> float:
        """What the risk of running out of candles is worth."""
        short = max(_SPARE_CANDLES + needed - candles, 0)
        return _SHORTAGE * short * short

    def _cost(self, sheet: Sheet, legs: list[Leg]) -> float:
        hp = self.forecast.journey(sheet, legs)
        short = max(_SPARE_HP + hp - sheet.hp - len(sheet.charms), 0)
        return _HP * hp + _PERIL * short * short + self.shortage(sheet.candles, self._needs(legs))

    def _needs(self, legs: list[Leg]) -> float:
        """The candles that a plan should burn."""
        doubt = sum(min(len(places) - 1, 4) for places in self.leads.values())
        return sum(leg.unmapped for leg in legs) + _SEARCHING * doubt

    def _leads(self, sheet: Sheet) -> dict[str, Places]:
        leads = possible_places(sheet)
        away = {relic: _mean_steps(sheet.at, places) for relic, places in leads.items()}
        if self._favourite is not None and not sheet.found:
            away[sheet.sought[self._favourite]] -= _LEANING
        return {relic: leads[relic] for relic in sorted(leads, key=away.__getitem__)}

    def _plan(self, sheet: Sheet, start: str, homeward: bool) -> list[Leg]:
        """The legs from a Segment to the end of the game, going home with each later relic."""
        legs = []
        if homeward:
            legs.append(Leg(*_way(sheet, start, GARDEN), "home"))
            start = GARDEN
        for relic, places in self.leads.items():
            likely = _likeliest(start, places)
            mapped, unmapped = _way(sheet, start, likely)
            legs.append(Leg(mapped, unmapped, "relic", sheet.traits[relic]))
            # The way home is mapped only as far as it is the way that was come.
            between = STEPS[GARDEN][likely] - 1
            retraced = (STEPS[start][likely] + between + 1 - STEPS[start][GARDEN]) // 2
            if start != GARDEN and not sheet.carried:
                retraced += STEPS[start][GARDEN]
            elif start != GARDEN:
                retraced -= 1
            retraced = max(min(retraced, between), 0)
            legs.append(Leg(retraced, between - retraced, "home"))
            start = GARDEN
        return legs

    def _plan_by(self, sheet: Sheet, errand: Errand) -> list[Leg]:
        there = Leg(*_way(sheet, sheet.at, errand.goal), "errand", errand.gain)
        return [there, *self._plan(sheet, errand.goal, self._homeward)]

    def _search(self, sheet: Sheet) -> str:
        """A step that closes on the nearest place where the next relic may lie."""
        places = next(iter(self.leads.values()), ())
        costs = {
            there: self._entry_cost(sheet, there) + left * _STEP + self._die.between(0, _WHIM)
            for there, left in _closing(sheet.at, places)
        }
        return min(costs, key=costs.__getitem__)

    def _step_to(self, sheet: Sheet, goal: str) -> str:
        """The first step of the cheapest of the shortest ways."""
        known: dict[str, float] = {}

        def cost_from(there: str) -> float:
            if there not in known:
                onward = min(map(cost_from, _TOWARDS[goal][there]), default=0)
                known[there] = self._entry_cost(sheet, there) + onward
            return known[there]

        steps = _TOWARDS[goal][sheet.at]
        if len(steps) == 1:
            return steps[0]
        return min(steps, key=lambda there: cost_from(there) + self._die.between(0, _WHIM))

    def _entry_cost(self, sheet: Sheet, there: str) -> float:
        if there == GARDEN:
            # It would have to hand over what it has chosen to keep.
            return 2 * _STEP if sheet.carried and not self._homeward else 0
        if there in sheet.mapped:
            grace = sheet.truths[there].grace
            return self.forecast.mapped(sheet.effect, sheet.discord, grace).worth
        if not sheet.candles:
            return _NO_CANDLE
        candle = self.shortage(sheet.candles - 1, self.needed)
        candle -= self.shortage(sheet.candles, self.needed)
        return self.forecast.unmapped(sheet.effect, sheet.discord).worth + candle + _WHIM


def _way(sheet: Sheet, start: str, goal: str) -> tuple[int, int]:
    """How many mapped and unmapped Segments a shortest way enters, if it prefers the mapped."""
    mapped = unmapped = 0
    towards = _TOWARDS[goal]
    while start != goal:
        steps = towards[start]
        start = steps[0] if steps[0] in sheet.mapped else steps[-1]
        if start in sheet.mapped:
            mapped += 1
        elif start != GARDEN:
            unmapped += 1
    return mapped, unmapped


@lru_cache(maxsize=4096)
def _mean_steps(start: str, places: Places) -> float:
    return sum(map(STEPS[start].__getitem__, places)) / max(len(places), 1)


@lru_cache(maxsize=4096)
def _likeliest(start: str, places: Places) -> str:
    """The place whose distance is nearest to the mean."""
    mean = _mean_steps(start, places)
    return min(places, key=lambda place: abs(STEPS[start][place] - mean), default=start)


@lru_cache(maxsize=4096)
def _closing(here: str, places: Places) -> tuple[tuple[str, float], ...]:
    """Each step that closes on the nearest of some places, and the mean steps left after it."""
    nearest = min((STEPS[here][place] for place in places), default=0)
    return tuple(
        (there, _mean_steps(there, places))
        for there in NEIGHBOURS[here]
        if not places or any(STEPS[there][place] < nearest for place in places)
    )
