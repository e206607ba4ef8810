"""A maze cut in a dark hillside, with a fire at its heart."""

import math

from delvepress.dice import Stream
from delvepress.render.maps.canvas import PAPER, Group
from delvepress.render.maps.cover import night, parts
from delvepress.render.maps.cover.maze import carve
from delvepress.render.maps.cover.wheel import ring_cells
from delvepress.render.maps.motifs.grim_figures import GIBBET, TRILITHON
from delvepress.render.maps.pen import Pen, Point

_HORIZON = 236
_FIRE = parts.MIDDLE, 312
_COUNTS = [12, 24, 24, 24, 24, 24]  # cells in each ring
_INNER, _STEP = 62, 27


def draw_turf(group: Group, stream: Stream) -> None:
    way = stream.pick((-1, 1))
    moon = parts.MIDDLE + way * stream.between(30, 80), stream.between(95, 125)
    night.draw_sky(group, moon, _HORIZON, stream)
    night.draw_moon(group, moon, stream.between(56, 70), stream)
    night.draw_tree(group, (parts.MIDDLE + way * 150, _HORIZON), 205, -way * 0.3, stream)
    night.draw_rooks(group, (parts.MIDDLE - way * 70, 160), 62, 8, stream)
    landmark = stream.pick((GIBBET, TRILITHON))
    night.draw_figure(group, landmark, (parts.MIDDLE - way * 160, _HORIZON - 2), 52)
    land = night.draw_land(group, _HORIZON, parts.HEIGHT, stream)
    _draw_ways(group, stream)
    night.draw_glow(group, _FIRE, (56, 15), land, stream)
    night.draw_fire(group, (_FIRE[0], _FIRE[1] + 2), 72, stream)
    night.draw_eyes(group, [(parts.MIDDLE + side * 190, 256) for side in (-1, 1)], stream)
    night.draw_grass(group, parts.HEIGHT, stream)
    parts.draw_seeker(group, (parts.MIDDLE - way * 46, 452), 84, flip=way < 0)


def _seen(turn: float, ring: float) -> Point:
    """Where a point of the maze lies in the picture. A turn is a share of the way round it."""
    angle, radius = (turn + 0.25) * math.tau, _INNER + ring * _STEP
    near = 1 / (1 - radius * math.sin(angle) / 800)
    x, y = _FIRE
    return x + radius * math.cos(angle) * near, y + radius * math.sin(angle) * near * 0.41


def _draw_ways(group: Group, stream: Stream) -> None:
    """Draws the pale ways through the turf, which are wider nearer the fire."""
    rings = [Pen() for _ in _COUNTS]
    for (ring, n), (other_ring, m) in sorted(carve(ring_cells(_COUNTS), stream)):
        count = _COUNTS[ring]
        if other_ring < ring:
            rings[ring].line([_seen(n / count, ring), _seen(n / count, other_ring)])
            if (start := m / _COUNTS[other_ring]) != n / count:
                rings[ring].line([_seen(start, other_ring), _seen(n / count, other_ring)])
        elif other_ring == ring and m == (n + 1) % count:
            rings[ring].line([_seen((n + part / 4) / count, ring) for part in range(5)])
    rings[0].line([_seen(0, 0), _seen(0, -1.5)])
    rings[-1].line([_seen(0, len(rings) - 1), _seen(0, len(rings) + 0.8)])
    for ring, pen in enumerate(rings):
        group.path(pen, stroke=4.4 - ring * 0.42, colour=PAPER)
