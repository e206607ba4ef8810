"""Builds from top to bottom: plan the jobs, run and store them, then write what they share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from delvepress.build.pack_files import has_index, write_pack_files
from delvepress.build.plan import plan
from delvepress.build.recipe import DEFAULT_OUT, Pack, Settings
from delvepress.build.report import Built, Report
from delvepress.build.reprint import Saved, plan_reprint
from delvepress.build.storing import prepare, store
from delvepress.build.wikis import place_in_wiki, write_wiki
from delvepress.build.workers.dispatch import cores, run_jobs
from delvepress.build.workers.job import Job
from delvepress.generate.search import Ratings
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.store.disk import writing_to
from delvepress.store.manifest import AboutPack, read_manifest

Done = tuple[Built, RenderOptions, tuple[Wiki, ...]]


@dataclass(frozen=True, kw_only=True)
class Run:
    """How to go about a build. None of it changes what is in the files."""

    out: Path | None = None
    jobs: int | None = None  # all cores
    scheduler: str | None = None
    force: bool = False
    progress: Callable[[Built], None] = lambda built: None


def saved_ratings(out: Path) -> Ratings:
    with writing_to(out):
        return Ratings(read_manifest(out, AboutPack).about.ratings)


def build_pack(pack: Pack, run: Run, ratings: Ratings | None = None) -> Report:
    """Rolls and writes a pack's dungeons, then its own files and its wikis."""
    out = run.out or pack.out or DEFAULT_OUT
    ratings = ratings or saved_ratings(out)
    with writing_to(out):
        jobs = plan(pack, ratings, out, run.force)
        done = _run(jobs, min(run.jobs or pack.jobs or cores(), pack.size), run)
        report = Report(dungeons=[built for built, _, _ in done])

        # A dungeon that failed outright has no title, and no place in an index or a wiki.
        folders = [built.folder.name for built in report.dungeons if built.command]
        indexed = has_index(pack, out)
        if indexed and folders:
            _, options, _ = done[0]
            report.extras += write_pack_files(pack, out, folders, options, ratings.used, run.force)

        # A wiki has the options of the first dungeon that asks for it.
        wikis: dict[Wiki, tuple[RenderOptions, list[str]]] = {}
        for built, options, targets in done:
            for target in targets if built.command else ():
                wikis.setdefault(target, (options, []))[1].append(built.folder.name)
        source = pack.source if indexed else ""
        for target, (options, names) in wikis.items():
            wiki = write_wiki(target, out, names, options, run.force, source, pack.title)
            report.extras.append(wiki)
    return report


def reprint(dungeons: Sequence[Saved], settings: Settings, run: Run) -> Report:
    """Writes dungeons that already exist, then adds them to the wikis."""
    with writing_to(dungeons[0].folder(run.out)):
        jobs = plan_reprint(dungeons, settings, run.out, run.force)
        done = _run(jobs, min(run.jobs or cores(), len(dungeons)), run)
        report = Report(dungeons=[built for built, _, _ in done])

        outs: dict[Path, list[str]] = {}
        for saved, built in zip(dungeons, report.dungeons, strict=True):
            if built.command:
                out, name = place_in_wiki(built.folder, saved.name)
                outs.setdefault(out, []).append(name)
        _, options, targets = done[0]
        for target in dict.fromkeys(targets):
            for out, names in outs.items():
                report.extras.append(write_wiki(target, out, names, options, run.force))
    return report


def _run(jobs: Iterator[Job], processes: int, run: Run) -> list[Done]:
    """Stores each result as it comes, so that a stopped run keeps all that it finished."""
    done: dict[int, Done] = {}
    prepared = (prepare(job, run.force) for job in jobs)
    with closing(run_jobs(prepared, processes, run.scheduler)) as results:
        for number, job, result in results:
            built = job.outcome or store(job, result, run.force)
            done[number] = (built, job.options, job.wikis)
            run.progress(built)
    return [done[number] for number in sorted(done)]
