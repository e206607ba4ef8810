"""Caves and masonry, cut into rock: clustered hatching over a grey band, and heavy walls."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import FAINT, MIST, WATER, Group
from delvepress.render.maps.outlines import blot, grown, rim, squared_distances
from delvepress.render.maps.pen import Pen, Points, noise, wobble
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.terrain import floors
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks, smooth_noise, thinned
from delvepress.render.maps.site.terrain.landmarks import SPIRES, STONES

_NEIGHBOURS = 6


def cave(group: Group, ground: Ground, stream: Stream) -> None:
    _draw_rock(group, ground, stream, 10)
    floors.fill_sunken(group, ground)
    floors.speckle(group, ground.chambers, stream, 11)
    points, outward = rim(ground.chambers, 8)
    points, ledges = points - outward * (8 + noise(stream, len(points), 1) * 2), Pen()
    for first in range(0, len(points) - 4, 11):
        if math.dist(points[first], points[first + 3]) < 28:  # both in one chamber
            ledges.line(points[first : first + 4].tolist())
    group.path(ledges, stroke=0.5, dash=(15, 2.5, 1, 2.5))
    floors.litter(group, ground, stream, STONES, 2.4, 34)
    group.path(floors.walls(ground), stroke=2.3)


def underworld(group: Group, ground: Ground, stream: Stream) -> None:
    """Paints caverns a mile across, in beds of rock, among fields of stalagmites."""
    field = Field(ground, stream, 16)
    group.path(
        blot(grown(ground.rough, 21) - ground.outside, 16, stream, 4),
        stroke=0.5,
        fill=MIST,
        dash=(9, 2, 1, 2),
    )
    draw_landmarks(
        group, field.place(SPIRES, (4, 7), field.within(50) & (field.away > 17), most=45)
    )
    _draw_rock(group, ground, stream, 8)
    floors.fill_sunken(group, ground)
    floors.litter(group, ground, stream, SPIRES, 3.6, 24)
    group.path(floors.walls(ground), stroke=1.5)


def masonry(group: Group, ground: Ground, stream: Stream) -> None:
    _draw_rock(group, ground, stream, 10)
    floors.fill_sunken(group, ground)
    _draw_flagstones(group, ground, stream)
    floors.litter(group, ground, stream, STONES, 1.9, 60)
    floors.draw_doors_and_steps(group, ground, stream)
    group.path(floors.walls(ground), stroke=2.7, sharp=True)


def _draw_flagstones(group: Group, ground: Ground, stream: Stream) -> None:
    size, joints, cracks = ground.half_hall * 1.3, Pen(), Pen()
    for room in ground.rooms.values():
        joints.hatch(room, 0, size).hatch(room, math.pi / 2, size)
    for hall in ground.halls:
        floors.rungs(joints, hall, ground.half_hall, (size / 2, hall.length), size)
    group.path(joints, stroke=0.45, colour=FAINT, dash=(7, 1.6, 0.3, 1.6, 13, 2, 3, 2.4))
    points, outward = rim(ground.chambers, 75)
    for start, end in zip(points.tolist(), (points - outward * 11).tolist(), strict=True):
        if stream.chance(0.5):
            cracks.line(wobble([start, end], stream, 1.8, 3))
    group.path(cracks, stroke=0.55)


def _draw_rock(group: Group, ground: Ground, stream: Stream, gap: float) -> None:
    band = grown(ground.rough, gap * 1.15)
    group.path(Pen().shape(band - ground.outside), fill=WATER)
    # One row of clusters against the wall, and a broken one behind it.
    points, outward = rim(ground.floor, gap * 0.5)
    rows = [points + outward * gap * depth for depth in (0.42, 1.15)]
    rows[1] = rows[1][smooth_noise(rows[1], stream, 45) > -0.4]
    seeds = np.vstack(rows)
    seeds += noise(stream, len(seeds), 2) * gap * 0.14
    seeds = seeds[~shapely.contains_xy(ground.floor, seeds)]
    seeds = seeds[thinned(seeds, np.full(len(seeds), gap * 0.38))]
    strokes = _clusters(seeds, gap, stream)
    middles = (strokes[:, :2] + strokes[:, 2:]) / 2
    buried = shapely.contains_xy(ground.floor, strokes[:, :2])
    buried &= shapely.contains_xy(ground.floor, strokes[:, 2:])
    buried |= shapely.contains_xy(ground.outside, middles)
    group.path(Pen().strokes(strokes[~buried]), stroke=0.7)


def _clusters(seeds: Points, gap: float, stream: Stream) -> Points:
    """Parallel strokes round each seed, cut short where a neighbour's ground begins."""
    near = np.argsort(squared_distances(seeds, seeds), axis=1)[:, 1 : _NEIGHBOURS + 1]
    # Neighbours lean different ways, or their strokes would run together.
    leans: list[int] = []
    for seed, others in enumerate(near.tolist()):
        taken = {leans[other] for other in others[:5] if other < seed}
        leans.append(stream.pick([lean for lean in range(5) if lean not in taken] or [0]))
    angles = (np.array(leans) + noise(stream, len(seeds)) * 0.25) * math.pi / 5 + 0.3
    ahead = np.column_stack([np.cos(angles), np.sin(angles)])[:, None]
    offsets = ahead[..., ::-1] * (1, -1) * ((np.arange(4) - 1.5) * gap * 0.235)[:, None]
    towards = (seeds[near] - seeds[:, None])[:, None]
    slack = (towards * (towards / 2 - offsets[:, :, None])).sum(axis=-1)
    rate = (towards * ahead[:, :, None]).sum(axis=-1)
    limits = slack / np.where(rate == 0, 1e-9, rate)
    longest = gap * (0.6 + 0.13 * noise(stream, 2, len(seeds), 4))
    forth = np.minimum(np.where(rate >= 0, limits, np.inf).min(axis=-1), longest[0])
    back = np.maximum(np.where(rate < 0, limits, -np.inf).max(axis=-1), -longest[1])
    middles = seeds[:, None] + offsets
    ends = [middles + ahead * reach[..., None] for reach in (back, forth)]
    strokes: Points = np.concatenate(ends, axis=-1)[forth - back > 2.6]
    return strokes
