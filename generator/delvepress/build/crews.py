"""Who fulfils the orders: this process, a pool of warm processes, or a Dask cluster."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Protocol, TypeVar

from delvepress.build.pool import Pool
from delvepress.build.worker import Made, Order, fulfil
from delvepress.errors import DelvepressError

Tag = TypeVar("Tag")


class Crew(Protocol):
    @property
    def capacity(self) -> int:
        """How many orders to have under way: enough to keep it busy, few enough to bound memory."""

    def submit(self, order: Order) -> Future[Made]: ...

    def close(self) -> None: ...


class Alone:
    capacity = 1

    def submit(self, order: Order) -> Future[Made]:
        future = Future[Made]()
        future.set_result(fulfil(order))
        return future

    def close(self) -> None:
        pass


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def hire(jobs: int | None, orders: int, scheduler: str | None = None) -> Crew:
    if scheduler:
        from delvepress.build.cluster import Cluster

        return Cluster(scheduler)
    workers = min(jobs or cores(), orders)
    return Pool(workers) if workers > 1 else Alone()


def work(crew: Crew, orders: Iterable[tuple[Tag, Order]]) -> Iterator[tuple[Tag, Made]]:
    """Results as they come. An order whose worker died is tried once more, singly."""
    waiting = iter(orders)
    running: dict[Future[Made], tuple[Tag, Order]] = {}
    lost: list[tuple[Tag, Order]] = []
    while True:
        while not lost and len(running) < crew.capacity and (item := next(waiting, None)):
            running[crew.submit(item[1])] = item
        if not running and not lost:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            tag, order = running.pop(future)
            if future.cancelled() or future.exception():
                lost.append((tag, order))
            else:
                yield tag, future.result()
        while lost and not running:
            tag, order = lost.pop(0)
            yield tag, _again(crew, order)


def _again(crew: Crew, order: Order) -> Made:
    try:
        return crew.submit(order).result()
    except Exception as error:
        return Made(error=DelvepressError(f"Its worker was lost twice ({type(error).__name__})."))
