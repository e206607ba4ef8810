"""What every setting's floor shares: its fill, shadow, litter, steps and the way in.

Rows of dots, ticks and steps are drawn as dashed lines, which cost far less to print.
"""

from collections.abc import Sequence

import numpy as np
from shapely import affinity

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, SHADOW, Group
from delvepress.render.maps.outlines import grown, rim
from delvepress.render.maps.pen import Pen, Shape, hatching, noise
from delvepress.render.maps.site.ground import Ground, Passage
from delvepress.render.maps.sketch import Figure, Sketch


def fill_sunken(group: Group, ground: Ground) -> None:
    """Fills the floor white, with the shadow of the north and west walls."""
    floor = ground.floor.simplify(0.8, preserve_topology=False)  # the walls hide the difference
    group.path(Pen().shape(floor), fill=SHADOW)
    lit = floor & affinity.translate(floor, 4.2, 4.6)
    group.path(Pen().shape(lit.simplify(0.7, preserve_topology=False)), fill=PAPER)


def walls(ground: Ground) -> Pen:
    """The floor's edge, left open at each entrance."""
    return Pen().shape(ground.floor.boundary - ground.outside)


def fill_clearings(group: Group, ground: Ground, weight: float) -> None:
    """Fills the floor as open ground, edged with a solid or a dashed line."""
    floor = Pen().shape(ground.floor)
    if ground.layout.terrain.dashed_edge:
        group.path(floor, stroke=0.8, fill=PAPER, dash=(3, 2.4))
    else:
        group.path(floor, stroke=weight, fill=PAPER)


def litter(
    group: Group, ground: Ground, stream: Stream, figures: Sequence[Figure], size: float, gap: float
) -> None:
    """Scatters small things along the foot of the chambers' walls."""
    points, outward = rim(ground.chambers, gap / 3)
    rolls = noise(stream, len(points), 3)
    points = points - outward * (size + 3.5 + 2 * rolls[:, :1])
    keep = rolls[:, 1] > 0.35
    sketch = Sketch()
    for at, roll in zip(points[keep].tolist(), rolls[keep, 2].tolist(), strict=True):
        sketch.stamp(stream.pick(figures), at, size * (0.8 + 0.3 * roll))
    sketch.paint(group, 0.55)


def uneven(stream: Stream, mark: float, gap: float) -> tuple[float, ...]:
    """A dash pattern too long for its repeat to show."""
    return tuple(size * stream.between(0.35, 1.65) for _ in range(13) for size in (mark, gap))


def rows(shape: Shape, angle: float, gap: float, stream: Stream) -> Pen:
    """Lines across a shape, each starting a little late so that their dashes do not line up."""
    ends = hatching(shape, angle, gap)
    flip = noise(stream, len(ends)) > 0
    ends[flip] = ends[flip][:, [2, 3, 0, 1]]
    ends[:, :2] += (ends[:, 2:] - ends[:, :2]) * np.abs(noise(stream, len(ends), 1)) * 0.2
    return Pen().strokes(ends)


def speckle(group: Group, shape: Shape, stream: Stream, gap: float) -> None:
    dash = uneven(stream, 0.1, gap * 1.3)
    group.path(rows(shape, 0.9, gap * 0.8, stream), stroke=0.85, colour="#444", dash=dash)


def hachures(group: Group, ground: Ground, stream: Stream, length: float, gap: float) -> None:
    """Draws strokes falling away from the floor, as if it stood on a cliff or a bank."""
    for share, every in ((0.55, 1), (1, 2)):
        reach = length * share
        line = Pen().shape(grown(ground.rough, reach / 2 - 0.5))
        dash = [size for _ in range(7) for size in (0.6, gap * every * stream.between(0.7, 1))]
        group.path(line, stroke=reach + 1, dash=tuple(dash), sharp=True)


def rungs(pen: Pen, way: Passage, half: float, span: tuple[float, float], gap: float) -> None:
    """Adds steps or planks across a passage."""
    for along in np.arange(*span, gap).tolist():
        pen.line([way.at(along, -half), way.at(along, half)])


def draw_doors_and_steps(group: Group, ground: Ground, stream: Stream) -> None:
    """Draws steps down from each entrance, and a door or a flight in every hall with space."""
    half, doors, jambs, steps = ground.half_hall, Pen(), Pen(), Pen()
    for mouth in ground.mouths:
        rungs(steps, mouth, half, (1, mouth.length), 2.8)
    for hall in ground.halls:
        blocked = hall.type == "blocked"
        if blocked and hall.length < 52:
            continue
        ends = [hall.length / 2]
        if hall.length > 52:
            ends = [9, hall.length - 9]
        for along in ends:
            if stream.chance(0.3):
                rungs(steps, hall, half, (along - 7, along + 7.1), 2.8)
                continue
            leaf = [(-2.2, -1), (2.2, -1), (2.2, 1), (-2.2, 1)]
            doors.line([hall.at(along + a, b * (half - 3)) for a, b in leaf], close=True)
            jambs.line([hall.at(along, -half), hall.at(along, half)])
    group.path(steps, stroke=0.7)
    group.path(jambs, stroke=2.6, sharp=True)
    group.path(doors, stroke=1, fill=PAPER, sharp=True)


def draw_arrows(group: Group, ground: Ground) -> None:
    arrows = Pen()
    for mouth in ground.mouths:
        tip = mouth.length + (-6 if ground.layout.outdoors else 2)
        corners = ((0, 0), (8.5, 4.4), (6.2, 0), (8.5, -4.4))
        arrows.line([mouth.at(tip + along, aside) for along, aside in corners], close=True)
    group.path(arrows, stroke=2, colour=PAPER)
    group.path(arrows, fill=INK)
