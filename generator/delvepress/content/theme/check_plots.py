"""What `delvepress check` says of plots that load, but would play badly."""

from collections.abc import Iterator

from delvepress.content.theme.schema import GONE, HomePlot, Plot, Theme
from delvepress.content.theme.walk import Keys, plots
from delvepress.model.saved import Fault

_FEWEST = {"uses": 3, "steps": 3, "ends": 2, "levers": 1, "secrets": 1}
_MOST_LEVERS = 3
_MOVING_STEPS = 2


def weak_plots(theme: Theme) -> Iterator[Fault]:
    for trail, plot in plots(theme):
        if isinstance(plot, HomePlot) and plot.centrepiece:
            frame = theme.frames[str(trail[1])]
            if not frame.centrepiece(plot):
                yield (*trail, "centrepiece"), f"this frame has no room named '{plot.centrepiece}'."
        if plot.pieces:
            yield from _weaknesses(theme, trail, plot)


def _weaknesses(theme: Theme, trail: Keys, plot: Plot) -> Iterator[Fault]:
    for key in ("shape", "hook", "rule", "solution", "showdown"):
        if not getattr(plot, key):
            yield trail, f"this plot has no '{key}' of its own."
    for key, fewest in _FEWEST.items():
        if len(getattr(plot, key)) < fewest:
            yield trail, f"this plot needs at least {fewest} under '{key}' to fill an evening."
    if len(plot.levers) > _MOST_LEVERS:
        yield (*trail, "levers"), f"only the first {_MOST_LEVERS} are dealt."
    for index, lever in enumerate(plot.levers.rows):
        if not lever.snag:
            yield (*trail, "levers", index), "with no 'snag', this lever is a free win."
    for index, secret in enumerate(plot.secrets.rows):
        if not secret.out:
            yield (*trail, "secrets", index), "with no 'out', the party can miss this secret."
    if _moving_steps(plot) < _MOVING_STEPS:
        yield (*trail, "steps"), f"fewer than {_MOVING_STEPS} steps move anyone to another seat."
    shape = theme.shapes.get(plot.shape or "")
    if shape and sum(thing.proof for thing in plot.things.rows) < shape.proofs:
        yield trail, f"this shape needs {shape.proofs} 'things' with 'proof: yes'."


def _moving_steps(plot: Plot) -> int:
    seats: dict[str, str] = {name: piece.at for name, piece in plot.pieces.items()}
    count = 0
    for step in plot.steps:
        before = dict(seats)
        for name, goal in step.move.items():
            if goal != GONE:
                seats[name] = seats.get(goal, goal)
        count += seats != before
    return count
