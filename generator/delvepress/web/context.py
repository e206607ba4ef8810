"""What every page has to hand."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

from flask import current_app

from delvepress import api
from delvepress.web import tasks
from delvepress.web.workers import Outcome, Workers, outcome_of, value_of

T = TypeVar("T")
_CARDS_AHEAD = 4


def library() -> api.Library:
    return cast(api.Library, current_app.extensions["library"])


def workers() -> Workers:
    return cast(Workers, current_app.extensions["workers"])


def run(task: Callable[..., T], *arguments: Any) -> T:
    """Calls a quick task in a worker."""
    return value_of(workers().for_page(task, *arguments))


def cards(
    sources: Iterable[tasks.Source], system: str | None
) -> Iterator[tuple[tasks.Source, Outcome[tasks.Card]]]:
    """Yields cards in order.

    The first is drawn alone, to show soonest. Few are drawn ahead after that, so a page that is
    left soon frees the workers.
    """
    started: deque[Any] = deque()
    for number, source in enumerate(sources):
        started.append((source, workers().for_page(tasks.card, source, system)))
        if number == 0 or len(started) == _CARDS_AHEAD:
            first, future = started.popleft()
            yield first, outcome_of(future)
    for source, future in started:
        yield source, outcome_of(future)
