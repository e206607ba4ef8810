"""How to make a dungeon again: the command that every GM output prints, and its recipe."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from delvepress.model.labyrinth import PLAYTESTS, Dungeon, Labyrinth
from delvepress.model.origin import LabyrinthOptions, SiteOptions, changed_options
from delvepress.render.shell import quote

RECIPE = "recipe.yaml"


def _options(options: LabyrinthOptions | SiteOptions | None, games: int) -> dict[str, object]:
    changed = changed_options(options) if options else {}
    changed |= {name: ",".join(ids) for name, ids in changed.items() if isinstance(ids, tuple)}
    if games != PLAYTESTS:
        changed["playtests"] = games
    return changed


def playtests_of(dungeon: Dungeon) -> int:
    """The `playtests` that it was rolled with. A site ignores them, so it has the default."""
    if isinstance(dungeon, Labyrinth):
        return dungeon.rating.games if dungeon.rating else 0
    return PLAYTESTS


def rebuild_command(dungeon: Dungeon, folder: Path = Path(), theme: str | None = None) -> str:
    """The command for a whole dungeon. With the paths that no file records, it runs from here."""
    theme = theme or dungeon.theme
    if dungeon.origin and dungeon.origin.changes:
        return recipe_command(folder, dungeon.origin.theme_digest and theme)
    return roll_command(dungeon.kind, dungeon.seed, dungeon.options, playtests_of(dungeon), theme)


def roll_command(
    kind: str, seed: str, options: LabyrinthOptions | SiteOptions | None, games: int, theme: str
) -> str:
    return command(kind, [seed], {**_options(options, games), "theme": theme})


def recipe_command(folder: Path, own_theme: str | None) -> str:
    return command("build", [folder / RECIPE], {"theme": own_theme})


def command(verb: str, arguments: Sequence[object], options: Mapping[str, object]) -> str:
    words = ["delvepress", verb, *map(str, arguments)]
    for name, value in options.items():
        if value is not None:
            words += [f"--{name}"] if value is True else [f"--{name}", str(value)]
    return " ".join(map(quote, words))


def rebuild_recipe(dungeon: Dungeon) -> str | None:
    """The recipe that replays a dungeon's rerolls and edits, if it has any."""
    if not (dungeon.origin and (changes := dungeon.origin.changes)):
        return None
    entry: dict[str, Any] = {"kind": dungeon.kind, "seed": dungeon.seed}
    entry |= _options(dungeon.options, playtests_of(dungeon))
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
