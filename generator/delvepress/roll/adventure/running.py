"""What a game master runs an adventure by: its cast, clock, rumours, wanderers and outcomes."""

from dataclasses import astuple, replace

from delvepress.content.theme.schema import GONE, Lead
from delvepress.dice import Dice
from delvepress.model.site import CastMember, ClockStep, Site
from delvepress.roll.adventure.plot import items_of
from delvepress.roll.adventure.stocking import Stocking
from delvepress.roll.mentions import Mention, mentioned
from delvepress.roll.prose import Writer

_RUMOURS = 3
WANDERERS_OF_THE_PLOT = 3


def with_running_notes(dice: Dice, stocking: Stocking, site: Site) -> Site:
    plot, writer = stocking.plot, stocking.writer
    secrets = plot.secrets.rows
    ends = [*plot.ends, *(secret.end for secret in secrets if secret.end)]
    rumours = _rumours(dice.at("rumours"), stocking)
    return replace(
        site,
        hook=_hook(stocking),
        shape=plot.shape or "",
        rule=_lines(writer, "rule", (plot.rule, *plot.rulings)),
        tick=writer.phrase("tick", plot.tick),
        solution=_lines(writer, "solution", plot.solution),
        showdown=_lines(writer, "showdown", astuple(plot.showdown) if plot.showdown else ()),
        dilemma=writer.sentence("dilemma", secrets[0].out) if secrets else "",
        late_dilemma=bool(secrets) and secrets[0].when == "after",
        cast=tuple(_cast_member(stocking, name) for name in plot.pieces),
        clock=_clock(stocking),
        rumours=rumours,
        wandering=wandering(dice.at("wandering"), stocking, rumours, WANDERERS_OF_THE_PLOT),
        outcomes=tuple(writer.sentence(f"end/{n}", end) for n, end in enumerate(ends)),
    )


def _lines(writer: Writer, slot: str, rows: tuple[str, ...]) -> str:
    return "\n".join(writer.sentence(f"{slot}/{n}", row) for n, row in enumerate(rows) if row)


def _hook(stocking: Stocking) -> str:
    """Players hear it, so it gives no location's number."""
    words = stocking.writer.words
    names = {key: word.name for key, word in words.items() if isinstance(word, Mention)}
    return stocking.writer.with_words(names).sentence("hook", stocking.plot.hook)


def _cast_member(stocking: Stocking, name: str) -> CastMember:
    piece, writer, slot = stocking.plot.pieces[name], stocking.writer, f"piece/{name}"
    special = writer.sentence(f"{slot}/special", piece.special) or piece.threat.special
    return CastMember(
        name=stocking.name_of(name),
        at=stocking.top.seats[piece.at],
        look=writer.sentence(f"{slot}/look", piece.look),
        wants=writer.phrase(f"{slot}/wants", piece.wants),
        manner=writer.sentence(f"{slot}/manner", piece.manner),
        threat=replace(piece.threat, special=special),
    )


def _clock(stocking: Stocking) -> tuple[ClockStep, ...]:
    plot, top, writer = stocking.plot, stocking.top, stocking.writer
    if plot.upheaval:
        verb = writer.phrase("upheaval/verb", stocking.upheaval().verb)
        writer = writer.with_words({"upheaval": Mention(verb, top.label(top.seats[plot.upheaval]))})
    seats = {str(seat): number for seat, number in top.seats.items()}
    where = {name: top.seats[piece.at] for name, piece in plot.pieces.items()}
    turns = writer.theme.dealing.turns(len(plot.steps))
    clock = []
    for n, (turn, step) in enumerate(zip(turns, plot.steps, strict=True), 1):
        moves, leaves = {}, []
        for name, goal in step.move.items():
            if goal == GONE:
                leaves.append(stocking.name_of(name))
            elif (there := (where | seats)[goal]) != where[name]:
                moves[stocking.name_of(name)] = where[name] = there
        text = writer.sentence(f"clock/{n}", step.text)
        clock.append(ClockStep(turn=turn, text=text, moves=moves, leaves=tuple(leaves)))
    return tuple(clock)


def plot_rumours(stocking: Stocking) -> list[str]:
    top, writer = stocking.top, stocking.writer
    heard = []
    for item in items_of(stocking.plot):
        if isinstance(item.row, Lead) and item.row.rumour:
            about = writer.with_words({"where": stocking.mention(top, top.seats[item.seat])})
            heard.append(about.sentence(f"rumour/{item.slot}", item.row.rumour))
    return heard


def _rumours(dice: Dice, stocking: Stocking) -> tuple[str, ...]:
    """Rumours of the plot's own things, and of Dangers if those are too few."""
    top, writer = stocking.top, stocking.writer
    heard = plot_rumours(stocking)
    dangers = [at.number for at in top.locations if at.type == "danger"]
    for number in dangers[: max(0, _RUMOURS - len(heard))]:
        about = writer.with_words({"where": stocking.mention(top, number)})
        heard.append(about.draw(f"rumour/{number}", writer.theme.tables.danger_rumour))
    return tuple(heard[n] for n in dice.shuffle(range(len(heard))) if heard[n])


def wandering(
    dice: Dice, stocking: Stocking, rumours: tuple[str, ...], most: int
) -> tuple[str, ...]:
    """At most so many from the plot and its trouble, then the frame's, and a traveller."""
    top, writer = stocking.top, stocking.writer
    own = stocking.plot.wandering
    tables = [own] * min(len(own), most)
    if len(tables) < most:
        tables.append(stocking.trouble.wandering)
    tables += [stocking.frame.wandering] * (1 + WANDERERS_OF_THE_PLOT - most)
    tables.append(writer.theme.tables.wandering)
    # A traveller could give the lie to a rumour about the same place.
    heard = mentioned(" ".join(rumours))
    inner = [at.number for at in top.locations[1:]]
    goals = [number for number in inner if top.label(number) not in heard] or inner
    met = []
    for n, table in enumerate(tables, 1):
        about = writer.with_words({"where": stocking.mention(top, dice.at(n).pick(goals))})
        met.append(about.draw(f"wandering/{n}", table))
    return tuple(filter(None, met))
