"""How a member of the panel reads a site's map: the route to take, and its odds."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from delvepress.model.additions import SoloRules
from delvepress.model.site import MAIN_ENTRANCE
from delvepress.model.solo import SoloSite
from delvepress.playtest.forecast import failing
from delvepress.playtest.sheet import TEST_OF, Sheet
from delvepress.playtest.solo import OPENS

Route = tuple[int, ...]


class Prospect(NamedTuple):
    route: Route
    won: float  # the chance of it
    dangers: float  # how many should be failed
    deeds: float  # likewise


def prospects(sheet: Sheet, site: SoloSite, rules: SoloRules) -> Iterator[Prospect]:
    """What each route promises, at the Threat that entering now would give."""
    seeker, effect = sheet.seeker, sheet.effect
    threat = sheet.rules.threat + sheet.rules.discord.modifier(sheet.discord)
    bonus = {
        "fight": seeker.fight + effect.fight,
        "hazard": seeker.pathfinding + effect.pathfinding,
        "spirit": seeker.spirit + effect.spirit,
    }
    deed = failing(bonus[TEST_OF[site.deed.test]], threat + rules.harder)
    for route in _routes(site):
        paths = {(min(pair), max(pair)) for pair in pairwise(route)}
        kinds = sorted(site.paths[start][end] for start, end in paths)
        barriers = [failing(bonus[OPENS[kind]], threat) for kind in kinds if kind in OPENS]
        won = _all_passed((*barriers, deed), site.turns - len(route), len(sheet.charms))
        dangers = len(set(route) & set(site.dangers)) * failing(bonus["hazard"], threat)
        tries = max(site.turns - len(route) + 1, 0)
        yield Prospect(route, won, dangers, _failures(deed, tries))


def _failures(chance: float, tries: int) -> float:
    """How many to expect before a success, or before the tries run out."""
    return chance * (1 + _failures(chance, tries - 1)) if tries else 0


@lru_cache(maxsize=4096)
def _all_passed(tests: tuple[float, ...], spare: int, charms: int) -> float:
    """The chance of passing each test in turn. A failure costs a spare turn, or else a Charm."""
    if spare < 0 or not tests:
        return float(spare >= 0)
    after_failing = _all_passed(tests, spare - 1, charms)
    if charms and not spare:
        after_failing = _all_passed(tests[1:], 0, charms - 1)
    return (1 - tests[0]) * _all_passed(tests[1:], spare, charms) + tests[0] * after_failing


@lru_cache(maxsize=128)
def _routes(site: SoloSite) -> list[Route]:
    """The shortest few ways from the door, by a lever, to the deed."""
    routes = {
        (*there, *onward[1:])
        for lever in site.levers
        for there in _walks(site, (MAIN_ENTRANCE,), lever)
        for onward in _walks(site, (lever,), site.deep)
    }
    return sorted(routes, key=lambda route: (len(route), route))[:4]


def _walks(site: SoloSite, walked: Route, goal: int) -> Iterator[Route]:
    if walked[-1] == goal:
        yield walked
        return
    for there in site.paths[walked[-1]]:
        if there not in walked:
            yield from _walks(site, (*walked, there), goal)
