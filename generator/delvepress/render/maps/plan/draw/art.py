"""Puts a plan's picture together, with no lettering. Every form of the map shares it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from delvepress.model.hexagon import Anchor
from delvepress.model.scenery import Prop
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Point, Shape
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.doors import arrow_corners, draw_doors, draw_steps
from delvepress.render.maps.plan.draw.floors import draw_grid, draw_ground
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished, furnish
from delvepress.render.maps.plan.draw.geometry import WALL, middle
from delvepress.render.maps.plan.draw.outline import Outline, trace
from delvepress.render.maps.plan.draw.relief import draw_relief
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.draw.space import corners_of
from delvepress.render.maps.plan.draw.surround import draw_surround, draw_walls
from delvepress.render.maps.plan.draw.surround.bands import Surround
from delvepress.render.maps.plan.layout.cells import STEPS, members
from delvepress.render.maps.plan.layout.records import Plan, Room
from delvepress.render.maps.site.chart import Chart
from delvepress.render.maps.sketch import Sketch


class Contents(NamedTuple):
    anchor: Anchor
    props: tuple[Prop, ...]
    number_radius: float  # of the floor to keep clear for its number


@dataclass(frozen=True)
class Art:
    outline: Outline
    rooms: Mapping[Anchor, Furnished]
    mass: Shape  # every floor
    picture: Group  # all but the doors, which belong to their paths


@lru_cache(maxsize=8)
def paint(plan: Plan, contents: tuple[Contents, ...]) -> Art:
    outline = trace(plan)
    held = {entry.anchor: entry for entry in contents}
    rooms = {
        room.anchor: furnish(
            _chamber(outline, room),
            held[room.anchor].props,
            held[room.anchor].number_radius,
            stairwell=room.anchor in plan.stairwells,
        )
        for room in plan.rooms
    }
    picture, around = Group(), Surround(outline)
    draw_surround(picture, around)
    draw_ground(picture, outline, list(rooms.values()))
    draw_grid(picture, around.mass, firm=plan.known.setting == "timber")
    draw_steps(picture, outline.ways)
    sketch = Sketch()
    for room in rooms.values():
        draw_relief(picture, room)
        for piece in room.pieces:
            sketch.stamp(piece.furniture.figure, (piece.x, piece.y), 10 * piece.scale, piece.angle)
    sketch.paint(picture, outline=0.62)
    draw_walls(picture, around)
    _draw_windows(picture, rooms)
    return Art(outline, rooms, around.mass, picture)


def _chamber(outline: Outline, room: Room) -> Chamber:
    plan, doors = outline.plan, []
    for passage in plan.passages:
        # A room's furniture must not show where its secret doors are.
        if passage.type == "hidden":
            continue
        ends = passage.course[:2], passage.course[:-3:-1]
        for anchor, (inside, door) in zip(passage.ends, ends, strict=False):
            aside = STEPS[2] if abs(inside - door) == 1 else 1
            if anchor == room.anchor:
                doors += [inside + n * aside for n in ((0, -1, 1) if passage.wide else (0,))]

    def placed(cells: list[int]) -> tuple[Point, ...]:
        points = np.array([middle(cell) for cell in cells]).reshape(-1, 2)
        return tuple((x, y) for x, y in warp(plan.known, points).tolist())

    possible = list(members(plan.possible_doors & room.cells))
    return Chamber(plan.known, room, outline.rooms[room.anchor], placed(doors), placed(possible))


def _draw_windows(group: Group, rooms: Mapping[Anchor, Furnished]) -> None:
    frames, panes = Pen(), Pen()
    for room in rooms.values():
        for window in room.windows:
            back = corners_of(np.array(window[2:5]), 9, window.furniture.depth + WALL + 1.2)[:2]
            sill = shapely.linestrings(back)
            frames.shape(sill.buffer(1.7, cap_style="flat"))
            panes.shape(sill)
    group.path(frames, stroke=0.6, fill=PAPER, sharp=True)
    group.path(panes, stroke=0.45)


def art_of(plan: Plan, chart: Chart) -> Art:
    contents = (Contents(s.anchor, s.props, number_radius(s.label)) for s in chart.spots)
    return paint(plan, tuple(contents))


def number_radius(label: str) -> float:
    """The same for every type of location, so that the furniture gives nothing away."""
    return 9.5 + 1.8 * len(label)


def draw_picture(group: Group, art: Art) -> None:
    group.add(art.picture)
    arrows = Pen()
    for way in art.outline.ways:
        if len(way.passage.ends) == 1:
            draw_doors(group, way.doors)
            mouth = next(door for door in way.doors if door.kind == "mouth")
            arrows.line(arrow_corners(mouth), close=True)
    group.path(arrows, fill=INK)
