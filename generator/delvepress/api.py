"""The Python API. Bad input raises InputError; warnings go to the logger `delvepress`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import count as counting
from os import PathLike
from pathlib import Path
from typing import Any, Literal, cast

from delvepress.build.pipeline import Run, build_pack, build_wikis, reprint
from delvepress.build.plan import requests_for, seeded
from delvepress.build.recipe import Entry, Settings
from delvepress.build.recipe_loader import from_options, load_recipe, steps_of
from delvepress.build.report import Built as Built
from delvepress.build.report import Report
from delvepress.build.reprint import from_memory, from_paths
from delvepress.content import choices, dungeon_file, tables
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.content.theme.loader import load_theme
from delvepress.errors import DelvepressError as DelvepressError
from delvepress.errors import InputError
from delvepress.generate.request import D, reroll_parts, rewrite_parts
from delvepress.generate.search import Ratings
from delvepress.library import Library as Library
from delvepress.model.labyrinth import PLAYTESTS, Dungeon, Labyrinth, Rating
from delvepress.model.origin import Method, Scale
from delvepress.model.rules import Difficulty
from delvepress.model.saved import to_json
from delvepress.model.site import Site
from delvepress.outputs.formats import warn_of_skipped
from delvepress.outputs.options import MapStyle, Paper, Wiki
from delvepress.outputs.renderer import TemplateFolder, render_files, renderer_for
from delvepress.playtest import rating
from delvepress.playtest.rating import warn_if_hopeless
from delvepress.render.view import View as View

AnyPath = str | PathLike[str]
Ids = str | Sequence[str] | None  # one id, or several of which any will do


def roll_labyrinth(
    seed: str | None = None,
    *,
    sites: int = 2,
    difficulty: Difficulty | None = None,
    playtests: int = PLAYTESTS,
    premise: Ids = None,
    theme: AnyPath = DEFAULT_THEME,
) -> Labyrinth:
    """Rolls a labyrinth. With a difficulty, its seed may be one derived from `seed`."""
    return cast(Labyrinth, _roll("labyrinth", locals()))


def roll_site(
    seed: str | None = None,
    *,
    locations: int = 6,
    method: Method = "321",
    depth: int = 0,
    entrances: int = 1,
    scale: Scale = "place",
    blank: bool = False,
    frame: Ids = None,
    trouble: Ids = None,
    theme: AnyPath = DEFAULT_THEME,
) -> Site:
    """Rolls a site. A frame brings its own scale."""
    usual = {"scale": None} if frame and scale == "place" else {}
    return cast(Site, _roll("site", locals() | usual))


def choose_seeds(kind: str, seed: str, count: int, **options: Any) -> list[str]:
    """The seeds that a pack of `count` would have. `options` are those of rolling that kind."""
    if unknown := options.keys() - Settings.__dataclass_fields__.keys():
        raise InputError(f"{min(unknown)}: there is no such option.")
    entry = from_options(Entry, options | {"kind": kind, "seed": seed, "count": count})
    theme = load_theme(entry.theme or DEFAULT_THEME)
    return [request.seed for request in requests_for(entry, theme, Ratings())]


def list_choices(
    what: str, word: str = "", *, theme: AnyPath = DEFAULT_THEME
) -> list[choices.Choice]:
    """Lists themes, frames, troubles, premises or systems. Each has an `id` and an `about`."""
    name = from_options(Settings, {"theme": theme}).theme
    return choices.list_choices(str(what), str(word), name or DEFAULT_THEME)


def reroll(
    dungeon: D,
    *parts: str | int,
    trouble: Ids = None,
    premise: Ids = None,
    theme: AnyPath | None = None,
) -> D:
    """Returns a copy with new parts, such as "C2" or "story". Only a user's theme must be given."""
    return _changed("reroll", dungeon, parts, locals())


def expand(
    dungeon: D, location: str | int, *, frame: Ids = None, theme: AnyPath | None = None
) -> D:
    """Returns a copy in which a location, or a Point of Interest, is a site of its own."""
    return _changed("expand", dungeon, [location], locals())


def entrance(dungeon: D, location: str | int, *, theme: AnyPath | None = None) -> D:
    """Returns a copy with a further entrance, which players do not know until it is revealed."""
    return _changed("entrance", dungeon, [location], locals())


def reveal(dungeon: D, *secrets: str | int) -> D:
    """Returns a copy whose players know of Hidden paths, such as "3-5", or of later entrances."""
    return _changed("reveal", dungeon, secrets, {})


def rewrite(
    dungeon: D,
    part: str | int,
    *,
    name: str | None = None,
    text: str | None = None,
    theme: AnyPath | None = None,
) -> D:
    """Returns a copy with your name or text for a location or a Segment, or text for "title"."""
    dungeon = cast(D, _whole(dungeon))
    given: dict[str, Any] = {"edits": {str(part): {"name": name, "text": text}}}
    if str(part).strip().lower() == "title":
        if name is not None or text is None:
            raise InputError("Give a title as 'text', and no 'name'.")
        given = {"title": text}
    asked = from_options(Entry, given | {"kind": dungeon.kind, "theme": theme})
    return rewrite_parts(dungeon, asked.changes, asked.theme)


def rate(labyrinth: Labyrinth, games: int) -> Rating:
    """Plays a labyrinth `games` times with its default Seeker."""
    if not isinstance(book := _dungeon(labyrinth), Labyrinth):
        raise InputError("labyrinth: this is a site. Only a labyrinth has rules to playtest.")
    return rating.rate(book, _count("games", games))


def load_dungeon(path: AnyPath) -> Dungeon:
    """Reads a dungeon.json, or the one in a folder. No theme is needed."""
    return dungeon_file.load_dungeon(_path("path", path))


def read_tables(path: AnyPath) -> tuple[tables.RandomTable, ...]:
    """Reads every random table in a file, in order."""
    return tables.read_tables(_path("path", path))


def render_dungeon(
    dungeon: Dungeon | AnyPath,
    *,
    formats: Sequence[str] | None = None,
    paper: Paper | None = None,
    map_style: MapStyle | None = None,
    templates: AnyPath | None = None,
    system: AnyPath | None = None,
) -> dict[str, bytes]:
    """Returns the files that a build would write, less its manifest, by name. It writes none."""
    settings, dungeon = from_options(Settings, locals()), _whole(dungeon)
    warn_of_skipped(dungeon.kind, settings.formats)
    return render_files(dungeon, settings.render_options(TemplateFolder.read(settings.templates)))


def view_dungeon(
    dungeon: Dungeon | AnyPath,
    inside: str = "",
    *,
    show: Literal["gm", "players", "map"] = "gm",
    link: str = "?inside=",
    map_style: MapStyle | None = None,
    system: AnyPath | None = None,
) -> View:
    """Returns the map and key of a dungeon, or of the site `inside` it at an address, as HTML.

    A link to another of its sites is `link`, and then that site's address.
    """
    settings, dungeon = from_options(Settings, locals()), _whole(dungeon)
    from delvepress.render.screen import gm_view, map_view, players_view

    options = settings.render_options(TemplateFolder.bundled()).for_dungeon(dungeon)
    templates, style = renderer_for(options).templates, options.style(dungeon)
    if show == "gm":
        return gm_view(dungeon, inside, templates, style, link)
    if show not in ("players", "map"):
        raise InputError(f"show: expected 'gm', 'players' or 'map', not {show!r}.")
    return (map_view if show == "map" else players_view)(dungeon, inside, templates, style)


def check_pdf() -> None:
    """Raises DelvepressError, saying what to install, if PDFs cannot be made here."""
    from delvepress.render.pdf.engine import require_pdf

    require_pdf()


def write_dungeon(
    dungeon: Dungeon | AnyPath,
    out: AnyPath | None = None,
    *,
    formats: Sequence[str] | None = None,
    paper: Paper | None = None,
    map_style: MapStyle | None = None,
    wiki: Sequence[Wiki] | None = None,
    templates: AnyPath | None = None,
    system: AnyPath | None = None,
    force: bool = False,
) -> Report:
    """Writes a dungeon's folder inside `out`. A path is printed in its own folder by default."""
    settings = from_options(Settings, locals())
    if isinstance(dungeon, str | PathLike):
        saved = from_paths([Path(dungeon)])
    else:
        saved = [from_memory(dungeon, to_json(_whole(dungeon)))]
    run = Run(out=_path("out", out) if out else None, jobs=1, force=force)
    report = reprint(saved, settings, run)
    for built in report.dungeons:
        if built.error:
            raise built.error
    return report


def build_recipe(
    recipe: AnyPath,
    out: AnyPath | None = None,
    *,
    formats: Sequence[str] | None = None,
    paper: Paper | None = None,
    map_style: MapStyle | None = None,
    wiki: Sequence[Wiki] | None = None,
    templates: AnyPath | None = None,
    system: AnyPath | None = None,
    theme: AnyPath | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    force: bool = False,
    progress: Callable[[Built, int, int], object] | None = None,
    wikis_only: bool = False,
) -> Report:
    """Builds a pack. A failed dungeon is listed in the report's `failed`, and the rest go on.

    `progress` is given each dungeon as it is done, with how many are, and how many there will be.
    `wikis_only` prints nothing, and leaves any index, book or zip as it is.
    With several jobs, call this under `if __name__ == "__main__":`, as workers import your script.
    """
    pack = load_recipe(_path("recipe", recipe), from_options(Settings, locals()))
    folder = _path("out", out) if out else None
    run = Run(out=folder, jobs=_count("jobs", jobs), scheduler=scheduler, force=force)
    if progress:
        done = counting(1)
        run = replace(run, progress=lambda built: progress(built, next(done), pack.size))
    return build_wikis(pack, run) if wikis_only else build_pack(pack, run)


def _roll(kind: str, arguments: dict[str, Any]) -> Dungeon:
    ratings = Ratings()
    entry = seeded(from_options(Entry, arguments | {"kind": kind}), ratings)
    theme = load_theme(entry.theme or DEFAULT_THEME)
    dungeon = next(requests_for(entry, theme, ratings)).roll(theme)
    if isinstance(dungeon, Labyrinth):
        warn_if_hopeless(dungeon)
    return dungeon


def _changed(verb: str, dungeon: D, parts: Sequence[object], arguments: dict[str, Any]) -> D:
    asked = from_options(Settings, arguments)
    if several := next((part for part in parts if isinstance(part, list | tuple | set)), None):
        kind = type(several).__name__
        raise InputError(f"{verb}: expected a str or an int for each part, not a {kind}.")
    return reroll_parts(cast(D, _whole(dungeon)), steps_of(verb, parts, asked), asked.theme)


def _path(name: str, value: object) -> Path:
    if not isinstance(value, str | PathLike):
        raise InputError(f"{name}: expected a path, not {type(value).__name__}.")
    return Path(value)


def _count(name: str, value: int) -> int:
    if not hasattr(value, "__index__") or value < 1:
        raise InputError(f"{name}: expected an int of 1 or more, not {value!r}.")
    return value


def _dungeon(value: object) -> Dungeon:
    """A dungeon, or the one that is saved at a path."""
    if isinstance(value, str | PathLike):
        return load_dungeon(value)
    if not isinstance(value, Labyrinth | Site):
        raise InputError(f"Expected a Labyrinth, a Site or a path, not {type(value).__name__}.")
    return value


def _whole(value: object) -> Dungeon:
    if isinstance(dungeon := _dungeon(value), Site) and dungeon.address:
        raise InputError("This site lies inside another dungeon. Give that one, which has it.")
    return dungeon
