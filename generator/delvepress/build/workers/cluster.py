"""Runs jobs on a Dask cluster. They carry all that they need, so no disk is shared."""

import logging
import pickle
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from cachetools import TTLCache

from delvepress.build.workers.job import Job, Result, run_job
from delvepress.errors import (
    DelvepressError,
    InputError,
    UnfinishedError,
    as_typed,
    on_command_line,
    warn,
)
from delvepress.outputs.renderer import TemplateFolder
from delvepress.render.templates import Templates

_CONNECT_SECONDS = 10
_POLL_SECONDS = 0.5
_RESTART_SECONDS = 60  # for a nanny or a batch system to replace the last worker
_one_at_a_time = threading.Lock()


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise DelvepressError(
                'A cluster needs Dask. In the Delvepress folder, run: pip install ".[cluster]"'
            ) from None
        if on_command_line.get():
            # It logs a lost connection with tracebacks, and we report that in words.
            for handler in logging.getLogger("distributed").handlers:
                handler.addFilter(lambda record: not record.exc_info)
        connect: Any = Client
        self._address = address
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            option = as_typed("scheduler")
            raise InputError(f"{option}: '{address}' is not an address: {error}.") from None
        except OSError:
            raise DelvepressError(f"No Dask scheduler answers at {address}.") from None
        self._lock = threading.RLock()
        self._failure: UnfinishedError | None = None
        self._jobs_on = Counter[str]()
        self._listed = TTLCache[str, list[str], float](1, _POLL_SECONDS)
        self._had_workers = bool(workers := self._workers())
        if not workers:
            warn(f"The scheduler at {address} has no workers yet. Waiting for one.")
        self.size = max(len(workers), 2)
        self.capacity = 3 * self.size
        self._threads = ThreadPoolExecutor(self.capacity)

    def submit(self, job: Job) -> Future[Result]:
        options = replace(job.options, templates=_with_files(job.options.templates))
        return self._threads.submit(self._run, pickle.dumps(_Call(replace(job, options=options))))

    def close(self) -> None:
        self._failure = UnfinishedError("Stopped.")
        self._client.close()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, call: bytes) -> Result:
        """Runs a job on one worker. Left to itself, Dask would let a fatal job kill four."""
        with self._least_busy() as worker:
            only_there = self._client.get_executor(pure=False, workers=[worker])
            future = only_there.submit(pickle.loads, call)
            while not wait([future], _POLL_SECONDS).done:
                if worker not in self._workers():
                    future.cancel()
                    raise ConnectionError(f"{worker} left the cluster")
        if future.cancelled():
            raise ConnectionError("the scheduler cancelled the job")
        if error := future.exception():
            cause = f"Dask could not run it on {worker}: {type(error).__name__}: {error}"
            if isinstance(error, ImportError):
                cause += ". Install the same Delvepress on every worker."
            return Result(error=DelvepressError(cause))
        result: Result = pickle.loads(future.result())
        return result

    @contextmanager
    def _least_busy(self) -> Iterator[str]:
        with self._lock:
            worker = min(self._workers() or self._wait_for_workers(), key=self._jobs_on.__getitem__)
            self._had_workers = True
            self._jobs_on[worker] += 1
        try:
            yield worker
        finally:
            with self._lock:
                self._jobs_on[worker] -= 1

    def _wait_for_workers(self) -> list[str]:
        """Waits for the first worker as long as it takes, but not for ever for lost ones."""
        demand = self._client.submit(int, pure=False)  # an adaptive cluster grows only for a task
        deadline = time.monotonic() + _RESTART_SECONDS
        while not (workers := self._workers()):
            if self._had_workers and time.monotonic() > deadline:
                self._failure = UnfinishedError(
                    f"The scheduler at {self._address} has lost all its workers, and none came "
                    f"back in {_RESTART_SECONDS} seconds. Their logs may say why."
                )
            time.sleep(_POLL_SECONDS)
        demand.release()
        return workers

    def _workers(self) -> list[str]:
        """The workers' addresses. It raises once the cluster can do no more."""
        with self._lock:
            if not self._failure and self._client.status == "running":
                with suppress(OSError, RuntimeError, CancelledError):
                    if (workers := self._listed.get("")) is None:
                        workers = self._listed[""] = sorted(self._client.nthreads())
                    return workers
            lost = UnfinishedError(f"The Dask scheduler at {self._address} was lost.")
            raise self._failure or lost


@dataclass(frozen=True)
class _Call:
    """Runs its job when unpickled, so that the scheduler sees bytes and needs no Delvepress."""

    job: Job

    def __reduce__(self) -> tuple[Callable[[Job], bytes], tuple[Job]]:
        return _run_alone, (self.job,)


@lru_cache(maxsize=4)
def _with_files(templates: TemplateFolder) -> TemplateFolder:
    if not templates.path:
        return templates
    found = Templates(Path(templates.path))
    own = (name for name in found.names("") if Path(templates.path, name).is_file())
    return replace(templates, files={name: found.find(name).read_bytes() for name in own})


def _run_alone(job: Job) -> bytes:
    # A Dask worker may have several threads, and Pango's font map is not safe to share.
    with _one_at_a_time:
        return pickle.dumps(run_job(job))
