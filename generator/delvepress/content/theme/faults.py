"""Faults in a theme's make-up that would stop a roll, found as it loads."""

from collections.abc import Iterator
from typing import get_args

from delvepress.content.theme.check_labyrinths import addition_faults
from delvepress.content.theme.grammar import references
from delvepress.content.theme.schema import GONE, ROOM, Plot, Theme
from delvepress.content.theme.walk import Keys, plots
from delvepress.errors import suggest
from delvepress.model.grid import relic_layouts
from delvepress.model.record import as_id
from delvepress.model.saved import Fault
from delvepress.model.site import Seat

__all__ = ["Fault", "faults"]
_LAST_TURN = 99  # that dungeon.json can hold


def faults(theme: Theme) -> Iterator[Fault]:
    if (dice := sorted(biome.die for biome in theme.biomes.values())) != list(range(1, 11)):
        yield ("biomes",), f"needs one Biome for each face of a d10, and has {dice}."
    if not theme.frames_at("place"):
        yield ("frames",), "needs at least one frame of scale 'place'."
    for name, frame in theme.frames.items():
        if not theme.plots_at[frame.scale]:
            yield ("frames", name, "scale"), f"no plot can be set in a {frame.scale}."
    for name, premise in theme.premises.items():
        if len({as_id(relic.name) for relic in premise.relics}) < len(premise.relics):
            yield ("premises", name, "relics"), "two relics have the same name."
    yield from addition_faults(theme)
    for word in ROOM:
        if word not in theme.words:
            yield ("words",), f"'{word}' is missing. Add it."
    spacing = theme.rules.relics
    if not relic_layouts(spacing.nearest, spacing.farthest, spacing.apart):
        yield ("rules", "relics"), "three relics cannot lie at these distances on a 7×7 grid."
    for trail, plot in plots(theme):
        if plot.pieces and theme.format == 1:
            yield (*trail, "pieces"), "these need the second edition. Write 'extends: solis@2'."
        elif plot.pieces:
            yield from _piece_faults(theme, trail, plot)
    steps = max(len(plot.clock or plot.steps) for _, plot in plots(theme))
    if theme.dealing.turns(steps)[-1] > _LAST_TURN:
        fault = f"a clock of {steps} steps would pass the limit of turn {_LAST_TURN}."
        yield ("dealing", "clock_turns"), fault


def _piece_faults(theme: Theme, trail: Keys, plot: Plot) -> Iterator[Fault]:
    seats = get_args(Seat)
    if plot.shape and plot.shape not in theme.shapes:
        hint = suggest(plot.shape, theme.shapes)
        yield (*trail, "shape"), f"there is no shape '{plot.shape}'. {hint}"
    if len({piece.who for piece in plot.pieces.values()}) < len(plot.pieces):
        yield (*trail, "pieces"), "two pieces have the same 'who'."
    for name in plot.pieces:
        if name in (*seats, GONE):
            yield (*trail, "pieces", name), "a step could not tell this from a seat. Rename it."
    gone: set[str] = set()
    for index, step in enumerate(plot.steps):
        here = (*trail, "steps", index)
        for name, goal in step.move.items():
            if name not in plot.pieces:
                yield (*here, "move"), f"there is no piece '{name}'. {suggest(name, plot.pieces)}"
            elif goal not in (goals := [*seats, *plot.pieces, GONE]):
                yield (*here, "move"), f"'{goal}' is no seat or piece. {suggest(goal, goals)}"
            elif name in gone:
                yield (*here, "move"), f"'{name}' has gone at an earlier step."
            elif goal == GONE:
                gone.add(name)
        if "upheaval" in references(step.text) and not plot.upheaval:
            yield here, "<upheaval> needs a seat. Add one to the plot, as in 'upheaval: hub'."
