"""A plain labyrinth, scripted dice and a scripted player, for testing one rule at a time."""

from dataclasses import dataclass, field, replace
from functools import cache

import yaml
from pydantic import TypeAdapter

from delvepress.dice import Dice
from delvepress.model.grid import COORDINATES, GARDEN, steps
from delvepress.model.labyrinth import Biome, Endings, Event, Labyrinth, Relic, Segment
from delvepress.model.rules import Rules, Truth
from delvepress.playtest.game import Book, Game
from delvepress.resources import bundled

_THEME = yaml.safe_load((bundled("seeds", "themes/solis/1/rules.yaml")).read_text("utf-8"))
RULES = TypeAdapter(Rules).validate_python(_THEME["rules"])
TRUTHS = {name: Truth(**biome["truth"]) for name, biome in _THEME["biomes"].items()}
RELICS = {"wick": "A4", "key": "G4", "bell": "D1"}
# Faces of the spawn die, and of the Discord die.
PROWLER, BRUTE, HAZARD, SPIRIT, CACHE, STRANGER = 1, 3, 5, 7, 9, 10
STEADY = 3


def events(*dice):
    return tuple(Event.of(RULES.spawn[die - 1], die, f"Printed {die}.") for die in dice)


def room(*dice, discord=STEADY, biome="plain"):
    """The printed part of a Segment, sized by its number of events."""
    size = {1: "poi", 3: "small", 5: "standard"}[len(dice)]
    return {"events": events(*dice), "size": size, "discord_die": discord, "biome": biome}


@cache
def _biomes():
    table = tuple(replace(event, text=f"Row {event.die}.") for event in events(*range(1, 11)))
    return tuple(
        Biome(id=name, die=1, name=name.title(), blurb="", motif="bones", truth=truth, table=table)
        for name, truth in {"plain": Truth(text="Nothing is odd"), **TRUTHS}.items()
    )


def labyrinth(rules=RULES, relics=RELICS, **rooms):
    """Every Segment not described is a Point of Interest that holds a Cache."""
    return Labyrinth(
        seed="tabletop",
        theme="solis@1",
        world="Solis",
        title="The Tabletop",
        premise="Fetch them.",
        premise_id="plain",
        art_key="",
        relics=tuple(
            Relic(
                id=name,
                name=name.title(),
                coordinate=at,
                text="",
                scene=f"Here is the {name}.",
                homecoming=f"The {name} is home.",
            )
            for name, at in relics.items()
        ),
        characters=(),
        endings=Endings(win="All is well.", lose="All is lost."),
        segments=tuple(
            Segment(
                coordinate=at,
                entry=number,
                name=f"Room {at}",
                text=f"You reach {at}.",
                bearings={name: steps(at, there) for name, there in relics.items()},
                **({} if at == GARDEN else rooms.get(at, room(CACHE))),
            )
            for number, at in enumerate(COORDINATES, 1)
        ),
        biomes=_biomes(),
        rules=rules,
    )


def rolled(seed, rules=RULES):
    """A labyrinth of fair dice that no change to the roller or the tables can alter."""
    die = Dice(str(seed), "tabletop").stream()
    rooms = {
        at: room(
            *(die.roll(10) for _ in range(RULES.events.of(die.pick(RULES.sizes)))),
            discord=die.roll(10),
            biome=die.pick(list(TRUTHS)),
        )
        for at in COORDINATES
    }
    places = die.pick([("A4", "G4", "D1"), ("B2", "F3", "C6"), ("G5", "A3", "E1")])
    book = labyrinth(rules, dict(zip(RELICS, places, strict=True)), **rooms)
    return replace(book, seed=str(seed))


@dataclass
class Script:
    """Dice that fall as told, and a player who answers as told."""

    dice: list[int] = field(default_factory=list)
    scout: bool = False
    shrink: bool = True
    flee: bool = False
    heal: bool = True
    buy: bool = True
    spend: bool = True
    agree: bool = True
    sure: bool = True
    enter: bool = True
    parts_with: str = "edge"
    route: list = field(default_factory=list)  # through a site

    def roll(self, sides):
        assert sides == 10
        assert self.dice, "the game rolled more dice than the rules call for"
        return self.dice.pop(0)

    def scouts(self, sheet):
        return self.scout

    def shrinks(self, sheet, size):
        return self.shrink

    def flees(self, sheet, enemy, enemy_hp):
        return self.flee

    def surge_heals(self, sheet):
        return self.heal

    def buys_charm(self, sheet):
        return self.buy

    def spends_charm(self, sheet, test, damage):
        return self.spend

    def gives_up(self, sheet):
        return self.parts_with

    def agrees(self, sheet, spirit):
        return self.agree

    def asks(self, sheet):
        return sheet.sought[-1], "row"

    def uses_sure_scout(self, sheet, size, scouted):
        return self.sure

    def enters(self, sheet, site):
        return self.enter

    def site_step(self, sheet, visit):
        return self.route.pop(0)

    def picks(self, sheet):
        return "word"


class Table:
    """One game as the Guide: Fight 2, PV 3, SP 2, 12 HP."""

    def __init__(self, book=None, **rooms):
        self.book = book or labyrinth(**rooms)
        self.script, self.log = Script(), []
        seeker = self.book.rules.seekers["guide"]
        self.game = Game(Book(self.book), seeker, self.script, self.script, self.log)
        self.sheet = self.game.sheet

    def having(self, **tallies):
        for name, value in tallies.items():
            setattr(self.sheet, name, value)
        return self

    def go(self, route, /, *dice, **choices):
        """Walks a route, which must use up exactly these dice."""
        vars(self.script).update(choices, dice=list(dice))
        for to in route.split():
            self.game.move(to)
        assert not self.script.dice, "the game rolled fewer dice than the rules call for"
        return self.sheet

    def facts(self, kind, name):
        return [beat.facts[name] for beat in self.log if beat.kind == kind]

    def met(self):
        return [event.text for event in self.facts("event", "event")]
