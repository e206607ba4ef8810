"""A Dask cluster as a crew. Orders carry all that they need, so no disk is shared."""

import threading
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from delvepress.build.worker import Made, Order, fulfil
from delvepress.errors import DelvepressError, InputError, warn

_CONNECT_SECONDS = 10
_one_at_a_time = threading.Lock()


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise DelvepressError(
                '--scheduler needs Dask. In the Delvepress folder, run: pip install ".[cluster]"'
            ) from None
        connect: Any = Client
        try:
            self._client = connect(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except ValueError as error:
            raise InputError(f"--scheduler: '{address}' is not an address: {error}.") from None
        except OSError:
            raise DelvepressError(f"No Dask scheduler answers at {address}.") from None
        self._executor = self._client.get_executor(pure=False)
        workers = len(self._client.nthreads())
        if not workers:
            warn(f"The scheduler at {address} has no workers yet. Waiting for one.")
        self.capacity = 3 * max(workers, 2)

    def submit(self, order: Order) -> Future[Made]:
        if folder := order.look.templates.folder:
            order = replace(order, template_files=_files(folder, repr(order.look.templates)))
        future: Future[Made] = self._executor.submit(_fulfil, order)
        return future

    def close(self) -> None:
        self._client.close()


@lru_cache(maxsize=4)
def _files(folder: Path, _version: str) -> dict[str, bytes]:
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in found.items()
        if path.is_file() and "/." not in f"/{name}"
    }


def _fulfil(order: Order) -> Made:
    # A Dask worker may have several threads, and Pango's font map is not safe to share.
    with _one_at_a_time:
        return fulfil(order)
