"""Adds what fits in the space left over: wide passages, niches and side chapels."""

from collections.abc import Iterator
from dataclasses import replace

from delvepress.dice import Dice
from delvepress.render.maps.plan.layout.cells import (
    BOARD,
    STEPS,
    Box,
    Cells,
    cell_at,
    shifted,
    with_walls,
)
from delvepress.render.maps.plan.layout.records import Passage, Room
from delvepress.render.maps.plan.layout.shapes import Part

_GRAND = (
    "hall", "nave", "yard", "deck", "cross", "round", "octagon", "cavern", "lake", "stair", "apse",
)  # fmt: skip
_WITH_BAYS = ("hall", "nave", "gallery", "apse", "round", "octagon")


def widened(passage: Passage, rooms: list[Room], barred: Cells) -> Passage:
    """Three cells wide, if it runs straight to a grand room and there is space beside it."""
    step = passage.course[1] - passage.course[0]
    straight = passage.course[-1] - passage.course[0] == step * (len(passage.course) - 1)
    if not straight or not any(room.footprint.shape in _GRAND for room in rooms):
        return passage
    boxes = [room.footprint.box for room in rooms]
    if passage.type != "normal" or min(b.height if abs(step) == 1 else b.width for b in boxes) < 7:
        return passage
    wide = passage._replace(wide=True)
    aside = STEPS[2] if abs(step) == 1 else 1
    for room, door in zip(rooms, (passage.dug[0], passage.dug[-1]), strict=False):
        ports = {cell_at(room.x + port.x, room.y + port.y) for port in room.footprint.ports}
        if not {door - aside, door + aside} <= ports:
            return passage
    return passage if wide.cells & barred else wide


def bay_cells(room: Room) -> Cells:
    cells = 0
    for bay in room.bays:
        cells |= bay.box.moved(room.x, room.y).cells()
    return cells & ~room.cells


def with_bays(room: Room, barred: Cells, dice: Dice) -> Room:
    """The room with the first pattern of bays that fits on both sides, or now and then one row."""
    if room.footprint.shape not in _WITH_BAYS:
        return room
    patterns = list(_patterns(room))
    start = dice.roll(len(patterns)) if patterns else 0
    lopsided: tuple[Part, ...] = ()
    for pattern in patterns[start:] + patterns[:start]:
        mirrored = [
            Part(kind, Box(-box.right, box.top, -box.left, box.bottom)) for kind, box in pattern
        ]
        east, west = (
            tuple(filter(None, (_fitted(room, bay, barred) for bay in side)))
            for side in (pattern, mirrored)
        )
        count = len(pattern)
        if len(east) == len(west) == count or (count > 2 and _rows_match(east, west, count)):
            return replace(room, bays=east + west)
        if count > 2 and count in (len(east), len(west)) and dice.at("lopsided").roll(3) == 1:
            lopsided = max(east, west, key=len)
    return replace(room, bays=lopsided)


def _rows_match(east: tuple[Part, ...], west: tuple[Part, ...], count: int) -> bool:
    """Whether two rows of niches lack only one between them, as where a door takes its place."""
    return len(east) + len(west) == 2 * count - 1


def _patterns(room: Room) -> Iterator[list[Part]]:
    """Rows of bays for the east side of a room whose head is to the north."""
    footprint = room.footprint
    kind, body = footprint.parts[0]
    body, a = body.turned(-footprint.facing), footprint.size[0] // 2
    middle = (body.top + body.bottom) // 2
    if kind == "box" and body.height >= 7:
        rows = range(body.bottom - 1, body.top, -2)
        yield [Part("box", Box(a, y, a + 1, y)) for y in rows]
    if a < 3:  # anything deeper would swallow the shape of a narrow room
        return
    yield [Part("oval", Box(a - 1, middle - 1, a + 1, middle + 1))]
    if kind == "box" and body.height >= 9:
        yield [Part("box", Box(a, y, a + 2, y + 2)) for y in (body.top + 1, body.bottom - 3)]
    yield [Part("box", Box(a - 1, middle - 1, a + 2, middle + 1))]


def _fitted(room: Room, bay: Part, barred: Cells) -> Part | None:
    turned = Part(bay.kind, bay.box.turned(room.footprint.facing))
    whole = turned.box.moved(room.x, room.y).cells()
    cells = whole & ~room.cells
    if cells & (barred | ~BOARD) or cells == whole:
        return None
    # It must open on the side of the room, not run along another of its walls.
    along = STEPS[room.footprint.facing]
    beside = (shifted(cells, along) | shifted(cells, -along)) & room.cells
    return None if beside or not with_walls(cells) & room.cells else turned
