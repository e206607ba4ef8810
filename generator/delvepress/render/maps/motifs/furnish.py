"""Lays each motif's floor and furnishes it."""

import math
from collections.abc import Callable
from itertools import pairwise, product

import shapely
from shapely import affinity

from delvepress.model.scenery import Motif
from delvepress.render.maps.motifs import figures as f
from delvepress.render.maps.motifs.grim_furnish import GRIM_FURNISHERS
from delvepress.render.maps.motifs.room import Room
from delvepress.render.maps.pen import Point, hatching, polar

_ANY_WAY = math.pi
_DARK = ("moths", "nave")
# These trim their walls in their own way.
_UNSHADED = (*_DARK, "glass", "frost", "smoke", "thorns", "skulls")


def _orchard(room: Room) -> None:
    room.rule("specks", room.stream.between(0.3, 1.2), 4.4)
    room.feature((f.TREE, f.GREAT_PEAR, f.TREE, f.ESPALIER))
    room.strew((f.SAPLING,), 3, 4.2, 8)
    room.strew((f.LADDER,), 1, 3.6, 6, 0.5)
    room.strew((f.PEAR,), 3, 1.9, 2.4, 0.9)


def _archive(room: Room) -> None:
    for left, y, right, _ in hatching(room.floor, 0, 5).tolist():
        count = max(2, round((right - left) / 6))
        crests = [(left + (right - left) * n / count, y - 0.6) for n in range(count + 1)]
        troughs = [((x + to_x) / 2, y + 1.6) for (x, _), (to_x, _) in pairwise(crests)]
        room.sketch.pen("ripples").arcs(crests, troughs)
    room.feature((f.OPEN_BOOK, f.BOOKCASE, f.SCROLL, f.OPEN_BOOK, f.BOOKCASE), 0.1)
    for (x, y), radius in room.spaces(2, 4.4, 7.5):
        for row in (-2.3, 2.3):
            room.sketch.pen("solid").box(x - radius, y + row - 2, 2 * radius, 4)
            ends = [(x - radius + 0.7, y + row), (x + radius - 0.7, y + row)]
            room.sketch.pen("spines").line(ends if row < 0 else ends[::-1])
    room.strew((f.LEAFLET, f.PAGE), 4, 2.4, 4.2, 0.8)


def _foundry(room: Room) -> None:
    room.rule("grain", 0, 3.4)
    inside = affinity.translate(room.floor.buffer(-1.4, 1), 0, 1.7)
    for left, y, right, _ in hatching(inside, 0, 3.4).tolist():
        bond = 3.2 * (y // 3.4 % 2)
        first = math.ceil((left - bond) / 6.4) * 6.4 + bond
        if first < right:
            room.sketch.pen("joints").line([(first, y - 1.7), (right, y - 1.7)])
    room.feature((f.BELL, f.HUNG_BELL, f.BELL, f.FURNACE), 0.12)
    room.strew((f.ANVIL, f.HANDBELL), 1, 4.6, 7.5)
    room.strew((f.HANDBELL,), 2, 3.2, 5.5, 0.4)


def _moths(room: Room) -> None:
    room.sketch.pen("chalk").shape(room.floor.buffer(-2, join_style="mitre").simplify(0.3))
    room.rule("motes", room.stream.between(0.3, 1.2), 6)
    room.feature((f.MOTH, f.LUNA, f.HAWK_MOTH), 0.5)
    room.strew((f.PORTRAIT,), 1, 4.6, 6.5)
    room.strew((f.MILLER,), 4, 2.6, 4.2, 1.2)


def _glass(room: Room) -> None:
    corners = shapely.get_coordinates(room.floor).tolist()
    for before, tip in zip(corners[1::2], corners[2::2], strict=True):
        inner = _towards(tip, room.centre, 0.42)
        room.sketch.pen("facet").line([before, tip, inner], close=True)
        room.sketch.pen("grain").line([before, inner, tip])
    room.feature((f.CRYSTALS, f.HERON, f.CRYSTALS, f.REEDS))
    room.strew((f.SHARD,), 2, 3.4, 7, 0.6)
    room.strew((f.GLINT,), 2, 2.2, 3.4)


def _bones(room: Room) -> None:
    for angle in (math.pi / 4, -math.pi / 4):
        room.rule("grain", angle, 5.2)
    room.feature((f.SKULL, f.STALL, f.SKULL, f.CROSSBONES), 0.15)
    room.strew((f.SMALL_SKULL, f.BONE), 1, 4.4, 6.5, 0.5)
    room.strew((f.BONE,), 3, 3.2, 5.5, _ANY_WAY)


def _roots(room: Room) -> None:
    stream, (at, radius) = room.stream, room.centrepiece()
    spread = (-0.36, 0, 0.36) if room.radius > 24 else (-0.25, 0.25)
    for quarter, aside in product(range(4), spread):  # clear of the four doorways
        base = room.wall((quarter + 0.5) * math.pi / 2 + aside + stream.between(-0.08, 0.08))
        _root(room, base, at, min(15, max(5, math.dist(base, at) - radius)))
    piece = room.in_turn((f.STUMP, f.BEANSTALK, f.TOADSTOOLS))
    room.sketch.stamp(piece, at, radius * 0.92, flip=stream.chance(0.5))
    room.strew((f.LEAF, f.LEAF, f.TOADSTOOL), 3, 2.8, 4.4, 0.8)


def _root(room: Room, base: Point, goal: Point, length: float) -> None:
    angle = math.atan2(goal[1] - base[1], goal[0] - base[0])
    sway = room.stream.pick((-1, 1)) * length * room.stream.between(0.2, 0.32)

    def at(along: float, aside: float) -> Point:
        return polar(polar(base, angle, along * length), angle + math.pi / 2, aside)

    joints = [at(0, -2), at(0.5, -0.9), at(1, 0), at(0.5, 0.9), at(0, 2)]
    pulls = [
        at(0.25, sway - 1.2),
        at(0.75, -sway - 0.5),
        at(0.75, 0.5 - sway),
        at(0.25, sway + 1.2),
    ]
    room.sketch.pen("solid").arcs(joints, pulls)
    room.sketch.pen("line").arcs([at(0.3, sway / 2), at(0.7, sway * 1.7)], [at(0.55, sway * 0.7)])


def _baths(room: Room) -> None:
    sketch, (at, radius) = room.sketch, room.centrepiece()
    for angle in (0, math.pi / 2):
        room.rule("grain", angle, 3.4)
    if room.in_turn((True, True, False)):
        sides = room.in_turn((18, 8, 8))
        for ink, reach in (("body", radius), ("shade", radius - 2.2)):
            rim = [polar(at, (n + 0.5) * math.tau / sides, reach) for n in range(sides)]
            sketch.pen(ink).line(rim, close=True)
        sketch.stamp(f.STEAM, (at[0], at[1] + radius * 0.18), radius * 0.68)
    else:
        sketch.stamp(f.TUB, at, radius)
    room.strew((f.URN,), 1, 4.2, 6.5)
    columns = [spot for spot, _ in room.spaces(6, 2.2, 3.6)]
    sketch.pen("post").dots(columns)
    sketch.pen("pearl").dots(columns)


def _clockwork(room: Room) -> None:
    sketch, (at, radius) = room.sketch, room.centrepiece()
    piece = room.in_turn(("dial", "gear", "dial", "hourglass"))
    if piece == "gear":
        _gear(room, at, radius)
    elif piece == "hourglass":
        sketch.stamp(f.HOURGLASS, at, radius * 0.95, room.stream.between(-0.3, 0.3))
    else:
        sketch.pen("shade").circle(*at, radius * 0.96)
        sketch.pen("body", 1).circle(*at, radius * 0.8)
        for hour in range(12):
            angle = hour * math.tau / 12
            sketch.pen("line", 1).line([polar(at, angle, radius * n) for n in (0.64, 0.8)])
        minute = room.stream.between(0, math.tau)
        hour_hand = polar(at, minute + room.stream.between(1.4, 4.8), radius * 0.4)
        sketch.pen("bold", 1).line([polar(at, minute, radius * 0.62), at, hour_hand])
        sketch.pen("dot", 1).dots([at])
    for spot, reach in room.spaces(3, 3, 8):
        _gear(room, spot, reach + 0.5)


def _gear(room: Room, at: Point, radius: float) -> None:
    # Whole teeth only: the dashes must meet up where the circle closes.
    rim = max(4, round(math.tau * (radius - 1.5) / 3)) * 3 / math.tau
    room.sketch.pen("cogs").circle(*at, rim)
    room.sketch.pen("solid").circle(*at, rim + 0.1)
    if radius < 6:
        room.sketch.pen("pearl").dots([at])
        return
    spokes, start = room.stream.pick((4, 5, 6)), room.stream.between(0, 2)
    for n in range(spokes):
        angle, half = start + n * math.tau / spokes, math.pi / spokes - 1.1 / rim
        window = [polar(at, angle + side * half, rim * 0.76) for side in (-1, 0, 1)]
        room.sketch.pen("white").line([polar(at, angle, rim * 0.24), *window], close=True)


def _frost(room: Room) -> None:
    sketch = room.sketch
    _icicles(room)
    if room.in_turn((True, False, False)):
        at, radius = room.centrepiece()
        for arm in range(6):
            sketch.stamp(f.FLAKE_ARM, at, radius * 0.95, arm * math.tau / 6)
    else:
        room.feature((f.HOUND, f.HOUND, f.KENNEL))
    room.strew((f.HOUND,), 1, 6, 8)
    room.strew((f.PAW,), 2, 3, 3.4, 0.9)
    room.strew((f.FLURRY,), 4, 1.8, 2.8, 0.5)


def _icicles(room: Room) -> None:
    x, y = room.centre
    columns = hatching(room.floor, math.pi / 2, 3).tolist()
    eaves = [(left, min(one, other)) for left, one, _, other in columns]
    for (left, top), (right, next_top) in pairwise(eaves):
        if max(top, next_top) < y and 4 < abs(left - x) < room.radius * 0.8:
            drop = max(top, next_top) + room.stream.between(0.1, 0.24) * room.radius
            tip = (left + right) / 2, drop
            room.sketch.pen("shade").line([(left, top), tip, (right, next_top)])


def _towards(start: Point, goal: Point, share: float) -> Point:
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share


_FURNISHERS: dict[Motif, Callable[[Room], None]] = {
    "orchard": _orchard,
    "archive": _archive,
    "foundry": _foundry,
    "moths": _moths,
    "glass": _glass,
    "bones": _bones,
    "roots": _roots,
    "baths": _baths,
    "clockwork": _clockwork,
    "frost": _frost,
    **GRIM_FURNISHERS,
}


def furnish(motif: Motif, room: Room) -> None:
    # The wall hides the floor's edge, which can therefore be rough.
    outline = shapely.get_coordinates(room.floor.simplify(0.7)).tolist()
    room.sketch.pen("dark" if motif in _DARK else "floor").line(outline[:-1])
    if motif not in _UNSHADED:
        _shade(room, outline)
    _FURNISHERS[motif](room)


def _shade(room: Room, outline: list[Point]) -> None:
    """The shadow of the walls that face away from a light in the north-west."""
    run: list[Point] = []
    for (x, y), (to_x, to_y) in pairwise([*outline, outline[-1]]):
        length = math.hypot(to_x - x, to_y - y)
        if (to_x - x) - (to_y - y) > 0.5 * length:
            across, down = (y - to_y) / length * 1.3, (to_x - x) / length * 1.3
            if run:  # half way between the two walls' own shadows
                last_x, last_y = run.pop()
                run.append(((last_x + x + across) / 2, (last_y + y + down) / 2))
            else:
                run.append((x + across, y + down))
            run.append((to_x + across, to_y + down))
        elif run:
            room.sketch.pen("shadow").line(run)
            run = []
