"""Stands columns and furniture in a room, clear of its doors, and finds a spot for its number."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from delvepress.model.scenery import Prop
from delvepress.render.maps.outlines import nearest, outline_points
from delvepress.render.maps.pen import Point, Points, Shape, noise
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.furniture.columns import colonnade
from delvepress.render.maps.plan.draw.furniture.figures import (
    COLUMN,
    FISH,
    FURNITURE,
    STAIRWELL,
    Furniture,
)
from delvepress.render.maps.plan.draw.geometry import CELL
from delvepress.render.maps.plan.draw.space import Poses, Raster, Space, corners_of
from delvepress.render.maps.plan.draw.terrain import Terrain, terrain_of
from delvepress.render.maps.plan.layout.cells import MIDDLE

_STEP = 2.5  # between the places tried along a wall
_SCALES = (1, 0.8, 0.62)  # a prop is drawn smaller rather than left out
_GRAND = 1.22  # and larger in a large room
_FIRST = ("head", "middle", "rows", "wall", "corner", "loose")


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


@dataclass(frozen=True)
class Furnished:
    chamber: Chamber
    terrain: Terrain
    pieces: tuple[Piece, ...]
    windows: tuple[Piece, ...]
    railed: bool  # round its water or drop
    number_at: Point


_WINDOW = Furniture("wall", 12, 3, 3, COLUMN.figure)


@lru_cache(maxsize=48)
def furnish(
    chamber: Chamber, props: tuple[Prop, ...], number_radius: float, *, stairwell: bool
) -> Furnished:
    terrain = terrain_of(chamber, props)
    has_edge = not (terrain.water.is_empty and terrain.drop.is_empty)
    # Furniture has the first choice of floor, unless it leaves none for the number.
    for before in (2, 0):
        room = _Furnisher(chamber, terrain)
        done = {"columns": room.stand_columns("columns" in props), "railing": has_edge}
        wanted = [prop for prop in dict.fromkeys(props) if prop in FURNITURE and not done.get(prop)]
        wanted.sort(key=lambda prop: _FIRST.index(FURNITURE[prop].spot))
        if stairwell:
            room.place(None, STAIRWELL)
        for prop in wanted[:before]:
            room.place(prop, FURNITURE[prop])
        number_at = room.place_number(number_radius, aside=not before)
        if not room.hides_furniture(number_at, number_radius - 1.5):
            break
    for prop in wanted[before:]:
        room.place(prop, FURNITURE[prop])
    if "window" in props:
        room.place("window", _WINDOW)
    room.multiply()
    pieces = tuple(piece for piece in room.pieces if piece.prop != "window")
    windows = tuple(piece for piece in room.pieces if piece.prop == "window")
    return Furnished(chamber, terrain, pieces, windows, has_edge and "railing" in props, number_at)


class _Furnisher:
    def __init__(self, chamber: Chamber, terrain: Terrain) -> None:
        self._chamber, self._terrain = chamber, terrain
        self._stream = chamber.stream("furniture")
        self._space = space = Space(chamber.floor)
        self.pieces: list[Piece] = []
        self._water = space.cover(terrain.water) & ~space.cover(terrain.deck)
        self._floor = space.free.copy()
        self._squared = not chamber.natural and chamber.room.footprint.parts[0].kind == "box"
        self._roominess = min(chamber.floor.area / (64 * CELL**2), 1.25)
        for gap in (terrain.water, terrain.drop, terrain.deck):
            if not gap.is_empty:
                space.take(gap.buffer(2, quad_segs=1))
        if "rails" in terrain.trails:
            space.take(terrain.trails["rails"].buffer(4, quad_segs=1))
        self._doorways = space.around(chamber.doors, 7.5) & space.free
        space.free &= ~self._doorways
        space.wanted |= space.around(chamber.doors, 13) | space.around(chamber.possible_doors, 7)
        space.wanted |= space.cover(terrain.flight)

    def stand_columns(self, asked: bool) -> bool:
        """Those that suit the shape. Players see them too, unless a prop `asked` for them."""
        if not (points := colonnade(self._chamber, asked)):
            return False
        poses = np.array([(x, y, 0) for x, y in points])
        fitting = poses[self._space.share(self._space.free, poses, 4, 4) == 1]
        fitting = fitting[nearest(fitting[:, :2], self._mirrored(fitting[:, :2])) < 1]
        self.pieces += [Piece(None, COLUMN, x, y, 0) for x, y, _ in fitting.tolist()]
        self._space.free &= ~self._space.around(fitting[:, :2].tolist(), 3.6)
        return len(fitting) > 1

    def place(self, prop: Prop | None, furniture: Furniture) -> None:
        if prop in ("boat", "fish", "wheel") and self._float(prop, furniture):
            return
        if prop == "benches" and any(p.furniture.spot in ("rows", "middle") for p in self.pieces):
            furniture = replace(furniture, spot="wall", most=4)
        grand = self._roominess > 0.6 and furniture.spot != "rows"
        for scale in (_GRAND, *_SCALES) if grand else _SCALES:
            size = furniture.width * scale, furniture.depth * scale
            poses, costs = self._choices(furniture, *size)
            if prop == "reeds" and not self._terrain.water.is_empty:
                costs = nearest(poses[:, :2], outline_points(self._terrain.water, 5))
            if self._stand(prop, furniture, scale, poses, costs, self._space.free):
                return
        for scale in (0.62, 0.45):
            poses = self._anywhere
            if self._stand(prop, furniture, scale, poses, np.zeros(len(poses)), self._space.free):
                return

    def _float(self, prop: Prop, furniture: Furniture) -> bool:
        water = self._terrain.water
        if water.is_empty:
            return False
        poses = self._anywhere
        costs = nearest(poses[:, :2], shapely.get_coordinates(water.centroid) + np.array([6, 8]))
        furniture = FISH if prop == "fish" else furniture
        return any(self._stand(prop, furniture, s, poses, costs, self._water) for s in _SCALES)

    def _stand(
        self,
        prop: Prop | None,
        furniture: Furniture,
        scale: float,
        poses: Poses,
        costs: Points,
        ground: Raster,
        *,
        spare: bool = False,
    ) -> bool:
        """Takes the cheapest pose that fits. A `spare` piece must be in nobody's way."""
        space, size = self._space, (furniture.width * scale, furniture.depth * scale)
        if spare:
            ground = ground & ~space.wanted
        fits = space.share(ground, poses, *size) == 1
        if not fits.any():
            return False
        poses = poses[fits]
        costs = costs[fits] + 90 * space.share(space.wanted, poses, *size)
        pose = poses[(costs + 1e-3).round(1).argmin()]
        x, y, angle = pose.tolist()
        self.pieces.append(Piece(prop, furniture, x, y, angle, scale))
        taken = space.cover(corners_of(pose, size[0] - 0.6, size[1] - 0.6))
        space.free &= ~taken
        self._water &= ~taken
        if furniture.spot in ("middle", "head", "loose"):
            space.wanted |= space.cover(corners_of(pose, size[0] + 7, size[1] + 7))
        return True

    def hides_furniture(self, centre: Point, radius: float) -> bool:
        footprints = [piece.footprint for piece in self.pieces if piece.prop]
        return bool(footprints) and shapely.dwithin(footprints, shapely.Point(centre), radius).any()

    def place_number(self, radius: float, *, aside: bool) -> Point:
        """Near the middle, or else well `aside` to leave the middle for furniture."""
        space, terrain, poses = self._space, self._terrain, self._anywhere[::2]
        # It may lie over a large lake or drop at a small cost, but not over furniture or a wall.
        price = 700 * ~(space.free | self._doorways) + 100 * ~self._floor
        for gap, squares in (
            (terrain.water, self._water),
            (terrain.drop, space.cover(terrain.drop)),
        ):
            price[squares] = 26 if gap.area > 9 * radius**2 else 300
        price[space.cover(terrain.deck)] = 700
        costs = nearest(poses[:, :2], np.array([self._chamber.heart])) * (-0.6 if aside else 1)
        costs += space.share(price, poses, radius * 1.75, radius * 1.75)
        for doors in (self._chamber.doors, self._chamber.possible_doors):
            apart = nearest(poses[:, :2], np.array(doors).reshape(-1, 2))
            costs += 2.5 * (radius + 4 - apart).clip(0)
        x, y, _ = poses[costs.round(1).argmin()].tolist()
        taken = space.around([(x, y)], radius)
        space.free &= ~taken
        self._water &= ~taken
        return x, y

    def multiply(self) -> None:
        """Adds more of each piece, as the room's size allows: opposite it, or else beside it."""
        for first in [piece for piece in self.pieces if piece.prop and piece.scale > 0.7]:
            furniture, scale = first.furniture, first.scale
            count = round(furniture.most * max(self._roominess, 0.5))
            if count < 2:
                continue
            size = furniture.width * scale, furniture.depth * scale
            poses, costs = self._choices(furniture, *size)
            if furniture.spot == "wall" and self._squared:  # in rows, never at odd angles
                parallel = abs(np.sin(poses[:, 2] - first.angle)) < 0.01
                poses, costs = poses[parallel], costs[parallel]
            ground = self._water if furniture is FISH else self._space.free
            for _ in range(count - 1):
                alike = np.array([(p.x, p.y) for p in self.pieces if p.prop == first.prop])
                apart = nearest(poses[:, :2], alike)
                wishes = costs * 0.2 + abs(apart - size[0] - 4 * (size[1] > 7)) * 0.6
                if furniture.spot in ("loose", "corner"):
                    wishes = costs - apart.clip(0, 35) * 0.5
                elif furniture.spot == "rows" or not self._chamber.natural:
                    wishes -= 60 * (nearest(poses[:, :2], self._mirrored(alike)) < 1.5)
                if not self._stand(first.prop, furniture, scale, poses, wishes, ground, spare=True):
                    break

    def _mirrored(self, points: Points) -> Points:
        axis = self._chamber.room.footprint.facing % 2
        mirrored = points.copy()
        mirrored[:, axis] = 2 * self._chamber.at(0, 0)[axis] - points[:, axis]
        return mirrored

    def _choices(self, furniture: Furniture, width: float, depth: float) -> tuple[Poses, Points]:
        """Where a piece might stand, and how poor each place is."""
        chamber, spot = self._chamber, furniture.spot
        heart = np.array([chamber.heart])
        if spot in ("wall", "corner"):
            poses = self._along_walls(width, depth)
            if furniture is _WINDOW:  # on an outer wall
                return poses, -nearest(poses[:, :2], np.array([[MIDDLE * CELL] * 2]))
            costs = nearest(poses[:, :2], heart) * (-1 if spot == "corner" else 0.25)
            if spot == "wall" and self._squared:  # the long walls are best
                costs += 14 * (abs(np.cos(poses[:, 2] - chamber.angle)) > 0.01)
                costs += 40 * (abs(np.sin(2 * poses[:, 2])) > 0.01)
            return poses, costs + noise(self._stream, len(poses)) * (3 if spot == "wall" else 8)
        if spot == "rows":
            poses = self._rows(width, depth)
            return poses, nearest(poses[:, :2], heart)
        poses = self._anywhere.copy()
        if spot == "head":
            poses[:, 2] = chamber.angle
            head = chamber.at(0, depth / 2 + 6 - chamber.reach[1])
            aside = np.hypot(*(poses[:, :2] - self._mirrored(poses[:, :2])).T)
            return poses, nearest(poses[:, :2], np.array([head])) + aside
        if spot == "middle":
            crosswise = np.arange(len(poses)) % 2 == 0
            return poses, nearest(poses[:, :2], heart) + 4 * crosswise
        poses = poses[::3]
        upright = furniture in (FURNITURE["reeds"], FURNITURE["sign"])
        poses[:, 2] = noise(self._stream, len(poses)) * (0.1 if upright else math.pi)
        return poses, noise(self._stream, len(poses)) * 10 - nearest(poses[:, :2], heart) * 0.25

    @cached_property
    def _anywhere(self) -> Poses:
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
        """On either side of an aisle, facing the head."""
        chamber, pitch = self._chamber, max(depth + 2, 10) * (1 + (width == depth))
        first = 15 if width == depth and chamber.reach[0] > 20 else width / 2 + 4
        across = [
            side * (first + n * (width + 3)) for n in range(1 + (width < depth)) for side in (-1, 1)
        ]
        points = [chamber.at(x, n * pitch) for n in range(-4, 5) for x in across]
        return np.array([(x, y, chamber.angle) for x, y in points])
