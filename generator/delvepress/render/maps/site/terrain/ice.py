"""Ice: walls of glinting facets, with cracks running through them and across the floor."""

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import FAINT, MIST, PAPER, WATER, Group
from delvepress.render.maps.outlines import grown, outline_points, rim
from delvepress.render.maps.pen import Pen, Points, noise, polar, wobble
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import Field, draw_landmarks, thinned

_TONES = (MIST, WATER, "#aaa")  # of the facets that do not catch the light


def grotto(group: Group, ground: Ground, stream: Stream) -> None:
    _draw_facets(group, ground, stream, 23)
    _draw_floor(group, ground, stream, 2)


def icefield(group: Group, ground: Ground, stream: Stream) -> None:
    """Paints basins a mile across, among crevasses and pinnacles."""
    field = Field(ground, stream, 12)
    field.room -= 14
    placed = field.place(landmarks.SERACS, (5, 10), field.within(48), spacing=0.85, most=34)
    placed += field.place(landmarks.CREVASSES, (8, 14), field.within(70), spacing=1.6, most=12)
    _draw_facets(group, ground, stream, 15)
    draw_landmarks(group, placed)
    _draw_floor(group, ground, stream, 1.4)


def _draw_facets(group: Group, ground: Ground, stream: Stream, depth: float) -> None:
    behind = np.vstack([outline_points(grown(ground.rough, depth * n), 17) for n in (0.5, 1)])
    behind += noise(stream, len(behind), 2) * depth * 0.2
    seeds = np.vstack([shapely.get_coordinates(ground.rough), behind])
    seeds = seeds[thinned(seeds, np.full(len(seeds), 4.5))]
    facets = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints(seeds)))
    middles = shapely.get_coordinates(shapely.centroid(facets))
    away = ground.clearance(middles)
    kept = (away > -2) & (away < depth) & (shapely.length(facets) < 85)
    kept &= ~shapely.contains_xy(ground.outside, middles)
    corners = shapely.get_coordinates(facets[kept]).reshape(-1, 4, 2)[:, :3]
    # Darker towards the wall, so that the floor stands out.
    shades = np.rint(2.7 - 2.2 * away[kept] / depth + noise(stream, len(corners)) * 1.3).clip(0, 3)
    for shade, tone in enumerate((PAPER, *_TONES)):
        pen = Pen()
        for facet in corners[shades == shade].tolist():
            pen.line(facet, close=True)
        group.path(pen, stroke=0.4, colour="#555", fill=tone)


def _draw_floor(group: Group, ground: Ground, stream: Stream, weight: float) -> None:
    floors.fill_sunken(group, ground)
    points, outward = rim(ground.chambers, 31)
    on_wall = ground.clearance(points + outward * 5) > 3  # and not across a doorway
    points, outward = points[on_wall], outward[on_wall]
    glints = (points - outward * 13)[1::3]
    streaks = [(-4, 4, 4, -4), (0.4, 2.6, 4.6, -1.6)]
    group.path(Pen().strokes(np.tile(glints, 2)[:, None] + streaks), stroke=0.5, colour=FAINT)
    group.path(_cracks(points[::3], outward[::3], stream, weight * 11), stroke=weight * 0.4)
    group.path(_cracks(points[::3], -outward[::3], stream, weight * 6), stroke=0.45, colour="#555")
    group.path(floors.walls(ground), stroke=weight, sharp=True)


def _cracks(starts: Points, headings: Points, stream: Stream, length: float) -> Pen:
    pen = Pen()
    for start, angle in zip(starts.tolist(), np.angle(headings @ (1, 1j)).tolist(), strict=True):
        end = polar(start, angle + stream.between(-0.4, 0.4), length * stream.between(0.7, 1.2))
        crack = wobble([start, end], stream, 2, 5)
        fork = crack[len(crack) // 2]
        pen.line(crack).line([fork, polar(fork, angle + stream.pick((-0.9, 0.9)), length * 0.3)])
    return pen
