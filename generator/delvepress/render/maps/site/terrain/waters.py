"""Marsh and coast, and the river that runs across a corner of other regions."""

import math

import numpy as np
import shapely
from shapely import affinity

from delvepress.dice import Stream
from delvepress.render.maps.canvas import MIST, PAPER, SHADOW, WASH, WATER, Group
from delvepress.render.maps.outlines import blot, grown, nearest, outline_points
from delvepress.render.maps.pen import Pen, Points, Shape, noise
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site.ground import HEIGHT, SHEET, Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks, smooth_noise

_RIVERS = (
    ((-8, 150), (130, -8)),
    ((-8, 180), (130, HEIGHT + 8)),
    ((300, -8), (WIDTH + 8, 170)),
    ((26, -8), (26, HEIGHT + 8)),
    ((380, -8), (400, HEIGHT + 8)),
)


def draw_river(group: Group, field: Field, stream: Stream) -> None:
    """Draws a river, by whichever course stays farthest from the floor."""
    courses = [np.linspace(start, end, round(math.dist(start, end) / 15)) for start, end in _RIVERS]
    course = max(
        courses, key=lambda points: float(np.sort(field.ground.clearance(points))[:4].sum())
    )
    course += (
        np.column_stack([smooth_noise(course, stream, 90), smooth_noise(course, stream, 70)]) * 10
    )
    ends = 2 * course[[0, -1]] - course[[2, -3]]
    river = Pen().curve(np.vstack([ends[0], course, ends[1]]).tolist())
    group.path(river, stroke=5.4)
    group.path(river, stroke=4, colour=WATER)
    field.keep_off(np.vstack([course, (course[1:] + course[:-1]) / 2]), 4)


def _discs(points: Points, radii: Points) -> list[Shape]:
    return list(shapely.buffer(shapely.points(points), radii, quad_segs=2))


def _ragged(shape: Shape, stream: Stream, gap: float, depth: float) -> Shape:
    """Bites bays out of a shape's edge, and adds spits to it."""
    points = outline_points(shape, gap)
    radii = noise(stream, len(points)) * depth
    spits, bays = radii > depth * 0.3, radii < -depth * 0.3
    added = shapely.union_all([shape, *_discs(points[spits], radii[spits])])
    return added - shapely.union_all(_discs(points[bays], -radii[bays]))


def marsh(group: Group, ground: Ground, stream: Stream) -> None:
    region, by_scale = ground.layout.region, ground.layout.by_scale
    field, size = Field(ground, stream), by_scale(place=1, region=0.75)
    water = _ragged(grown(ground.rough, by_scale(place=27, region=17)), stream, 30, 17)
    far = field.points[(field.away > 48) & (field.room > 22) & (field.patches > 0.15)][::7]
    pools = [affinity.scale(d, 1.9, 0.7) for d in _discs(far, 9 + 5 * noise(stream, len(far)))]
    water = shapely.union_all([water, *pools])
    group.path(blot(water, 11, stream, 2.2), stroke=0.7, fill=WATER)
    ripples = floors.rows(grown(water.simplify(2), -3), 0, 5.5, stream)
    group.path(ripples, stroke=0.45, colour="#555", dash=floors.uneven(stream, 6, 11))
    if not region:
        floors.hachures(group, ground, stream, 3.2, 5)
    floors.fill_clearings(group, ground, by_scale(place=1.5, region=0.9))
    floors.litter(group, ground, stream, landmarks.TUFTS, 3, 34)
    if not region:
        _draw_boardwalks(group, ground)
    wet = shapely.contains_xy(water, field.points)
    placed = field.place(landmarks.SNAGS, (7 * size, 11 * size), spacing=5, most=6)
    reedy = field.within(44) & (smooth_noise(field.points, stream, 60) > -0.15)
    placed += field.place(landmarks.REEDS, (5 * size, 8 * size), reedy, spacing=0.9, most=80)
    placed += field.place(landmarks.REEDS[:1], (3, 4.5), ~wet, spacing=3.4, most=35)
    if not region:
        placed += field.place(landmarks.LILIES, (2, 3.4), wet & (field.patches > 0), most=26)
    draw_landmarks(group, placed, 0.9)


def _draw_boardwalks(group: Group, ground: Ground) -> None:
    planks, half = Pen(), ground.half_hall * 1.25
    for hall in ground.halls:
        for n, along in enumerate(np.arange(-3, hall.length + 2, 3.8).tolist()):
            skew = (n * 5 % 3 - 1) * 0.8
            corners = ((0, -half), (3.8, -half), (3.8, half), (0, half))
            planks.line([hall.at(along + a, b + skew) for a, b in corners], close=True)
    group.path(planks, stroke=0.6, fill=PAPER)


def coast(group: Group, ground: Ground, stream: Stream) -> None:
    """Paints headlands and spits, reaching out from a mainland on the entrance's side."""
    region, by_scale = ground.layout.region, ground.layout.by_scale
    inland = ground.mouths[0].at(135) if ground.mouths else (-70, HEIGHT / 2)
    mainland = shapely.Point(inland).buffer(by_scale(place=146, region=155), quad_segs=4)
    beach = grown(ground.rough, 9)
    land = (_ragged(beach | mainland, stream, 19, 8) | grown(ground.rough, 5)) & grown(SHEET, 30)
    group.path(Pen().shape(SHEET), fill=MIST)
    outer = land.simplify(2)
    for distance, grey, dash in (
        (15, WASH, (9, 5, 2, 6)),
        (9, WATER, (24, 3)),
        (4, SHADOW, ()),
    ):
        ripple = blot(grown(outer, distance), 12 + distance / 2, stream, 0.7)
        group.path(ripple, stroke=0.45, fill=grey, colour="#444", dash=dash)
    group.path(blot(land, 9, stream, 1), stroke=1.2, fill=PAPER)
    if not region:
        floors.hachures(group, ground, stream, 4.6, 4)
    floors.fill_clearings(group, ground, 1.4)
    floors.litter(group, ground, stream, landmarks.STONES + landmarks.TUFTS, 2.4, 44)
    field = Field(ground, stream, 11)
    dry = shapely.contains_xy(land, field.points)
    offshore = nearest(field.points, outline_points(land, 9))
    field.room = np.minimum(field.room, offshore + 1)
    placed = field.place(landmarks.BOULDERS, (3, 6), ~dry & (offshore < 14), spacing=3, most=14)
    placed += field.place(landmarks.WAVES, (5, 7), ~dry & (offshore > 23), spacing=2.1, most=36)
    if region:
        placed += field.place(landmarks.HILLS, (7, 11), dry & (field.patches < 0.2), most=18)
        placed += field.place(landmarks.FIRS, (4, 5.5), dry, spacing=0.9, most=36)
    else:
        placed += field.place(landmarks.BOULDERS, (4, 8), dry, spacing=2, most=7)
        placed += field.place(landmarks.TUFTS, (2.5, 4), dry, spacing=2, most=30)
    draw_landmarks(group, placed, 0.8)
