"""The plain map: the same facts in a ruled grid."""

from dataclasses import replace

from delvepress.model.rules import Size
from delvepress.model.scenery import Artwork
from delvepress.render.maps.canvas import WASH, Group
from delvepress.render.maps.labyrinth import marks
from delvepress.render.maps.labyrinth.cells import GRID, Cell
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.motifs.centres import CENTRES
from delvepress.render.maps.pen import Pen, Point

SIDES: dict[Size, float] = {"poi": 15.5, "small": 22, "standard": 29}


def draw_diagram(group: Group, cells: tuple[Cell, ...], art: Artwork, number: Font) -> None:
    corners = {cell.coordinate: GRID.box(cell.coordinate)[:2] for cell in cells}
    badges = {coordinate: (x + 9.5, y + 9.5) for coordinate, (x, y) in corners.items()}
    marks.draw_badges(group, list(badges.values()))
    for cell in cells:
        left, top, width, height = GRID.box(cell.coordinate)
        (x, y), segment = (
            GRID.centre(cell.coordinate),
            group.group(cell.classes, label=cell.coordinate),
        )
        segment.path(Pen().box(left, top, width, height), stroke=0.6)
        if cell.size:
            draw_square(segment, (x, y), SIDES[cell.size])
            marks.write_centred(
                segment,
                str(cell.biome_die),
                (x, y),
                replace(number, face="regular"),
                classes="biome",
            )
            marks.draw_events(segment, cell.events, (x, y + 23.5))
        else:
            CENTRES[art].draw_sign(segment, (x, y + 2), 20)
        if cell.relic:
            marks.draw_relic(segment, (left + width - 9.5, top + 9.5), 7.5)
        if cell.site:
            marks.draw_site(segment, (left + width - 8.5, y if cell.relic else top + 9.5), 6.5)
        marks.write_entry(segment, cell.entry, badges[cell.coordinate], number)
    group.path(Pen().box(GRID.left, GRID.top, 7 * GRID.width, 7 * GRID.height), stroke=1.5)


def draw_square(group: Group, at: Point, side: float) -> None:
    square = Pen().box(at[0] - side / 2, at[1] - side / 2, side, side)
    group.path(square, stroke=0.8, fill=WASH, classes="chamber")
