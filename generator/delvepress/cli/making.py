"""The five commands that write dungeons. `given` holds a command's arguments by name."""

import shlex
from collections.abc import Callable
from dataclasses import fields
from typing import Any, TypeVar

from delvepress.build.choosing import Ratings
from delvepress.build.extras import saved_ratings
from delvepress.build.pipeline import DEFAULT_OUT, Run, build_pack, writing_to
from delvepress.build.plan import seeded
from delvepress.build.report import Report
from delvepress.build.reprint import open_copies, reprint, rerolled_copy
from delvepress.cli.progress import following, summarise
from delvepress.content.recipe import Entry, Pack, Settings, from_options, load_recipe
from delvepress.content.theme_files import DEFAULT_THEME
from delvepress.content.theme_loader import load_theme
from delvepress.errors import DelvepressError
from delvepress.model.origin import changed_options
from delvepress.render.rebuild import command

Given = dict[str, Any]
S = TypeVar("S", bound=Settings)


def roll(kind: str, given: Given) -> None:
    entry = _settings(Entry, {**given, "kind": kind})
    theme = load_theme(entry.theme or DEFAULT_THEME)
    with writing_to(out := given["out"] or DEFAULT_OUT):
        ratings = Ratings(saved_ratings(out))
    entry = seeded(entry, theme, ratings)
    pack = Pack(entries=(entry,), origins=("",))
    options = {"count": pack.size, **changed_options(entry.options), "difficulty": entry.difficulty}
    options["theme"] = entry.theme if theme.digest else theme.name
    again = command(kind, str(entry.seed), options)
    _perform(given, pack.size, lambda run: build_pack(pack, run, ratings), again)


def build(given: Given) -> None:
    pack = load_recipe(given["recipe"], _settings(Settings, given))
    again = shlex.join(["delvepress", "build", str(given["recipe"])])
    _perform(given, pack.size, lambda run: build_pack(pack, run), again)


def render(given: Given) -> None:
    settings, copies = _settings(Settings, given), open_copies(given["dungeons"])
    _perform(given, len(copies), lambda run: reprint(copies, settings, run))


def reroll(given: Given) -> None:
    settings = _settings(Settings, given)
    copy = rerolled_copy(given["dungeon"], given["parts"], settings.theme)
    _perform(given, 1, lambda run: reprint([copy], settings, run))


def _settings(kind: type[S], given: Given) -> S:
    return from_options(kind, {field.name: given.get(field.name) for field in fields(kind)})


def _perform(given: Given, size: int, work: Callable[[Run], Report], again: str = "") -> None:
    how = {name: given.get(name) for name in ("out", "jobs", "scheduler")}
    try:
        with following(size, given["quiet"]) as progress:
            report = work(Run(**how, force=given["force"], progress=progress))
    except KeyboardInterrupt:
        raise DelvepressError(
            "Stopped. What is finished is safe; run this again for the rest."
        ) from None
    summarise(report, again, given["quiet"])
