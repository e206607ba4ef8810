"""What `delvepress playtest` prints."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from delvepress.content.dungeon_file import load_dungeon
from delvepress.errors import InputError
from delvepress.model.labyrinth import Labyrinth
from delvepress.playtest.rating import first_game, rate_by_panel
from delvepress.playtest.report import report
from delvepress.render.playtest import narrate, narration_text, report_text
from delvepress.render.templates import Templates


def playtest_file(
    path: Path, *, games: int, show: bool, as_json: bool, templates: str | None
) -> None:
    """Prints the report, after the story of its first game if `show` is set."""
    labyrinth = load_dungeon(path)
    if not isinstance(labyrinth, Labyrinth):
        raise InputError(f"{path} is a site. Only a labyrinth has rules to playtest.")
    words = Templates(Path(templates) if templates else None).words
    reports = report(labyrinth, games)
    panel = rate_by_panel(labyrinth, games)
    turns = narrate(labyrinth, first_game(labyrinth), words) if show else []
    if as_json:
        found: dict[str, Any] = {
            "title": labyrinth.title,
            "seed": labyrinth.seed,
            "simulated_seeker": labyrinth.rules.rating.simulated_seeker,
            # The same keys as the rating in dungeon.json.
            "win_rate": reports[0].win_rate,
            "games": games,
            "label": reports[0].label,
            "seekers": [asdict(seeker) for seeker in reports],
            "panel": {"win_rate": panel.win_rate, "low": panel.low, "high": panel.high},
        }
        if labyrinth.rules.rating.simulated_seeker == "panel@1":
            found |= found["panel"]
        if show:
            found["turns"] = [[line.text for line in turn] for turn in turns]
        print(json.dumps(found, indent=2))
        return
    if show:
        print(narration_text(turns), end="\n\n")
    print(report_text(labyrinth, reports, panel, words))
