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
    return [*half, *((-x, y) for x, y in reversed(half[1:]))]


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
}
