"""Builds from top to bottom: plan the jobs, run and store them, then write what they share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from delvepress.build.pack_files import has_index, write_pack_files
from delvepress.build.plan import plan
from delvepress.build.recipe import DEFAULT_OUT, Pack, Settings
from delvepress.build.report import Built, Extras, Report
from delvepress.build.reprint import Saved, plan_reprint
from delvepress.build.storing import prepare, store
from delvepress.build.wikis import warn_of_stale_wikis, write_wikis
from delvepress.build.workers.dispatch import Workers, cores, run_jobs
from delvepress.build.workers.job import Job
from delvepress.build.workers.rating import WorkerRater
from delvepress.errors import InputError, on_command_line
from delvepress.generate.search import MOST_RATINGS, Ratings
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import TemplateFolder
from delvepress.store.disk import held_open, writing_to
from delvepress.store.folder import stale
from delvepress.store.manifest import AboutDungeon, AboutPack, read_manifest


@dataclass(frozen=True, kw_only=True)
class Run:
    """How to go about a build. None of it changes what is in the files."""

    out: Path | None = None
    jobs: int | None = None  # all cores
    scheduler: str | None = None
    force: bool = False
    templates: TemplateFolder | None = None  # for a reprint, if they have been read already
    progress: Callable[[Built], object] = lambda built: None


def saved_ratings(out: Path) -> Ratings:
    with writing_to(out):
        return Ratings(read_manifest(out, AboutPack).about.ratings)


def build_pack(pack: Pack, run: Run, ratings: Ratings | None = None) -> Report:
    """Rolls and writes a pack's dungeons, then its own files and its wikis."""
    out = run.out or pack.out or DEFAULT_OUT
    ratings = ratings or saved_ratings(out)
    workers = Workers(run.jobs or pack.jobs or cores(), run.scheduler)
    # A script that builds one dungeon starts no process, and so needs no `__main__` guard.
    if workers.worth_using(MOST_RATINGS if on_command_line.get() else pack.size):
        ratings.rater = WorkerRater(workers)
    with writing_to(out):
        with closing(workers):
            done = _run(plan(pack, ratings, out, run.force), pack.size, workers, run)
        # A dungeon that failed outright has no title, and no place in an index or a wiki.
        # One that failed in part may have files from before, whose seeds a book must not sell.
        folders = {
            built.folder.name: _as_made(built, job) if pack.book else job.options
            for built, job in done
            if built.command
        }
        extras, indexed = Extras(), has_index(pack, out)
        if indexed and folders:
            options = done[0][1].options
            write_pack_files(pack, out, folders, options, ratings.used, run.force, extras)
        source = pack.source if indexed else ""
        write_wikis(done, run.force, extras, source, pack.title, _wiki_cover(pack))
    return _report([built for built, _ in done], extras)


def build_wikis(pack: Pack, run: Run) -> Report:
    """Writes a pack's wikis and the dungeon.json files that they show, and nothing else."""
    if not any(entry.wiki for entry in pack.entries):
        raise InputError("The recipe asks for no wiki. Give it a 'wiki'.")
    out = run.out or pack.out or DEFAULT_OUT
    entries = tuple(replace(entry, formats=("json",)) for entry in pack.entries)
    unprinted = replace(pack, entries=entries, anthology=False, book=None)
    with writing_to(out):
        with closing(Workers(run.jobs or pack.jobs or cores(), run.scheduler)) as workers:
            jobs = plan(unprinted, saved_ratings(out), out, run.force)
            done = _run(jobs, pack.size, workers, run)
        source = pack.source if has_index(pack, out) else ""
        write_wikis(done, run.force, extras := Extras(), source, pack.title, _wiki_cover(pack))
    return _report([built for built, _ in done], extras)


def _wiki_cover(pack: Pack) -> bytes:
    wanted = any(entry.wiki for entry in pack.entries)
    return pack.book.picture.for_web() if wanted and pack.book and pack.book.picture else b""


def _as_made(built: Built, job: Job) -> RenderOptions:
    """A job's options, with only the formats that are up to date."""
    manifest = read_manifest(built.folder, AboutDungeon) if built.error else None
    if not (manifest and manifest.about.dungeon):
        return job.options
    wanted = job.options.inputs(manifest.about.dungeon.kind, manifest.about.content)
    behind = stale(wanted, {name: made.inputs for name, made in manifest.products.items()})
    return replace(job.options, formats=tuple(name for name in wanted if name not in behind))


def reprint(dungeons: Sequence[Saved | Built], settings: Settings, run: Run) -> Report:
    """Writes dungeons that already exist, then their wikis. A Built is one that is unreadable."""
    saved = [dungeon for dungeon in dungeons if isinstance(dungeon, Saved)]
    unread = [dungeon for dungeon in dungeons if isinstance(dungeon, Built)]
    if not saved:
        return Report(dungeons=unread)
    with writing_to(saved[0].folder(run.out)):
        jobs = plan_reprint(saved, settings, run.out, run.force, run.templates)
        for built in unread:
            run.progress(built)
        with closing(Workers(run.jobs or cores(), run.scheduler)) as workers:
            done = _run(jobs, len(saved), workers, run)
        write_wikis(done, run.force, extras := Extras())
        warn_of_stale_wikis(done)
    return _report([*(built for built, _ in done), *unread], extras)


def _report(dungeons: list[Built], extras: Extras) -> Report:
    if extras.held:
        raise held_open(extras.held)
    return Report(dungeons=dungeons, extras=extras.paths, removed=extras.removed)


def _run(jobs: Iterator[Job], count: int, workers: Workers, run: Run) -> list[tuple[Built, Job]]:
    """Stores each result as it comes, so that a stopped run keeps all that it finished."""
    done = {}
    prepared = (prepare(job, run.force) for job in jobs)
    with closing(run_jobs(prepared, count, workers)) as results:
        for number, job, result in results:
            built = job.outcome or store(job, result, run.force)
            # Only its options and wikis are needed now, and a big pack is never held whole.
            done[number] = built, replace(job, source=b"", intact={})
            run.progress(built)
    return [done[number] for number in sorted(done)]
