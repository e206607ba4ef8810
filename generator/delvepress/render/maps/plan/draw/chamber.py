"""A room as it is drawn, with the measures that its terrain and furniture are placed by."""

import cmath
import math
from dataclasses import dataclass, replace

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.pen import Point, Shape
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.rooms import room_floor
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.layout.records import Known, Room


@dataclass(frozen=True)
class Chamber:
    """A room as it is drawn."""

    known: Known
    room: Room
    floor: Shape
    doors: tuple[Point, ...]  # just inside each
    possible_doors: tuple[Point, ...]  # where a secret one could be, whether or not it is

    @property
    def natural(self) -> bool:
        return not self.known.built or self.room.footprint.parts[0].kind == "lobe"

    @property
    def body(self) -> Shape:
        """Its floor without its bays."""
        return room_floor(self.known, replace(self.room, bays=()))

    @property
    def dais(self) -> Shape:
        """The rounded end of an apse or nave, with the steps up to it."""
        footprint, (across, along) = self.room.footprint, self.reach
        if footprint.shape not in ("apse", "nave") or len(footprint.parts) < 2:
            return shapely.Polygon()
        foot = footprint.parts[1].box.width // 2 * CELL - along
        corners = (-across, -along), (across, -along), (across, foot), (-across, foot)
        return shapely.Polygon([self.at(*corner) for corner in corners])

    @property
    def angle(self) -> float:
        """How far its head is turned from the north."""
        return self.room.footprint.facing * math.pi / 2

    @property
    def reach(self) -> tuple[float, float]:
        """From its middle to a side, and to an end."""
        across, along = self.room.footprint.size
        return across * CELL / 2, along * CELL / 2

    def at(self, across: float, along: float) -> Point:
        """A point given as if its head were to the north, and its middle at 0, 0."""
        turned = complex(across, along) * cmath.rect(1, self.angle)
        point = (self.room.x + 0.5) * CELL + turned.real, (self.room.y + 0.5) * CELL + turned.imag
        return round(point[0], 3), round(point[1], 3)

    @property
    def heart(self) -> Point:
        """The middle of its open floor."""
        if self.room.footprint.shape == "ell":
            return self.at(-self.reach[0] / 2 + 2.5, self.reach[1] / 2 - 2.5)
        if self.room.footprint.shape == "tee":
            return self.at(0, 20 - self.reach[1])
        if self.room.footprint.shape == "cross":
            return self.at(0, -CELL * (self.reach[1] > self.reach[0]))
        x, y = warp(self.known, np.array([self.at(0, 0)]))[0]
        return x, y

    def thresholds(self, radius: float, *, possible: bool = False) -> Shape:
        doors = self.doors + self.possible_doors * possible
        return shapely.multipoints(doors or np.empty((0, 2))).buffer(radius, quad_segs=2)

    def stream(self, name: str) -> Stream:
        return self.known.dice("terrain", self.room.anchor, name).stream()
