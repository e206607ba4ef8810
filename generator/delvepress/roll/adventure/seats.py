"""Names a site's seats from its map, and gives each location its parts in the plot."""

from collections import Counter
from dataclasses import replace
from typing import get_args

from delvepress.dice import Dice
from delvepress.model.site import CAST_PARTS, MAIN_ENTRANCE, LocationType, Part, Seat, distances
from delvepress.roll.layout import Layout
from delvepress.roll.outline import Parts

Seats = dict[Seat, int]
Placed = list[tuple[Seat, Part]]


def inner(layout: Layout) -> list[int]:
    return [number for number in layout.anchors if number != MAIN_ENTRANCE]


def name_seats(dice: Dice, layout: Layout, placed: Placed, deep: list[int]) -> Seats:
    """Finds the location of each seat. `deep` has the locations that may be the deepest.

    `deep` is the farthest, `hub` the best connected on the way there, `far` the longest detour,
    `near` the closest to the door, and `side` what is left. In a small site, seats share.
    """
    links = [link for link, kind in layout.paths.items() if kind != "hidden"]
    if len(distances(links)) < len(layout.anchors):
        links = list(layout.paths)
    inward = distances(links)
    # A Hidden path from the door should not lead straight to the end of the evening.
    shortest = distances(layout.paths)
    deepest = max(dice.shuffle(deep), key=lambda n: (shortest[n], inward[n]))
    seats: Seats = {"door": MAIN_ENTRANCE, "deep": deepest}
    back = distances(links, seats["deep"])
    exits = Counter(number for link in layout.paths for number in link)
    merits: dict[Seat, dict[int, tuple[int, ...]]] = {
        "hub": {n: (-inward[n] - back[n], exits[n]) for n in inward},
        "far": {n: (inward[n] + back[n], inward[n]) for n in inward},
        "near": {n: (-inward[n],) for n in inward},
        "side": dict.fromkeys(inward, ()),
    }
    # In a small site the cast get the rooms that there are, so that enemies start apart.
    occupied = {seat for seat, part in placed if part in CAST_PARTS}
    own = sorted(merits, key=lambda seat: seat not in occupied)[: len(inward) - 2]
    for seat in merits:
        if seat in own:
            free = [n for n in dice.shuffle(inward) if n not in seats.values()]
            seats[seat] = max(free, key=merits[seat].__getitem__)
    for seat in merits:
        if seat not in seats:
            seats[seat] = _emptiest(seats, placed, seat in occupied)
    return {seat: seats[seat] for seat in get_args(Seat)}


def _emptiest(seats: Seats, placed: Placed, for_cast: bool) -> int:
    load = Counter(seats[seat] for seat, _ in placed if seat in seats)
    cast = Counter(seats[seat] for seat, part in placed if seat in seats and part in CAST_PARTS)
    outer = sorted(set(seats.values()) - {seats["deep"]})
    return min(outer, key=lambda n: (for_cast and cast[n], load[n]))


def with_type_at(layout: Layout, number: int, kinds: list[LocationType]) -> Layout:
    """Swaps two locations' types, if need be, so that this one has one of these."""
    types = layout.types
    if types[number] in kinds:
        return layout
    other = max(n for n, kind in types.items() if kind in kinds)
    return replace(layout, types=types | {number: types[other], other: types[number]})


def parts_at(layout: Layout, seats: Seats, placed: Placed) -> Parts:
    return {n: tuple(part for seat, part in placed if seats[seat] == n) for n in layout.anchors}


def spread(dice: Dice, parts: Parts, part: Part, count: int, among: list[int]) -> Parts:
    """Adds a part to the least crowded of some locations, once to each."""
    chosen = sorted(dice.at(part).shuffle(among), key=lambda n: len(parts[n]))[:count]
    return parts | {n: (*parts[n], part) for n in chosen}
