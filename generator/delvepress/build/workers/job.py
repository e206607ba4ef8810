"""One dungeon's work. A worker returns bytes and writes none, so it may be on any machine."""

import pickle
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from delvepress.build.report import Built
from delvepress.content.dungeon_file import DUNGEON_FILE, parse_dungeon
from delvepress.content.system import load_system
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.dice import digest
from delvepress.errors import DelvepressError, InputError, warnings_sent_to
from delvepress.generate.request import Request
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.origin import Origin
from delvepress.model.saved import to_json
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.outputs.renderer import code_digest, renderer_for
from delvepress.playtest.rating import warn_if_hopeless
from delvepress.render.adventure import with_numbers
from delvepress.render.rebuild import command, rebuild_command, recipe_command, roll_command
from delvepress.store.dungeon_folder import Provenance
from delvepress.store.folder import stale
from delvepress.store.manifest import Summary


@dataclass(frozen=True, kw_only=True)
class Job:
    folder: str
    usual_name: str = ""  # of a saved dungeon's folder, if that may lie outside any output folder
    source: Request | bytes  # what to roll, or a dungeon.json
    theme: str | bytes = ""  # to roll with: an edition's name, or a user's theme, pickled
    theme_folder: str | None = None  # of a user's theme
    edition_named: bool = False
    recipe: str = ""  # the name of the file that asked for it
    options: RenderOptions
    wikis: tuple[Wiki, ...] = ()
    provenance: Provenance
    code: str = field(default_factory=code_digest)
    # From its folder:
    intact: dict[str, str] = field(default_factory=dict)
    replaces: str | None = None  # the hash of the one dungeon.json that it may replace
    kept: tuple[str, ...] = ()
    outcome: Built | None = None  # if it needs no worker: it is up to date, or cannot begin

    def dungeon(self) -> Dungeon:
        if isinstance(self.source, Request):
            return self.source.roll(_theme(self.theme))
        return parse_dungeon(self.source, f"{self.folder}/{DUNGEON_FILE}")

    def command(self) -> str:
        """The command that makes its dungeon again, from the current folder."""
        folder, source = Path(self.folder), self.source
        if self.provenance.edited:
            return command("render", [folder / DUNGEON_FILE], {})
        if isinstance(source, bytes):
            return rebuild_command(self.dungeon(), folder, self.theme_folder)
        if source.changes:
            return recipe_command(folder, self.theme_folder)
        theme = self.theme_folder or str(self.theme)
        return roll_command(source.kind, source.seed, source.options, source.playtests, theme)


@dataclass
class Result:
    summary: Summary | None = None
    content: str = ""  # a digest of all that can be printed
    options: dict[str, str | None] = field(default_factory=dict)  # for the manifest to remember
    inputs: dict[str, str] = field(default_factory=dict)  # of each wanted format
    files: dict[str, dict[str, bytes]] = field(default_factory=dict)  # of each that was stale
    warnings: list[str] = field(default_factory=list)
    error: DelvepressError | None = None


def run_job(job: Job) -> Result:
    """Rolls and renders a dungeon. It never raises, since one failure must not stop the rest."""
    result = Result()
    try:
        with warnings_sent_to(result.warnings.append):  # nobody reads a worker's log
            _fill(result, job)
    except InputError as error:
        return Result(error=error, warnings=result.warnings)
    except DelvepressError as error:
        result.error = error  # without Pango, say, the other formats still stand
    except Exception as error:
        result.error = DelvepressError(f"{type(error).__name__}: {error}")
    return result


def _fill(result: Result, job: Job) -> None:
    if job.code != code_digest():
        raise DelvepressError("A worker has a different version of Delvepress. Install the same.")
    dungeon = job.dungeon()
    if isinstance(dungeon, Labyrinth):
        warn_if_hopeless(dungeon)
    options = job.options.for_dungeon(dungeon)
    renderer = renderer_for(options)
    result.summary, result.content = _summary(dungeon), _content(dungeon)
    result.options = options.remembered(dungeon)
    result.inputs = options.inputs(dungeon.kind, result.content)
    result.files["json"] = renderer.render("json", dungeon, options)
    if isinstance(job.source, bytes):
        result.files["json"][DUNGEON_FILE] = job.source  # as its owner laid it out
    for name in stale(result.inputs, job.intact):
        result.files[name] = renderer.render(name, dungeon, options)


def _content(dungeon: Dungeon) -> str:
    """A digest of only what is printed, so a change to a theme reprints only what it reaches."""
    origin = dungeon.origin or Origin()
    printed = Origin(theme_digest=origin.theme_digest and "user", changes=origin.changes)
    return digest(to_json(replace(dungeon, origin=printed)))


def _summary(dungeon: Dungeon) -> Summary:
    rating = dungeon.rating if isinstance(dungeon, Labyrinth) else None
    return Summary(
        kind=dungeon.kind,
        title=dungeon.title,
        seed=dungeon.seed,
        theme=dungeon.theme,
        frame=getattr(dungeon, "frame", None),
        trouble=getattr(dungeon, "trouble", None),
        difficulty=rating.label if rating else None,
        win_rate=rating.win_rate if rating else None,
        premise=with_numbers(dungeon, load_system()).premise,
        command=rebuild_command(dungeon),
    )


def theme_to_send(theme: Theme) -> str | bytes:
    return theme.pickled if theme.digest else theme.name


@lru_cache(maxsize=4)
def _theme(sent: str | bytes) -> Theme:
    # The bytes come from the process that sent the job, never from a file.
    theme: Theme = load_theme(sent) if isinstance(sent, str) else pickle.loads(sent)
    return theme
