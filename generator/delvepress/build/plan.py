"""Turns a pack into jobs, one for each dungeon."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice

from delvepress import seeds
from delvepress.build.choosing import Ratings, UnreachableError, choose_seeds
from delvepress.build.fingerprints import TemplateSet
from delvepress.build.look import DEFAULT_FORMATS, ONLY_FOR, Look
from delvepress.build.names import folder_name
from delvepress.build.rolling import Request
from delvepress.content.recipe import Entry, Pack, Wiki
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.dice import digest
from delvepress.errors import InputError, warn
from delvepress.model.labyrinth import PLAYTESTS
from delvepress.model.origin import changed_options


@dataclass(frozen=True)
class Job:
    folder: str
    request: Request
    theme: Theme
    look: Look
    wikis: tuple[Wiki, ...]
    theme_folder: str | None  # of a user's theme


def plan(pack: Pack, ratings: Ratings) -> Iterator[Job]:
    """Raises for a bad entry at once, before anything is written; the rest is planned lazily."""
    names = dict.fromkeys(entry.theme or DEFAULT_THEME for entry in pack.entries)
    themes = {name: load_theme(name) for name in names}
    folders = dict.fromkeys(entry.templates for entry in pack.entries)
    templates = {folder: TemplateSet.read(folder) for folder in folders}
    alike = Counter[str]()
    started = []
    for entry, origin in zip(pack.entries, pack.origins, strict=True):
        if pack.anthology:
            entry = replace(entry, formats=(*(entry.formats or DEFAULT_FORMATS), "pdf"))
        jobs = _jobs(
            entry,
            entry.seed or _seed_for(entry, pack.seed, alike),
            themes[entry.theme or DEFAULT_THEME],
            Look.of(entry, templates[entry.templates]),
            ratings,
        )
        try:
            first = next(jobs)
            if first.request.changes:
                replace(first.request, playtests=0).roll(first.theme)
        except InputError as error:
            raise InputError(f"{origin}{error}") from None
        started.append(chain([first], jobs))
    note_skipped(
        {(entry.kind or "", name) for entry in pack.entries for name in entry.formats or ()}
    )
    return _in_own_folders(chain.from_iterable(started))


def seeded(entry: Entry, theme: Theme, ratings: Ratings) -> Entry:
    """Invents a seed if there is none. Someone who asks for nothing gets a fair labyrinth."""
    if entry.seed:
        return entry
    seed = seeds.invent()
    if entry.kind == "labyrinth" and not entry.difficulty:
        try:
            fair = next(choose_seeds(seed, theme, entry.options, "fair", ratings))
            return replace(entry, seed=fair, difficulty="fair")
        except UnreachableError:
            warn(f"The theme {theme.name} seldom makes a fair labyrinth, so this is any one.")
    return replace(entry, seed=seed)


def note_skipped(wanted: set[tuple[str, str]]) -> None:
    """`wanted` pairs a kind of dungeon with a format."""
    for kind, name in sorted(wanted):
        if ONLY_FOR.get(name, kind) != kind:
            warn(f"Skipped the format '{name}' for a {kind}: only a {ONLY_FOR[name]} has it.")


def _seed_for(entry: Entry, pack_seed: str, alike: Counter[str]) -> str:
    """By what the entry asks for, not by its position, so other entries can come and go."""
    options = [f"{name}={value}" for name, value in sorted(changed_options(entry.options).items())]
    difficulty = [entry.difficulty] if entry.difficulty and entry.kind == "labyrinth" else []
    asked = " ".join([entry.kind or "", *difficulty, *options])
    alike[asked] += 1
    return seeds.derive(pack_seed, asked, alike[asked])


def _jobs(entry: Entry, seed: str, theme: Theme, look: Look, ratings: Ratings) -> Iterator[Job]:
    options, is_labyrinth = entry.options, entry.kind == "labyrinth"
    difficulty = entry.difficulty if is_labyrinth else None
    playtests = entry.playtests if is_labyrinth and entry.playtests is not None else PLAYTESTS
    for chosen in islice(choose_seeds(seed, theme, options, difficulty, ratings), entry.count or 1):
        request = Request(chosen, options, entry.changes, playtests)
        name = folder_name(chosen, theme.name, options)
        yield Job(name, request, theme, look, entry.wiki or (), theme.digest and entry.theme)


def _in_own_folders(jobs: Iterator[Job]) -> Iterator[Job]:
    """A second version of a dungeon, with other edits or another paper, goes beside the first."""
    taken = set()
    for job in jobs:
        if job.folder in taken:
            look = job.look
            version = digest(job.request.digest(job.theme), look.paper, look.map_style, size=3)
            warn(f"The recipe makes {job.folder} more than once.")
            job = replace(job, folder=f"{job.folder}--{version}")
            while job.folder in taken:
                job = replace(job, folder=f"{job.folder}-again")
        taken.add(job.folder)
        yield job
