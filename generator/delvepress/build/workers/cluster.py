"""Runs jobs on a Dask cluster. They carry all that they need, so no disk is shared."""

import threading
from concurrent.futures import Executor, Future
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from delvepress.build.workers.job import Job, Result, run_job
from delvepress.errors import DelvepressError, InputError, as_typed, warn
from delvepress.outputs.renderer import TemplateFolder
from delvepress.render.templates import Templates

_CONNECT_SECONDS = 10
_one_at_a_time = threading.Lock()


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise DelvepressError(
                'A cluster needs Dask. In the Delvepress folder, run: pip install ".[cluster]"'
            ) from None
        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            option = as_typed("scheduler")
            raise InputError(f"{option}: '{address}' is not an address: {error}.") from None
        except OSError:
            raise DelvepressError(f"No Dask scheduler answers at {address}.") from None
        self._executor: Executor = self._client.get_executor(pure=False)
        workers = len(self._client.nthreads())
        if not workers:
            warn(f"The scheduler at {address} has no workers yet. Waiting for one.")
        self.capacity = 3 * max(workers, 2)

    def submit(self, job: Job) -> Future[Result]:
        options = replace(job.options, templates=_with_files(job.options.templates))
        return self._executor.submit(_run_alone, replace(job, options=options))

    def close(self) -> None:
        self._client.close()


@lru_cache(maxsize=4)
def _with_files(templates: TemplateFolder) -> TemplateFolder:
    if not templates.path:
        return templates
    found = Templates(Path(templates.path))
    own = (name for name in found.names("") if Path(templates.path, name).is_file())
    return replace(templates, files={name: found.find(name).read_bytes() for name in own})


def _run_alone(job: Job) -> Result:
    # A Dask worker may have several threads, and Pango's font map is not safe to share.
    with _one_at_a_time:
        return run_job(job)
