"""Puts a site map together: the scene, its marks and names, the legend, the frame and the title."""

from dataclasses import replace

import shapely

from delvepress.render.maps.canvas import INK, PAPER, Canvas, Drawing, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.site.ground import HEIGHT, SHEET, WIDTH
from delvepress.render.maps.site.labels import NAME, write_name
from delvepress.render.maps.site.legend import TERM, draw_compass, draw_legend
from delvepress.render.maps.site.scene import Scene, arrange
from delvepress.render.maps.site.symbols import draw_line, draw_symbol, number_font, reach
from delvepress.render.words import Words

# The standalone form, in the scene's units.
_SCALE, _BORDER, _HEAD = 2, 16, 48
_FOOT = Font(7, fallback=True)


def draw_sheet(chart: Chart, words: Words, *, inked: bool, on_page: bool) -> Drawing:
    scene = arrange(chart, inked)
    scale, border, head = (1, 0, 0) if on_page else (_SCALE, _BORDER, _HEAD)
    canvas = Canvas(
        (WIDTH + 2 * border) * scale,
        (HEIGHT + head + border) * scale,
        title=TERM.shorten(chart.title, 1000),
        description=_describe(chart, words),
    )
    sheet = canvas.group(shift=(border * scale, head * scale), scale=scale)
    sheet.add(scene.art)
    # Terrain runs past the frame, and a clip would need an id.
    trim = shapely.box(-border - 1, -head - 1, WIDTH + border + 1, HEIGHT + border + 1)
    sheet.path(Pen().shape(trim - SHEET), fill=PAPER)
    if not on_page:
        _write_title(sheet, chart, words)
        command = _FOOT.shorten(chart.rebuild, WIDTH)
        sheet.text(command, WIDTH / 2, HEIGHT + 10.5, _FOOT, colour="#555", classes="rebuild")
    _draw_frame(sheet, chequered=inked and chart.layout.region)
    _draw_marks(sheet, chart, scene, on_page)
    draw_legend(sheet, chart, words, TERM if on_page else _portable(TERM))
    draw_compass(sheet, words)
    for spot in chart.spots:
        (x, y), half = scene.centres[spot.anchor], max(reach(spot, scene.zoom), 30)
        box = (x - half + border, y - half + head, 2 * half, 2 * half)
        canvas.region(spot.label, *(side * scale for side in box))
    return canvas.drawing()


def _portable(font: Font, padding: float = 1.04) -> Font:
    """Small enough that a fallback serif takes no more than the print form's room and padding."""
    wide = replace(font, fallback=True)
    return replace(wide, size=font.size * padding * font.width("n") / wide.width("n"))


def _describe(chart: Chart, words: Words) -> str:
    reader = "player" if chart.for_players else "gm"
    paths = (
        words.say("site_map.description.path", start=k.start.label, end=k.end.label, type=k.type)
        for k in chart.links
    )
    title = TERM.shorten(chart.title, 1000)
    return " ".join([words.say(f"site_map.description.{reader}", title=title), *paths])


def _draw_marks(sheet: Group, chart: Chart, scene: Scene, on_page: bool) -> None:
    for link in chart.links:
        group = sheet.group(f"path {link.type}", label=f"{link.start.label}-{link.end.label}")
        ends = scene.centres[link.start.anchor], scene.centres[link.end.anchor]
        draw_line(group, link.type, *ends, 1.5 * min(scene.zoom, 1.2))
    for spot in chart.spots:
        classes = ("location", spot.type, spot.entrance and "entrance", spot.nested and "nested")
        group = sheet.group(" ".join(name for name in classes if name), label=spot.label)
        x, y = scene.centres[spot.anchor]
        draw_symbol(group, spot, (x, y), scene.zoom)
        font = number_font(spot, scene.zoom)
        if not on_page and len(spot.label) > 1:
            font = _portable(font, 1.12)
        drop = 0.42 if spot.type == "danger" and len(spot.label) > 1 else 0.3
        group.text(spot.label, x, y + font.size * drop, font, classes="number")
        if plaque := scene.plaques.get(spot.label):
            write_name(group, plaque, NAME if on_page else _portable(NAME))


def _draw_frame(sheet: Group, *, chequered: bool) -> None:
    """A region has the chequered border of a survey."""
    inner, outer = (
        Pen().box(3, 3, WIDTH - 6, HEIGHT - 6),
        Pen().box(0.6, 0.6, WIDTH - 1.2, HEIGHT - 1.2),
    )
    middle = Pen().box(1.5, 1.5, WIDTH - 3, HEIGHT - 3)
    sheet.path(middle, stroke=3.2, colour=PAPER, sharp=True)
    if chequered:
        sheet.path(middle, stroke=2.8, dash=(13.9, 13.9), sharp=True)
    sheet.path(outer, stroke=1.2, sharp=True)
    sheet.path(inner, stroke=0.4, sharp=True)


def _write_title(sheet: Group, chart: Chart, words: Words) -> None:
    room, middle = WIDTH - 30, WIDTH / 2
    font = Font(23, "caps", fallback=True)
    title = font.shorten(chart.title, room * 2)
    font = replace(font, size=font.size * min(1, room / max(1, font.width(title))))
    baseline = -21 if chart.for_players else -15
    sheet.text(title, middle, baseline, font, classes="title")
    if chart.for_players:
        note = Font(9, "italic", fallback=True)
        sheet.text(note.shorten(words.say("site_map.players"), room), middle, -6.5, note)
    rules, gems, y = Pen(), Pen(), baseline - font.size * 0.25
    start = font.width(title) / 2 + 6
    if title and start < middle - 20:
        for side in (-1, 1):
            x = middle + side * start
            rules.line([(x, y), (middle + side * middle, y)])
            gems.line([(x - 4, y), (x, y - 2.4), (x + 4, y), (x, y + 2.4)], close=True)
    sheet.path(rules, stroke=0.6)
    sheet.path(gems, fill=INK)
