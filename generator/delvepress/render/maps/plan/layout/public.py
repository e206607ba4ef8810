"""Lays out what players know, leaving space for every secret that the site could have."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

from delvepress.model.hexagon import Anchor
from delvepress.render.maps.plan.layout.bays import bay_cells, widened, with_bays
from delvepress.render.maps.plan.layout.cells import (
    MIDDLE,
    VECTORS,
    Cells,
    bounds,
    cells_of,
    with_walls,
)
from delvepress.render.maps.plan.layout.deck import shape_and_size
from delvepress.render.maps.plan.layout.placing import Place, Placer
from delvepress.render.maps.plan.layout.records import Known, Passage, Plan, Room, bearing
from delvepress.render.maps.plan.layout.routing import Digger, walls_of, wanders, way_in
from delvepress.render.maps.plan.layout.secrets import Possibility, dig_in_advance, possibilities
from delvepress.render.maps.plan.layout.shapes import PLOT, Footprint, footprint
from delvepress.render.maps.style import NoPlanError

# Early attempts turn down a plan that is merely ugly, and late ones make every room a rectangle.
_FUSSY, _PLAIN, _ATTEMPTS = 6, 20, 60
_LENGTHS = (1, 1, 2, 3, 3, 4)  # of passages, ideally


@dataclass(frozen=True)
class Groundwork:
    """The players' plan, and what the GM's is built from."""

    plan: Plan
    plots: Mapping[Anchor, Room]  # kept free for unseen rooms
    secrets: Mapping[Possibility, list[Passage]]  # dug in advance
    barred: Cells  # to secret passages: the known passages and bays, and their walls


@lru_cache(maxsize=16)
def lay_out_known(known: Known) -> Groundwork:
    seen = tuple(anchor for anchor, _ in known.shapes)
    secrets = possibilities(seen, tuple(line for line, _ in known.paths))
    lengths = {line: known.dice("length", *line).pick(_LENGTHS) for line, _ in known.paths}
    for attempt in range(_ATTEMPTS):
        footprints = {anchor: PLOT for secret in secrets for anchor in secret.anchors}
        for anchor, stated in known.shapes:
            shape, (across, along) = shape_and_size(known, anchor, stated)
            # A small room may have too little wall for its doors.
            across = max(across, 3 + 2 * (attempt >= 6) + 2 * (attempt >= 10))
            along = max(along, 3 + 2 * (attempt >= 3) + 2 * (attempt >= 10))
            dice, plain = known.dice("room", anchor, "parts"), attempt >= _PLAIN
            size = across, along
            footprints[anchor] = footprint(shape, size, dice, built=known.built, plain=plain)
        stream = known.dice("place", attempt).stream()
        places = Placer(footprints, lengths, secrets, min(attempt // 2, 7)).anneal(stream)
        rooms = {at: _room(known, at, footprints[at], places) for at in places}
        if groundwork := _dig(known, rooms, secrets, attempt):
            return groundwork
    raise NoPlanError


def _room(known: Known, anchor: Anchor, upright: Footprint, places: dict[Anchor, Place]) -> Room:
    """Its head is turned away from its doors, and most of all from the entrance."""
    place = places[anchor]
    if not upright.shape:
        return Room(anchor, MIDDLE + place.x, MIDDLE + place.y, upright)
    others = [places[at] for line, _ in known.paths if anchor in line for at in line]
    doors = [(other.x - place.x, other.y - place.y) for other in others]
    if anchor == known.entrance:
        doors += [bearing("centre", anchor)] * 4
    ways = range(4) if upright.size[0] == upright.size[1] else range(place.turned, 4, 2)
    facing = min(ways, key=lambda w: sum(x * VECTORS[w][0] + y * VECTORS[w][1] for x, y in doors))
    return Room(anchor, MIDDLE + place.x, MIDDLE + place.y, upright.turned(facing))


def _dig(
    known: Known, rooms: dict[Anchor, Room], secrets: list[Possibility], attempt: int
) -> Groundwork | None:
    if any(room.cells & walls_of(_others(rooms, at)) for at, room in rooms.items()):
        return None
    seen = {anchor: rooms[anchor] for anchor, _ in known.shapes}
    extent = bounds(walls_of(seen.values()))
    entry = way_in(rooms[known.entrance], walls_of(_others(rooms, known.entrance)), extent)
    if not entry and known.entrance != "centre":
        return None
    approach = with_walls(entry[1]) if entry else 0
    types = dict(known.paths)
    dug = Digger(rooms, approach, tidy=attempt < 2 or attempt % 4 == 0).dig_all(list(types))
    if dug is None or (attempt < _FUSSY and any(wanders(way, rooms) for way in dug)):
        return None
    passages = [way._replace(type=types[way.ends[0], way.ends[1]]) for way in dug]
    if (proofs := dig_in_advance(secrets, rooms, approach | walls_of(passages))) is None:
        return None
    return _finish(known, rooms, [*passages, *entry[:1]] if entry else passages, proofs, approach)


def _finish(
    known: Known,
    rooms: dict[Anchor, Room],
    passages: list[Passage],
    proofs: dict[Possibility, list[Passage]],
    approach: Cells,
) -> Groundwork:
    """Widens passages and adds bays, where no secret could need the space."""
    possible = list({passage for proof in proofs.values() for passage in proof})
    reserved = walls_of(possible)
    for index, passage in enumerate(passages):
        if known.dice("wide", *passage.ends).roll(4) > 1:
            barred = reserved | walls_of([other for other in passages if other is not passage])
            barred |= walls_of(_others(rooms, *passage.ends)) | approach * (len(passage.ends) > 1)
            passages[index] = widened(passage, [rooms[at] for at in passage.ends], barred)
    barred = approach | walls_of(passages)
    seen = [anchor for anchor, _ in known.shapes]
    beyond = ~bounds(walls_of(rooms[at] for at in seen) | walls_of(passages)).grown(1).cells()
    for anchor in seen if known.setting in ("masonry", "hedge") else ():
        taken = barred | reserved | beyond | walls_of(_others(rooms, anchor))
        rooms[anchor] = with_bays(rooms[anchor], taken, known.dice("room", anchor, "bays"))
        barred |= with_walls(bay_cells(rooms[anchor]))
    plots = {anchor: room for anchor, room in rooms.items() if anchor not in seen}
    everything = walls_of(rooms.values()) | reserved | walls_of(passages) | barred & ~approach
    everything |= reduce(or_, (bounds(plot.cells).grown(4).cells() for plot in plots.values()), 0)
    plan = Plan(
        known,
        rooms=tuple(rooms[anchor] for anchor in seen),
        passages=tuple(passages),
        stairwells=() if approach else (known.entrance,),
        frame=bounds(everything).grown(3),
        possible_doors=cells_of(way.course[end] for way in possible for end in (0, -1)),
    )
    return Groundwork(plan, plots, proofs, barred)


def _others(rooms: dict[Anchor, Room], *anchors: Anchor) -> list[Room]:
    return [room for anchor, room in rooms.items() if anchor not in anchors]
