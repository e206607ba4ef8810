"""The five commands that write dungeons. `given` holds a command's arguments by name."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from delvepress.build.choosing import Ratings
from delvepress.build.copies import open_copies, rerolled_copy
from delvepress.build.disk import UnwritableError, writing_to
from delvepress.build.extras import saved_ratings
from delvepress.build.pipeline import DEFAULT_OUT, Run, build_pack
from delvepress.build.plan import seeded
from delvepress.build.report import Report
from delvepress.build.reprint import reprint
from delvepress.cli.progress import following, summarise
from delvepress.content.recipe import Entry, Pack, Settings
from delvepress.content.recipe_loader import from_options, load_recipe
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.content.theme.loader import load_theme
from delvepress.errors import DelvepressError
from delvepress.render.rebuild import command

Given = dict[str, Any]
S = TypeVar("S", bound=Settings)
# Arguments, and options that a second run is safer without.
_NOT_REPEATED = {"seed", "recipe", "dungeon", "dungeons", "parts", "force", "quiet", "jobs"}


def roll(kind: str, given: Given) -> None:
    entry = _settings(Entry, {**given, "kind": kind})
    theme = load_theme(entry.theme or DEFAULT_THEME)
    with writing_to(out := given["out"] or DEFAULT_OUT):
        ratings = Ratings(saved_ratings(out))
    entry = seeded(entry, theme, ratings)
    pack = Pack(entries=(entry,), origins=("",))
    settled = {"difficulty": entry.difficulty, "theme": entry.theme if theme.digest else theme.name}
    again = _command(kind, [entry.seed], given | settled)
    _perform(given, pack.size, lambda run: build_pack(pack, run, ratings), again)


def build(given: Given) -> None:
    pack = load_recipe(given["recipe"], _settings(Settings, given))
    again = _command("build", [given["recipe"]], given)
    _perform(given, pack.size, lambda run: build_pack(pack, run), again)


def render(given: Given) -> None:
    settings, copies = _settings(Settings, given), open_copies(given["dungeons"])
    again = _command("render", given["dungeons"], given)
    _perform(given, len(copies), lambda run: reprint(copies, settings, run), again)


def reroll(given: Given) -> None:
    settings = _settings(Settings, given)
    copy = rerolled_copy(given["dungeon"], given["parts"], settings.theme)
    if given["out"]:
        again = _command("reroll", [given["dungeon"], *given["parts"]], given)
    else:
        # In place, the same command would roll a second time.
        again = _command("render", [copy.home], given | {"theme": None})
    _perform(given, 1, lambda run: reprint([copy], settings, run), again)


def _settings(kind: type[S], given: Given) -> S:
    return from_options(kind, {field.name: given.get(field.name) for field in fields(kind)})


def _command(verb: str, arguments: list[Any], given: Given) -> str:
    options = {
        {"formats": "format"}.get(name, name).replace("_", "-"): (
            ",".join(value) if isinstance(value, list) else value
        )
        for name, value in given.items()
        if name not in _NOT_REPEATED and value is not False
    }
    return command(verb, arguments, options)


def _perform(given: Given, size: int, work: Callable[[Run], Report], again: str) -> None:
    """`again` finishes a stopped run. It has the seed, which may have been made up."""
    how = {name: given.get(name) for name in ("out", "jobs", "scheduler")}
    try:
        with following(size, given["quiet"]) as progress:
            report = work(Run(**how, force=given["force"], progress=progress))
    except (KeyboardInterrupt, UnwritableError) as error:
        cause = str(error) or "Stopped."
        raise DelvepressError(f"{cause} What is finished is safe. For the rest: {again}") from None
    summarise(report, again, given["quiet"])
