"""Builds a pack: plan, roll and render on a crew, store, then index."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from delvepress.build.choosing import Ratings
from delvepress.build.crews import hire, work
from delvepress.build.disk import unwritable, writing_to
from delvepress.build.extras import has_index, saved_ratings, write_extras
from delvepress.build.look import Look
from delvepress.build.plan import Job, plan
from delvepress.build.report import Built, Report
from delvepress.build.shelf import Shelf
from delvepress.build.storing import outcome, store
from delvepress.build.tasks import Task, is_done, task_for
from delvepress.build.wikis import write_wiki
from delvepress.build.worker import Order
from delvepress.content.recipe import Pack, Wiki
from delvepress.errors import DelvepressError

DEFAULT_OUT = Path("output")


@dataclass(frozen=True, kw_only=True)
class Run:
    """How to go about a build. None of it changes what is in the files."""

    out: Path | None = None
    jobs: int | None = None  # all cores
    scheduler: str | None = None
    force: bool = False
    progress: Callable[[Built], None] = lambda built: None


def build_pack(pack: Pack, run: Run, ratings: Ratings | None = None) -> Report:
    out = run.out or pack.out or DEFAULT_OUT
    with writing_to(out):
        ratings = ratings or Ratings(saved_ratings(out))
        jobs = plan(pack, ratings)
        first = next(jobs)
        # A wiki has the look of the first dungeon that asks for it.
        wikis: dict[Wiki, tuple[Look, list[str]]] = {}

        def tasks() -> Iterator[Task | Built]:
            for job in chain([first], jobs):
                for target in dict.fromkeys(job.wikis):
                    wikis.setdefault(target, (job.look, []))[1].append(job.folder)
                yield _needs(job, out, pack.source, run.force)

        report = Report(dungeons=perform(tasks(), pack.size, run, pack.jobs))
        # A dungeon that failed outright has no title, and no place in an index.
        made = dict.fromkeys(built.folder.name for built in report.dungeons if built.command)
        indexed = has_index(pack, out)
        if indexed and made:
            report.extras += write_extras(pack, out, [*made], first.look, ratings.used, run.force)
        source = pack.source if indexed else ""
        for target, (look, wanted) in wikis.items():
            if folders := [name for name in wanted if name in made]:
                wiki = write_wiki(
                    target, out, folders, look, source=source, title=pack.title, force=run.force
                )
                report.extras.append(wiki)
    return report


def _needs(job: Job, out: Path, source: str, force: bool) -> Task | Built:
    """The work that a job needs, or its outcome if it needs none or cannot be begun."""
    folder = out / job.folder
    try:
        shelf = Shelf(folder)
        task = task_for(job, shelf, source, force)
        return outcome(task, shelf) if is_done(task, shelf) else task
    except OSError as error:
        return Built(folder=folder, error=unwritable(error, folder))
    except DelvepressError as error:
        return Built(folder=folder, error=error)


def perform(
    tasks: Iterable[Task | Built], size: int, run: Run, jobs: int | None = None
) -> list[Built]:
    """Stores each result as it comes, so that a stopped run keeps all that it finished."""
    results: dict[int, Built] = {}

    def finish(number: int, built: Built) -> None:
        results[number] = built
        run.progress(built)

    def orders() -> Iterator[tuple[tuple[int, Task], Order]]:
        for number, task in enumerate(tasks):
            if isinstance(task, Built):
                finish(number, task)
            else:
                yield (number, task), task.order

    with closing(hire(run.jobs or jobs, size, run.scheduler)) as crew:
        for (number, task), made in work(crew, orders()):
            finish(number, store(task, made, run.force))
    return [results[number] for number in sorted(results)]
