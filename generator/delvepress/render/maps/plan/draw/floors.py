"""Paints the floors: their grain, the grid, and the water, drops and bridges in them."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, MIST, PAPER, SHADOW, WASH, WATER, Group
from delvepress.render.maps.outlines import nearest, outline_points, rim
from delvepress.render.maps.pen import Pen, Points, Shape, hatching, noise, scatter
from delvepress.render.maps.plan.draw.furnishing import Furnished
from delvepress.render.maps.plan.draw.outline import CELL, Outline, room_floor
from delvepress.render.maps.plan.draw.surround import lumps, tufts

_GREY = "#777"
_BORDERED = ("round", "octagon", "hall", "cross")


def _moved(shape: Shape, x: float, y: float) -> Shape:
    return shapely.transform(shape, lambda points: points + np.array([x, y]))


def _ruled(shape: Shape, angle: float, gap: float) -> Points:
    """Parallel strokes across a shape, with one on every line of the grid."""
    shift = gap / 2 + 0.01
    return hatching(_moved(shape, shift, shift), angle, gap) - shift


def draw_ground(group: Group, outline: Outline, rooms: Sequence[Furnished]) -> None:
    """Everything under the grid."""
    known = outline.plan.known
    stream = known.dice("floors").stream()
    group.path(Pen().shape(outline.secret_floor), fill=SHADOW)
    group.path(Pen().shape(outline.floor), fill=PAPER)
    yards = [room.chamber.floor for room in rooms if room.chamber.room.footprint.shape == "yard"]
    # Shrinking too far and growing again leaves out any bays.
    open_air = shapely.union_all([_inset(_inset(yard, 2.5 * CELL), -1.5 * CELL) for yard in yards])
    if known.setting != "hedge":
        shadow = outline.floor.difference(_moved(outline.floor, 2.1, 2.1))
        group.path(Pen().shape(shadow), fill=WASH)
    if known.setting == "timber":
        _draw_boards(group, outline.floor.difference(open_air), stream)
    _draw_litter(group, outline, stream)
    if yards:
        _draw_yards(group, open_air, outline, stream)
    for room in rooms:
        _draw_levels(group, room, stream)
        _draw_patches(group, room, stream)
    water = shapely.union_all([room.terrain.water for room in rooms])
    if not water.is_empty:
        _draw_water(group, water, known.built, stream)


def _inset(shape: Shape, distance: float) -> Shape:
    return shape.buffer(-distance, join_style="mitre")


def draw_grid(group: Group, floor: Shape, *, firm: bool) -> None:
    """A `firm` grid shows over floorboards."""
    lines = Pen().strokes(_ruled(floor, 0, CELL)).strokes(_ruled(floor, math.pi / 2, CELL))
    group.path(lines, stroke=0.3 + 0.1 * firm, colour="#666" if firm else "#909090", sharp=True)


def _draw_boards(group: Group, floor: Shape, stream: Stream) -> None:
    boards = _ruled(floor, 0, CELL / 3)
    group.path(Pen().strokes(boards), stroke=0.22, colour="#b4b4b4", sharp=True)
    joints = scatter(_inset(floor, 3.4), 13, stream, 0.5)
    joints[:, 1] = (joints[:, 1] * 3 / CELL).round() * CELL / 3
    butts = np.hstack([joints, joints + np.array([0, CELL / 3])])
    group.path(Pen().strokes(butts), stroke=0.25, colour=_GREY, sharp=True)


def _draw_litter(group: Group, outline: Outline, stream: Stream) -> None:
    """Grit, cracks and grass, mostly at the foot of the walls."""
    setting = outline.plan.known.setting
    if setting == "timber":
        return
    points, outward = rim(outline.floor, 9)
    rolls = noise(stream, len(points), 3)
    spots = points - outward * (4.2 + rolls[:, :1] * 2)
    kept = shapely.contains_xy(outline.floor, spots)
    points, outward, rolls, spots = points[kept], outward[kept], rolls[kept], spots[kept]
    odds = rolls[:, 1]
    group.path(Pen().dots(spots[odds > (0.6 if outline.plan.known.built else 0.2)]), stroke=0.6)
    if setting in ("hedge", "forest", "marsh"):
        group.path(tufts(Pen(), spots[odds < -0.6]), stroke=0.35, colour="#444")
    elif setting not in ("ice", "tree"):
        stony = odds < (-0.88 if setting == "masonry" else -0.62)
        pebbles = lumps(Pen(), spots[stony], 1.1 + rolls[stony, 2] * 0.4, stream, 5)
        group.path(pebbles, stroke=0.35, fill=PAPER)
    if setting in ("masonry", "ice"):
        cracked = abs(odds) < (0.035 if setting == "masonry" else 0.13)
        cracks = Pen()
        for start, inward in zip(points[cracked], -outward[cracked], strict=True):
            line = start + inward * np.arange(4)[:, None] * (2.6 + 0.5 * (setting == "ice"))
            line[1:] += noise(stream, 3, 2) * 1.5
            cracks.line(line.tolist()).line([line[1], line[2] + inward[::-1] * (3, -3)])
        group.path(cracks, stroke=0.32, colour="#333")


def _draw_yards(group: Group, ground: Shape, outline: Outline, stream: Stream) -> None:
    """Open ground, inside a walk whose eaves are a dashed line."""
    setting = outline.plan.known.setting
    group.path(Pen().shape(ground), fill=MIST)
    group.path(Pen().shape(ground), stroke=0.5, dash=(3, 1.6), sharp=True)
    group.path(Pen().dots(scatter(ground, 5.5, stream, 0.5)), stroke=0.5, colour="#555")
    if setting in ("hedge", "masonry", "tree", "forest", "marsh"):
        group.path(tufts(Pen(), scatter(_inset(ground, 3), 19, stream, 0.5)), stroke=0.35)


def _draw_levels(group: Group, room: Furnished, stream: Stream) -> None:
    """The steps up to an apse, a border in a grand floor, or the ledges of a cavern."""
    chamber, lines = room.chamber, Pen()
    footprint, (across, along) = chamber.room.footprint, chamber.reach
    if footprint.shape == "cavern" and chamber.known.setting != "tree":
        _draw_ledges(group, room, stream)
    elif footprint.shape in ("apse", "nave") and len(footprint.parts) > 1:
        depth = footprint.parts[1].box.width // 2 * CELL
        for step in (0, 2.5, 5):
            tread = [chamber.at(side * across, depth - along - step) for side in (-1.2, 1.2)]
            lines.shape(shapely.linestrings(tread).intersection(chamber.floor))
    elif footprint.shape in _BORDERED and chamber.known.setting == "masonry":
        if footprint.shape == "cross" and along < 50:  # its arms are too narrow
            return
        body = _inset(room_floor(chamber.known, replace(chamber.room, bays=())), 7)
        lines.shape(body).shape(_inset(body, 1.4))
    group.path(lines, stroke=0.42, sharp=True)


def _draw_ledges(group: Group, room: Furnished, stream: Stream) -> None:
    floor = room.chamber.floor
    edge = outline_points(shapely.Polygon(floor.exterior), 6)
    far = nearest(edge, np.array(room.chamber.doors).reshape(-1, 2)).round()
    centre = edge[far.argmax()] + noise(stream, 2) * 4
    for radius in (room.chamber.reach[0] * 0.55, room.chamber.reach[0] * 0.55 + 8):
        turns = np.linspace(0, math.tau, int(radius * 1.3), endpoint=False)
        reach = radius + np.sin(turns * 5) * 2 + noise(stream, len(turns)) * 1.1
        shelf = shapely.polygons(
            centre + np.column_stack([np.cos(turns), np.sin(turns)]) * reach[:, None]
        )
        group.path(Pen().shape(shelf.boundary.intersection(floor)), stroke=0.5)
        points, outward = rim(shelf, 2.3)
        ticks = np.hstack([points, points + outward * (1.7 + noise(stream, len(points), 1) * 0.8)])
        group.path(Pen().strokes(ticks[shapely.contains_xy(floor, ticks[:, 2:])]), stroke=0.3)


def _draw_patches(group: Group, room: Furnished, stream: Stream) -> None:
    if (sand := room.terrain.patches.get("sand")) is not None:
        grains = [scatter(sand, 3.6, stream, 0.5), scatter(_inset(sand, 6), 3.6, stream, 0.5)]
        group.path(Pen().dots(np.vstack(grains)), stroke=0.55, colour="#333")
    if (ice := room.terrain.patches.get("ice")) is not None:
        group.path(Pen().shape(ice.simplify(1.5)), stroke=0.4, fill=MIST, sharp=True)
        at = scatter(_inset(ice, 4), 13, stream)
        glints = [np.hstack([at + ends[:2], at + ends[2:]]) for ends in _GLINT]
        group.path(Pen().strokes(np.vstack(glints)), stroke=0.4)


_GLINT = np.array([(-2.6, 2.6, 2.6, -2.6), (0.2, 2.2, 2.6, -0.2)])


def _draw_water(group: Group, water: Shape, built: bool, stream: Stream) -> None:
    group.path(Pen().shape(water), stroke=0.8, fill=WATER, sharp=built)
    group.path(Pen().shape(_inset(water, 2).simplify(0.15)), stroke=0.3, colour="#555")
    waves = Pen()
    for x, y in scatter(_inset(water, 5), 11.5, stream).tolist():
        waves.arcs([(x - 3, y), (x, y), (x + 3, y)], [(x - 1.5, y + 1.7), (x + 1.5, y + 1.7)])
    group.path(waves, stroke=0.42)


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
    treads = _ruled(flight, room.chamber.room.footprint.facing % 2 * math.pi / 2, CELL / 3)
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
