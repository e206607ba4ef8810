"""Sets each location's props in the roomiest parts of its chamber."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import shapely

from delvepress.model.scenery import Prop
from delvepress.render.maps.canvas import Group
from delvepress.render.maps.outlines import nearest, outline_points
from delvepress.render.maps.pen import Point, Points
from delvepress.render.maps.site.chart import Spot
from delvepress.render.maps.site.ground import Ground
from delvepress.render.maps.site.labels import Box, Obstacle, obstacle_distance
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.sketch import Figure, Sketch

_SMALLEST = 4
_CORNERS = 1.16  # a figure reaches a little beyond the circle in its box
# Only what nobody counts gets a second picture: a skull or a tree may be the only one in its text.
_PLURAL = (
    "barrels", "benches", "crates", "flowers", "mushrooms", "reeds", "rubble", "sacks", "shelves",
)  # fmt: skip
_STAIR = Figure("""
    body box -7,-9 14,18
    shade 7,-9 7,4 3,-9 ||; shade -4,-5.4 4,-5.4 5.2,-1.8 -5.2,-1.8
    solid -8.4,9 -8.4,-10 8.4,-10 8.4,9 6.4,9 6.4,-8 3.4,-8 4,-5.4 -4,-5.4 -3.4,-8 -6.4,-8 -6.4,9
    line -4.6,-3.8 4.6,-3.8; line -5.2,-1.8 5.2,-1.8; line -6,.6 6,.6; line -7,3.2 7,3.2
    line -7,6 7,6
""")


@dataclass(frozen=True)
class Piece:
    prop: Prop | None  # None for the stair of an entrance at the centre
    centre: Point
    radius: float


def furnish(
    ground: Ground, spot: Spot, obstacles: Sequence[Obstacle], boxes: Sequence[Box]
) -> list[Piece]:
    wanted: list[Prop | None] = []
    if spot.entrance and spot.anchor == "centre":
        wanted.append(None)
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
    for obstacle in obstacles:
        if _near(obstacle, room.bounds):
            space = np.minimum(space, obstacle_distance(x, y, obstacle) - 1.2)
    for box in boxes:
        across, down = np.clip(x, box[0], box[2]) - x, np.clip(y, box[1], box[3]) - y
        space = np.minimum(space, np.hypot(across, down) - 2.5)

    if not len(grid):
        return []
    full = min(15, ground.radius * 0.1)
    spare = []
    if len(wanted) < 3:
        spare = [prop for prop in wanted if prop in _PLURAL][:1]
    # Rather all of them a little smaller than one of them tiny or missing.
    for largest in (full, full * 0.8, full * 0.6):
        places = list(islice(_places(grid, space, largest), len(wanted) + len(spare)))
        if sum(radius >= largest * 0.75 for _, radius in places) >= len(wanted):
            break
    return [
        Piece(prop, centre, radius)
        for n, (prop, (centre, radius)) in enumerate(zip([*wanted, *spare], places, strict=False))
        if n < len(wanted) or radius > full * 0.85
    ]


def _places(grid: Points, space: Points, largest: float) -> Iterator[tuple[Point, float]]:
    """Yields places with room enough, each near a wall and away from the others."""
    apart = np.full(len(grid), 50.0)
    while True:
        best = int(np.where(space >= largest * _CORNERS, 99 - space + apart * 0.3, space).argmax())
        radius = min(largest, float(space[best]) / _CORNERS)
        if radius < _SMALLEST:
            return
        yield (float(grid[best, 0]), float(grid[best, 1])), radius
        apart = np.minimum(apart, np.hypot(*(grid - grid[best]).T) - radius * _CORNERS - 2)
        space = np.minimum(space, apart)


def _near(obstacle: Obstacle, box: Box) -> bool:
    (x1, y1), (x2, y2), margin = obstacle
    across = min(x1, x2) - margin < box[2] and max(x1, x2) + margin > box[0]
    return across and min(y1, y2) - margin < box[3] and max(y1, y2) + margin > box[1]


def draw_pieces(parent: Group, pieces: Sequence[Piece]) -> None:
    sketch = Sketch()
    for piece in pieces:
        sketch.stamp(PROPS[piece.prop] if piece.prop else _STAIR, piece.centre, piece.radius)
    sketch.paint(parent.group("props"), 0.85)
