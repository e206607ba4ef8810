"""One piece of furniture in its place, and which figure stands for a prop in a room."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from delvepress.model.scenery import Prop
from delvepress.render.maps.pen import Points, Shape
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.furniture.figures import FURNITURE
from delvepress.render.maps.plan.draw.furniture.kinds import Furniture
from delvepress.render.maps.plan.draw.furniture.variants import (
    BURIAL_SHELF,
    COLUMN,
    FLOWER_BED,
    HEARTH,
    PILLAR,
    POST,
    RIBS,
    SKELETON,
    SKULLS,
    STACKS,
    WORKTABLE,
)
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.space import corners_of


class Piece(NamedTuple):
    prop: Prop | None  # None for what belongs to the room itself
    furniture: Furniture
    x: float
    y: float
    angle: float
    scale: float = 1

    @property
    def footprint(self) -> Shape:
        size = self.furniture.width * self.scale, self.furniture.depth * self.scale
        return shapely.polygons(corners_of(np.array([self.x, self.y, self.angle]), *size))

    def covers(self, points: Points, margin: float) -> NDArray[np.bool_]:
        """Whether each point is on it, or within a margin of its sides."""
        local = (points - (self.x, self.y)) @ np.array([1, 1j]) * np.exp(-1j * self.angle)
        across, down = (
            n * self.scale / 2 + margin for n in (self.furniture.width, self.furniture.depth)
        )
        return np.asarray((abs(local.real) < across) & (abs(local.imag) < down))


# These come in any size, so the chief one in a room is as large as the room deserves.
_GROWING = (
    "bell", "boat", "cauldron", "circle", "fountain", "furnace", "gears", "machine", "nest",
    "rocks", "rug", "scales", "statue", "stones", "table", "telescope", "tower", "tree", "tub",
    "web", "wheel",
)  # fmt: skip
_LARGEST = {"table": 1.4, "furnace": 1.4, "wheel": 1.4}  # the rest may double
_WATCHED = {"altar", "instrument", "throne"}  # benches face these in rows
_DINING = {"benches", "bottles", "banner", "rug", "throne", "fire"}  # a table with these has chairs
_REMAINS = {"bones", "coffin", "tomb"}  # shelves with these hold the dead
_LONG = ("hall", "nave", "gallery")
_SHRUNK = (1, 0.8, 0.62)  # a prop is drawn smaller rather than left out


def column_for(chamber: Chamber) -> Furniture:
    if chamber.natural:
        return PILLAR
    return POST if chamber.known.setting == "timber" else COLUMN


def furniture_for(prop: Prop, chamber: Chamber, props: tuple[Prop, ...]) -> Furniture:
    """The figure and place that suit the room, and the rest of its `props`."""
    shape, usual = chamber.room.footprint.shape, FURNITURE[prop]
    outdoors = chamber.known.setting == "hedge" or shape == "yard"
    if prop == "columns":
        return column_for(chamber)
    if prop == "fire" and not (outdoors or chamber.natural):
        return HEARTH
    if prop == "flowers" and outdoors:
        return FLOWER_BED
    if prop == "benches" and not (shape in ("nave", "stair") or set(props) & _WATCHED):
        return replace(usual, spot="wall", most=3)
    if prop in ("coffin", "tomb") and shape not in _LONG:
        return replace(usual, spot="head" if shape == "apse" else "middle", most=1)
    if prop == "table" and not set(props) & _DINING:
        return WORKTABLE
    if prop == "shelves" and set(props) & _REMAINS:
        return BURIAL_SHELF
    if prop == props[0] == "shelves" and shape in ("hall", "nave"):
        return STACKS
    if prop == "sign" and not outdoors:
        return replace(usual, spot="wall")
    if props == ("statue",) and shape in (*_LONG, "yard"):
        return replace(usual, spot="wall", most=6)
    if prop == props[0] and prop in ("tree", "rocks", "nest"):
        return replace(usual, spot="middle")
    return usual


def varied(furniture: Furniture, index: int) -> Furniture:
    """The figure for a further piece of one kind, so that scattered bones are not all alike."""
    if furniture is FURNITURE["bones"]:
        return (SKELETON, RIBS, SKULLS, furniture)[index % 4]
    return furniture


def scales_for(prop: Prop | None, furniture: Furniture, span: float) -> tuple[float, ...]:
    """The sizes to try, largest first. `span` is how wide the piece may grow."""
    most = min(span / max(furniture.width, furniture.depth), _LARGEST.get(prop or "", 2))
    if prop not in _GROWING or most < 1.15 or furniture.most > 5:
        return _SHRUNK
    return (round(most, 1), round((most + 1) / 2, 1), *_SHRUNK)


def roominess(chamber: Chamber) -> float:
    """1 for a large room."""
    return float(np.clip(chamber.floor.area / (64 * CELL**2), 0.5, 1.25))


def how_many(first: Piece, chamber: Chamber, *, chief: bool) -> int:
    """More in a large room, and more of its `chief` prop. Only a dormitory has many beds."""
    dormitory = chief and chamber.room.footprint.shape in _LONG
    if first.furniture.most == 1 or (first.prop in ("bed", "desk", "chest") and not dormitory):
        return 1
    return round(first.furniture.most * roominess(chamber) * (1.6 if chief else 1))
