"""Completes a plot from the theme's defaults, and lists what it puts on the map."""

from dataclasses import dataclass, replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema import Defaults, Errand, Lead, Piece, Plot, Secret, Step
from delvepress.model.site import Part, Seat
from delvepress.roll.prose import Writer

_LEVER_SEATS: tuple[Seat, ...] = ("far", "side", "near")


@dataclass(frozen=True)
class Item:
    """One thing that a plot puts at a seat. Its `slot` is its name among the dice."""

    seat: Seat
    part: Part
    slot: str
    row: Piece | Lead


def completed(writer: Writer, plot: Plot, defaults: Defaults) -> Plot:
    """The plot with nothing left unsaid, and with just the secret that it was dealt."""
    if plot.secrets:
        secret: Secret = writer.decks.deal(writer.part, "secret", plot.secrets)
        plot = replace(plot, secrets=Table([secret]))
    if not plot.pieces:
        plot = _from_first_edition(writer, plot, defaults)
    return replace(
        plot,
        shape=plot.shape or defaults.shape,
        hook=plot.hook or defaults.hook,
        rule=plot.rule or defaults.rule,
        tick=plot.tick or defaults.tick,
        ends=plot.ends or defaults.ends,
    )


def _from_first_edition(writer: Writer, plot: Plot, defaults: Defaults) -> Plot:
    """Makes pieces of the want and the foe. Spare levers go to nested sites, as they did."""
    assert plot.want and plot.foe
    lever = writer.decks.deal(writer.part, "lever", plot.levers)
    leads = iter(plot.beyond.rows)
    errands = [
        Errand(goal=defaults.goal, lead=next(leads, ""), text=spare.text)
        for spare in plot.levers.rows
        if spare != lever
    ]
    pieces = {
        "want": Piece(who=plot.want.who, at="near", text=plot.want.text, threat=defaults.want),
        "foe": Piece(who=plot.foe.who, at="deep", text=plot.foe.text, threat=defaults.foe),
    }
    steps = [Step(text=text) for text in plot.clock]
    middle = (len(steps) - 1) // 2
    steps[middle] = Step(text=f"{steps[middle].text} {defaults.prowl}", move={"foe": "hub"})
    return replace(
        plot,
        clock=(),
        want=None,
        foe=None,
        pieces=pieces,
        steps=tuple(steps),
        levers=Table([lever]),
        errands=plot.errands or Table(errands),
    )


def items_of(plot: Plot) -> list[Item]:
    """All that a completed plot places, in the order in which a room lists them."""
    roles: dict[str, Part] = {"foe": "foe", "want": "want"}
    items = [
        Item(piece.at, roles.get(name, "cast"), f"piece/{name}", piece)
        for name, piece in plot.pieces.items()
    ]
    for n, thing in enumerate(plot.things.rows):
        part: Part = "proof" if thing.proof else "thing"
        items.append(Item(thing.at or "near", part, f"thing/{n}", thing))
    for n, (lever, seat) in enumerate(zip(plot.levers.rows, _LEVER_SEATS, strict=False)):
        items.append(Item(lever.at or seat, "lever", f"lever/{n}", lever))
    items += [Item(secret.at or "hub", "secret", "secret", secret) for secret in plot.secrets.rows]
    return items


def placements(plot: Plot) -> list[tuple[Seat, Part]]:
    """The seat and the part of each item, and of the upheaval's control."""
    placed = [(item.seat, item.part) for item in items_of(plot)]
    if plot.upheaval:
        placed.append((plot.upheaval, "upheaval"))
    return placed
