"""The marks across a passage: doors, arches, barred ways, secret doors and stairs."""

import cmath
from collections.abc import Iterable

import numpy as np

from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.pen import Pen, Point
from delvepress.render.maps.plan.draw.geometry import CELL, middle
from delvepress.render.maps.plan.draw.roughness import warp
from delvepress.render.maps.plan.draw.ways import Door, Way
from delvepress.render.maps.plan.layout.records import Known

# The letter S as a stroke, so that it needs no font: its joints, and what pulls each stretch.
_S_JOINTS = (1.7 - 1.9j, 0 - 2.7j, -1.7 - 1.4j, 0j, 1.7 + 1.4j, 0 + 2.7j, -1.7 + 1.9j)
_S_PULLS = (1.2 - 2.7j, -1.7 - 2.7j, -1.7 - 0.4j, 1.7 + 0.4j, 1.7 + 2.7j, -1.2 + 2.7j)


def _placed(door: Door, points: Iterable[complex]) -> list[Point]:
    """Points given with x along the door and y back along the passage."""
    centre, turn = complex(*door.centre), cmath.rect(1, door.angle)
    return [((z := centre + turn * point).real, z.imag) for point in points]


def _bar(pen: Pen, door: Door, start: float, end: float, depth: float) -> Pen:
    half = depth / 2 * 1j
    return pen.line(_placed(door, (start - half, end - half, end + half, start + half)), close=True)


def draw_doors(group: Group, doors: Iterable[Door], *, symbols: bool = True) -> None:
    """Without `symbols`, a barred way is a grille and a secret door is only wall."""
    jambs, leaves, slots, discs, letters, crosses = (Pen() for _ in range(6))
    for door in doors:
        half, wide = door.span / 2, door.span > 2 * CELL
        opening = half - (4.2 if wide else 2.2)
        if door.kind in ("door", "arch"):
            for side in (-1, 1):
                _bar(jambs, door, side * (opening - 0.5 * (door.kind == "arch")), side * half, 3)
        if door.kind == "door" and wide:
            _bar(_bar(leaves, door, -opening, 0, 4.2), door, 0, opening, 4.2)
        elif door.kind == "door":
            _bar(leaves, door, -opening + 0.3, opening - 0.3, 4.6)
        elif door.kind == "barred" and symbols:
            _bar(jambs, door, -half, half, 8.6)
            crosses.line(_placed(door, (-2.5 - 2.5j, 2.5 + 2.5j)))
            crosses.line(_placed(door, (-2.5 + 2.5j, 2.5 - 2.5j)))
        elif door.kind == "barred":
            _bar(jambs, door, -half, half, 4.4)
            for slot in (-3.1, 0, 3.1):
                _bar(slots, door, slot - 1.05, slot + 1.05, 2.6)
        elif door.kind == "secret" and symbols:
            x, y = door.centre
            discs.circle(x, y, 4.6)
            joints, pulls = ([(x + z.real, y + z.imag) for z in s] for s in (_S_JOINTS, _S_PULLS))
            letters.arcs(joints, pulls)
    group.path(jambs, fill=INK)
    group.path(leaves, stroke=0.75, fill=PAPER, sharp=True)
    group.path(slots, fill=PAPER)
    group.path(crosses, stroke=1.4, colour=PAPER)
    group.path(discs, stroke=0.8, fill=PAPER)
    group.path(letters, stroke=1.15)


def draw_secret_course(group: Group, known: Known, way: Way) -> None:
    """Dots a Hidden path as the diagram does, so that its grey is not taken for water."""
    cells = way.passage.course[1:-1]
    if way.passage.type == "hidden" and len(cells) > 1:
        course = warp(known, np.array([middle(cell) for cell in cells]))
        group.path(Pen().line(course.tolist()), stroke=1.5, dash=(0.01, 3.33))


def draw_steps(group: Group, ways: Iterable[Way]) -> None:
    """A flight's treads grow shorter as they go down."""
    treads = Pen()
    for way in ways:
        for index, tread in enumerate(np.array(way.steps)):
            centre = tread.mean(axis=0)
            treads.line((centre + (tread - centre) * (0.9 - 0.085 * index)).tolist())
    group.path(treads, stroke=0.8, sharp=True)


def arrow_corners(mouth: Door) -> list[Point]:
    """Of the arrow that points in at an entrance."""
    return _placed(mouth, (-4.5j, 4.4 - 14j, -11.4j, -4.4 - 14j))
