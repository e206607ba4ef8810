"""A pool of warm worker processes.

Each has a pipe and a thread of its own. ProcessPoolExecutor, loky and Pebble share one pipe, which
a worker that dies halfway through its answer leaves unusable: see docs/performance.md.
"""

import multiprocessing
import os
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess
from typing import Any

from delvepress.build.workers.job import run_job

# Forking is unsafe beside other threads, and Windows cannot do it.
_SPAWN = multiprocessing.get_context("spawn")
_to_parent = ContextVar[Any]("to_parent")
Listener = Callable[[Any], object]


@dataclass(frozen=True)
class _Progress:
    value: object


def report_progress(value: object) -> None:
    """In a worker, gives a value to the `progress` with which its job was submitted."""
    _to_parent.get().send(_Progress(value))


class Pool:
    """A worker starts on its first job, so that a pack with nothing to do costs nothing."""

    def __init__(self, size: int, work: Callable[[Any], Any] = run_job) -> None:
        self._work = work
        self.size = size
        self.capacity = 3 * size  # jobs under way: enough to keep busy, few enough to bound memory
        self._threads = ThreadPoolExecutor(size, initializer=_hide_ctrl_c)
        self._own = threading.local()
        self._workers: list[tuple[BaseProcess, Any]] = []
        self._starting = threading.Lock()
        self._closed = False
        # WeasyPrint copies its fonts to a temporary folder, which a killed worker cannot remove.
        self._scratch = tempfile.TemporaryDirectory(
            prefix="delvepress-", ignore_cleanup_errors=True
        )

    def submit(self, job: object, progress: Listener = lambda value: None) -> Future[Any]:
        """Has a worker call `work` with the job."""
        return self._threads.submit(self._run, job, progress)

    def _run(self, job: object, progress: Listener) -> Any:
        pipe = vars(self._own).pop("pipe", None) or self._start()
        pipe.send(job)
        while isinstance(result := pipe.recv(), _Progress):
            progress(result.value)
        self._own.pipe = pipe  # not reached if the worker died, so the next job starts another
        return result

    def _start(self) -> Any:
        with self._starting:
            if self._closed:
                raise EOFError
            ours, theirs = _SPAWN.Pipe()
            with theirs:
                worker = _SPAWN.Process(
                    target=_serve, args=(theirs, self._scratch.name, self._work), daemon=True
                )
                worker.start()
            self._workers.append((worker, ours))
        return ours

    def close(self) -> None:
        with self._starting:
            self._closed = True
        # A worker holds nothing that needs saving, and Ctrl-C should not wait for a zine.
        for worker, _ in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker, pipe in self._workers:
            worker.join()
            pipe.close()
        self._scratch.cleanup()


def _hide_ctrl_c() -> None:
    """Blocks Ctrl-C in this thread. A worker inherits that, and ignores it even as it starts."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # starting it later would lift the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Any, scratch: str, work: Callable[[Any], Any]) -> None:
    tempfile.tempdir = scratch
    _to_parent.set(pipe)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, args=(scratch,), daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(work(pipe.recv()))


def _follow_parent(scratch: str) -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(1)
