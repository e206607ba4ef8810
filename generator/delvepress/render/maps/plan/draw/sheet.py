"""Puts a plan on its sheet: the picture, the doors, the numbers and names, and the margin."""

from functools import lru_cache

from delvepress.render.maps.canvas import Drawing, Group
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.plan.draw import margin
from delvepress.render.maps.plan.draw.arranging import TALL, Arrangement, arrange
from delvepress.render.maps.plan.draw.art import Art, art_of, draw_picture
from delvepress.render.maps.plan.draw.doors import draw_doors, draw_secret_course
from delvepress.render.maps.plan.draw.labels import NAME
from delvepress.render.maps.plan.draw.numbers import symbol_centre, symbol_zoom
from delvepress.render.maps.plan.draw.plates import draw_plates, write_name
from delvepress.render.maps.plan.layout.records import Plan, line_between
from delvepress.render.maps.sheet import WIDTH, Sheet
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.legend import TERM, draw_compass
from delvepress.render.maps.site.sheet import describe, draw_location
from delvepress.render.maps.site.symbols import draw_line
from delvepress.render.words import Words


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
    draw_picture(group.group("plan", shift=at.shift, scale=at.scale), art)
    sheet.draw_frame()
    if at.inset:
        margin.draw_inset_ground(group, at.inset)
    _draw_paths(group, art, chart, at)
    if at.inset:
        margin.draw_inset_symbols(group, at.inset, chart)
    name_font = NAME if on_page else NAME.portable(1.1)
    draw_plates(group, at.labels, name_font)
    for spot in chart.spots:
        zoom = symbol_zoom(spot, at.scale)
        centre = at.on_sheet(symbol_centre(art.rooms[spot.anchor], spot, at.scale, zoom))
        location = draw_location(group, spot, centre, zoom, on_page)
        if label := at.labels.get(spot.label):
            write_name(location, label, name_font)
        left, top, right, bottom = at.shape_on_sheet(art.outline.rooms[spot.anchor]).bounds
        sheet.region(spot.label, left, top, right - left, bottom - top)
    font = TERM if on_page else TERM.portable(1.12)
    terms = margin.legend_terms(chart, art.outline)
    if height == TALL:
        rule = min(at.legend[1], at.scale_bar[1]) - 3
        group.path(Pen().line([(3, rule), (WIDTH - 3, rule)]), stroke=0.4)
        if margin.has_steps(art.outline):
            terms.append("plan.down")
        margin.draw_legend_rows(group, terms, at.legend, chart, words, font)
    else:
        margin.draw_legend_column(group, terms, at.legend, chart, words, font)
    margin.draw_scale_bar(group, at.scale_bar, 10 * at.scale, words, font)
    draw_compass(group, words, at.compass)
    return sheet.finish(words.say("site_map.players") if chart.for_players else "", rebuild)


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
            on_plan = group.group(shift=at.shift, scale=at.scale)
            draw_secret_course(on_plan, art.outline.plan.known, ways[line])
            draw_doors(on_plan, ways[line].doors)
