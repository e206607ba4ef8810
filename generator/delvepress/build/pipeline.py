"""Builds a pack: plan, roll and render on a crew, store, then index."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from delvepress.build.choosing import Ratings
from delvepress.build.crews import hire, work
from delvepress.build.extras import saved_ratings, write_extras
from delvepress.build.folder import Task, store, task_for, unwritable
from delvepress.build.look import Look
from delvepress.build.plan import plan
from delvepress.build.report import Built, Report
from delvepress.build.wikis import write_wiki
from delvepress.build.worker import Order
from delvepress.content.recipe import Pack, Wiki
from delvepress.errors import DelvepressError, InputError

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
        looks: list[Look] = []
        wikis: dict[Wiki, list[int]] = {}

        def tasks() -> Iterator[Task | Built]:
            for number, job in enumerate(jobs):
                if not looks:
                    looks.append(job.look)
                for target in job.wikis:
                    wikis.setdefault(target, []).append(number)
                try:
                    yield task_for(job, out, pack.source, run.force)
                except DelvepressError as error:
                    yield Built(folder=out / job.folder, error=error)

        report = Report(dungeons=perform(tasks(), pack.size, run, pack.jobs))
        # A dungeon that failed outright has no title, and no place in an index.
        names = [built.folder.name if built.command else "" for built in report.dungeons]
        is_pack = pack.size > 1 or pack.title or pack.anthology or pack.zip
        if is_pack and (folders := [name for name in names if name]):
            report.extras += write_extras(pack, out, folders, looks[0], ratings.used, run.force)
        for target, numbers in wikis.items():
            if folders := [names[number] for number in numbers if names[number]]:
                report.extras.append(
                    write_wiki(
                        target,
                        out,
                        folders,
                        looks[0],
                        source=pack.source if is_pack else "",
                        title=pack.title,
                        force=run.force,
                    )
                )
    return report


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


@contextmanager
def writing_to(out: Path) -> Iterator[None]:
    try:
        existing = next(path for path in (out, *out.absolute().parents) if path.exists())
        if not existing.is_dir():
            raise InputError(f"--out: {existing} is a file. Give a folder.")
        yield
    except OSError as error:
        raise DelvepressError(
            f"{unwritable(error, out)} What is finished is safe; run this again for the rest."
        ) from None
