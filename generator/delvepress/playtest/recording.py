"""Records whole games as plain data, for another implementation of the rules to replay."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from delvepress.model.labyrinth import Labyrinth
from delvepress.playtest.panel import Panellist
from delvepress.playtest.rating import deal, panel
from delvepress.playtest.record import Step, state_of


def record_games(
    labyrinth: Labyrinth, games: int, seeker_id: str, kind: type[Panellist] = Panellist
) -> Iterator[dict[str, Any]]:
    """Yields games that the panel played, ready for JSON.

    A step is one die or one choice, with the state in which the game waited for it. So the state
    after a step is that of the next, and after the last it is `end`.
    """
    seeker = labyrinth.rules.seekers[seeker_id]
    for game in deal(labyrinth, games, seeker, panel(labyrinth, seeker, kind)):
        steps: list[Step] = []
        game.steps = steps
        loss = game.play().loss
        yield {
            "seeker": seeker_id,
            "steps": list(map(asdict, steps)),
            "end": state_of(game.sheet),
            "loss": loss,
        }
