"""Puts a plan on its sheet: the picture, the doors, the numbers and names, and the margin."""

import math
from functools import lru_cache

import numpy as np

from delvepress.render.maps.canvas import INK, Canvas, Drawing, Group
from delvepress.render.maps.pen import Pen, polar
from delvepress.render.maps.plan.draw import margin
from delvepress.render.maps.plan.draw.arranging import (
    TALL,
    Arrangement,
    arrange,
    extent,
    largest_scale,
    shifts,
    symbol_zoom,
)
from delvepress.render.maps.plan.draw.art import Art, Contents, paint
from delvepress.render.maps.plan.draw.doors import arrow_corners, draw_doors
from delvepress.render.maps.plan.draw.geometry import middle
from delvepress.render.maps.plan.draw.labels import NAME
from delvepress.render.maps.plan.draw.plates import draw_plates, write_name
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.layout.records import Plan, line_between
from delvepress.render.maps.sheet import WIDTH, Sheet
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.legend import TERM, draw_compass
from delvepress.render.maps.site.sheet import describe, draw_location
from delvepress.render.maps.site.symbols import draw_line
from delvepress.render.words import Words

_POCKET_ZOOM = 1.25


def art_of(plan: Plan, chart: Chart) -> Art:
    contents = (Contents(s.anchor, s.props, number_radius(s.label)) for s in chart.spots)
    return paint(plan, tuple(contents))


def number_radius(label: str) -> float:
    """The same for every type of location, so that the furniture gives nothing away."""
    return 9.5 + 1.8 * len(label)


@lru_cache(maxsize=8)
def _arranged(plan: Plan, chart: Chart, height: int) -> Arrangement:
    art = art_of(plan, chart)
    return arrange(art, chart, height, len(margin.legend_terms(chart, art.outline)))


def draw_sheet(
    plan: Plan, chart: Chart, words: Words, height: int, *, on_page: bool, rebuild: str = ""
) -> Drawing:
    art, at = art_of(plan, chart), _arranged(plan, chart, height)
    title = TERM.shorten(chart.title, 1000)
    sheet = Sheet(height, title, describe(chart, words, "plan"), on_page=on_page)
    group = sheet.group
    _draw_picture(group.group("plan", shift=at.shift, scale=at.scale), art)
    sheet.draw_frame()
    if at.inset:
        margin.draw_inset_ground(group, at.inset)
    _draw_paths(group, art, chart, at)
    if at.inset:
        margin.draw_inset_symbols(group, at.inset, chart)
    name_font = NAME if on_page else NAME.portable(1.1)
    draw_plates(group, at.labels, name_font)
    for spot in chart.spots:
        centre = at.on_sheet(art.rooms[spot.anchor].number_at)
        location = draw_location(group, spot, centre, symbol_zoom(spot, at.scale), on_page)
        if label := at.labels.get(spot.label):
            write_name(location, label, name_font)
        left, top, right, bottom = at.shape_on_sheet(art.outline.rooms[spot.anchor]).bounds
        sheet.region(spot.label, left, top, right - left, bottom - top)
    font = TERM if on_page else TERM.portable(1.12)
    terms = margin.legend_terms(chart, art.outline)
    if height == TALL:
        rule = min(at.legend[1], at.scale_bar[1]) - 3
        group.path(Pen().line([(3, rule), (WIDTH - 3, rule)]), stroke=0.4)
        margin.draw_legend_rows(group, terms, at.legend, chart, words, font)
    else:
        margin.draw_legend_column(group, terms, at.legend, chart, words, font)
    margin.draw_scale_bar(group, at.scale_bar, 10 * at.scale, words, font)
    draw_compass(group, words, at.compass)
    return sheet.finish(words.say("site_map.players") if chart.for_players else "", rebuild)


def draw_small(plan: Plan, chart: Chart, width: int, height: int, description: str) -> Drawing:
    """With larger symbols, and no names or margin, which would be too small to read."""
    art, field = art_of(plan, chart), (4, 4, width - 4, height - 4)
    drawn = extent(art)
    scale = round(largest_scale(drawn, field), 3)
    x, y = next(shifts(drawn, field, scale))
    canvas = Canvas(width, height, title=description, description=description)
    group = canvas.group("plan", shift=(x, y), scale=scale)
    _draw_picture(group, art)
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


def _draw_picture(group: Group, art: Art) -> None:
    group.add(art.picture)
    arrows = Pen()
    for way in art.outline.ways:
        if len(way.passage.ends) == 1:
            draw_doors(group, way.doors)
            mouth = next(door for door in way.doors if door.kind == "mouth")
            arrows.line(arrow_corners(mouth), close=True)
    group.path(arrows, fill=INK)


def _draw_paths(parent: Group, art: Art, chart: Chart, at: Arrangement) -> None:
    """A path's group holds its doors on the plan and its line in the diagram."""
    ways = {way.passage.ends: way for way in art.outline.ways}
    for link in chart.links:
        group = parent.group(f"path {link.type}", label=f"{link.start.label}-{link.end.label}")
        line = line_between(link.start.anchor, link.end.anchor)
        if at.inset:
            points = margin.inset_points(at.inset)
            draw_line(group, link.type, points[line[0]], points[line[1]], 1)
        if ways[line].doors:
            draw_doors(group.group(shift=at.shift, scale=at.scale), ways[line].doors)
