"""`delvepress check`."""

from dataclasses import replace
from pathlib import Path

from delvepress.build.choosing import Ratings
from delvepress.build.plan import plan
from delvepress.content.recipe import load_recipe
from delvepress.content.theme_check import check_theme
from delvepress.content.theme_files import THEME_FILE, find_theme
from delvepress.content.theme_walk import lines
from delvepress.errors import warn


def check_target(target: str) -> None:
    path = Path(target)
    if path.name != THEME_FILE and (path.suffix.lower() in (".yaml", ".yml") or path.is_file()):
        pack = load_recipe(path)
        # Planning rolls whatever has rerolls or edits, and tries each difficulty.
        plan(replace(pack, entries=tuple(replace(e, count=1) for e in pack.entries)), Ratings())
        print(f"{path} is a good recipe for {_counted(pack.size, 'dungeon')}.")
        return
    theme, warnings = check_theme(find_theme(target))
    for warning in warnings:
        warn(warning)
    words = sum(len(text.split()) for _, text, _ in lines(theme))
    holds = (
        _counted(len(theme.premises), "premise"),
        _counted(len(theme.frames), "frame"),
        _counted(len(theme.troubles), "trouble"),
        _counted(words, "word"),
    )
    print(f"{theme.name} works: {', '.join(holds)}.")
    if warnings:
        print(f"{_counted(len(warnings), 'warning')}.")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
