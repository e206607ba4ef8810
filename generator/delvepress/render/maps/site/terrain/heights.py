"""Dry country: ledges among peaks, and hardpans among dunes."""

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import FAINT, MIST, SHADOW, WASH, Group
from delvepress.render.maps.outlines import blot, grown
from delvepress.render.maps.pen import Pen, scatter
from delvepress.render.maps.site.ground import SHEET, Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks


def mountain(group: Group, ground: Ground, stream: Stream) -> None:
    field = Field(ground, stream)
    if ground.layout.region:
        group.path(blot(grown(ground.rough, 12), 14, stream, 3), fill=MIST)
        field.room += 2
        peaks, firs, weight = (7, 16), (4, 5), 0.8
    else:
        group.path(Pen().shape(grown(ground.rough, 7)), fill=SHADOW)
        floors.hachures(group, ground, stream, 8, 3)
        field.room -= 2
        peaks, firs, weight = (10, 30), (4, 7), 1
    placed = field.place(landmarks.PEAKS, peaks, field.within(62), spacing=0.66, most=100)
    placed += field.place(landmarks.HILLS, (8, 12), field.away > 40, most=14)
    placed += field.place(landmarks.FIRS, firs, spacing=0.9, most=36)
    placed += field.place(landmarks.BOULDERS, (2.5, 4), spacing=2.5, most=12)
    draw_landmarks(group, placed, weight)
    floors.fill_clearings(group, ground, 1.8)
    floors.litter(group, ground, stream, landmarks.STONES, 2.1, 40)


def waste(group: Group, ground: Ground, stream: Stream) -> None:
    snags, dunes = (5, 10), (9, 25)
    if ground.layout.region:
        snags, dunes = (5, 6), (7, 13)
    field = Field(ground, stream)
    drift = grown(ground.rough, 8)
    group.path(Pen().shape(drift), fill=WASH)
    floors.speckle(group, drift, stream, 4.2)
    floors.speckle(group, SHEET, stream, 11)
    placed = field.place(landmarks.SNAGS, snags, spacing=7, most=6)
    placed += field.place(landmarks.DUNES, dunes, spacing=0.8, most=70)
    placed += field.place(landmarks.BOULDERS, (2.5, 5), spacing=3, most=12)
    draw_landmarks(group, placed, 0.75)
    floors.fill_clearings(group, ground, 1.3)
    # Sun-cracked mud.
    plates = shapely.multipoints(scatter(ground.chambers, ground.radius / 5.5, stream, 0.45))
    cracks = shapely.voronoi_polygons(plates, only_edges=True) & ground.chambers
    cracks = shapely.line_merge(cracks)
    group.path(Pen().shape(cracks), stroke=0.45, colour=FAINT, dash=(8, 1.5, 3, 2))
