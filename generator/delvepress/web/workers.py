"""Runs tasks in warm processes, since rendering is not thread-safe.

Pages, files and builds each have their own, so that no slow task holds up a quicker kind.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, Generic, TypeVar

from delvepress import api
from delvepress.build.workers.dispatch import cores, is_lost
from delvepress.build.workers.pool import Pool
from delvepress.collector import collector_paused
from delvepress.errors import DelvepressError, warn, warnings_sent_to
from delvepress.web import tasks

T = TypeVar("T")
_MOST_FOR_PAGES = 3
_QUIET_SECONDS = 4  # after a change, before its folder is printed again


@dataclass
class Outcome(Generic[T]):
    value: T | None = None
    error: DelvepressError | None = None
    warnings: list[str] = field(default_factory=list)


def attempt(task: Callable[[], T]) -> Outcome[T]:
    """What a worker does with each task. It never raises, so the worker stays warm."""
    outcome = Outcome[T]()
    try:
        with warnings_sent_to(outcome.warnings.append):
            outcome.value = task()
    except DelvepressError as error:
        outcome.error = error
    except OSError as error:
        outcome.error = DelvepressError(f"{error.filename or 'A file'}: {error.strerror}.")
    except Exception as error:
        logging.getLogger("delvepress").exception("A task failed.")
        outcome.error = DelvepressError(f"{type(error).__name__}: {error}")
    return outcome


@collector_paused()
def _quickly(task: Callable[..., T], *arguments: Any) -> T:
    """A page's task is short, so its garbage can wait until its answer has been made."""
    return task(*arguments)


def outcome_of(future: Future[Outcome[T]]) -> Outcome[T]:
    """Waits for a task."""
    if is_lost(future):
        return Outcome(error=DelvepressError("The process at work on that was stopped. Try again."))
    return future.result()


def value_of(future: Future[Outcome[T]]) -> T:
    """Waits for a task, and gives its warnings and raises its error here."""
    outcome = outcome_of(future)
    for warning in outcome.warnings:
        warn(warning)
    if outcome.error:
        raise outcome.error
    return outcome.value  # type: ignore[return-value]


@dataclass
class Build:
    """A pack's latest build. It has a process to itself, which ends with it."""

    pool: Pool
    wikis_only: bool
    done: int = 0
    total: int = 0
    stopped: bool = False
    outcome: Outcome[list[str]] | None = None
    _closing: threading.Lock = field(default_factory=threading.Lock)

    def close(self) -> None:
        """Ends its process. The thread that follows it and one that stops it may both call this."""
        with self._closing:
            self.pool.close()


class Workers:
    def __init__(self) -> None:
        self._pages = self.new_pool(min(max(cores(), 2), _MOST_FOR_PAGES))
        self._files = self.new_pool(1)
        self._timers: dict[str, threading.Timer] = {}
        self._lock = threading.Lock()
        self.builds: dict[str, Build] = {}

    def new_pool(self, size: int) -> Pool:
        return Pool(size, attempt)

    def warm_up(self) -> None:
        for _ in range(self._pages.size):
            self.for_page(tasks.warm_up)
        self._pdf_check  # noqa: B018 - this starts it

    def for_page(self, task: Callable[..., T], *arguments: Any) -> Future[Outcome[T]]:
        return self._pages.submit(partial(_quickly, task, *arguments))

    def for_file(self, task: Callable[..., T], *arguments: Any) -> Future[Outcome[T]]:
        return self._files.submit(partial(task, *arguments))

    @cached_property
    def _pdf_check(self) -> Future[Outcome[None]]:
        return self.for_file(api.check_pdf)

    def pdf_advice(self) -> str:
        """What to install, if PDFs cannot be made. Its last line, about flags, is left out."""
        if is_lost(self._pdf_check):
            return ""
        return str(self._pdf_check.result().error or "").rpartition("\n")[0]

    def print_soon(self, library: api.Library, name: str) -> None:
        """Brings a dungeon's folder up to date, once its changes have paused."""

        def start() -> None:
            with self._lock, suppress(RuntimeError):  # the pool has closed
                if self._timers.get(name) is timer:
                    del self._timers[name]
                    self.for_file(library.dungeons.print_again, name)

        timer = threading.Timer(_QUIET_SECONDS, start)
        timer.daemon = True
        with self._lock:
            if name in self._timers:
                self._timers[name].cancel()
            self._timers[name] = timer
        timer.start()

    def is_building(self, name: str) -> bool:
        return name in self.builds and not self.builds[name].outcome

    def build(self, library: api.Library, name: str, wikis_only: bool = False) -> None:
        """Starts to build a pack, unless that is under way."""
        with self._lock:
            if self.is_building(name):
                return
            build = self.builds[name] = Build(self.new_pool(1), wikis_only)

        def progress(step: tuple[int, int]) -> None:
            build.done, build.total = step

        def follow() -> None:
            outcome = outcome_of(future)
            build.close()
            build.outcome = outcome

        future = build.pool.submit(partial(tasks.build, library, name, wikis_only), progress)
        threading.Thread(target=follow, daemon=True).start()

    def stop_build(self, name: str) -> None:
        if self.is_building(name):
            self.builds[name].stopped = True
            self.builds[name].close()

    def forget_build(self, name: str) -> None:
        """Stops it too. A new pack may then take the name."""
        self.stop_build(name)
        self.builds.pop(name, None)

    def close(self) -> None:
        with self._lock:
            for timer in self._timers.values():
                timer.cancel()
            self._timers.clear()
        for build in list(self.builds.values()):
            build.close()
        self._pages.close()
        self._files.close()
