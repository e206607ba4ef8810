"""Every set of unseen paths that a site could have, going by what its players know."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from delvepress.model.hexagon import ANCHORS, Anchor, crosses, runs_through_centre
from delvepress.render.maps.plan.layout.cells import Cells
from delvepress.render.maps.plan.layout.records import Line, Passage, Room
from delvepress.render.maps.plan.layout.routing import Digger

_MOST_LOCATIONS, _MOST_PATHS = 6, 7
cross = cache(crosses)


class Possibility(NamedTuple):
    anchors: tuple[Anchor, ...]  # of every room, seen or not
    lines: tuple[Line, ...]  # of the unseen paths


@lru_cache(maxsize=64)
def possibilities(seen: tuple[Anchor, ...], known: tuple[Line, ...]) -> list[Possibility]:
    """Whatever secrets a rolled site has are all within one of these."""
    if len(seen) >= _MOST_LOCATIONS:
        spare = max(_MOST_PATHS - len(known), 0)
        subsets = {
            subset
            for lines in _fullest(seen, known)
            for subset in combinations(lines, min(spare, len(lines)))
        }
        return [Possibility(seen, lines) for lines in sorted(subsets)]
    choices = []
    if "centre" in seen or not any(runs_through_centre(*line) for line in known):
        choices.append(ANCHORS)
    if "centre" not in seen:
        choices.append(ANCHORS[1:])
    return [Possibility(rooms, lines) for rooms in choices for lines in _fullest(rooms, known)]


def _fullest(anchors: tuple[Anchor, ...], known: tuple[Line, ...]) -> Iterator[tuple[Line, ...]]:
    """Each set of further paths to which none can be added without a crossing."""
    lines = [
        line
        for line in combinations(sorted(anchors), 2)
        if line not in known
        and not ("centre" in anchors and runs_through_centre(*line))
        and not any(cross(line, other) for other in known)
    ]

    def extend(chosen: tuple[Line, ...], rest: list[Line]) -> Iterator[tuple[Line, ...]]:
        if not rest:
            if all(line in chosen or any(cross(line, c) for c in chosen) for line in lines):
                yield chosen
            return
        first, *others = rest
        yield from extend((*chosen, first), [line for line in others if not cross(first, line)])
        if any(cross(first, line) for line in others):
            yield from extend(chosen, others)

    return extend((), lines)


def dig_in_advance(
    secrets: Sequence[Possibility], rooms: Mapping[Anchor, Room], barred: Cells
) -> dict[Possibility, list[Passage]] | None:
    """The passages of every possibility, or None if any cannot be dug."""
    diggers = {
        anchors: Digger({at: rooms[at] for at in anchors}, barred, tidy=False)
        for anchors in {secret.anchors for secret in secrets}
    }
    proofs = {}
    for secret in secrets:
        if (proof := diggers[secret.anchors].dig_all(secret.lines)) is None:
            return None
        proofs[secret] = proof
    return proofs
