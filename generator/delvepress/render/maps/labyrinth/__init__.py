"""Takes a labyrinth and gives its full map, or its player's view and gives the fog map."""

from delvepress.model.grid import COLUMNS, COORDINATES, ROWS
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import PlayerLabyrinth
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.labyrinth.cells import GRID, Grid, cells_of
from delvepress.render.maps.labyrinth.diagram import draw_diagram
from delvepress.render.maps.labyrinth.fog import FOG_GRID, draw_fog
from delvepress.render.maps.labyrinth.ink import draw_ink
from delvepress.render.maps.labyrinth.legend import draw_legend
from delvepress.render.maps.labyrinth.marks import number_font, write_centred
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.sheet import WIDTH, Sheet
from delvepress.render.maps.style import Style
from delvepress.render.origin import seed_command
from delvepress.render.words import Words

_HEIGHT = 642  # 170 mm
_COORDINATE = Font(11, "bold")


def labyrinth_map(
    labyrinth: Labyrinth, words: Words, *, style: Style = "ink", on_page: bool = False
) -> Drawing:
    """Draws the full map. With `on_page`, it has no title and is printed at 120 by 170 mm."""
    title, inked = labyrinth.title, style != "diagram"
    subtitle = words.say("labyrinth_map.subtitle", world=labyrinth.world)
    about = words.say("labyrinth_map.description.gm", title=title, garden=labyrinth.garden.name)
    sheet = _open_sheet(GRID, _HEIGHT, title, about, on_page=on_page)
    cells, number = cells_of(labyrinth), number_font(on_page)
    if inked:
        draw_ink(sheet.group, cells, labyrinth.art_key, labyrinth.art, number)
    else:
        draw_diagram(sheet.group, cells, labyrinth.art, number)
    draw_legend(sheet.group, labyrinth, words, inked=inked, on_page=on_page)
    return sheet.finish(subtitle, seed_command(labyrinth, words))


def fog_map(view: PlayerLabyrinth, words: Words, *, on_page: bool = False) -> Drawing:
    """Draws the fog map. With `on_page`, it has no title and is printed at 120 by 120 mm."""
    subtitle = words.say("labyrinth_map.players", garden=view.garden)
    about = words.say("labyrinth_map.description.player", title=view.title, garden=view.garden)
    sheet = _open_sheet(FOG_GRID, WIDTH, view.title, about, on_page=on_page)
    draw_fog(sheet.group, view)
    return sheet.finish(subtitle)


def _open_sheet(grid: Grid, height: int, title: str, about: str, *, on_page: bool) -> Sheet:
    """Starts a sheet, with its coordinates and a clickable region for each Segment."""
    sheet = Sheet(height, title, about, on_page=on_page, padding=12)
    if not on_page:
        sheet.draw_frame()
    for coordinate in COORDINATES:
        sheet.region(coordinate, *grid.box(coordinate))
    for column, row in zip(COLUMNS, ROWS, strict=True):
        x, y = grid.centre(column + row)
        write_centred(sheet.group, column, (x, 5.6), _COORDINATE, classes="coordinate")
        write_centred(sheet.group, row, (4.4, y), _COORDINATE, classes="coordinate")
    return sheet
