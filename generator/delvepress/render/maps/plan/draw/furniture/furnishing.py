"""Stands columns and furniture in a room, clear of its doors, and finds a spot for its number."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
import shapely

from delvepress.model.scenery import Prop
from delvepress.render.maps.outlines import nearest, outline_points
from delvepress.render.maps.pen import Point, Points
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.furniture.columns import colonnade
from delvepress.render.maps.plan.draw.furniture.figures import FURNITURE
from delvepress.render.maps.plan.draw.furniture.kinds import Furniture
from delvepress.render.maps.plan.draw.furniture.pieces import (
    Piece,
    column_for,
    furniture_for,
    how_many,
    roominess,
    scales_for,
    varied,
)
from delvepress.render.maps.plan.draw.furniture.places import Places
from delvepress.render.maps.plan.draw.furniture.variants import (
    FISH,
    PILLAR,
    STAIRWELL,
    WATER_WHEEL,
    WINDOW,
)
from delvepress.render.maps.plan.draw.space import Poses, Raster, Space
from delvepress.render.maps.plan.draw.terrain import Terrain, terrain_of

# These are spread along a wall, and not side by side.
_SPREAD = ("statue", "painting", "lamp", "banner", "mirror", "window")
_FIRST = ("head", "middle", "rows", "wall", "corner", "loose")  # the order of placing


@dataclass(frozen=True)
class Furnished:
    chamber: Chamber
    terrain: Terrain
    pieces: tuple[Piece, ...]
    windows: tuple[Piece, ...]
    railed: bool  # round its water or drop, or beside its stair
    number_at: Point


@lru_cache(maxsize=48)
def furnish(
    chamber: Chamber, props: tuple[Prop, ...], number_radius: float, *, stairwell: bool
) -> Furnished:
    terrain = terrain_of(chamber, props)
    has_edge = not (terrain.water.is_empty and terrain.drop.is_empty and terrain.flight.is_empty)
    kinds = {prop: furniture_for(prop, chamber, props) for prop in props if prop in FURNITURE}
    order = sorted(kinds, key=lambda prop: (_FIRST.index(kinds[prop].spot), -kinds[prop].width))
    # Furniture has the first choice of floor, unless it leaves none for the number.
    # If a piece is still left out, all are drawn small.
    for before, largest in ((2, 2), (0, 2), (0, 0.62)):
        room = _Furnisher(chamber, terrain, next(iter(props), None), largest)
        done = {
            "columns": room.stand_columns("columns" in props),
            "railing": has_edge,
            "stairs": not terrain.flight.is_empty,
            "well": chamber.room.footprint.shape == "shaft",
        }
        wanted = [prop for prop in order if not done.get(prop)]
        if stairwell:
            room.place(None, STAIRWELL)
        for prop in wanted[:before]:
            room.place(prop, kinds[prop])
        radius = number_radius * (0.75 if largest < 1 else 1)
        number_at = room.place_number(radius, aside=not before)
        if before and room.hides_furniture(number_at, number_radius - 1.5):
            continue
        for prop in wanted[before:]:
            room.place(prop, kinds[prop])
        if {piece.prop for piece in room.pieces} >= set(wanted):
            break
    if "window" in props:
        room.place("window", WINDOW)
    room.multiply()
    pieces = tuple(piece for piece in room.pieces if piece.prop != "window")
    windows = tuple(piece for piece in room.pieces if piece.prop == "window")
    return Furnished(chamber, terrain, pieces, windows, has_edge and "railing" in props, number_at)


class _Furnisher:
    def __init__(
        self, chamber: Chamber, terrain: Terrain, chief: Prop | None, largest: float
    ) -> None:
        self._largest = largest
        self._chamber, self._terrain, self._chief = chamber, terrain, chief
        self._places = Places(chamber)
        self._space = space = Space(chamber.floor)
        self.pieces: list[Piece] = []
        self._water = space.cover(terrain.water) & ~space.cover(terrain.deck)
        self._floor = space.free.copy()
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
        space, column = self._space, column_for(self._chamber)
        poses = np.array(
            [(x, y, self._chamber.angle + x * y * (column is PILLAR)) for x, y in points]
        )
        poses = poses[space.share(space.free | self._doorways, poses, 4, 4) == 1]
        poses = poses[nearest(poses[:, :2], np.array(self._chamber.doors).reshape(-1, 2)) > 6]
        self.pieces += [Piece(None, column, x, y, angle) for x, y, angle in poses.tolist()]
        space.free &= ~space.around(poses[:, :2].tolist(), 4)
        return len(poses) > 1

    def place(self, prop: Prop | None, furniture: Furniture) -> None:
        if prop in ("boat", "fish", "wheel", "coffin") and self._float(prop, furniture):
            return
        if prop == "spikes" and self._sink(furniture):
            return
        if prop == "cart" and self._put_on_rails(furniture):
            return
        if furniture.spot == "rows":
            if self._stand_rows(prop, furniture):
                return
            furniture = replace(furniture, spot="wall")
        for scale in self._scales(prop, furniture):
            size = furniture.width * scale, furniture.depth * scale
            poses, costs = self._places.choices(furniture, *size)
            if prop == "reeds" and not self._terrain.water.is_empty:
                costs = nearest(poses[:, :2], outline_points(self._terrain.water, 5))
            spare = scale > 1 and furniture.spot != "middle"
            if self._stand(prop, furniture, scale, poses, costs, self._space.free, spare=spare):
                return
        for scale in (0.62, 0.45):
            poses = self._places.anywhere
            if self._stand(prop, furniture, scale, poses, np.zeros(len(poses)), self._space.free):
                return

    def _scales(self, prop: Prop | None, furniture: Furniture) -> tuple[float, ...]:
        span = 0.42 * math.sqrt(self._chamber.floor.area) if prop == self._chief else 0
        return tuple(s for s in scales_for(prop, furniture, span) if s <= self._largest)

    def _stand_rows(self, prop: Prop | None, furniture: Furniture) -> bool:
        """Whole pairs only, from a little before the room's middle."""
        space, chamber, size = self._space, self._chamber, (furniture.width, furniture.depth)
        poses, _ = self._places.choices(furniture, *size)
        ground = space.free & ~space.around(chamber.doors, 10) & ~space.cover(chamber.dais)
        pairs = poses.reshape(-1, 2, 3)[
            (space.share(ground, poses, *size) == 1).reshape(-1, 2).all(1)
        ]
        front = nearest(pairs[..., :2].mean(axis=1), np.array([chamber.at(0, -12)]))
        count = round(furniture.most * roominess(chamber) / 2)
        for pose in pairs[front.round().argsort(kind="stable")[:count]].reshape(-1, 3):
            self._take(Piece(prop, furniture, *pose.tolist()))
        return bool(len(pairs))

    def _put_on_rails(self, cart: Furniture) -> bool:
        rails = self._terrain.trails.get("rails")
        if rails is None or rails.is_empty:
            return False
        stops = shapely.line_interpolate_point(rails, (0.3, 0.7, 0.5, 0.2, 0.8), normalized=True)
        angles = np.full(len(stops), self._chamber.angle + math.pi / 2)
        poses = np.column_stack([shapely.get_coordinates(stops), angles])
        ground = self._space.free | self._space.cover(rails.buffer(4.7, quad_segs=1))
        for piece in self.pieces:
            ground &= ~self._space.cover(piece.footprint)
        costs = np.arange(len(stops), dtype=float)
        return self._stand("cart", cart, 0.8, poses, costs, ground & self._floor & ~self._doorways)

    def _sink(self, spikes: Furniture) -> bool:
        """Stands them at the bottom of the room's drop, if it has one."""
        space, terrain, poses = self._space, self._terrain, self._places.anywhere
        depths = space.cover(terrain.drop) & ~space.cover(terrain.deck)
        costs = nearest(poses[:, :2], np.array([self._chamber.heart]))
        return any(self._stand("spikes", spikes, s, poses, costs, depths) for s in (1, 0.8))

    def _float(self, prop: Prop, furniture: Furniture) -> bool:
        water = self._terrain.water
        if water.is_empty:
            return False
        poses = self._places.anywhere
        costs = nearest(poses[:, :2], shapely.get_coordinates(water.centroid) + np.array([6, 8]))
        furniture = {"fish": FISH, "wheel": WATER_WHEEL}.get(prop, furniture)
        scales = self._scales(prop, furniture)
        return any(self._stand(prop, furniture, s, poses, costs, self._water) for s in scales)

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
        costs = costs[fits] + (0 if spare else 90 * space.share(space.wanted, poses, *size))
        x, y, angle = poses[(costs + 1e-3).round(1).argmin()].tolist()
        self._take(Piece(prop, furniture, x, y, angle, scale))
        return True

    def _take(self, piece: Piece) -> None:
        space, furniture, pose = self._space, piece.furniture, np.array(piece[2:5])
        width, depth = furniture.width * piece.scale, furniture.depth * piece.scale
        self.pieces.append(piece)
        afloat = not self._terrain.water.is_empty
        for layer in (space.free, self._water)[: 1 + afloat]:
            space.mark(layer, pose, width - 0.6, depth - 0.6, False)
        if furniture.spot in ("middle", "head", "loose"):
            space.mark(space.wanted, pose, width + 7, depth + 7, True)

    def hides_furniture(self, centre: Point, radius: float) -> bool:
        footprints = [piece.footprint for piece in self.pieces if piece.prop]
        return bool(footprints) and shapely.dwithin(footprints, shapely.Point(centre), radius).any()

    def place_number(self, radius: float, *, aside: bool) -> Point:
        """Near the middle, or else well `aside` to leave the middle for furniture."""
        space, terrain, poses = self._space, self._terrain, self._places.anywhere[::2]
        # It may lie over a large lake or drop at a small cost, but not over furniture or a wall.
        price = 700 * ~(space.free | self._doorways) + 100 * ~self._floor
        for gap, squares in (
            (terrain.water, self._water),
            (terrain.drop, space.cover(terrain.drop)),
        ):
            price[squares] = 26 if gap.area > 9 * radius**2 else 300
        if self._chamber.room.footprint.shape == "gallery" and not terrain.grates.is_empty:
            price[space.cover(terrain.water.buffer(3, quad_segs=1)) & self._floor] = 26
        if (rails := terrain.trails.get("rails")) is not None:
            price[space.cover(rails.buffer(5, quad_segs=1)) & self._floor] = 26
        price[space.cover(terrain.deck)] = 700
        costs = nearest(poses[:, :2], np.array([self._chamber.heart])) * (-0.6 if aside else 1)
        costs += space.share(price, poses, radius * 1.75, radius * 1.75)
        for piece in self.pieces:
            costs += (60 if piece.prop else 9) * piece.covers(poses[:, :2], radius - 1.5)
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
            furniture, scale = first.furniture, min(first.scale, 1)
            count = how_many(first, self._chamber, chief=first.prop == self._chief)
            if count < 2 or furniture.spot == "rows":
                continue
            if furniture.spot == "middle":
                furniture = replace(furniture, spot="loose")
            size = furniture.width * scale, furniture.depth * scale
            poses, costs = self._places.choices(furniture, *size)
            if furniture.spot == "wall" and self._places.squared:  # in rows, never at odd angles
                parallel = abs(np.sin(poses[:, 2] - first.angle)) < 0.01
                poses, costs = poses[parallel], costs[parallel]
            ground = self._water if furniture is FISH else self._space.free
            fits = self._space.share(ground & ~self._space.wanted, poses, *size) == 1
            poses, costs = poses[fits], costs[fits]
            for index in range(count - 1):
                alike = np.array([(p.x, p.y) for p in self.pieces if p.prop == first.prop])
                apart = nearest(poses[:, :2], alike)
                wishes = costs * 0.2 + abs(apart - size[0] - 4 * (size[1] > 7)) * 0.6
                if furniture.spot in ("loose", "corner") or first.prop in _SPREAD:
                    wishes = costs - apart.clip(0, 35) * 0.5
                elif not self._chamber.natural:
                    wishes -= 60 * (nearest(poses[:, :2], self._places.mirrored(alike)) < 1.5)
                figure = varied(furniture, index)
                if not self._stand(first.prop, figure, scale, poses, wishes, ground, spare=True):
                    break
