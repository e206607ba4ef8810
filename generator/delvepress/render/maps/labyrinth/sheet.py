"""The paper that both labyrinth maps share: title, border, coordinates and clickable regions."""

from dataclasses import replace

from delvepress.model.grid import COLUMNS, COORDINATES, ROWS
from delvepress.render.maps.canvas import INK, Canvas, Group
from delvepress.render.maps.labyrinth.cells import Grid
from delvepress.render.maps.labyrinth.marks import fitted, write_centred
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen

WIDTH = 453  # 120 mm
# The standalone form, in the page form's units.
_SCALE, _BORDER, _HEAD = 2, 22, 72
_COORDINATE = Font(11, "bold")


def portable(font: Font, on_page: bool) -> Font:
    """Off the page a viewer may lack Alegreya, so text is smaller and measured for a stand-in."""
    return font if on_page else replace(font, size=font.size * 0.8, fallback=True)


def open_sheet(
    grid: Grid, height: int, title: str, subtitle: str, description: str, *, on_page: bool
) -> tuple[Canvas, Group]:
    """The canvas, and the group to draw the map in."""
    scale, border, head = (1, 0, 0) if on_page else (_SCALE, _BORDER, _HEAD)
    size = (WIDTH + 2 * border) * scale, (height + head + border) * scale
    canvas = Canvas(*size, title=title, description=description)
    sheet = canvas.group(shift=(border * scale, head * scale), scale=scale)
    for coordinate in COORDINATES:
        x, y, *sides = grid.box(coordinate)
        canvas.region(coordinate, *(n * scale for n in (x + border, y + head, *sides)))
    for column, row in zip(COLUMNS, ROWS, strict=True):
        x, y = grid.centre(column + row)
        write_centred(sheet, column, (x, 5.6), _COORDINATE, classes="coordinate")
        write_centred(sheet, row, (4.4, y), _COORDINATE, classes="coordinate")
    if not on_page:
        _draw_border(sheet, height)
        _write_title(sheet, title, subtitle)
    return canvas, sheet


def _draw_border(sheet: Group, height: int) -> None:
    for inset, weight in ((7, 1.5), (10, 0.4)):
        left, top = inset - _BORDER, inset - _HEAD
        box = Pen().box(left, top, WIDTH - 2 * left, height - top - left)
        sheet.path(box, stroke=weight, sharp=True)


def _write_title(sheet: Group, title: str, subtitle: str) -> None:
    middle, font, note = WIDTH / 2, Font(27, "caps", True), Font(10.5, "italic", True)
    title = font.shorten(title, WIDTH * 2)
    sheet.text(title, middle, -29, fitted(font, title, WIDTH), classes="title")
    subtitle = note.shorten(subtitle, WIDTH - 80)
    sheet.text(subtitle, middle, -12, note)
    rules, gems, y = Pen(), Pen(), -15
    for side in (-1, 1):
        x = middle + side * (note.width(subtitle) / 2 + 6)
        rules.line([(x, y), (middle + side * middle, y)])
        gems.line([(x - 4, y), (x, y - 2.2), (x + 4, y), (x, y + 2.2)])
    sheet.path(rules, stroke=0.5)
    sheet.path(gems, fill=INK)
