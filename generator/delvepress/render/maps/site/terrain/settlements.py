"""The settled country that a built setting becomes as a region."""

import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import MIST, Group
from delvepress.render.maps.outlines import blot, grown, outline_points
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks
from delvepress.render.maps.site.terrain.waters import draw_river


def hamlets(group: Group, ground: Ground, stream: Stream) -> None:
    field = Field(ground, stream)
    group.path(blot(grown(ground.rough, 20), 16, stream, 4), fill=MIST)
    draw_river(group, field, stream)
    placed = field.place(landmarks.HOUSES, (4.4, 6), field.away < 13, spacing=1.25, most=70)
    placed += field.place(landmarks.CROPS, (7, 11), field.within(42), most=40)
    placed += field.place(landmarks.OAKS, (4, 5.5), field.patches > 0.45, spacing=0.9, most=70)
    placed += field.place(landmarks.HILLS, (8, 13), spacing=1.5, most=20)
    _draw_settled(group, ground, stream)
    draw_landmarks(group, placed)


def ruins(group: Group, ground: Ground, stream: Stream) -> None:
    """Paints a fallen city inside what is left of its wall."""
    field = Field(ground, stream)
    city = grown(ground.chambers.convex_hull, 16).simplify(7)
    wall = Pen().shape(city)
    group.path(wall, fill=MIST)
    group.path(wall, stroke=3.4, colour="#999", dash=(47, 5, 3, 9, 80, 7), sharp=True)
    field.keep_off(outline_points(city, 6), 2)
    inside = shapely.contains_xy(city, field.points)
    placed = field.place(landmarks.RUINS, (4.2, 6.5), inside, spacing=1.05, most=110)
    posts = outline_points(city, 110)
    placed += [
        (PROPS["tower"], x, y - 3, 6) for x, y in posts[ground.clearance(posts) > 9].tolist()
    ]
    placed += field.place(landmarks.HILLS, (8, 14), ~inside, spacing=1.2, most=35)
    placed += field.place(landmarks.OAKS, (4, 5.5), ~inside & (field.patches > 0.3), most=40)
    _draw_settled(group, ground, stream)
    draw_landmarks(group, placed)


def _draw_settled(group: Group, ground: Ground, stream: Stream) -> None:
    floors.fill_clearings(group, ground, 1)
    floors.litter(group, ground, stream, landmarks.TUFTS, 2.6, 40)
