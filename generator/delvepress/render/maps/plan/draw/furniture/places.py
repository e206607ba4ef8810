"""The places in a room where each kind of furniture might stand, and how poor each place is."""

import math
from functools import cached_property

import numpy as np
import shapely

from delvepress.render.maps.outlines import nearest, outline_points
from delvepress.render.maps.pen import Points, noise
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.furniture.figures import FURNITURE
from delvepress.render.maps.plan.draw.furniture.kinds import Furniture
from delvepress.render.maps.plan.draw.furniture.variants import PILLAR, WINDOW
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.space import Poses
from delvepress.render.maps.plan.layout.cells import MIDDLE

_STEP = 2.5  # between the places tried along a wall


class Places:
    def __init__(self, chamber: Chamber) -> None:
        self._chamber, self._stream = chamber, chamber.stream("furniture")
        self._by_walls: dict[tuple[float, float], Poses] = {}
        self.squared = not chamber.natural and chamber.room.footprint.parts[0].kind == "box"

    def choices(self, furniture: Furniture, width: float, depth: float) -> tuple[Poses, Points]:
        chamber, spot = self._chamber, furniture.spot
        heart = np.array([chamber.heart])
        if spot in ("wall", "corner"):
            if (width, depth) not in self._by_walls:
                self._by_walls[width, depth] = self._along_walls(width, depth)
            poses = self._by_walls[width, depth]
            if furniture is WINDOW:  # on an outer wall
                return poses, -nearest(poses[:, :2], np.array([[MIDDLE * CELL] * 2]))
            costs = nearest(poses[:, :2], heart) * (-1 if spot == "corner" else 0.25)
            if spot == "wall" and self.squared:  # the long walls are best
                costs += 14 * (abs(np.cos(poses[:, 2] - chamber.angle)) > 0.01)
                costs += 40 * (abs(np.sin(2 * poses[:, 2])) > 0.01)
            return poses, costs + noise(self._stream, len(poses)) * (3 if spot == "wall" else 8)
        if spot == "rows":
            poses = self._rows(width, depth)
            return poses, nearest(poses[:, :2], heart)
        poses = self.anywhere.copy()
        if spot == "head":
            poses[:, 2] = chamber.angle
            head = chamber.at(0, depth / 2 + 6 - chamber.reach[1])
            aside = np.hypot(*(poses[:, :2] - self.mirrored(poses[:, :2])).T)
            return poses, nearest(poses[:, :2], np.array([head])) + aside
        if spot == "middle":
            crosswise = np.arange(len(poses)) % 2 == 0
            off_axis = abs(poses[:, :2] - heart).min(axis=1)
            return poses, nearest(poses[:, :2], heart) + off_axis + (
                4 + 20 * (width > chamber.reach[0])
            ) * crosswise
        poses = poses[::3]
        upright = furniture in (FURNITURE["reeds"], FURNITURE["sign"], PILLAR)
        poses[:, 2] = noise(self._stream, len(poses)) * (0.1 if upright else math.pi)
        return poses, noise(self._stream, len(poses)) * 10 - nearest(poses[:, :2], heart) * 0.25

    @cached_property
    def anywhere(self) -> Poses:
        """Every half cell of the floor, first across the room and then along it."""
        left, top, right, bottom = self._chamber.floor.bounds
        x, y = np.meshgrid(np.arange(left // 5 * 5, right, 5), np.arange(top // 5 * 5, bottom, 5))
        inside = shapely.contains_xy(self._chamber.floor, x, y)
        points = np.column_stack([x[inside], y[inside]]).repeat(2, axis=0)
        angles = self._chamber.angle + np.arange(len(points)) % 2 * math.pi / 2
        return np.column_stack([points, angles])

    @cached_property
    def _edge(self) -> Points:
        return outline_points(shapely.Polygon(self._chamber.floor.exterior), _STEP)

    def _along_walls(self, width: float, depth: float) -> Poses:
        natural, span = self._chamber.natural, max(round(width / 2 / _STEP), 1)
        behind, ahead = np.roll(self._edge, span, axis=0), np.roll(self._edge, -span, axis=0)
        chords = (ahead - behind) @ np.array([1, 1j])
        straight = abs(chords) > 2 * span * _STEP * (0.85 if natural else 0.962)
        angles = np.angle(chords)
        square = (angles / (math.pi / 4)).round() * math.pi / 4
        angles = np.where((abs(angles - square) < 0.09) & (not natural), square, angles)
        inward = np.column_stack([-np.sin(angles), np.cos(angles)])
        centres = (behind + ahead) / 2 + inward * (depth / 2 + (1.3 if natural else 0.3))
        return np.column_stack([centres[straight], angles[straight]])

    def _rows(self, width: float, depth: float) -> Poses:
        """In pairs, on either side of an aisle, facing the head."""
        chamber, pitch = self._chamber, max(depth + 2, 10) * (1 + (width == depth))
        first = 15 if width == depth and chamber.reach[0] > 20 else width / 2 + 4
        across = [
            side * (first + n * (width + 3)) for n in range(1 + (width < depth)) for side in (-1, 1)
        ]
        points = [chamber.at(x, n * pitch) for n in range(-4, 5) for x in across]
        return np.array([(x, y, chamber.angle) for x, y in points])

    def mirrored(self, points: Points) -> Points:
        axis = self._chamber.room.footprint.facing % 2
        mirrored = points.copy()
        mirrored[:, axis] = 2 * self._chamber.at(0, 0)[axis] - points[:, axis]
        return mirrored
