"""Dry country: ledges among peaks, and hardpans among dunes."""

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import FAINT, MIST, SHADOW, WASH, Group
from delvepress.render.maps.outlines import blot, grown
from delvepress.render.maps.pen import Pen, scatter
from delvepress.render.maps.site.ground import SHEET, Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.sowing import Field, draw_plants


def mountain(group: Group, ground: Ground, stream: Stream) -> None:
    region = ground.layout.region
    field = Field(ground, stream)
    if region:
        group.path(blot(grown(ground.rough, 12), 14, stream, 3), fill=MIST)
        field.room += 2
    else:
        group.path(Pen().shape(grown(ground.rough, 7)), fill=SHADOW)
        floors.hachures(group, ground, stream, 8, 3)
        field.room -= 2
    sizes = (7, 16) if region else (10, 30)
    plants = field.sow(landmarks.PEAKS, sizes, field.within(62), spacing=0.66, most=100)
    plants += field.sow(landmarks.HILLS, (8, 12), field.away > 40, most=14)
    plants += field.sow(landmarks.FIRS, (4, 5 if region else 7), spacing=0.9, most=36)
    plants += field.sow(landmarks.BOULDERS, (2.5, 4), spacing=2.5, most=12)
    draw_plants(group, plants, 0.8 if region else 1)
    floors.fill_clearings(group, ground, 1.8)
    floors.litter(group, ground, stream, landmarks.STONES, 2.1, 40)


def waste(group: Group, ground: Ground, stream: Stream) -> None:
    region = ground.layout.region
    field = Field(ground, stream)
    drift = grown(ground.rough, 8)
    group.path(Pen().shape(drift), fill=WASH)
    floors.speckle(group, drift, stream, 4.2)
    floors.speckle(group, SHEET, stream, 11)
    plants = field.sow(landmarks.SNAGS, (5, 6 if region else 10), spacing=7, most=6)
    plants += field.sow(landmarks.DUNES, (7, 13) if region else (9, 25), spacing=0.8, most=70)
    plants += field.sow(landmarks.BOULDERS, (2.5, 5), spacing=3, most=12)
    draw_plants(group, plants, 0.75)
    floors.fill_clearings(group, ground, 1.3)
    # Sun-cracked mud.
    plates = shapely.multipoints(scatter(ground.chambers, ground.radius / 5.5, stream, 0.45))
    cracks = shapely.voronoi_polygons(plates, only_edges=True) & ground.chambers
    cracks = shapely.line_merge(cracks)
    group.path(Pen().shape(cracks), stroke=0.45, colour=FAINT, dash=(8, 1.5, 3, 2))
