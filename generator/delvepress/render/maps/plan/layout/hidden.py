"""Adds a site's real secrets to the players' plan, and moves nothing that is already there."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, product

from delvepress.model.hexagon import Anchor
from delvepress.model.scenery import RoomShape
from delvepress.model.site import PathType
from delvepress.render.maps.plan.layout.cells import BOARD, Cells, bounds, with_walls
from delvepress.render.maps.plan.layout.deck import shape_and_size
from delvepress.render.maps.plan.layout.public import Groundwork
from delvepress.render.maps.plan.layout.records import Line, Passage, Plan, Room
from delvepress.render.maps.plan.layout.routing import Digger, walls_of, way_in
from delvepress.render.maps.plan.layout.shapes import Footprint, Size, footprint
from delvepress.render.maps.style import NoPlanError

_Shapes = Mapping[Anchor, RoomShape | None]
_NUDGES = sorted(product(range(-3, 4), repeat=2), key=lambda n: (n[0] ** 2 + n[1] ** 2, n))
_Dug = tuple[dict[Anchor, Room], list[Passage]]


def add_secrets(
    groundwork: Groundwork, shapes: _Shapes, paths: Mapping[Line, PathType], later: list[Anchor]
) -> Groundwork:
    """Adds unseen rooms, unseen paths and later entrances. More can be added to the result."""
    plan = groundwork.plan
    if not shapes.keys() <= groundwork.plots.keys():
        raise NoPlanError
    barred = groundwork.barred | ~plan.frame.grown(-2).cells()
    rooms, dug = _dig_afresh(groundwork, shapes, list(paths), barred) or _as_dug_in_advance(
        groundwork, shapes, list(paths)
    )
    passages = [*plan.passages, *(p._replace(type=paths[p.ends[0], p.ends[1]]) for p in dug)]
    barred = groundwork.barred | walls_of(dug)
    stairwells, extent = list(plan.stairwells), bounds(walls_of(rooms.values()))
    for anchor in later:
        others = walls_of(room for room in rooms.values() if room.anchor != anchor)
        entry = way_in(rooms[anchor], barred | others, extent)
        if entry and not entry[0].cells & ~plan.frame.grown(-1).cells():
            passages.append(entry[0])
            barred |= with_walls(entry[1])
        else:
            stairwells.append(anchor)
    plan = replace(
        plan, rooms=tuple(rooms.values()), passages=tuple(passages), stairwells=tuple(stairwells)
    )
    # Passages that were dug in advance may cross those just dug.
    return replace(groundwork, plan=plan, secrets={}, barred=barred | walls_of(passages))


def _dig_afresh(
    groundwork: Groundwork, shapes: _Shapes, lines: list[Line], barred: Cells
) -> _Dug | None:
    """With each unseen room as near its full size as there is space for."""
    for shrink, skip in product(range(5), range(2)):
        rooms = {room.anchor: room for room in groundwork.plan.rooms}
        rooms |= {anchor: groundwork.plots[anchor] for anchor in shapes}
        for anchor, shape in shapes.items():
            plot = rooms.pop(anchor)
            taken = barred | ~BOARD | walls_of(rooms.values())
            fitting = (
                room
                for print_ in _footprints(groundwork.plan, anchor, shape, shrink)
                for x, y in _NUDGES
                if not (room := Room(anchor, plot.x + x, plot.y + y, print_)).cells & taken
            )
            rooms[anchor] = next(islice(fitting, 3 * skip, None), plot)
        placed = all(room.footprint.shape for room in rooms.values())
        if placed and (dug := Digger(rooms, barred).dig_all(lines)) is not None:
            return rooms, dug
    return None


def _footprints(
    plan: Plan, anchor: Anchor, stated: RoomShape | None, shrink: int
) -> Iterator[Footprint]:
    """From large to small."""
    shape, (across, along) = shape_and_size(plan.known, anchor, stated)
    dice = plan.known.dice("room", anchor, "parts")
    for less in range(2 * shrink, 10, 2):
        size: Size = max(across - less, min(across, 5)), max(along - less, min(along, 5))
        for facing in dice.shuffle(range(4)):
            yield footprint(shape, size, dice, built=plan.known.built).turned(facing)


def _as_dug_in_advance(groundwork: Groundwork, shapes: _Shapes, lines: list[Line]) -> _Dug:
    """Each unseen room fills its plot, so that the passages dug to the plot reach it."""
    rooms = {room.anchor: room for room in groundwork.plan.rooms}
    for anchor, stated in shapes.items():
        plot = groundwork.plots[anchor]
        shape, _ = shape_and_size(groundwork.plan.known, anchor, stated)
        rooms[anchor] = replace(plot, footprint=replace(plot.footprint, shape=shape))
    for secret, passages in groundwork.secrets.items():
        if set(lines) <= set(secret.lines) and rooms.keys() <= set(secret.anchors):
            return rooms, [passage for passage in passages if passage.ends in lines]
    raise NoPlanError
