"""Forest: a canopy seen from above round the clearings, or miles of little trees."""

import numpy as np

from delvepress.dice import Stream
from delvepress.render.maps.canvas import SHADOW, WASH, Group
from delvepress.render.maps.outlines import blot, grown
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks
from delvepress.render.maps.site.terrain.waters import draw_river


def canopy(group: Group, ground: Ground, stream: Stream) -> None:
    group.path(Pen().shape(grown(ground.rough, 14)), fill="#6a6a6a")
    floors.fill_sunken(group, ground)
    group.path(Pen().shape(ground.floor), stroke=1.2)
    floors.litter(group, ground, stream, landmarks.TUFTS, 3, 26)
    field = Field(ground, stream, 7)
    field.room += 2.5  # boughs overhang the clearings
    trees = field.place(landmarks.CROWNS, (8, 16), field.within(30), spacing=0.7)
    field.room = np.minimum(field.room + 4, field.away + 2.5)
    trees += field.place(landmarks.BUSHES, (4.2, 7), field.away < 11, spacing=0.75, most=90)
    field.room -= 5
    trees += field.place(landmarks.CROWNS, (6, 10), field.within(60), spacing=2, most=10)
    tufts = field.place(landmarks.TUFTS, (2.5, 3.5), spacing=5, most=30)
    draw_landmarks(group, tufts)
    draw_landmarks(group, trees, 0.9, shade=SHADOW, spin=stream)


def woodland(group: Group, ground: Ground, stream: Stream) -> None:
    field = Field(ground, stream, 7)
    group.path(blot(grown(ground.rough, 24), 16, stream, 5), fill=WASH)
    draw_river(group, field, stream)
    floors.fill_clearings(group, ground, 1)
    floors.litter(group, ground, stream, landmarks.TUFTS, 2.4, 36)
    field.room += 1.5
    wooded = field.within(32)
    placed = field.place(
        landmarks.FIRS[:1], (4.6, 6.4), wooded & (field.patches < 0.2), spacing=0.72
    )
    placed += field.place(landmarks.OAKS, (4.4, 6), wooded, spacing=0.8, most=110)
    placed += field.place(landmarks.HILLS, (8, 13), np.logical_not(wooded), spacing=1.3, most=24)
    draw_landmarks(group, placed, 0.65, shade="#a8a8a8")
