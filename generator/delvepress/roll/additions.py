"""Deals what the second edition's house rules act on. Rules that lack one get nothing for it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb
from typing import get_args

from delvepress.content.theme.marks import read_event, split_effect
from delvepress.content.theme.schema import Premise
from delvepress.dice import Dice
from delvepress.model.additions import Boon, Effect, ErrandRules, Price
from delvepress.model.grid import COORDINATES, GARDEN, steps
from delvepress.model.labyrinth import Character, Errand, Event, Relic, Trait
from delvepress.model.rules import Rules
from delvepress.roll.prose import Writer

_ERRAND_STEPS = (2, 3)  # from a meeting to its goal, where the grid allows


def with_marks_read(event: Event, rules: Rules) -> Event:
    """Moves a row's marks from its text into its keys. What it lacks depends on its words alone."""
    if not (rules.charms or rules.bargains):
        return event
    kinds = list(rules.charms.kinds) if rules.charms else []
    row = read_event(event.text, kinds)
    dice = Dice(row.text, "unmarked")
    event = replace(event, text=row.text)
    if row.charm and event.category != "cache":
        event = replace(event, charm=row.charm, cue=row.cue)
    elif kinds and event.category == "stranger":
        event = replace(event, charm=dice.at("charm").pick(kinds))
    if rules.bargains and event.category == "spirit":
        price = row.price or dice.at("price").pick(get_args(Price))
        event = replace(event, price=price, boon=row.boon or dice.at("boon").pick(get_args(Boon)))
    return event


def with_traits(
    dice: Dice, writer: Writer, premise: Premise, relics: Sequence[Relic]
) -> tuple[Relic, ...]:
    """Gives each relic its power and its burden."""
    carrying = writer.theme.rules.carrying
    if not carrying:
        return tuple(relics)

    def trait(slot: str, row: str, effects: Mapping[str, Effect], unlike: str = "") -> Trait:
        text, name = split_effect(row)
        others = [other for other in effects if other != unlike] or list(effects)
        effect = effects[name or dice.at(slot).pick(others)]
        return Trait(text=writer.sentence(slot, text), effect=effect)

    dealt = []
    for n, (relic, story) in enumerate(zip(relics, premise.relics, strict=True)):
        power = trait(f"relic/{n}/power", story.power, carrying.powers)
        named = next(name for name, effect in carrying.powers.items() if effect == power.effect)
        burden = trait(f"relic/{n}/burden", story.burden, carrying.burdens, unlike=named)
        dealt.append(replace(relic, power=power, burden=burden))
    return tuple(dealt)


def with_errands(
    dice: Dice,
    writer: Writer,
    premise: Premise,
    characters: Sequence[Character],
    relics: Sequence[Relic],
) -> tuple[Character, ...]:
    """Gives each character an errand. The first to be dealt is met next to the Garden."""
    theme, rules = writer.theme, writer.theme.rules.errands
    if not (rules and theme.defaults):
        return tuple(characters)
    dealt = list(characters)
    free = [there for there in COORDINATES if there != GARDEN]
    free = [there for there in free if all(there != relic.coordinate for relic in relics)]
    for turn, n in enumerate(dice.shuffle(range(len(dealt)))):
        story = premise.characters[n].errand or theme.defaults.errand
        if not story or len(free) < 2:
            continue
        met, goal = _places(dice.at(n), rules, free, relics, 1 if turn == 0 else rules.met_within)
        free = [there for there in free if there not in (met, goal)]
        says = writer.with_words({"who": dealt[n].name})
        errand = Errand(
            met=met,
            goal=goal,
            ask=says.sentence(f"errand/{n}/ask", story.ask),
            done=says.sentence(f"errand/{n}/done", story.done),
            ending=says.sentence(f"errand/{n}/ending", story.ending),
            gain=rules.gains[story.gain or dice.at(n, "gain").pick(list(rules.gains))],
        )
        dealt[n] = replace(dealt[n], errand=errand)
    return tuple(dealt)


def traffic(coordinate: str, relics: Sequence[Relic]) -> Fraction:
    """How likely a Seeker is to pass: the share of the shortest ways to each relic that do.

    Those who search stray from such ways, most of all near the Garden.
    """
    share = Fraction(1, 2 * steps(GARDEN, coordinate) ** 2)
    for goal in (relic.coordinate for relic in relics):
        if steps(GARDEN, coordinate) + steps(coordinate, goal) == steps(GARDEN, goal):
            through = _ways(GARDEN, coordinate) * _ways(coordinate, goal)
            share += Fraction(through, _ways(GARDEN, goal))
    return share


def _ways(start: str, end: str) -> int:
    """How many shortest ways join two Segments."""
    return comb(steps(start, end), abs(ord(start[0]) - ord(end[0])))


def _places(
    dice: Dice, rules: ErrandRules, free: list[str], relics: Sequence[Relic], within: int
) -> tuple[str, str]:
    """A meeting near the Garden, and a goal that no shortest way to a relic passes through."""
    met = min(dice.at("met").shuffle(free), key=lambda there: steps(GARDEN, there) > within)

    def faults(there: str) -> tuple[bool, ...]:
        on_the_way = any(
            steps(GARDEN, there) + steps(there, relic.coordinate) == steps(GARDEN, relic.coordinate)
            for relic in relics
        )
        too_far = steps(GARDEN, there) > rules.done_within
        return there == met, on_the_way, too_far, steps(met, there) not in _ERRAND_STEPS

    return met, min(dice.at("goal").shuffle(free), key=faults)
