"""Puts a site map together: the scene, its marks and names, the legend, the frame and the title."""

from delvepress.render.maps.canvas import Drawing, Group
from delvepress.render.maps.pen import Point
from delvepress.render.maps.sheet import Sheet
from delvepress.render.maps.site.chart import Chart, Spot
from delvepress.render.maps.site.ground import HEIGHT
from delvepress.render.maps.site.labels import NAME, write_name
from delvepress.render.maps.site.legend import TERM, draw_compass, draw_legend
from delvepress.render.maps.site.scene import Scene, arrange
from delvepress.render.maps.site.symbols import draw_line, draw_symbol, number_font, reach
from delvepress.render.words import Words


def draw_sheet(
    chart: Chart, words: Words, *, inked: bool, on_page: bool, rebuild: str = ""
) -> Drawing:
    scene = arrange(chart, inked)
    sheet = Sheet(HEIGHT, TERM.shorten(chart.title, 1000), describe(chart, words), on_page=on_page)
    sheet.group.add(scene.art)
    sheet.draw_frame(chequered=inked and chart.layout.region)  # as a survey's is
    _draw_marks(sheet.group, chart, scene, on_page)
    draw_legend(sheet.group, chart, words, TERM if on_page else TERM.portable())
    draw_compass(sheet.group, words)
    for spot in chart.spots:
        (x, y), half = scene.centres[spot.anchor], max(reach(spot, scene.zoom), 30)
        sheet.region(spot.label, x - half, y - half, 2 * half, 2 * half)
    return sheet.finish(words.say("site_map.players") if chart.for_players else "", rebuild)


def describe(chart: Chart, words: Words, phrases: str = "site_map") -> str:
    reader = "player" if chart.for_players else "gm"
    paths = (
        words.say("site_map.description.path", start=k.start.label, end=k.end.label, type=k.type)
        for k in chart.links
    )
    title = TERM.shorten(chart.title, 1000)
    return " ".join([words.say(f"{phrases}.description.{reader}", title=title), *paths])


def _draw_marks(sheet: Group, chart: Chart, scene: Scene, on_page: bool) -> None:
    for link in chart.links:
        group = sheet.group(f"path {link.type}", label=f"{link.start.label}-{link.end.label}")
        ends = scene.centres[link.start.anchor], scene.centres[link.end.anchor]
        draw_line(group, link.type, *ends, 1.5 * min(scene.zoom, 1.2))
    for spot in chart.spots:
        group = draw_location(sheet, spot, scene.centres[spot.anchor], scene.zoom, on_page)
        if card := scene.cards.get(spot.label):
            write_name(group, card, NAME if on_page else NAME.portable())


def draw_location(sheet: Group, spot: Spot, centre: Point, zoom: float, on_page: bool) -> Group:
    """Draws a location's symbol and number, in a group of its own."""
    classes = ("location", spot.type, spot.entrance and "entrance", spot.nested and "nested")
    group = sheet.group(" ".join(name for name in classes if name), label=spot.label)
    x, y = centre
    draw_symbol(group, spot, (x, y), zoom)
    font = number_font(spot, zoom)
    if not on_page and len(spot.label) > 1:
        font = font.portable(1.12)
    drop = 0.3
    if spot.type == "danger" and len(spot.label) > 1:  # a triangle is wider lower down
        drop = 0.42
    group.text(spot.label, x, y + font.size * drop, font, classes="number")
    return group
