"""Paints what hides the grid in a room: stairs, drops, railings, rails and bridges."""

import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, WASH, Group
from delvepress.render.maps.outlines import outline_points, rim
from delvepress.render.maps.pen import Pen, Shape, noise
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished
from delvepress.render.maps.plan.draw.geometry import CELL, ruled


def draw_relief(group: Group, room: Furnished) -> None:
    """Everything in a room's floor that hides the grid."""
    terrain, stream = room.terrain, room.chamber.stream("relief")
    if not terrain.flight.is_empty:
        _draw_flight(group, room)
    if not terrain.drop.is_empty:
        _draw_drop(group, terrain.drop, room.chamber.floor, stream)
    if room.railed:
        edge = terrain.water if terrain.drop.is_empty else terrain.drop
        rail = edge.buffer(2, join_style="mitre").boundary.intersection(room.chamber.floor)
        rail = rail.difference(terrain.deck).simplify(0.2)
        group.path(Pen().shape(rail), stroke=0.45)
        group.path(Pen().shape(rail), stroke=1.7, dash=(0.01, 5))
    if (rails := terrain.trails.get("rails")) is not None:
        group.path(Pen().shape(rails), stroke=7.4, colour="#555", dash=(1, 2.6), sharp=True)
        sides = [
            line.offset_curve(side) for line in shapely.get_parts(rails) for side in (-2.2, 2.2)
        ]
        group.path(Pen().shape(sides), stroke=0.75, sharp=True)
    if (tracks := terrain.trails.get("tracks")) is not None:
        for side, dash in ((-1.3, (1.2, 6.8)), (1.3, (0.01, 0.01, 0.01, 3.97, 1.2, 2.8))):
            feet = [line.offset_curve(side) for line in shapely.get_parts(tracks)]
            group.path(Pen().shape(feet), stroke=1.4, colour="#444", dash=dash)
    if terrain.bridge:
        line = shapely.linestrings(terrain.bridge)
        group.path(Pen().shape(terrain.deck), stroke=2.4, colour=PAPER, fill=PAPER, sharp=True)
        group.path(Pen().shape(line), stroke=8.4, dash=(0.35, 2), sharp=True)
        group.path(Pen().shape([line.offset_curve(-4), line.offset_curve(4)]), stroke=1)


def _draw_flight(group: Group, room: Furnished) -> None:
    """Its treads grow heavier as they go down."""
    flight = room.terrain.flight
    group.path(Pen().shape(flight), fill=PAPER)
    treads = ruled(flight, room.chamber.room.footprint.facing % 2 * math.pi / 2, CELL / 3)
    for index, run in enumerate(np.array_split(treads, 4)):
        group.path(Pen().strokes(run), stroke=0.4 + 0.22 * index, sharp=True)


def _draw_drop(group: Group, drop: Shape, floor: Shape, stream: Stream) -> None:
    """Dark in its depths, with strokes down its sides."""
    points, outward = rim(drop, 1.7)
    lip = shapely.contains_xy(floor, points + outward * 1.2)
    depth = min(drop.area / drop.length * 0.75, 5)
    lengths = depth * (1.1 + noise(stream, len(points), 1) * 0.45)
    sides = shapely.multipoints(outline_points(drop, 1.7)[lip][::2]).buffer(depth, quad_segs=2)
    group.path(Pen().shape(drop), fill=WASH)
    group.path(Pen().shape(drop.difference(sides).simplify(0.3)), fill="#3a3a3a")
    group.path(Pen().strokes(np.hstack([points, points - outward * lengths])[lip]), stroke=0.5)
    group.path(Pen().shape(drop), stroke=0.9, colour=INK)
