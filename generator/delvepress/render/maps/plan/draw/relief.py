"""Paints what hides the grid in a room: stairs, drops, railings, rails and bridges."""

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, WASH, Group
from delvepress.render.maps.outlines import rim
from delvepress.render.maps.pen import Pen, Shape, noise
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished
from delvepress.render.maps.plan.draw.geometry import CELL, inset
from delvepress.render.maps.plan.draw.water import waves


def draw_relief(group: Group, room: Furnished) -> None:
    """Everything in a room's floor that hides the grid."""
    terrain, stream = room.terrain, room.chamber.stream("relief")
    if not terrain.flight.is_empty:
        _draw_flight(group, room)
    if not terrain.drop.is_empty:
        _draw_drop(group, room, stream)
    group.path(Pen().shape(terrain.grates), stroke=3.2, dash=(1.1, 0.8), sharp=True)
    if room.railed:
        rail = _rail(room).simplify(0.2)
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


def _rail(room: Furnished) -> Shape:
    """Round a drop or water, or else down both sides of a stair."""
    chamber, terrain = room.chamber, room.terrain
    edge = terrain.water if terrain.drop.is_empty else terrain.drop
    if edge.is_empty:
        across, end = chamber.reach[0] - 3, chamber.reach[1] - 19
        sides = [[chamber.at(x, -end), chamber.at(x, end)] for x in (-across, across)]
        rail = shapely.multilinestrings(sides).difference(chamber.thresholds(7))
        return rail.intersection(chamber.floor)
    rail = edge.buffer(2, join_style="mitre").boundary.intersection(chamber.floor)
    if terrain.bridge or terrain.grates.is_empty:
        return rail.difference(terrain.deck)
    return rail.difference(edge.centroid.buffer(10, quad_segs=2))  # a channel must be crossed


def _draw_flight(group: Group, room: Furnished) -> None:
    """It goes down towards the room's head, and its treads grow shorter as they do."""
    chamber, flight = room.chamber, room.terrain.flight
    across, along = chamber.reach
    group.path(Pen().shape(flight.difference(room.terrain.water)), fill=PAPER)
    levels = np.arange(along - 20, 19 - along, -CELL / 3)
    halves = np.linspace(across + 2, across * 0.4, len(levels))
    halves[-1] = across + 2  # the foot
    ends = [(chamber.at(-x, y), chamber.at(x, y)) for x, y in zip(halves, levels, strict=True)]
    treads = shapely.intersection(shapely.linestrings(ends), chamber.floor)
    group.path(Pen().shape(treads), stroke=0.65, sharp=True)


def _draw_drop(group: Group, room: Furnished, stream: Stream) -> None:
    """Darker as it deepens, with strokes down its sides if they are rough."""
    drop, floor = room.terrain.drop, room.chamber.floor
    lip = drop.boundary.intersection(inset(floor, 0.6))
    depth = min(drop.area / drop.length * 0.75, 5)
    group.path(Pen().shape(drop), fill=WASH)
    for share, grey in ((0.36, "#b4b4b4"), (0.72, "#808080"), (1.08, "#484848")):
        sides = shapely.line_merge(lip).buffer(depth * share, quad_segs=2, join_style="mitre")
        depths = drop.difference(sides).simplify(0.15)
        group.path(Pen().shape(depths), fill=grey)
    if room.terrain.flooded:
        group.path(waves(inset(depths, -1.5), stream), stroke=0.6, colour=PAPER)
    if room.chamber.natural:
        points, outward = rim(drop, 1.9)
        lengths = depth * (0.9 + noise(stream, len(points), 1) * 0.4)
        strokes = np.hstack([points, points - outward * lengths])
        group.path(
            Pen().strokes(strokes[shapely.contains_xy(floor, points + outward)]), stroke=0.45
        )
    group.path(Pen().shape(drop), stroke=0.9, colour=INK, sharp=not room.chamber.natural)
