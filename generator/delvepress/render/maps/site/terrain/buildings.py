"""Timber halls, and the settled country that a built setting becomes as a region."""

import math

import numpy as np
import shapely
from shapely import affinity

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Shape, hatching, noise
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.outlines import blot, grown, outline_points
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.sowing import Field, draw_plants
from delvepress.render.maps.site.terrain.waters import draw_river

_PLANK = 4.6


def timber(group: Group, ground: Ground, stream: Stream) -> None:
    _draw_eaves(group, ground, stream)
    floors.fill_sunken(group, ground)
    _draw_planks(group, ground, stream)
    floors.draw_doors_and_steps(group, ground, stream)
    walls = floors.walls(ground)
    group.path(walls, stroke=4.2, sharp=True)
    group.path(walls, stroke=1.3, colour=PAPER, sharp=True)
    posts = Pen()
    for x, y in shapely.get_coordinates(ground.rough).tolist():
        posts.box(x - 2.7, y - 2.7, 5.4, 5.4)
    group.path(posts, fill=INK)


def _draw_eaves(group: Group, ground: Ground, stream: Stream) -> None:
    """The roof is cut away, leaving two courses of shingles and their shadow."""
    courses = [_mitred(ground, width) for width in (6, 10.5)]
    eaves = courses[1] - ground.outside
    shadow = affinity.translate(eaves, 4, 4.5) - eaves - ground.outside
    group.path(Pen().hatch(shadow, -math.pi / 4, 1.9), stroke=0.6)
    group.path(Pen().shape(eaves), stroke=0.9, fill=floors.SHADOW, sharp=True)
    group.path(Pen().shape(courses[0].boundary - ground.outside), stroke=0.5)
    shingles = Pen()
    for width in (3.75, 8.25):
        shingles.shape(_mitred(ground, width).boundary - ground.outside)
    group.path(shingles, stroke=4.5, dash=(0.5, 4, 0.5, 5.2, 0.5, 3.4), sharp=True)


def _mitred(ground: Ground, width: float) -> Shape:
    return ground.rough.buffer(width, join_style="mitre", mitre_limit=2)


def _draw_planks(group: Group, ground: Ground, stream: Stream) -> None:
    seams = Pen()
    for room in ground.rooms.values():
        angle = stream.pick((0, math.pi / 2))
        boards = hatching(room, angle, _PLANK)
        seams.strokes(boards)
        share = 0.5 + (np.arange(len(boards)) % 3 - 1) * 0.27 + noise(stream, len(boards)) * 0.07
        butts = boards[:, :2] + (boards[:, 2:] - boards[:, :2]) * share[:, None]
        across = np.array([math.sin(angle), math.cos(angle)]) * _PLANK
        seams.strokes(np.hstack([butts, butts + across])[shapely.contains_xy(room, butts + across)])
    for hall in ground.halls:
        floors.rungs(seams, hall, ground.half_hall, (2, hall.length), _PLANK)
    group.path(seams, stroke=0.4, colour=floors.FAINT)


def hamlets(group: Group, ground: Ground, stream: Stream) -> None:
    field = Field(ground, stream)
    group.path(blot(grown(ground.rough, 20), 16, stream, 4), fill="#ececec")
    draw_river(group, field, stream)
    plants = field.sow(landmarks.HOUSES, (4.4, 6), field.away < 13, spacing=1.25, most=70)
    plants += field.sow(landmarks.CROPS, (7, 11), field.within(42), most=40)
    plants += field.sow(landmarks.OAKS, (4, 5.5), field.patches > 0.45, spacing=0.9, most=70)
    plants += field.sow(landmarks.HILLS, (8, 13), spacing=1.5, most=20)
    _draw_settled(group, ground, stream)
    draw_plants(group, plants)


def ruins(group: Group, ground: Ground, stream: Stream) -> None:
    """A fallen city inside what is left of its wall."""
    field = Field(ground, stream)
    city = grown(ground.chambers.convex_hull, 16).simplify(7)
    wall = Pen().shape(city)
    group.path(wall, fill="#f1f1f1")
    group.path(wall, stroke=3.4, colour="#999", dash=(47, 5, 3, 9, 80, 7), sharp=True)
    field.keep_off(outline_points(city, 6), 2)
    inside = shapely.contains_xy(city, field.points)
    plants = field.sow(landmarks.RUINS, (4.2, 6.5), inside, spacing=1.05, most=110)
    posts = outline_points(city, 110)
    plants += [
        (PROPS["tower"], x, y - 3, 6) for x, y in posts[ground.clearance(posts) > 9].tolist()
    ]
    plants += field.sow(landmarks.HILLS, (8, 14), ~inside, spacing=1.2, most=35)
    plants += field.sow(landmarks.OAKS, (4, 5.5), ~inside & (field.patches > 0.3), most=40)
    _draw_settled(group, ground, stream)
    draw_plants(group, plants)


def _draw_settled(group: Group, ground: Ground, stream: Stream) -> None:
    floors.fill_clearings(group, ground, 1)
    floors.litter(group, ground, stream, landmarks.TUFTS, 2.6, 40)
