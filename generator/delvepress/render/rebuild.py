"""How to make a dungeon again: the command that every GM output prints, and its recipe."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from delvepress.model.labyrinth import PLAYTESTS, Dungeon, Labyrinth
from delvepress.model.origin import changed_options

RECIPE = "recipe.yaml"


def _options(dungeon: Dungeon) -> dict[str, int | str | bool]:
    options = changed_options(dungeon.options) if dungeon.options else {}
    if isinstance(dungeon, Labyrinth):
        games = dungeon.rating.games if dungeon.rating else 0
        options |= {} if games == PLAYTESTS else {"playtests": games}
    return options


def rebuild_command(dungeon: Dungeon) -> str:
    """For a whole dungeon, not a nested site. A user's theme is named, as no path is kept."""
    if dungeon.origin and dungeon.origin.changes:
        own_theme = ["--theme", dungeon.theme] if dungeon.origin.theme_digest else []
        return shlex.join(["delvepress", "build", RECIPE, *own_theme])
    return command(dungeon.kind, [dungeon.seed], {**_options(dungeon), "theme": dungeon.theme})


def located_command(printed: str, folder: Path, theme_folder: str | None) -> str:
    """A printed command with the paths that no file may record, so that it runs from here."""
    words = shlex.split(printed)
    if words[1] == "build":
        words[2] = str(folder / RECIPE)
    if theme_folder and words[-2] == "--theme":
        words[-1] = theme_folder
    return shlex.join(words)


def command(verb: str, arguments: Sequence[object], options: Mapping[str, object]) -> str:
    words = ["delvepress", verb, *map(str, arguments)]
    for name, value in options.items():
        if value is not None:
            words += [f"--{name}"] if value is True else [f"--{name}", str(value)]
    return shlex.join(words)


def rebuild_recipe(dungeon: Dungeon) -> str | None:
    """The recipe that replays a dungeon's rerolls and edits, if it has any."""
    if not (dungeon.origin and (changes := dungeon.origin.changes)):
        return None
    entry: dict[str, Any] = {"kind": dungeon.kind, "seed": dungeon.seed, **_options(dungeon)}
    if changes.rerolls:
        entry["rerolls"] = list(changes.rerolls)
    if changes.title is not None:
        entry["title"] = changes.title
    if changes.edits:
        entry["edits"] = {
            part: {name: text for name, text in asdict(edit).items() if text is not None}
            for part, edit in changes.edits.items()
        }
    recipe = {"theme": dungeon.theme, "dungeons": [entry]}
    return yaml.safe_dump(recipe, sort_keys=False, allow_unicode=True)
