"""A plan for a pocket zine, which has no space for names or a margin."""

import math

import numpy as np

from delvepress.render.maps.canvas import Canvas, Drawing, Group
from delvepress.render.maps.pen import Pen, polar
from delvepress.render.maps.plan.draw.arranging import extent, largest_scale, shifts
from delvepress.render.maps.plan.draw.art import Art, art_of, draw_picture
from delvepress.render.maps.plan.draw.doors import draw_doors
from delvepress.render.maps.plan.draw.geometry import middle
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.layout.records import Plan
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.sheet import draw_location
from delvepress.render.maps.site.symbols import draw_line

_POCKET_ZOOM = 1.25


def draw_small(plan: Plan, chart: Chart, width: int, height: int, description: str) -> Drawing:
    """Draws the picture with larger symbols."""
    art, field = art_of(plan, chart), (4, 4, width - 4, height - 4)
    drawn = extent(art)
    scale = round(largest_scale(drawn, field), 3)
    x, y = next(shifts(drawn, field, scale))
    canvas = Canvas(width, height, title=description, description=description)
    group = canvas.group("plan", shift=(x, y), scale=scale)
    draw_picture(group, art)
    normal = [way for way in art.outline.ways if way.passage.type == "normal"]
    draw_doors(group, [door for way in normal for door in way.doors])
    _draw_path_marks(group, art)
    for spot in chart.spots:
        across, down = art.rooms[spot.anchor].number_at
        draw_location(canvas, spot, (x + across * scale, y + down * scale), _POCKET_ZOOM, True)
    canvas.path(Pen().box(1, 1, width - 2, height - 2), stroke=2, sharp=True)
    return canvas.drawing()


def _draw_path_marks(group: Group, art: Art) -> None:
    """The rules' own cross and dots, for a map that has only their legend."""
    for way in art.outline.ways:
        for door in way.doors:
            if door.kind == "barred":
                ends = (polar(door.centre, door.angle + math.pi / 2, side) for side in (-7, 7))
                draw_line(group, "blocked", next(ends), next(ends), 1.7)
        if way.passage.type == "hidden":
            course = np.array([middle(cell) for cell in way.passage.course])
            dots = Pen().line(warp(art.outline.plan.known, course).tolist())
            group.path(dots, stroke=3.6, dash=(0.01, 6.66))
