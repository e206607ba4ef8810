"""What a room's shape or props cut into its floor: water, drops, bridges, stairs and tracks."""

import cmath
import math
from dataclasses import dataclass, field

import numpy as np
import shapely

from delvepress.model.scenery import Prop
from delvepress.render.maps.outlines import outline_points
from delvepress.render.maps.pen import Point, Shape, noise
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.geometry import CELL, inset, largest
from delvepress.render.maps.plan.draw.roughness import warp

_NOTHING = shapely.Polygon()


@dataclass
class Terrain:
    water: Shape = _NOTHING
    drop: Shape = _NOTHING
    flooded: bool = False  # the drop has water at the bottom
    bridge: tuple[Point, Point] | None = None
    grates: Shape = _NOTHING  # lines across a channel, where it goes underground
    flight: Shape = _NOTHING  # of steps
    patches: dict[Prop, Shape] = field(default_factory=dict)  # of sand and ice
    trails: dict[Prop, Shape] = field(default_factory=dict)  # lines of rails and tracks

    @property
    def deck(self) -> Shape:
        """The bridge's floor."""
        if not self.bridge:
            return _NOTHING
        return shapely.linestrings(self.bridge).buffer(4.2, cap_style="flat")


def terrain_of(chamber: Chamber, props: tuple[Prop, ...]) -> Terrain:
    terrain = _of_shape(chamber)
    crossed = "bridge" in props
    shape, wet = chamber.room.footprint.shape, "pool" in props or "stream" in props
    if (shape == "chasm" and wet) or (shape == "shaft" and "pool" in props):
        terrain.flooded = True
    elif shape == "stair" and "pool" in props and not crossed:
        terrain.water = _band(chamber, *_across(chamber, 26 - chamber.reach[1]), 19, "pool")
    elif shape == "gallery" and "stream" in props and _has_room_for_drain(chamber, props):
        terrain.water, terrain.grates = _drain(chamber)
    elif terrain.water.is_empty and ("stream" in props or (crossed and "pool" in props)):
        terrain.water = _channel(chamber, terrain, 13 + 5 * ("boat" in props or "pool" in props))
        if not chamber.natural:
            terrain.grates = inset(chamber.floor, 1.6).boundary.intersection(terrain.water)
    elif terrain.water.is_empty and "pool" in props:
        terrain.water = _hollow(chamber, terrain, 34 if "boat" in props else 26, "pool")
    dry = terrain.water.is_empty
    if terrain.drop.is_empty and crossed and dry:
        terrain.drop = _channel(chamber, terrain, 15)
    elif terrain.drop.is_empty and "pit" in props:
        terrain.drop = _hollow(chamber, terrain, 13, "pit")
    if not terrain.bridge and crossed:
        gap = terrain.drop if dry else terrain.water
        terrain.bridge = _crossing(chamber, gap)
    for prop in props:
        if prop in ("sand", "ice"):
            terrain.patches[prop] = _patch(chamber, terrain, prop)
        elif prop in ("rails", "tracks"):
            terrain.trails[prop] = _trail(chamber, terrain, prop)
    return terrain


def _of_shape(chamber: Chamber) -> Terrain:
    """What players see too."""
    shape, (across, along) = chamber.room.footprint.shape, chamber.reach
    if shape == "lake":
        return Terrain(water=_lake(chamber))
    if shape == "chasm":
        width = 24 if along > 25 else 9
        drop = _band(chamber, *_across(chamber, 0), width, "chasm")
        return Terrain(drop=drop, bridge=_crossing(chamber, drop))
    if shape == "shaft":
        (x, y), radius = chamber.heart, max(across - 20 + 4 * chamber.natural, 8)
        if chamber.room.footprint.parts[0].kind == "box" and not chamber.natural:
            return Terrain(drop=shapely.box(x - radius, y - radius, x + radius, y + radius))
        return Terrain(drop=_blob(chamber, (x, y), radius, radius, "shaft"))
    if shape == "stair":
        ends = chamber.at(0, 20 - along), chamber.at(0, along - 20)
        flight = shapely.linestrings(ends).buffer(across + 6, cap_style="flat")
        return Terrain(flight=flight.intersection(chamber.floor))
    return Terrain()


def _across(chamber: Chamber, along: float) -> tuple[Point, Point]:
    """The ends of a line that crosses the whole room."""
    side = chamber.reach[0] + 9
    return chamber.at(-side, along), chamber.at(side, along)


def _lake(chamber: Chamber) -> Shape:
    """A shore joins the doors. Water laps the longest stretch of wall that can have none."""
    floor = chamber.floor
    if not chamber.natural and chamber.known.setting == "hedge":
        across, along = chamber.reach
        return _blob(chamber, chamber.heart, across - 13, along - 13, "lake")
    if not chamber.natural:
        basin = inset(floor, CELL + 1.8)  # its kerb lies on the grid
        return basin.buffer(-4).buffer(4, quad_segs=3)
    edge = outline_points(shapely.Polygon(floor.exterior), 5)
    wet = ~shapely.contains_xy(chamber.thresholds(19, possible=True), edge)
    start, longest, run = 0, 0, 0
    for index, is_wet in enumerate([*wet, *wet]):
        run = min(run + 1, len(edge) * 2 // 5) * int(is_wet)
        if run > longest:
            start, longest = index + 1, run
    dry = np.roll(edge, -start, axis=0)[: len(edge) - longest]
    shore = shapely.linestrings(dry).buffer(11, quad_segs=2).union(chamber.thresholds(15))
    water = floor.buffer(9, quad_segs=2).difference(shore).buffer(-6).buffer(6, quad_segs=4)
    water = largest(water.intersection(floor).simplify(0.2))
    return water if water.area > 300 else _blob(chamber, chamber.heart, 12, 12, "lake")


def _blob(chamber: Chamber, centre: Point, across: float, along: float, name: str) -> Shape:
    """An oval on the room's axis, uneven if the room is."""
    turns = np.linspace(0, math.tau, 28, endpoint=False)
    phases = noise(chamber.stream(name), 3) * math.pi
    uneven = sum(np.sin(turns * n + p) for n, p in zip((2, 3, 5), phases, strict=True)) * 0.06
    reach = 1 + uneven * (chamber.natural or name in ("sand", "ice", "lake"))
    ring = (across * np.cos(turns) + along * np.sin(turns) * 1j) * reach
    ring = ring * cmath.rect(1, chamber.angle) + complex(*centre)
    return shapely.polygons(np.column_stack([ring.real, ring.imag]))


def _band(chamber: Chamber, start: Point, end: Point, width: float, name: str) -> Shape:
    """A strip from wall to wall. A stream meanders, and a crack is jagged."""
    count = int(math.dist(start, end) / 4.5) + 2
    line = np.linspace(start, end, count)
    aside = (line[-1] - line[0])[::-1] * (1, -1) / math.dist(start, end)
    sway, jag = np.zeros(count), np.zeros((2, count))
    if chamber.natural:
        stream = chamber.stream(name)
        sway = np.sin(np.arange(count) * 0.55 + stream.between(0, 6)) * 1.8
        jag = noise(stream, 2, count) * (1.5 if name == "chasm" else 0.3)
    banks = [
        line + aside * (sway + jag[n] + side * width / 2)[:, None] for n, side in enumerate((-1, 1))
    ]
    strip = shapely.polygons(warp(chamber.known, np.vstack([banks[0], banks[1][::-1]]))).buffer(0)
    return largest(strip.intersection(chamber.floor))


def _channel(chamber: Chamber, terrain: Terrain, width: float) -> Shape:
    """Across the room, where it is furthest from the doors."""
    across, along = chamber.reach
    width = min(width, along * 0.6)
    courses = [
        (chamber.at(-across - 30, n), chamber.at(across + 30, n))
        for n in range(-int(along) + 15, int(along) - 14, 5)
    ] + [
        (chamber.at(n, -along - 9), chamber.at(n, along + 9))
        for n in range(-int(across) + 20, int(across) - 19, 5)
    ]
    lines, clear = shapely.linestrings(courses), width / 2 + 7
    costs = shapely.distance(lines, shapely.points(chamber.heart))
    for weight, doors in ((12, chamber.doors), (2, chamber.possible_doors)):
        for door in doors:
            costs += weight * (clear - shapely.distance(lines, shapely.points(door))).clip(0)
    # Both banks need floor all along them.
    wet = shapely.length(shapely.intersection(lines, chamber.floor))
    for bank in (-clear, clear):
        dry = shapely.length(shapely.intersection(shapely.offset_curve(lines, bank), chamber.floor))
        costs += 3 * (wet - dry - 10).clip(0) + 500 * (wet < 10)
    if not terrain.drop.is_empty:
        costs += 40 * shapely.dwithin(lines, terrain.drop, width / 2)
    band = _band(chamber, *courses[int(costs.round().argmin())], width, "stream")
    if not chamber.natural:  # it may have grazed a wall
        band = largest(inset(inset(band, 2), -2))
    return band.difference(terrain.drop)


def _has_room_for_drain(chamber: Chamber, props: tuple[Prop, ...]) -> bool:
    crowded = set(props) & {"boat", "pool", "pit", "rails", "wheel"}
    return not (chamber.natural or crowded) and chamber.reach[1] > 40


def _drain(chamber: Chamber) -> tuple[Shape, Shape]:
    """A channel down a gallery's length, with a walk all round it, and the grates at its ends."""
    end = chamber.reach[1] - 12
    water = shapely.linestrings([chamber.at(0, -end), chamber.at(0, end)])
    grates = [[chamber.at(-4, y), chamber.at(4, y)] for y in (1.6 - end, end - 1.6)]
    return water.buffer(4, cap_style="flat"), shapely.multilinestrings(grates)


def _hollow(chamber: Chamber, terrain: Terrain, most: float, name: str) -> Shape:
    """A pool or a pit, as large as leaves a way round it."""
    taken = shapely.union_all([terrain.water, terrain.drop]).buffer(3, quad_segs=1)
    dry = chamber.floor.difference(taken)
    centre = shapely.points(chamber.heart)
    clearance = dry.boundary.distance(centre) * dry.contains(centre)
    if clearance < 14:
        radius = shapely.maximum_inscribed_circle(dry, 1)
        centre, clearance = shapely.get_point(radius, 0), radius.length
    across = min(most, max(clearance - 10, clearance * 0.5))
    stretch = (chamber.reach[1] - chamber.reach[0]) * 0.5 * (name == "pool")
    at, kind = (centre.x, centre.y), chamber.room.footprint.parts[0].kind
    if chamber.natural or kind != "box" or chamber.known.setting == "hedge":
        hollow = _blob(chamber, at, across, across + stretch, name)
    else:
        across = max(across // 5 * 5, 5 + (across > 6) * 2)
        half = (across, across + stretch // 5 * 5)[
            :: -1 if chamber.room.footprint.facing % 2 else 1
        ]
        hollow = shapely.box(at[0] - half[0], at[1] - half[1], at[0] + half[0], at[1] + half[1])
    return largest(hollow.intersection(dry.buffer(-2, join_style="mitre")))


def _crossing(chamber: Chamber, gap: Shape) -> tuple[Point, Point]:
    """The ends of a bridge, on firm ground where that can be had."""
    centre = largest(gap).centroid
    firm = chamber.floor.difference(gap)
    choices = []
    for shift in (0, -10, 10, -20, 20):
        for dx, dy in ((1, 0), (0, 1)):
            x, y = (
                centre.x // CELL * CELL + 5 + shift * dy,
                centre.y // CELL * CELL + 5 + shift * dx,
            )
            line = shapely.linestrings([(x - 200 * dx, y - 200 * dy), (x + 200 * dx, y + 200 * dy)])
            over = line.buffer(3, cap_style="flat").intersection(gap)
            if over.area < 20:
                continue
            left, top, right, bottom = over.bounds
            ends = ((left - 3, y), (right + 3, y)) if dx else ((x, top - 3), (x, bottom + 3))
            footed = sum(shapely.contains_xy(firm, ends))
            choices.append((-footed, abs(shift), round(math.dist(*ends)), ends))
    return min(choices)[-1]


def _patch(chamber: Chamber, terrain: Terrain, name: str) -> Shape:
    """A drift against the walls."""
    across, along = chamber.reach
    stream = chamber.stream(name + " side")
    centre = chamber.at(across * stream.pick((-0.4, 0.4)), along * stream.pick((-0.4, 0.4)))
    if not shapely.contains_xy(chamber.floor, *centre):
        centre = chamber.heart
    drift = _blob(chamber, centre, across * 0.8, along * 0.7, name).intersection(chamber.floor)
    return drift.difference(shapely.union(terrain.water, terrain.drop))


def _trail(chamber: Chamber, terrain: Terrain, name: str) -> Shape:
    """Rails run the length of the room, and tracks wander from a door."""
    across, along = chamber.reach
    side = across / 2 // 5 * 5 * (-1 if chamber.room.footprint.shape == "ell" else 1)
    if chamber.room.footprint.shape in ("cross", "tee"):
        side = 5
    elif chamber.room.footprint.shape in ("hall", "nave"):  # between the columns
        side = 0
    line = np.linspace(chamber.at(side, along), chamber.at(side, -along), 12)
    if name == "tracks":
        start = chamber.doors[0] if chamber.doors else line[0]
        end = max(outline_points(chamber.floor, 12), key=lambda at: round(math.dist(at, start)))
        line = np.linspace(start, end, 12) + np.sin(np.arange(12) * 0.5)[:, None] * (4, -4)
    ground = chamber.floor.buffer(-3.5).difference(shapely.union(terrain.water, terrain.drop))
    return shapely.line_merge(shapely.linestrings(line).intersection(ground))
