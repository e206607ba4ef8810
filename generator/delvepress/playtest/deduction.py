"""Where the relics can be, given the Bearings read so far. Frozen, with those who use it."""

from dataclasses import dataclass
from functools import lru_cache

from delvepress.model.grid import COLUMNS, COORDINATES, GARDEN, NEIGHBOURS, ROWS, steps
from delvepress.playtest.sheet import Sheet

# A set of Segments is an integer with a bit for each: quick, and with no order to vary.
_BIT = {coordinate: 1 << index for index, coordinate in enumerate(COORDINATES)}
_OUTSIDE_GARDEN = sum(_BIT.values()) - _BIT[GARDEN]
_LINES = {line: sum(_BIT[at] for at in COORDINATES if line in at) for line in COLUMNS + ROWS}
STEPS = {here: {there: steps(here, there) for there in COORDINATES} for here in COORDINATES}


def _rings(centre: str) -> dict[int | None, int]:
    """The Segments at each Bearing. A missing Bearing rules out none."""
    rings: dict[int | None, int] = {None: _OUTSIDE_GARDEN}
    for there, away in STEPS[centre].items():
        rings[away] = rings.get(away, 0) + _BIT[there]
    return rings


_RINGS = {centre: _rings(centre) for centre in COORDINATES}


@dataclass(frozen=True, slots=True)
class Lead:
    """The relic that is likely to be nearest."""

    places: tuple[str, ...]  # where it may lie
    # Each step that closes on the nearest of those, and hundredths of a step still to go after it.
    onward: tuple[tuple[str, int], ...]


def best_lead(sheet: Sheet) -> Lead:
    return _lead(sheet.at, _possible(sheet), tuple(sheet.found.values()), sheet.rules.relics.apart)


def possible_places(sheet: Sheet) -> dict[str, tuple[str, ...]]:
    """Where each relic that is still sought may lie."""
    places = _spaced(_possible(sheet), tuple(sheet.found.values()), sheet.rules.relics.apart)
    return dict(zip(sheet.sought, places, strict=True))


def _possible(sheet: Sheet) -> tuple[int, ...]:
    unentered = _OUTSIDE_GARDEN - sum(map(_BIT.__getitem__, sheet.truths))
    possible = []
    for relic in sheet.sought:
        places = unentered
        for origin, bearings in sheet.bearings.items():
            places &= _RINGS[origin].get(bearings.get(relic), 0)
        for (hinted, _), line in sheet.hints.items():
            if hinted == relic:
                places &= _LINES[line]
        # An edited book's Bearings can contradict each other. Then a reader must search.
        possible.append(places or unentered)
    return tuple(possible)


@lru_cache(maxsize=4096)
def _lead(here: str, possible: tuple[int, ...], found: tuple[str, ...], apart: int) -> Lead:
    if not any(possible):
        return Lead((), tuple((there, 0) for there in NEIGHBOURS[here]))
    places = min(_spaced(possible, found, apart), key=lambda places: _mean_steps(here, places))
    nearest = min(STEPS[here][place] for place in places)
    onward = (
        (there, _mean_steps(there, places))
        for there in NEIGHBOURS[here]
        if any(STEPS[there][place] < nearest for place in places)
    )
    return Lead(places, tuple(onward))


def _mean_steps(start: str, places: tuple[str, ...]) -> int:
    return sum(map(STEPS[start].__getitem__, places)) * 100 // len(places)


@lru_cache(maxsize=4096)
def _spaced(
    possible: tuple[int, ...], found: tuple[str, ...], apart: int
) -> tuple[tuple[str, ...], ...]:
    """Keeps the places that leave room for the other relics at their proper distance."""
    taken = tuple(_BIT[coordinate] for coordinate in found)
    kept = []
    for index, places in enumerate(possible):
        others = taken + possible[:index] + possible[index + 1 :]
        listed = _listed(places)
        kept.append(tuple(place for place in listed if _fits(place, others, apart)) or listed)
    return tuple(kept)


def _fits(place: str, others: tuple[int, ...], apart: int) -> bool:
    if not others:
        return True
    room = _beyond(place, apart)
    rest = tuple(places & room for places in others[1:])
    return any(_fits(there, rest, apart) for there in _listed(others[0] & room))


@lru_cache(maxsize=256)
def _beyond(centre: str, radius: int) -> int:
    return sum(_BIT[there] for there, away in STEPS[centre].items() if away >= radius)


@lru_cache(maxsize=4096)
def _listed(places: int) -> tuple[str, ...]:
    return tuple(coordinate for coordinate, bit in _BIT.items() if places & bit)
