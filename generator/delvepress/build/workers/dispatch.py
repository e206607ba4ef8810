"""Starts the workers, and keeps them busy."""

import os
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cached_property
from typing import Any

from delvepress.build.workers.cluster import Cluster
from delvepress.build.workers.job import Job, Result, run_job
from delvepress.build.workers.pool import Pool
from delvepress.errors import DelvepressError, UnfinishedError


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


class Workers:
    """One build's pool or cluster, which is started when it is first needed."""

    def __init__(self, processes: int, scheduler: str | None) -> None:
        self._processes, self._scheduler = processes, scheduler

    def worth_using(self, jobs: int) -> bool:
        """Whether this many jobs should go to workers. If not, they run in this process."""
        return bool(self._scheduler) or min(self._processes, jobs) > 1

    @cached_property
    def started(self) -> Cluster | Pool:
        return Cluster(self._scheduler) if self._scheduler else Pool(self._processes)

    def close(self) -> None:
        if "started" in vars(self):
            self.started.close()


def run_jobs(
    jobs: Iterator[Job], count: int, shared: Workers
) -> Generator[tuple[int, Job, Result], None, None]:
    """Yields numbered results as they come. A job whose worker died is tried once more, alone."""
    if not shared.worth_using(count):
        for number, job in enumerate(jobs):
            yield number, job, Result() if job.outcome else run_job(job)
        return
    workers = shared.started
    running: dict[Future[Result], tuple[int, Job]] = {}

    def collect() -> Iterator[tuple[int, Job, Result]]:
        """Waits for a result. After a loss it waits for all, so that the retry runs alone."""
        finished = wait(running, return_when=FIRST_COMPLETED).done
        if any(map(is_lost, finished)):
            finished = wait(running).done
        for future in sorted(finished, key=is_lost):
            number, job = running.pop(future)
            yield number, job, _retry(workers, job) if is_lost(future) else future.result()

    for number, job in enumerate(jobs):
        if job.outcome:
            yield number, job, Result()
            continue
        running[workers.submit(job)] = number, job
        if len(running) >= workers.capacity:
            yield from collect()
    while running:
        yield from collect()


def is_lost(future: Future[Any]) -> bool:
    return future.cancelled() or future.exception() is not None


def _retry(workers: Cluster | Pool, job: Job) -> Result:
    try:
        return workers.submit(job).result()
    except UnfinishedError:
        raise
    except Exception as error:
        cause = str(error) or type(error).__name__
        return Result(error=DelvepressError(f"Its worker was lost twice ({cause})."))
