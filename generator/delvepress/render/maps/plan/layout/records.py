"""A floor plan in whole cells: its rooms, and the passages between them."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from delvepress.dice import Dice
from delvepress.model.hexagon import Anchor, point
from delvepress.model.scenery import RoomShape, Setting
from delvepress.model.site import PathType
from delvepress.render.maps.plan.layout.cells import (
    MIDDLE,
    Box,
    Cells,
    cell_at,
    cells_of,
    shifted,
    with_walls,
)
from delvepress.render.maps.plan.layout.shapes import Footprint, Part

Line = tuple[Anchor, Anchor]  # in alphabetical order


def line_between(one: Anchor, other: Anchor) -> Line:
    return min(one, other), max(one, other)


def bearing(start: Anchor, end: Anchor) -> tuple[int, int]:
    """The way from one anchor to another, on a hexagon of radius 8."""
    (x, y), (to_x, to_y) = point(start), point(end)
    return round(8 * to_x) - round(8 * x), round(8 * to_y) - round(8 * y)


@dataclass(frozen=True)
class Known:
    """All that a layout depends on. Every part of it is in the players' view."""

    art_key: str
    setting: Setting
    shapes: tuple[tuple[Anchor, RoomShape | None], ...]
    paths: tuple[tuple[Line, PathType], ...]
    entrance: Anchor

    @property
    def built(self) -> bool:
        """Whether its walls are straight."""
        return self.setting in ("masonry", "timber", "hedge")

    def dice(self, *path: str | int) -> Dice:
        return Dice(self.art_key, "plan", *path)


@dataclass(frozen=True)
class Room:
    anchor: Anchor
    x: int
    y: int
    footprint: Footprint
    bays: tuple[Part, ...] = ()  # niches and side chapels, about the cell 0, 0 as its parts are

    @cached_property
    def cells(self) -> Cells:
        """Without its bays."""
        return shifted(self.footprint.cells, cell_at(self.x - MIDDLE, self.y - MIDDLE))

    @cached_property
    def walled(self) -> Cells:
        return with_walls(self.cells)


class Passage(NamedTuple):
    """A path, or with one end a way in from outside."""

    ends: tuple[Anchor, ...]
    course: tuple[int, ...]  # cells in order, from just inside the first room to the other end
    type: PathType = "normal"
    wide: bool = False  # three cells rather than one
    necks: tuple[int, ...] = ()  # its ends that are in a curved room, and so partly passage

    @property
    def dug(self) -> tuple[int, ...]:
        """The cells of its course that are in no room."""
        return self.course[1:-1]

    @property
    def cells(self) -> Cells:
        cells = cells_of(self.dug)
        if not self.wide:
            return cells
        aside = cell_at(0, 1) if abs(self.course[1] - self.course[0]) == 1 else 1
        return cells | cells << aside | cells >> aside

    @property
    def walled(self) -> Cells:
        """The cells that nothing else may use."""
        return with_walls(self.cells | cells_of(self.necks))


@dataclass(frozen=True)
class Plan:
    known: Known
    rooms: tuple[Room, ...]
    passages: tuple[Passage, ...]
    stairwells: tuple[Anchor, ...]  # entrances that come down into a room, for want of a way out
    frame: Box  # holds every secret that the site could have
    possible_doors: Cells  # the cells of rooms where a secret door could open
