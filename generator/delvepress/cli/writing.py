"""The commands that write dungeons. `given` holds a command's arguments by name."""

from dataclasses import replace
from functools import partial
from typing import Any

from delvepress.build.editions import choose_themes
from delvepress.build.pipeline import Run, build_pack, reprint, saved_ratings
from delvepress.build.plan import seeded
from delvepress.build.recipe import DEFAULT_OUT, Entry, Pack, Settings
from delvepress.build.recipe_loader import from_options, load_recipe, steps_of
from delvepress.build.reprint import from_paths, rerolled
from delvepress.cli.progress import following, summarise
from delvepress.errors import DelvepressError, UnfinishedError, as_typed
from delvepress.model.origin import ASKED
from delvepress.render.rebuild import command
from delvepress.render.shell import for_this_system

# Arguments, and options that a second run is safer without.
_NOT_REPEATED = {"seed", "recipe", "dungeon", "dungeons", "parts", "force", "quiet", "jobs"}


def write(verb: str, given: dict[str, Any]) -> None:
    """Runs a command. `again` finishes a stopped run, so it has any seed that was made up."""
    run = Run(
        out=given["out"], jobs=given["jobs"], scheduler=given.get("scheduler"), force=given["force"]
    )
    if verb in ("labyrinth", "site"):
        entry, out = from_options(Entry, given | {"kind": verb}), run.out or DEFAULT_OUT
        entry = seeded(entry, ratings := saved_ratings(out))
        [theme] = choose_themes([entry], out, ratings, run.force)
        pack = Pack(entries=(entry,), origins=("",))
        size, work = pack.size, partial(build_pack, pack, ratings=ratings)
        name = entry.theme if theme.digest else theme.name
        again = _command(verb, [entry.seed], given | {"difficulty": entry.search, "theme": name})
    elif verb == "build":
        pack = load_recipe(given["recipe"], from_options(Settings, given))
        size, work = pack.size, partial(build_pack, pack)
        again = _command(verb, [given["recipe"]], given)
    elif verb == "render":
        settings, dungeons = from_options(Settings, given), from_paths(given["dungeons"])
        size, work = len(dungeons), partial(reprint, dungeons, settings)
        again = _command(verb, given["dungeons"], given)
    else:
        settings = from_options(Settings, given)
        steps = steps_of(verb, given["parts"], settings)
        saved = rerolled(given["dungeon"], steps, settings.theme)
        size, work = 1, partial(reprint, [saved], settings)
        again = _command(verb, [given["dungeon"], *given["parts"]], given)
        if not run.out:  # in place, the same command would roll a second time
            again = _command("render", [saved.home], given | dict.fromkeys(["theme", *ASKED]))
    try:
        with following(size, given["quiet"]) as progress:
            report = work(replace(run, progress=progress))
    except (KeyboardInterrupt, UnfinishedError) as error:
        cause = str(error) or "Stopped."
        raise DelvepressError(f"{cause} What is finished is safe. For the rest: {again}") from None
    summarise(report, again, given["quiet"])


def _command(verb: str, arguments: list[Any], given: dict[str, Any]) -> str:
    options = {
        as_typed(name).removeprefix("--"): ",".join(value) if isinstance(value, list) else value
        for name, value in given.items()
        if name not in _NOT_REPEATED and value is not False
    }
    return for_this_system(command(verb, arguments, options))
