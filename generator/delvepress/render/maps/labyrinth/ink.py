"""The illustrated map: furnished chambers and their passages, in hatched rock."""

import math
from functools import lru_cache

import numpy as np
import shapely

from delvepress.dice import Dice, Stream
from delvepress.model.scenery import Artwork
from delvepress.render.maps.canvas import PAPER, SHADE, Group
from delvepress.render.maps.labyrinth import marks
from delvepress.render.maps.labyrinth.cells import Cell
from delvepress.render.maps.labyrinth.chambers import (
    PASSAGE,
    REACH,
    Chamber,
    Passage,
    join,
    make_chamber,
)
from delvepress.render.maps.labyrinth.rock import draw_rock
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.motifs.centres import CENTRES
from delvepress.render.maps.motifs.furnish import furnish
from delvepress.render.maps.motifs.plans import PLANS
from delvepress.render.maps.motifs.room import Room
from delvepress.render.maps.pen import Pen, Point, Shape, polar
from delvepress.render.maps.sketch import Sketch

_WALL = 2


def draw_ink(
    sheet: Group, cells: tuple[Cell, ...], art_key: str, art: Artwork, number: Font
) -> None:
    scenery, walls = _draw_scenery(cells, art_key, art)
    sheet.add(scenery)
    for chamber, wall in walls:
        segment = sheet.group(chamber.cell.classes, label=chamber.cell.coordinate)
        segment.path(wall, stroke=_WALL, classes="chamber")
        _draw_marks(segment, chamber.cell, chamber.places, number)


@lru_cache(maxsize=2)
def _draw_scenery(
    cells: tuple[Cell, ...], art_key: str, art: Artwork
) -> tuple[Group, list[tuple[Chamber, Pen]]]:
    """Draws what the standalone and the on-page form share: scenery, and each chamber's wall."""
    dice, group = Dice(art_key, "labyrinth"), Group()
    chambers = {cell.coordinate: make_chamber(cell, dice) for cell in cells}
    passages = join(chambers, dice)
    courses = [shapely.linestrings(passage.course) for passage in passages]
    halls = shapely.buffer(courses, (PASSAGE + _WALL) / 2, cap_style="flat", join_style="mitre")
    floors = np.array([chamber.floor for chamber in chambers.values()])
    draw_rock(group, floors, halls, art, dice.at("rock").stream())
    _draw_passages(group, passages, dice.at("passages").stream())
    _furnish_all(chambers, dice, art).paint(group)
    trays = {
        coordinate: marks.tray(len(chamber.cell.events), chamber.places["events"])
        for coordinate, chamber in chambers.items()
        if "events" in chamber.places
    }
    pen = Pen()
    for outline in trays.values():
        pen.line(outline, close=True)
    group.path(pen, stroke=0.7, fill=PAPER)
    marks.draw_badges(group, [chamber.places["entry"] for chamber in chambers.values()])
    doorways, walls = shapely.STRtree(halls), []
    for coordinate, chamber in chambers.items():
        wall = chamber.floor.exterior - shapely.union_all(halls[doorways.query(chamber.floor)])
        if coordinate in trays and wall.intersects(tray := shapely.polygons(trays[coordinate])):
            wall -= tray.buffer(0.7, join_style="mitre")
        walls.append((chamber, Pen().shape(shapely.line_merge(wall))))
    return group, walls


def _furnish_all(chambers: dict[str, Chamber], dice: Dice, art: Artwork) -> Sketch:
    sketch = Sketch()
    turns = {motif: dice.at("turn", motif).roll(12) for motif in PLANS}
    for coordinate, chamber in chambers.items():
        stream, motif = dice.at("furniture", coordinate).stream(), chamber.cell.motif
        if motif is None:
            CENTRES[art].sketch(sketch, chamber.centre, chamber.radius, stream)
            continue
        turns[motif] += 1
        where = chamber.floor, chamber.centre, chamber.radius
        furnish(motif, Room(sketch, stream, *where, turns[motif], _covered(chamber)))
    return sketch


def _covered(chamber: Chamber) -> list[Shape]:
    """The floor that marks hide."""
    shapes = []
    for name, (x, y) in chamber.places.items():
        if name == "events":
            corners = marks.tray(len(chamber.cell.events), (x, y + 0.6))
        else:
            corners = [polar((x, y), n * math.tau / 8, REACH[name] - 0.8) for n in range(8)]
        shapes.append(shapely.polygons(corners))
    return shapes


def _draw_marks(group: Group, cell: Cell, at: dict[str, Point], number: Font) -> None:
    if cell.events:
        marks.draw_events(group, cell.events, at["events"])
    if cell.relic:
        marks.draw_relic(group, at["relic"])
    if cell.site:
        marks.draw_site(group, at["site"])
    if cell.shares_motif:
        marks.draw_die(group, cell.biome_die, at["die"], 12.5, number)
    marks.write_entry(group, cell.entry, at["entry"], number)


def _draw_passages(group: Group, passages: list[Passage], stream: Stream) -> None:
    course, lit, treads, doors = Pen(), Pen(), Pen(), Pen()
    for passage in passages:
        course.line(passage.course)
        lit.line([(x + 0.7, y + 0.7) for x, y in passage.course])
        if not passage.ruled:
            continue
        (x, y), (to_x, to_y) = passage.ruled
        if stream.chance(0.4):
            treads.line(passage.ruled)
        elif stream.chance(0.6):
            across, down = PASSAGE / 2, 1.3
            if y == to_y:
                across, down = down, across
            doors.box((x + to_x) / 2 - across, (y + to_y) / 2 - down, 2 * across, 2 * down)
    group.path(course, stroke=PASSAGE + 2 * _WALL - 0.6, sharp=True, classes="passages")
    group.path(course, stroke=PASSAGE, colour=SHADE, sharp=True)
    group.path(lit, stroke=PASSAGE - 1.4, colour=PAPER, sharp=True)
    group.path(treads, stroke=PASSAGE, dash=(0.5, 1.5), sharp=True)
    group.path(doors, stroke=0.7, fill=PAPER)
