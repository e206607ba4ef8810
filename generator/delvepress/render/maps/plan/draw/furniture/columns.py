"""Where the columns stand in each shape of room."""

import math

import numpy as np

from delvepress.render.maps.pen import Point
from delvepress.render.maps.plan.draw.chamber import Chamber


def colonnade(chamber: Chamber, asked: bool) -> list[Point]:
    footprint, (across, along) = chamber.room.footprint, chamber.reach
    if (chamber.known.setting == "hedge" and not asked) or across < 35:
        return []
    pillared = asked or chamber.stream("columns").chance(0.8)
    if footprint.shape == "yard" and asked:  # a cloister
        xs, ys = (np.linspace(10 - n, n - 10, int(n / 10) + 1) for n in (across, along))
        return [chamber.at(x, y) for x in xs for y in ys if x in xs[[0, -1]] or y in ys[[0, -1]]]
    if footprint.shape == "nave":
        return [
            chamber.at(side * 15, y) for y in range(-25, int(along) - 5, 20) for side in (-1, 1)
        ]
    if footprint.shape == "hall" and pillared:
        rows = np.arange(20 - along, along - 19, (2 * along - 40) / (3 + (along > 50)))
        return [chamber.at(side * (across - 20), y) for y in rows for side in (-1, 1)]
    if footprint.shape in ("round", "octagon") and across > 40 and pillared:
        turns = ((n + 0.5) * math.tau / 8 for n in range(8))
        return [chamber.at(29 * math.cos(turn), 29 * math.sin(turn)) for turn in turns]
    return []
