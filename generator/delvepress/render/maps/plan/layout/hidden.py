"""Adds a site's real secrets to the players' plan, and moves nothing that is already there."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice, product

from delvepress.model.hexagon import Anchor
from delvepress.model.scenery import RoomShape
from delvepress.model.site import PathType
from delvepress.render.maps.plan.layout.cells import BOARD, Cells, bounds, with_walls
from delvepress.render.maps.plan.layout.deck import shape_and_size
from delvepress.render.maps.plan.layout.public import Groundwork
from delvepress.render.maps.plan.layout.records import Line, Passage, Plan, Room
from delvepress.render.maps.plan.layout.routing import Digger, walls_of, way_in
from delvepress.render.maps.plan.layout.secrets import dig_in_advance, possibilities
from delvepress.render.maps.plan.layout.shapes import Footprint, Size, footprint
from delvepress.render.maps.style import NoPlanError

_Shapes = Mapping[Anchor, RoomShape | None]
_Paths = Mapping[Line, PathType]
_PATIENCE = 4  # how many of the sets of passages dug in advance to try
_NUDGES = sorted(product(range(-3, 4), repeat=2), key=lambda n: (n[0] ** 2 + n[1] ** 2, n))
_Dug = tuple[dict[Anchor, Room], list[Passage]]


def add_secrets(
    groundwork: Groundwork,
    shapes: _Shapes,
    paths: _Paths,
    later: list[Anchor],
    *,
    afresh: bool = True,
) -> Plan:
    """Adds unseen rooms and paths, and later entrances. Unless `afresh`, a room is its plot."""
    lines = list(paths)
    choices = chain(
        _dig_afresh(groundwork, shapes, lines) if afresh else (),
        _as_dug_in_advance(groundwork, shapes, lines),
    )
    if not shapes.keys() <= groundwork.plots.keys() or not (dug := next(choices, None)):
        raise NoPlanError
    return _joined(groundwork, dug, paths, later).plan


def add_revealed(
    groundwork: Groundwork, shapes: _Shapes, paths: _Paths, later: list[Anchor]
) -> Groundwork:
    """Adds the secrets that players have found, and leaves space for any that they have not."""
    if not shapes.keys() <= groundwork.plots.keys():
        raise NoPlanError
    known, lines = groundwork.plan.known, list(paths)
    seen = tuple(sorted([*dict(known.shapes), *shapes]))
    secrets = possibilities(seen, tuple(sorted([*dict(known.paths), *lines])))
    unseen = {at for secret in secrets for at in secret.anchors if at not in seen}
    plots = {at: plot for at, plot in groundwork.plots.items() if at in unseen}
    secrets = [secret for secret in secrets if set(secret.anchors) <= {*seen, *plots}]
    spared = replace(groundwork, barred=groundwork.barred | walls_of(plots.values()))
    in_advance = list(_as_dug_in_advance(groundwork, shapes, lines))
    for dug in chain(_dig_afresh(spared, shapes, lines), in_advance[:_PATIENCE]):
        # An entrance's way out can be in a secret's way, and a spiral stair never is.
        for spiral in (False, True)[: 1 + bool(later)]:
            grown = _joined(
                groundwork, dug, paths, later, spiral=spiral, spared=walls_of(plots.values())
            )
            proofs = dig_in_advance(secrets, {**plots, **dug[0]}, _closed(grown))
            if proofs is not None:
                return replace(grown, plots=plots, secrets=proofs)
    if not (last := next(chain(in_advance, _dig_afresh(groundwork, shapes, lines)), None)):
        raise NoPlanError
    return replace(_joined(groundwork, last, paths, later, spiral=True), plots=plots)


def _closed(groundwork: Groundwork) -> Cells:
    """The cells where no secret may lie."""
    return groundwork.barred | ~groundwork.plan.frame.grown(-2).cells()


def _joined(
    groundwork: Groundwork,
    dug: _Dug,
    paths: _Paths,
    later: list[Anchor],
    *,
    spiral: bool = False,
    spared: Cells = 0,
) -> Groundwork:
    """With the new rooms and passages, and a way in to each `later` entrance."""
    plan, (rooms, ways) = groundwork.plan, dug
    passages = [*plan.passages, *(p._replace(type=paths[p.ends[0], p.ends[1]]) for p in ways)]
    barred = groundwork.barred | walls_of(ways)
    stairwells, extent = list(plan.stairwells), bounds(walls_of(rooms.values()))
    for anchor in later:
        others = walls_of(room for room in rooms.values() if room.anchor != anchor)
        entry = None if spiral else way_in(rooms[anchor], barred | others | spared, extent)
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


def _dig_afresh(groundwork: Groundwork, shapes: _Shapes, lines: list[Line]) -> Iterator[_Dug]:
    """Ways to dig them, with the unseen rooms at their full size first, and then ever smaller."""
    barred = _closed(groundwork)
    for shrink, skip in product(range(5), range(2)) if shapes else [(0, 0)]:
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
            yield rooms, dug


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


def _as_dug_in_advance(
    groundwork: Groundwork, shapes: _Shapes, lines: list[Line]
) -> Iterator[_Dug]:
    """Each unseen room fills its plot, so that the passages dug to the plot reach it."""
    rooms = {room.anchor: room for room in groundwork.plan.rooms}
    for anchor, stated in shapes.items():
        plot = groundwork.plots[anchor]
        shape, _ = shape_and_size(groundwork.plan.known, anchor, stated)
        rooms[anchor] = replace(plot, footprint=replace(plot.footprint, shape=shape))
    ways = (
        tuple(passage for passage in passages if passage.ends in lines)
        for secret, passages in groundwork.secrets.items()
        if set(lines) <= set(secret.lines) and rooms.keys() <= set(secret.anchors)
    )
    yield from ((rooms, list(passages)) for passages in dict.fromkeys(ways))
