"""Paints the floors: their boards, litter, lawns and ledges, and the grid."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import MIST, PAPER, SHADOW, WASH, Group
from delvepress.render.maps.outlines import nearest, outline_points, rim
from delvepress.render.maps.pen import Pen, Shape, noise, scatter
from delvepress.render.maps.plan.draw.furniture.furnishing import Furnished
from delvepress.render.maps.plan.draw.geometry import CELL, inset, moved, ruled
from delvepress.render.maps.plan.draw.marks import lumps, tufts
from delvepress.render.maps.plan.draw.outline import Outline
from delvepress.render.maps.plan.draw.water import draw_water

_BORDERED = ("round", "octagon", "hall", "cross")


def draw_ground(group: Group, outline: Outline, rooms: Sequence[Furnished]) -> None:
    """Everything under the grid."""
    known = outline.plan.known
    stream = known.dice("floors").stream()
    group.path(Pen().shape(outline.secret_floor), fill=SHADOW)
    group.path(Pen().shape(outline.floor), fill=PAPER)
    yards = [room.chamber.floor for room in rooms if room.chamber.room.footprint.shape == "yard"]
    open_air = shapely.union_all([inset(yard, CELL) for yard in yards])
    if known.setting != "hedge":
        shadow = outline.floor.difference(moved(outline.floor, 2.1, 2.1))
        group.path(Pen().shape(shadow), fill=WASH)
    if known.setting == "timber":
        _draw_boards(group, outline.floor.difference(open_air), stream)
    _draw_litter(group, outline, stream)
    for room in rooms:
        if room.chamber.room.footprint.shape == "deck":
            _draw_deck(group, room)
    if yards:
        _draw_yards(group, open_air, outline, stream)
    for room in rooms:
        _draw_levels(group, room, stream)
        _draw_patches(group, room, stream)
        if not (water := room.terrain.water).is_empty:
            draw_water(group, water, room.chamber.floor, stream, kerbed=not room.chamber.natural)


def draw_grid(group: Group, floor: Shape, *, firm: bool) -> None:
    """A `firm` grid shows over floorboards."""
    lines = Pen().strokes(ruled(floor, 0, CELL)).strokes(ruled(floor, math.pi / 2, CELL))
    group.path(lines, stroke=0.3 + 0.1 * firm, colour="#666" if firm else "#909090", sharp=True)


def _draw_boards(group: Group, floor: Shape, stream: Stream) -> None:
    boards = ruled(floor, 0, CELL / 3)
    group.path(Pen().strokes(boards), stroke=0.2, colour="#c4c4c4", sharp=True)
    joints = scatter(inset(floor, 3.4), 13, stream, 0.5)
    joints[:, 1] = (joints[:, 1] * 3 / CELL).round() * CELL / 3
    butts = np.hstack([joints, joints + np.array([0, CELL / 3])])
    group.path(Pen().strokes(butts), stroke=0.2, colour="#aaa", sharp=True)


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
    """Open ground, inside a walk. In a building, its eaves are a dashed line."""
    setting = outline.plan.known.setting
    group.path(Pen().shape(ground), fill=MIST)
    roofed = setting in ("masonry", "timber")
    group.path(Pen().shape(ground), stroke=0.5, dash=(3, 1.6) if roofed else (), sharp=True)
    group.path(Pen().dots(scatter(ground, 5.5, stream, 0.5)), stroke=0.5, colour="#555")
    if setting in ("hedge", "masonry", "tree", "forest", "marsh"):
        group.path(tufts(Pen(), scatter(inset(ground, 3), 19, stream, 0.5)), stroke=0.35)


def _draw_deck(group: Group, room: Furnished) -> None:
    """Planks that run fore and aft, inside a rail with a gap at each door."""
    chamber = room.chamber
    planks = inset(chamber.floor, 3.4)
    group.path(Pen().shape(planks), fill=PAPER)
    seams = Pen().strokes(ruled(planks, chamber.angle + math.pi / 2, CELL / 4))
    group.path(seams, stroke=0.25, colour="#999", sharp=True)
    rail = Pen().shape(planks.boundary.difference(chamber.thresholds(8)))
    group.path(rail, stroke=0.5, sharp=True)
    group.path(rail, stroke=1.6, dash=(0.01, 5))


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
            lines.shape(shapely.linestrings(tread).intersection(chamber.body))
    elif footprint.shape in _BORDERED and chamber.known.setting == "masonry":
        if footprint.shape == "cross" and along < 50:  # its arms are too narrow
            return
        body = inset(chamber.body, 7)
        lines.shape(body).shape(inset(body, 1.4))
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
        grains = [scatter(sand, 3.6, stream, 0.5), scatter(inset(sand, 6), 3.6, stream, 0.5)]
        group.path(Pen().dots(np.vstack(grains)), stroke=0.55, colour="#333")
    if (ice := room.terrain.patches.get("ice")) is not None:
        group.path(
            Pen().shape(ice.simplify(3).intersection(room.chamber.floor)),
            stroke=0.4,
            fill=MIST,
            sharp=True,
        )
        at = scatter(inset(ice, 4), 13, stream)
        glints = [np.hstack([at + ends[:2], at + ends[2:]]) for ends in _GLINT]
        group.path(Pen().strokes(np.vstack(glints)), stroke=0.4)


_GLINT = np.array([(-2.6, 2.6, 2.6, -2.6), (0.2, 2.2, 2.6, -0.2)])
