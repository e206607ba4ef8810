"""Labyrinths to play, their pages, and games of them that the Python playtester recorded."""

from dataclasses import replace
from functools import cache

import delvepress
from delvepress.model.rules import Enemy, Seeker
from delvepress.playtest.panel import Panellist
from delvepress.playtest.recording import record_games
from delvepress.render.play import play_page
from delvepress.render.templates import Templates

TEMPLATES = Templates()


@cache
def book(seed, edition):
    return delvepress.roll_labyrinth(seed, theme=f"solis@{edition}", playtests=0)


@cache
def renumbered(edition):
    """A book whose rules share few numbers with the bundled ones."""
    base = book("other numbers", edition)
    rules = base.rules
    discord = replace(
        rules.discord, start=3, lowest=0, highest=9, overflow_damage=2, flee_shift=2, surge=3
    )
    rules = replace(
        rules,
        seekers={"2": Seeker(name="Giant", fight=1, pathfinding=1, spirit=4, hp=40)},
        discord=replace(discord, failed_grace=2, relic=1, site_clock=4),
        events=replace(rules.events, poi=2, small=4),
        prowler=Enemy(hp=3, damage=2),
        candles=12,
        threat=4,
        scout_target=4,
        flee_target=6,
        strike_damage=2,
        surge_heal=2,
        charm_limit=1,
        charm_price=0,
        hazard_damage=1,
        spirit_damage=0,
        cache_heal=4,
        ambush_damage=3,
        garden_heal=5,
        garden_discord=(1, 8),
        charms=rules.charms and replace(rules.charms, bonus=1),
        bargains=rules.bargains and replace(rules.bargains, hp=3, candles=2, calm=1),
        solo=rules.solo
        and replace(rules.solo, turns=6, harder=-1, damage=1, candles=2, calm=2, stake=3),
    )
    return replace(base, rules=rules)


def save_page(labyrinth, folder):
    """Writes its page, and returns the address."""
    path = folder / "play.html"
    path.write_bytes(play_page(labyrinth, TEMPLATES))
    return path.as_uri()


class Erratic(Panellist):
    """Often answers against its judgement, and so reaches rules that the panel avoids."""

    def __init__(self, temper, forecast, die):
        super().__init__(temper, forecast, die)
        self.whims = die
        for name in ("scouts", "shrinks", "flees", "surge_heals", "buys_charm", "agrees"):
            setattr(self, name, self._contrary(getattr(self, name)))

    def _contrary(self, answer):
        return lambda *facts: answer(*facts) != self.whims.chance(0.25)

    def enters(self, sheet, site):
        super().enters(sheet, site)
        return self.whims.chance(0.8)

    def site_step(self, sheet, visit):
        if visit.at == visit.site.deep and visit.has_lever:
            return "deed"
        if self.whims.chance(0.04):
            return "leave"
        paths = list(visit.site.paths[visit.at])
        return self.whims.pick([to for to in paths if to not in visit.entered] or paths)


def recorded(labyrinth, games, kind=Panellist):
    """So many games for each Seeker."""
    seekers = labyrinth.rules.seekers
    return [game for seeker in seekers for game in record_games(labyrinth, games, seeker, kind)]
