"""A top site's clock, rumours and wandering table, drawn from what was really placed."""

from collections.abc import Iterator
from itertools import islice

from delvepress.dice import Dice
from delvepress.model.site import ClockStep, Location, Site
from delvepress.roll.first_edition.stocking import Stocking
from delvepress.roll.mentions import Mention, mentioned
from delvepress.roll.prose import Writer

_RUMOURS = 3


def _about(stocking: Stocking, site: Site, location: Location) -> Writer:
    article, label = stocking.writer.theme.article, site.label(location.number)
    return stocking.writer.with_words({"where": Mention.of_location(article, location.name, label)})


def clock(stocking: Stocking) -> tuple[ClockStep, ...]:
    steps = stocking.story.plot.clock
    turns = stocking.writer.theme.dealing.turns(len(steps))
    return tuple(
        ClockStep(turn=turn, text=stocking.writer.sentence(f"clock/{n}", step))
        for n, (turn, step) in enumerate(zip(turns, steps, strict=True), 1)
    )


def rumours(dice: Dice, stocking: Stocking, site: Site) -> tuple[str, ...]:
    heard = list(islice(filter(None, _all_rumours(dice, stocking, site)), _RUMOURS))
    return tuple(heard[n] for n in dice.at("order").shuffle(range(len(heard))))


def plot_rumours(stocking: Stocking, site: Site) -> Iterator[str]:
    for location in site.locations:
        for part in location.parts:
            if part in ("lever", "secret"):
                rumour = stocking.lead(location.number, part).rumour
                yield _about(stocking, site, location).sentence(f"rumour/{part}", rumour)


def _all_rumours(dice: Dice, stocking: Stocking, site: Site) -> Iterator[str]:
    shared = stocking.writer.theme.tables
    yield from plot_rumours(stocking, site)
    told = [at.number for at in site.locations if {"lever", "secret"} & set(at.parts)]
    # Best about somewhere that no rumour has named yet.
    order = sorted(dice.shuffle(at.number for at in site.locations), key=told.__contains__)
    clues = [path.clue.at for path in site.paths if path.clue]
    tables = {
        "opportunity": shared.treasure_rumour,
        "danger": shared.danger_rumour,
        "hidden": shared.hidden_rumour,
    }
    for number in order:
        location = site.location(number)
        subject = "hidden" if number in clues else location.type
        if subject in tables:
            writer = _about(stocking, site, location)
            if subject == "opportunity":
                writer = writer.with_words({"treasure": stocking.treasure(number)})
            yield writer.draw(f"rumour/{number}", tables[subject])


def wandering(dice: Dice, stocking: Stocking, site: Site) -> tuple[str, ...]:
    """One each from the plot, the trouble and the frame, and a traveller bound for a location."""
    story, shared = stocking.story, stocking.writer.theme.tables.wandering
    tables = (story.plot.wandering, story.trouble.wandering, stocking.frame.wandering, shared)
    # A traveller could give the lie to a rumour about the same place.
    heard = mentioned(" ".join(site.rumours))
    inner = site.locations[1:]
    goals = [at for at in inner if site.label(at.number) not in heard] or list(inner)
    met = (
        _about(stocking, site, dice.at(n).pick(goals)).draw(f"wandering/{n}", table, shared)
        for n, table in enumerate(tables, 1)
    )
    return tuple(filter(None, met))
