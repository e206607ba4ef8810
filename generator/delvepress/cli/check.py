"""`delvepress check`."""

import os
from dataclasses import replace
from pathlib import Path

from delvepress.build.plan import plan
from delvepress.build.recipe_loader import load_recipe
from delvepress.content.dungeon_file import load_dungeon
from delvepress.content.system import is_system_file, load_system
from delvepress.content.template_check import check_templates, is_template_folder
from delvepress.content.theme.check import check_theme
from delvepress.content.theme.files import THEME_FILE, find_theme
from delvepress.content.theme.layer import is_yaml
from delvepress.content.theme.walk import lines
from delvepress.errors import InputError, warn
from delvepress.generate.request import Request
from delvepress.generate.search import Ratings
from delvepress.model.origin import LabyrinthOptions, SiteOptions

_TABLE_SUFFIXES = (".csv", ".tsv", ".md", ".txt")


def check_target(target: str) -> None:
    path = Path(target)
    is_file = os.path.isfile(path)  # noqa: PTH113 - Path's can raise
    if is_template_folder(path):
        for warning in check_templates(path):
            warn(warning)
        print(f"{path} is a folder of templates.")
    elif path.name == THEME_FILE or not (is_file or is_yaml(path)):
        _check_theme(find_theme(target))
    elif path.suffix.lower() == ".json":
        print(f"{path} is a good {load_dungeon(path).kind}.")
    elif path.suffix.lower() in _TABLE_SUFFIXES:
        raise InputError(f"{path} is not a recipe or a theme. For a table, use: delvepress table")
    elif is_system_file(path):
        print(f"{path} is a good system, for {load_system(str(path.absolute())).name}.")
    else:
        _check_recipe(path)


def _check_recipe(path: Path) -> None:
    pack = load_recipe(path)
    # Planning rolls whatever has rerolls or edits, and tries each difficulty.
    plan(replace(pack, entries=tuple(replace(e, count=1) for e in pack.entries)), Ratings())
    print(f"{path} is a good recipe for {_counted(pack.size, 'dungeon')}.")


def _check_theme(folder: Path) -> None:
    theme, warnings = check_theme(folder)
    for warning in warnings:
        warn(warning)
    # Only rolling shows whether tables that name themselves finish in time.
    for options in (LabyrinthOptions(), SiteOptions(depth=3)):
        Request("check", options, playtests=0).roll(theme)
    words = sum(len(text.split()) for _, text, _ in lines(theme))
    holds = (
        _counted(len(theme.premises), "premise"),
        _counted(len(theme.frames), "frame"),
        _counted(len(theme.troubles), "trouble"),
        _counted(words, "word"),
    )
    print(f"{theme.name} works: {', '.join(holds)}.")


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
