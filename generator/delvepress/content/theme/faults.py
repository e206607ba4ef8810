"""Faults in a theme's make-up that would stop a roll, found as it loads."""

from collections.abc import Iterator

from delvepress.content.theme.schema import ROOM, Theme
from delvepress.model.grid import relic_layouts
from delvepress.model.record import as_id
from delvepress.model.saved import Fault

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
    for word in ROOM:
        if word not in theme.words:
            yield ("words",), f"'{word}' is missing. Add it."
    spacing = theme.rules.relics
    if not relic_layouts(spacing.nearest, spacing.farthest, spacing.apart):
        yield ("rules", "relics"), "three relics cannot lie at these distances on a 7×7 grid."
    plots = [plot for trouble in theme.troubles.values() for plot in trouble.plots.rows]
    plots += [frame.home for frame in theme.frames.values() if frame.home]
    steps, turns = max(len(plot.clock) for plot in plots), (0, *theme.dealing.clock_turns)
    # A plot with more steps than there are turns goes on at the last interval.
    if turns[-1] + (steps + 1 - len(turns)) * (turns[-1] - turns[-2]) > _LAST_TURN:
        fault = f"a clock of {steps} steps would pass the limit of turn {_LAST_TURN}."
        yield ("dealing", "clock_turns"), fault
