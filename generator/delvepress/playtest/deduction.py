"""Where the relics can be, given the Bearings read so far. Part of the frozen `sensible@1`."""

from functools import lru_cache

from delvepress.model.grid import COORDINATES, GARDEN, steps
from delvepress.playtest.sheet import Sheet

# A set of Segments is an integer with a bit for each: quick, and with no order to vary.
BIT = {coordinate: 1 << index for index, coordinate in enumerate(COORDINATES)}
STEPS = {here: {there: steps(here, there) for there in COORDINATES} for here in COORDINATES}
_EVERYWHERE = sum(BIT.values())


def whereabouts(sheet: Sheet) -> tuple[tuple[str, ...], ...]:
    """For each relic still sought, the Segments where it may lie."""
    unentered = _EVERYWHERE - BIT[GARDEN]
    for coordinate in sheet.truths:
        unentered -= BIT[coordinate]
    possible = []
    for relic in sheet.sought:
        places = unentered
        for origin, bearings in sheet.bearings.items():
            if relic in bearings:
                places &= _ring(origin, bearings[relic])
        # An edited book's Bearings can contradict each other. Then a reader must search.
        possible.append(places or unentered)
    taken = [BIT[coordinate] for coordinate in sheet.found.values()]
    return _spaced((*possible, *taken), sheet.rules.relics.apart)[: len(possible)]


@lru_cache(maxsize=1024)
def _ring(centre: str, radius: int) -> int:
    return sum(BIT[there] for there, away in STEPS[centre].items() if away == radius)


@lru_cache(maxsize=1024)
def _beyond(centre: str, radius: int) -> int:
    return sum(BIT[there] for there, away in STEPS[centre].items() if away >= radius)


@lru_cache(maxsize=4096)
def _spaced(possible: tuple[int, ...], apart: int) -> tuple[tuple[str, ...], ...]:
    """Keeps the places that leave room for the other relics at their proper distance."""
    kept = []
    for index, places in enumerate(possible):
        others = possible[:index] + possible[index + 1 :]
        listed = _listed(places)
        kept.append(tuple(place for place in listed if _fit(place, others, apart)) or listed)
    return tuple(kept)


def _fit(place: str, others: tuple[int, ...], apart: int) -> bool:
    if not others:
        return True
    first, *rest = (places & _beyond(place, apart) for places in others)
    return any(_fit(there, tuple(rest), apart) for there in _listed(first))


@lru_cache(maxsize=4096)
def _listed(places: int) -> tuple[str, ...]:
    return tuple(coordinate for coordinate, bit in BIT.items() if places & bit)
