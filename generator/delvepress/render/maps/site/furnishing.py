"""Sets each location's props in the roomiest parts of its chamber."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from delvepress.model.scenery import Prop
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Point, polar
from delvepress.render.maps.site.chart import Spot
from delvepress.render.maps.site.glyphs import Stamps
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.labels import Box, Rod, rod_distance
from delvepress.render.maps.site.outlines import nearest, outline_points
from delvepress.render.maps.site.props import PROPS

_SMALLEST = 5
_CORNERS = 1.16  # a glyph reaches a little beyond the circle in its box
# One of these looks lonely, so a chamber with space gets a second.
_PLURAL = (
    "barrels", "benches", "bones", "columns", "crates", "crystals", "flowers", "graves", "hay",
    "hives", "mushrooms", "pots", "reeds", "rocks", "rubble", "sacks", "shelves", "spikes",
    "stalls", "tree",
)  # fmt: skip


@dataclass(frozen=True)
class Piece:
    prop: Prop | None  # None for the stair of an entrance at the centre
    centre: Point
    radius: float


def furnish(ground: Ground, spot: Spot, rods: Sequence[Rod], boxes: Sequence[Box]) -> list[Piece]:
    wanted: list[Prop | None] = [None] if spot.entrance and spot.anchor == "centre" else []
    wanted += dict.fromkeys(spot.props)
    if not wanted:
        return []
    room = ground.rooms[spot.anchor]
    left, top, right, bottom = room.bounds
    step = ground.radius / 42
    grid = np.mgrid[left + 6 : right - 5 : step, top + 6 : bottom - 5 : step].reshape(2, -1).T
    grid = grid[shapely.contains_xy(room, grid)]
    x, y = grid.T
    space = nearest(grid, outline_points(room, 5)) - 1.6
    for rod in rods:
        if _near(rod, room.bounds):
            space = np.minimum(space, rod_distance(x, y, rod))
    for box in boxes:
        across, down = np.clip(x, box[0], box[2]) - x, np.clip(y, box[1], box[3]) - y
        space = np.minimum(space, np.hypot(across, down) - 2.5)

    largest = min(15, ground.radius * 0.1)
    spare = [prop for prop in spot.props if prop in _PLURAL][: max(0, 4 - len(wanted))]
    pieces, apart = [], np.full(len(grid), 50.0)
    for count, prop in enumerate([*wanted, *spare]):
        # Of the places with room enough, one against a wall and away from the other props.
        enough = largest * _CORNERS
        best = int(np.where(space >= enough, 99 - space + apart * 0.3, space).argmax())
        radius = min(largest, float(space[best]) / _CORNERS)
        if radius < (_SMALLEST if count < len(wanted) else largest * 0.8):
            break
        pieces.append(Piece(prop, (float(x[best]), float(y[best])), radius))
        apart = np.minimum(apart, np.hypot(x - x[best], y - y[best]) - radius * _CORNERS - 2)
        space = np.minimum(space, apart)
    return pieces


def _near(rod: Rod, box: Box) -> bool:
    (x1, y1), (x2, y2), berth = rod
    across = min(x1, x2) - berth < box[2] and max(x1, x2) + berth > box[0]
    return across and min(y1, y2) - berth < box[3] and max(y1, y2) + berth > box[1]


def draw_pieces(parent: Group, pieces: Sequence[Piece]) -> None:
    group, stamps = parent.group("props"), Stamps()
    for piece in pieces:
        if piece.prop:
            stamps.stamp(PROPS[piece.prop], piece.centre, piece.radius)
        else:
            _draw_spiral_stair(group.group("stair"), piece.centre, piece.radius * 1.1)
    stamps.paint(group, 0.85)


def _draw_spiral_stair(group: Group, centre: Point, radius: float) -> None:
    group.path(Pen().circle(*centre, radius), stroke=1.3, fill=PAPER)
    turns = [n * math.tau / 12 for n in range(12)]
    rim = [polar(centre, turn, radius) for turn in turns]
    group.path(Pen().line([centre, *rim[5:10]], close=True), fill="#aaa")
    group.path(Pen().strokes([(*centre, *end) for end in rim]), stroke=0.6)
    group.path(Pen().circle(*centre, radius * 0.2).line([centre, *rim[7:10]], close=True), fill=INK)
