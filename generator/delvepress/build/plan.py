"""Turns a pack into jobs, one for each dungeon."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from delvepress import seeds
from delvepress.build.editions import choose_themes, names_edition
from delvepress.build.recipe import Entry, Pack
from delvepress.build.reprint import jobs_for_saved
from delvepress.build.workers.job import Job, theme_to_send
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.dice import digest
from delvepress.errors import InputError, warn
from delvepress.generate.request import Request
from delvepress.generate.search import Ratings, UnreachableError, choose_seeds
from delvepress.model.labyrinth import PLAYTESTS
from delvepress.model.origin import changed_options
from delvepress.outputs.formats import warn_of_skipped
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import TemplateFolder, code_digest
from delvepress.roll.asking import check_asked
from delvepress.store.dungeon_folder import Provenance
from delvepress.store.names import folder_name


def plan(pack: Pack, ratings: Ratings, out: Path = Path(), force: bool = True) -> Iterator[Job]:
    """Returns the jobs, planned lazily. A bad entry raises at once, before anything is written."""
    entries = _with_seeds(pack)
    themes = iter(choose_themes([e for e in entries if not e.saved], out, ratings, force))
    paths = {entry.templates for entry in entries}
    templates = {path: TemplateFolder.read(path).under(pack.imprint) for path in paths}
    taken: set[str] = set()

    def job_for(request: Request, entry: Entry, theme: Theme, options: RenderOptions) -> Job:
        name = folder_name(request.seed, theme.name, request.options)
        if name in taken:
            # A second version, with other edits or another paper, goes beside the first.
            warn(f"The recipe makes {name} more than once.")
            version = [request.digest(theme), options.paper, options.map_style or "ink"]
            if entry.system:
                version.append(Path(entry.system).name)
            name += f"--{digest(*version, size=3)}"
            while name in taken:
                name += "-again"
        taken.add(name)
        inputs = digest(request.digest(theme), code_digest())
        return Job(
            folder=str(out / name),
            source=request,
            theme=theme_to_send(theme),
            theme_folder=theme.digest and entry.theme,
            edition_named=names_edition(entry),
            recipe=pack.source,
            options=options,
            wikis=entry.wiki or (),
            provenance=Provenance(inputs, pack.source if request.changes else None),
        )

    started: list[Iterator[Job]] = []
    for entry, origin in zip(entries, pack.origins, strict=True):
        options = entry.render_options(templates[entry.templates])
        if pack.anthology or pack.book:
            options = replace(options, formats=(*options.formats, "pdf"))
        if pack.book and not options.map_suffix:  # a buyer expects the maps
            options = replace(options, formats=(*options.formats, "svg"))
        warn_of_skipped(str(entry.kind), entry.formats)
        if entry.saved:
            started.append(jobs_for_saved(entry, options, pack.source, out, taken))
            continue
        rest = requests_for(entry, theme := next(themes), ratings)
        try:
            first = next(rest)
            if first.changes:
                replace(first, playtests=0).roll(theme)
        except InputError as error:
            raise InputError(f"{origin}{error}") from None
        job = partial(job_for, entry=entry, theme=theme, options=options)
        started.append(map(job, chain([first], rest)))
    return chain.from_iterable(started)


def requests_for(entry: Entry, theme: Theme, ratings: Ratings) -> Iterator[Request]:
    """Chooses the seeds of an entry that has its first."""
    assert entry.seed
    games = PLAYTESTS if entry.playtests is None or entry.kind == "site" else entry.playtests
    check_asked(theme, entry.options, entry.scale)
    chosen = choose_seeds(entry.seed, theme, entry.options, entry.search, ratings)
    for seed in islice(chosen, entry.count or 1):
        yield Request(seed, entry.options, entry.changes, games)


def seeded(entry: Entry, ratings: Ratings) -> Entry:
    """Invents a seed if there is none. Someone who asks for nothing gets a fair labyrinth."""
    if entry.seed:
        return entry
    seed, theme = seeds.invent(), load_theme(entry.theme or DEFAULT_THEME)
    if entry.kind == "labyrinth" and not entry.difficulty:
        check_asked(theme, entry.options, entry.scale)
        try:
            fair = next(choose_seeds(seed, theme, entry.options, "fair", ratings))
            return replace(entry, seed=fair, difficulty="fair")
        except UnreachableError:
            warn(f"The theme {theme.name} seldom makes a fair labyrinth, so this is any one.")
    return replace(entry, seed=seed)


def _with_seeds(pack: Pack) -> list[Entry]:
    """Derives missing seeds from what each entry asks for, so that others can come and go."""
    alike = Counter[str]()
    entries = []
    for entry in pack.entries:
        if not (entry.seed or entry.saved):
            options = [f"{key}={value}" for key, value in changed_options(entry.options).items()]
            asked = " ".join(filter(None, [entry.kind, entry.search, *sorted(options)]))
            alike[asked] += 1
            entry = replace(entry, seed=seeds.derive(pack.seed, asked, alike[asked]))
        entries.append(entry)
    return entries
