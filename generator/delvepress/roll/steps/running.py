"""Rerolls a site's clock, its rumours or its wandering table, and nothing else."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, count, pairwise

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.site import ClockStep, Site
from delvepress.roll.mentions import Mention
from delvepress.roll.prose import Writer
from delvepress.roll.steps.dealers import dealer_for
from delvepress.roll.story import story_part


def reroll_running(dice: Dice, writer: Writer, top: Site, part: str) -> Site:
    """`part` is clock, rumours or wandering."""
    dealer, writer = dealer_for(writer, top), writer.of(story_part(top.address))
    if part == "clock":
        changed = replace(top, clock=_retimed(dice, writer, top.clock))
    elif part == "rumours":
        writer.decks.discard(writer.part, "rumour")
        changed = replace(top, rumours=_rumours(dice, writer, top, dealer.plot_rumours()))
    else:
        writer.decks.discard(writer.part, "wandering")
        changed = replace(top, wandering=dealer.wandering(dice))
    if changed == top:
        raise InputError(f"The theme {writer.theme.name} has no other {part} for this site.")
    return changed


def _retimed(dice: Dice, writer: Writer, clock: tuple[ClockStep, ...]) -> tuple[ClockStep, ...]:
    """The plot's steps stay, since the cast depend on them. Each comes sooner or later."""
    usual = [b - a for a, b in pairwise([0, *writer.theme.dealing.turns(len(clock))])]
    for attempt in count():
        rolls = dice.at(attempt).stream()
        gaps = (rolls.pick(range((gap + 1) // 2, gap + gap // 2 + 2)) for gap in usual)
        turns = accumulate(gaps)
        retimed = tuple(replace(step, turn=min(next(turns), 99)) for step in clock)
        if retimed != clock or attempt > len(clock) + 20:
            break
    return retimed


def _rumours(dice: Dice, writer: Writer, top: Site, of_plot: list[str]) -> tuple[str, ...]:
    """As many as before: the plot's own, less one or more that give way to rumours of the place."""
    wanted = len(top.rumours) or len(of_plot)
    of_place = list(_place_rumours(dice, writer, top))
    kept = dice.at("plot").shuffle(of_plot)[: wanted - bool(of_place)]
    return tuple(dice.at("order").shuffle([*kept, *of_place][:wanted]))


def _place_rumours(dice: Dice, writer: Writer, top: Site) -> Iterator[str]:
    """Rumours of Dangers, and of the Hidden paths that are still secret."""
    tables = writer.theme.tables
    writer = writer.with_rows(writer.theme.frames[top.frame].words)
    subjects = {at.number: tables.danger_rumour for at in top.locations if at.type == "danger"}
    for path in top.paths:
        if path.clue and not path.found:
            subjects[path.clue.at] = tables.hidden_rumour
    for number in dice.at("place").shuffle(subjects):
        where = Mention.of_location(
            writer.theme.article, top.location(number).name, top.label(number)
        )
        if rumour := writer.with_words({"where": where}).draw(f"rumour/{number}", subjects[number]):
            yield rumour
