"""The Python API. Bad input raises InputError; warnings go to the logger `delvepress`."""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TypeVar

from delvepress.build.choosing import Ratings, choose_seeds
from delvepress.build.copies import copy_of, open_copies
from delvepress.build.pipeline import Run, build_pack
from delvepress.build.plan import seeded
from delvepress.build.report import Report
from delvepress.build.reprint import reprint
from delvepress.build.rolling import Request, reroll_parts
from delvepress.content.recipe import Entry, Format, MapStyle, Paper, Settings, Wiki
from delvepress.content.recipe_loader import from_options, load_recipe
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.content.theme.loader import load_theme
from delvepress.errors import InputError
from delvepress.model.labyrinth import PLAYTESTS, Dungeon, Labyrinth
from delvepress.model.origin import Method, Scale
from delvepress.model.rules import Difficulty
from delvepress.model.site import Site

D = TypeVar("D", bound=Dungeon)
AnyPath = str | PathLike[str]


def roll_labyrinth(
    seed: str | None = None,
    *,
    sites: int = 2,
    difficulty: Difficulty | None = None,
    playtests: int = PLAYTESTS,
    theme: AnyPath = DEFAULT_THEME,
) -> Labyrinth:
    """With a difficulty, the result's seed may be one derived from `seed`."""
    options: dict[str, object] = {"sites": sites, "difficulty": difficulty, "playtests": playtests}
    labyrinth = _roll("labyrinth", seed, theme, options)
    assert isinstance(labyrinth, Labyrinth)
    return labyrinth


def roll_site(
    seed: str | None = None,
    *,
    locations: int = 6,
    method: Method = "321",
    depth: int = 0,
    entrances: int = 1,
    scale: Scale = "place",
    blank: bool = False,
    theme: AnyPath = DEFAULT_THEME,
) -> Site:
    shape = {"locations": locations, "method": method, "depth": depth, "entrances": entrances}
    site = _roll("site", seed, theme, {**shape, "scale": scale, "blank": blank})
    assert isinstance(site, Site)
    return site


def _roll(kind: str, seed: str | None, name: AnyPath, options: dict[str, object]) -> Dungeon:
    theme, ratings = load_theme(fspath(name)), Ratings()
    entry = seeded(from_options(Entry, {"kind": kind, "seed": seed, **options}), theme, ratings)
    assert entry.seed
    chosen = next(choose_seeds(entry.seed, theme, entry.options, entry.difficulty, ratings))
    return Request(chosen, entry.options, playtests=entry.playtests or 0).roll(theme)


def reroll(dungeon: D, *parts: str | int, theme: AnyPath | None = None) -> D:
    """A copy with new parts, such as "C2", "4.2" or "title". Only a user's theme must be given."""
    return reroll_parts(dungeon, map(str, parts), _text(theme))


def write_dungeon(
    dungeon: Dungeon | AnyPath,
    out: AnyPath | None = None,
    *,
    formats: Sequence[Format] | None = None,
    paper: Paper | None = None,
    map_style: MapStyle | None = None,
    wiki: Sequence[Wiki] | None = None,
    templates: AnyPath | None = None,
    force: bool = False,
) -> Report:
    """Writes a dungeon's folder inside `out`. A path is printed in its own folder by default."""
    if isinstance(dungeon, Labyrinth | Site):
        copies = [copy_of(dungeon)]
    else:
        copies = open_copies([Path(dungeon)])
    settings = _settings(formats, paper, map_style, wiki, templates)
    report = reprint(copies, settings, Run(out=Path(out) if out else None, jobs=1, force=force))
    for built in report.dungeons:
        if built.error:
            raise built.error
    return report


def build_recipe(
    recipe: AnyPath,
    out: AnyPath | None = None,
    *,
    formats: Sequence[Format] | None = None,
    paper: Paper | None = None,
    map_style: MapStyle | None = None,
    wiki: Sequence[Wiki] | None = None,
    templates: AnyPath | None = None,
    theme: AnyPath | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    force: bool = False,
) -> Report:
    """A failed dungeon is listed in the report's `failed`, and does not stop the rest.

    With several jobs, call this under `if __name__ == "__main__":`, as workers import your script.
    """
    if jobs < 1:
        raise InputError(f"jobs: {jobs} is too few. Give 1 or more.")
    pack = load_recipe(Path(recipe), _settings(formats, paper, map_style, wiki, templates, theme))
    run = Run(out=Path(out) if out else None, jobs=jobs, scheduler=scheduler, force=force)
    return build_pack(pack, run)


def _settings(
    formats: Sequence[Format] | None,
    paper: Paper | None,
    map_style: MapStyle | None,
    wiki: Sequence[Wiki] | None,
    templates: AnyPath | None,
    theme: AnyPath | None = None,
) -> Settings:
    look = {"formats": formats, "paper": paper, "map_style": map_style, "wiki": wiki}
    return from_options(Settings, {**look, "templates": _text(templates), "theme": _text(theme)})


def _text(path: AnyPath | None) -> str | None:
    return None if path is None else fspath(path)
