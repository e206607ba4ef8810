"""Where the columns stand in each shape of room."""

import math

import numpy as np

from delvepress.render.maps.pen import Point
from delvepress.render.maps.plan.draw.chamber import Chamber
from delvepress.render.maps.plan.draw.geometry import CELL


def colonnade(chamber: Chamber, asked: bool) -> list[Point]:
    """Unless a prop has `asked` for them, only a building has columns."""
    footprint, (across, along) = chamber.room.footprint, chamber.reach
    building = chamber.known.setting in ("masonry", "timber")
    if across < 35 or not (building or asked):
        return []
    pillared = asked or chamber.stream("columns").chance(0.8)
    # Each stands in the middle of a square, and none on an axis, where a door would be.
    rows = [y for y in range(-50, 51, 20) if abs(y) < along - 10]
    if footprint.shape == "yard" and asked:  # a cloister
        xs, ys = (np.linspace(10 - n, n - 10, 6) for n in (across, along))
        return [chamber.at(x, y) for x in xs for y in ys if x in xs[[0, -1]] or y in ys[[0, -1]]]
    if footprint.shape == "cross" and asked:  # at the crossing
        along = -CELL * (along > across)
        return [chamber.at(x, along + y) for x in (-12, 12) for y in (-12, 12)]
    if footprint.shape == "nave":
        return [chamber.at(x, y) for y in rows if y > 25 - along for x in (-20, 20)]
    if footprint.shape == "hall" and pillared:
        return [chamber.at(x, y) for y in rows for x in (-20, 20)]
    if footprint.shape in ("round", "octagon") and across > 40 and pillared:
        turns = ((n + 0.5) * math.tau / 8 for n in range(8))
        return [chamber.at(29 * math.cos(turn), 29 * math.sin(turn)) for turn in turns]
    return []
