"""Each motif's architecture: the outline of a chamber that reaches about 1 from its centre."""

import math
from collections.abc import Callable, Sequence

from delvepress.dice import Stream
from delvepress.model.scenery import Motif
from delvepress.render.maps.pen import Point, polar

Plan = list[Point]
_CENTRE = (0, 0)


def _fourfold(quarter: Sequence[Point]) -> Plan:
    """A quarter of the outline, from east to south, mirrored into the other three."""
    half = [*quarter, *((-x, y) for x, y in reversed(quarter))]
    return list(dict.fromkeys([*half, *((x, -y) for x, y in reversed(half))]))


def _eightfold(eighth: Sequence[Point]) -> Plan:
    return _fourfold([*eighth, *((y, x) for x, y in reversed(eighth))])


def _repeated(count: int, start: float, profile: Sequence[Point]) -> Plan:
    """A profile of (share of the turn, reach), repeated round the centre."""
    return [
        polar(_CENTRE, start + (n + share) * math.tau / count, reach)
        for n in range(count)
        for share, reach in profile
    ]


def _bower(stream: Stream) -> Plan:
    lobes = stream.pick((6, 7, 8))
    lobe = ((0, 0.85), (0.16, 0.96), (0.38, 1.02), (0.62, 1.02), (0.84, 0.96))
    return _repeated(lobes, math.pi / 2 + stream.pick((0, math.pi / lobes)), lobe)


def _reading_room(stream: Stream) -> Plan:
    return stream.pick(
        (
            _fourfold([(0.88, 0.94)]),
            _fourfold([(0.94, 0.72), (0.7, 0.72), (0.7, 0.98)]),
            _fourfold([(0.84, 0.45), (0.94, 0.45), (0.94, 0.94)]),
        )
    )


def _casting_hall(stream: Stream) -> Plan:
    cut = stream.between(0.42, 0.6)
    plain = [(0.95, cut)]
    flued = [(0.95, 0.42), (0.8, 0.58), (0.92, 0.72)]
    return _eightfold(stream.pick((plain, plain, flued)))


def _gallery(stream: Stream) -> Plan:
    """An outline like the frames on its walls."""
    hollowed = [polar((0.95, 0.95), -math.pi / 2 - n * math.pi / 8, 0.36) for n in range(5)]
    apsed = [(0.92, 0.68), (0.66, 0.68), (0.54, 0.88), (0.3, 1), (0, 1.04)]
    bowed = [(0.98, 0), (0.94, 0.4), (0.8, 0.8), (0.4, 0.96), (0, 1)]
    return _fourfold(stream.pick((hollowed, apsed, bowed)))


def _shatter(stream: Stream) -> Plan:
    points, start = stream.pick((7, 8, 9)), stream.between(0, math.tau)
    plan = []
    for n in range(points):
        angle = start + (n + stream.between(-0.15, 0.15)) * math.tau / points
        room = 1 / max(abs(math.cos(angle)), abs(math.sin(angle)))
        plan.append(polar(_CENTRE, angle, min(room * 1.02, stream.between(1.08, 1.25))))
        plan.append(polar(_CENTRE, angle + stream.between(0.15, 0.45), stream.between(0.84, 0.9)))
    return plan


def _ossuary(stream: Stream) -> Plan:
    """An outline knuckled at the corners, like the end of a bone."""
    side = stream.between(0.76, 0.84)
    knuckle = [polar((0.66, 0.66), angle, 0.32) for angle in (-0.6, 0, 0.52)]
    return _eightfold([(side, 0.42), *knuckle])


def _hollow(stream: Stream) -> Plan:
    waves = [(n, stream.between(0, math.tau), stream.between(0.03, 0.06)) for n in (3, 5, 7)]
    return [
        polar(_CENTRE, angle, 0.95 + sum(deep * math.sin(n * angle + at) for n, at, deep in waves))
        for angle in (n * math.tau / 30 for n in range(30))
    ]


def _rotunda(stream: Stream) -> Plan:
    if stream.chance(0.5):
        return _repeated(28, 0, ((0, 0.99),))
    drum = [polar(_CENTRE, angle, 0.95) for angle in (0, 0.26, 0.52)]
    return _eightfold([*drum, (0.88, 0.62), (0.85, 0.76)])


def _wheel(stream: Stream) -> Plan:
    tooth = ((0, 0.86), (0.1, 1.02), (0.46, 1.02), (0.56, 0.86))
    return _repeated(stream.pick((10, 12, 14)), stream.between(0, 1), tooth)


def _kennel(stream: Stream) -> Plan:
    """A gabled outline, like a kennel seen from the front."""
    half = stream.pick(
        (
            [(0, -1.06), (0.98, -0.4), (0.86, -0.4), (0.86, 0.92)],
            [(0, -1.06), (0.62, -0.8), (0.92, -0.3), (0.92, 0.92)],
            [(0, -1.06), (0.92, -0.52), (0.92, 0.7), (0.7, 0.94)],
        )
    )
    return _mirrored(half)


def _mirrored(half: Sequence[Point]) -> Plan:
    """The east half of the outline, from north to south, and its mirror image."""
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def _barn(stream: Stream) -> Plan:
    """An outline like a barn's end, under a hipped or a broken roof."""
    eave = stream.between(-0.2, 0)
    hipped = [(0.5, -0.96), (1.02, eave), (0.88, eave), (0.88, 0.9)]
    broken = [(0, -1.04), (0.66, -0.8), (1.02, eave), (0.9, eave), (0.9, 0.9)]
    return _mirrored(stream.pick((hipped, broken)))


def _lancet(stream: Stream) -> Plan:
    """A pointed arch, with or without a sill."""
    arch = [(0, -1.06), (0.34, -0.93), (0.62, -0.68), (0.8, -0.38), (0.88, 0)]
    foot = stream.pick(([(0.88, 0.94)], [(0.88, 0.7), (0.98, 0.7), (0.98, 0.94)]))
    return _mirrored([*arch, *foot])


def _shield(stream: Stream) -> Plan:
    top = stream.pick(([(0.92, -0.9)], [(0, -1.04), (0.45, -0.88), (0.92, -0.92)]))
    return _mirrored([*top, (0.94, 0), (0.84, 0.42), (0.62, 0.74), (0.32, 0.96), (0, 1.06)])


def _eddy(stream: Stream) -> Plan:
    curl = ((0, 0.84), (0.2, 0.93), (0.45, 1), (0.7, 1.04), (0.88, 1.03), (0.98, 0.95))
    return _repeated(stream.pick((4, 5)), stream.between(0, math.tau), curl)


def _thicket(stream: Stream) -> Plan:
    barb = ((0, 0.92), (0.42, 0.92), (0.92, 1.07), (0.82, 0.93))
    return _repeated(stream.pick((9, 10, 11)), stream.between(0, 1), barb)


def _stairwell(stream: Stream) -> Plan:
    """An outline that steps in at each corner."""
    tread = stream.between(0.36, 0.46)
    return _eightfold([(0.98, tread), (0.74, tread), (0.74, 0.74)])


def _crossroads(stream: Stream) -> Plan:
    road = stream.between(0.38, 0.46)
    return _eightfold([(1.02, road + 0.12), (0.74, road + 0.1), (0.66, 0.66)])


def _ward(stream: Stream) -> Plan:
    """An outline like a coffin's lid."""
    shoulder = stream.between(-0.5, -0.3)
    return _mirrored([(0.56, -1), (0.98, shoulder), (0.66, 1)])


def _boulder(stream: Stream) -> Plan:
    sides, start = stream.pick((7, 8, 9)), stream.between(0, math.tau)
    angles = (start + (n + stream.between(-0.2, 0.2)) * math.tau / sides for n in range(sides))
    return [polar(_CENTRE, angle, stream.between(0.98, 1.06)) for angle in angles]


def _battlement(stream: Stream) -> Plan:
    """An outline like a tower's top."""
    merlons = [(0.24, -1), (0.24, -0.78), (0.54, -0.78), (0.54, -1), (0.96, -1), (0.96, -0.46)]
    foot = stream.pick(([(0.84, 0.94)], [(0.84, 0.6), (0.96, 0.94)]))
    return _mirrored([*merlons, (0.84, -0.3), *foot])


PLANS: dict[Motif, Callable[[Stream], Plan]] = {
    "orchard": _bower,
    "archive": _reading_room,
    "foundry": _casting_hall,
    "moths": _gallery,
    "glass": _shatter,
    "bones": _ossuary,
    "roots": _hollow,
    "baths": _rotunda,
    "clockwork": _wheel,
    "frost": _kennel,
    "barns": _barn,
    "nave": _lancet,
    "battlefield": _shield,
    "smoke": _eddy,
    "thorns": _thicket,
    "skulls": _stairwell,
    "gallows": _crossroads,
    "cots": _ward,
    "menhirs": _boulder,
    "rooks": _battlement,
}
