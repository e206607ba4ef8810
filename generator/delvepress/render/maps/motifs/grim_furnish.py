"""Lays the floor of each grim motif and furnishes it."""

import math
from collections.abc import Callable
from itertools import pairwise

import shapely

from delvepress.model.scenery import Motif
from delvepress.render.maps.motifs import grim_figures as f
from delvepress.render.maps.motifs.room import Room
from delvepress.render.maps.outlines import outline_points, rim
from delvepress.render.maps.pen import hatching, scatter


def _barns(room: Room) -> None:
    room.rule("grain", math.pi / 2, 2.8)
    room.feature((f.SHEAF, f.BARN, f.SCYTHE, f.BARN))
    room.strew((f.SHEAF, f.SACK), 1, 5, 7)
    room.strew((f.SACK,), 2, 3.2, 5, 0.25)
    room.strew((f.RAT,), 1, 2.8, 4, 0.4)


def _nave(room: Room) -> None:
    water = room.floor.buffer(-1.8)
    for x, y in scatter(water.buffer(-1.6), 5.4, room.stream).tolist():
        room.sketch.pen("glints").line([(x - 1.7, y), (x + 1.7, y)])
    room.feature((f.LANCET, f.ROOD, f.ARCADE))
    room.strew((f.PEW,), 2, 4.2, 6, 0.7)
    room.strew((f.FLOATING_LIGHT,), 3, 2.6, 3.8)


def _battlefield(room: Room) -> None:
    room.rule("specks", room.stream.between(0.3, 1.2), 3.6)
    room.feature((f.PLANTED_SWORD, f.TORN_BANNER, f.HELM), 0.16)
    room.strew((f.SHIELD,), 1, 4, 6, 0.6)
    room.strew((f.ARROW,), 4, 2.6, 4.8, 0.5)


def _smoke(room: Room) -> None:
    room.sketch.pen("facet").shape(room.floor.simplify(0.4))
    for left, y, right, _ in hatching(room.floor, 0, 3.6).tolist():
        count = max(2, round((right - left) / 6))
        joints = [(left + (right - left) * n / count, y) for n in range(count + 1)]
        pulls = [
            ((x + to_x) / 2, y + 1.8 * (-1) ** n)
            for n, ((x, _), (to_x, _)) in enumerate(pairwise(joints))
        ]
        room.sketch.pen("wisps").arcs(joints, pulls)
    room.feature((f.MOUND, f.BILLOW, f.MOUND, f.AXE_IN_BLOCK))
    room.strew((f.WOODPILE,), 1, 4.6, 6.5)
    room.strew((f.BILLOW,), 2, 3.6, 5.5)


def _thorns(room: Room) -> None:
    points, outward = rim(room.floor, 4.2)
    for (x, y), (across, down) in zip(points.tolist(), outward.tolist(), strict=True):
        length = room.stream.between(0.13, 0.2) * room.radius
        tip = x - across * length + down * 1.6, y - down * length - across * 1.6
        room.sketch.pen("solid").line([(x - down, y + across), tip, (x + down, y - across)])
    if room.in_turn((False, False, True)):
        at, radius = room.centrepiece()
        for arc in range(5):
            room.sketch.stamp(f.WREATH_ARC, at, radius * 0.9, arc * math.tau / 5)
    else:
        room.feature((f.BRIAR, f.THORN_TREE, f.BRIAR))
    room.strew((f.SPRIG,), 2, 4, 5.5, 1.2)
    room.strew((f.SLOES,), 2, 2.8, 3, 0.5)


def _skulls(room: Room) -> None:
    room.rule("shadow", 0, 4.6)
    for left, y, right, _ in hatching(room.floor, 0, 4.6).tolist():
        room.sketch.pen("ripples").line([(left, y - 1), (right, y - 1)])
    room.feature((f.SKULL_HEAP, f.SKULL_NICHE, f.SKULL_CANDLE))
    room.strew((f.LONE_SKULL,), 4, 3, 4.6, 0.35)


def _gallows(room: Room) -> None:
    x, y = room.centre
    for aside in (-0.3, -0.2, 0.2, 0.3):  # the ruts of two roads that cross
        off, far = aside * room.radius, room.radius * 2
        ruts = [[(x - far, y + off), (x + far, y + off)], [(x + off, y - far), (x + off, y + far)]]
        lines = shapely.multilinestrings(ruts) & room.floor
        room.sketch.pen("grain").shape(lines - shapely.Point(x, y).buffer(room.radius * 0.6))
    room.feature((f.GALLOWS, f.GIBBET, f.CROSSBEAM))
    room.strew((f.FINGERPOST,), 1, 4.4, 6.5, 0.15)
    room.strew((f.MILESTONE,), 1, 3, 4, 0.15)
    room.strew((f.FAR_ROOK,), 2, 2.4, 3.2, 0.4)


def _cots(room: Room) -> None:
    room.rule("grain", 0, 5.6)
    room.rule("grain", math.pi / 2, 5.6)
    room.feature((f.SICKBED, f.SISTER, f.SICKBED, f.MARKED_DOOR))
    room.strew((f.COT,), 3, 3.8, 5.6)
    room.strew((f.CANDLE,), 2, 2.4, 3.6)


def _menhirs(room: Room) -> None:
    room.sketch.pen("specks").shape(room.floor.buffer(-4).simplify(0.3))
    for at in outline_points(room.floor.buffer(-2.8), 7).tolist():
        room.sketch.pen("dot").dots([at])
    room.feature((f.TRILITHON, f.CARVED_STONE, f.DOLMEN))
    room.strew((f.STONE,), 5, 3, 5.5, 0.2)


def _rooks(room: Room) -> None:
    for x, y in scatter(room.floor.buffer(-2.4), 5, room.stream).tolist():
        across, down = room.stream.between(0.8, 1.8), room.stream.between(-1.2, 1.2)
        room.sketch.pen("grain").line([(x - across, y - down), (x + across, y + down)])
    room.feature((f.ROOK, f.NESTED_ELM, f.ROOK, f.ROOK_ALOFT))
    room.strew((f.ROOK_ALOFT,), 1, 4.6, 6.5, 0.9)
    room.strew((f.FAR_ROOK, f.FAR_ROOK, f.FEATHER), 4, 2.4, 4, 0.5)


GRIM_FURNISHERS: dict[Motif, Callable[[Room], None]] = {
    "barns": _barns,
    "nave": _nave,
    "battlefield": _battlefield,
    "smoke": _smoke,
    "thorns": _thorns,
    "skulls": _skulls,
    "gallows": _gallows,
    "cots": _cots,
    "menhirs": _menhirs,
    "rooks": _rooks,
}
