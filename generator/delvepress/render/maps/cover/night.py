"""What the pictures of the `hearth` artwork share: an engraved sky, bare trees, rooks and fire."""

import math
from collections import defaultdict

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.motifs.grim_figures import FAR_ROOK, ROOK_ALOFT
from delvepress.render.maps.pen import Pen, Point, Shape, noise, polar, wobble
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.sketch import Figure, Sketch

_EDGE = 5  # the trim hides this much
_RULE = 4.2  # between the lines of the sky
_TAPER = 0.66  # from a bough to each of its branches


def draw_sky(group: Group, moon: Point, horizon: float, stream: Stream, dark: float = 1) -> None:
    """Rules a sky whose lines swell into cloud, and thin towards the moon and the horizon."""
    xs, rules = np.linspace(_EDGE, WIDTH - _EDGE, 21), Pen()
    phase, drift = stream.between(0, math.tau), stream.between(0, math.tau)
    for y in np.arange(_EDGE + _RULE / 2, horizon, _RULE).tolist():
        near = np.exp(-((np.hypot(xs - moon[0], y - moon[1]) / 135) ** 2))
        cloud = np.sin(y / 13 + phase + 1.7 * np.sin(xs / 95 + y / 47 + drift))
        shade = (1.25 * (1 - y / horizon) ** 0.8 + 0.2 * cloud + 0.1) * (1 - 0.85 * near)
        half = np.clip(shade * dark, 0.09, 1.06) * _RULE / 2
        rules.line([*zip(xs, y - half, strict=True), *zip(xs[::-1], y + half[::-1], strict=True)])
    group.path(rules, fill=INK)


def draw_moon(group: Group, at: Point, radius: float, stream: Stream) -> None:
    disc = shapely.Point(at).buffer(radius, 12)
    group.path(Pen().shape(disc), stroke=min(1.2, radius / 16), fill=PAPER)
    seas = [
        shapely.Point(polar(at, stream.between(0, math.tau), radius * stream.between(0.2, 0.7)))
        for _ in range(9)
    ]
    spread = [radius * stream.between(0.1, 0.24) for _ in seas]
    marks = shapely.union_all(shapely.buffer(seas, spread, quad_segs=3)) & disc
    group.path(Pen().hatch(marks, 0, 2.4), stroke=0.4)


def draw_tree(group: Group, foot: Point, height: float, lean: float, stream: Stream) -> None:
    """Draws a bare tree. Its lean is in radians from upright, to the right."""
    boughs: dict[int, Pen] = defaultdict(Pen)
    forks = 6 if height > 120 else 4

    def grow(start: Point, angle: float, length: float, depth: int) -> None:
        knee = polar(start, angle + stream.between(-0.3, 0.3), length * 0.5)
        end = polar(knee, angle + stream.between(-0.3, 0.3), length * 0.5)
        boughs[depth].line([start, knee, end])
        if depth == forks:
            return
        for way in (-1, 1):
            turn = way * stream.between(0.2, 0.7)
            grow(end, angle + turn, length * stream.between(0.6, 0.82), depth + 1)
        if depth < forks - 1:
            grow(knee, angle + stream.pick((-0.9, 0.9)), length * 0.42, min(depth + 3, forks))

    grow(foot, lean - math.pi / 2, height * 0.33, 0)
    girth = height / 17
    for depth, pen in boughs.items():
        group.path(pen, stroke=max(0.5, girth * _TAPER**depth * 0.93**depth))
    x, y = foot
    neck = polar(foot, lean - math.pi / 2, girth * 2.6)
    roots = [(x - girth * 1.7, y + 2), neck, (x + girth * 1.7, y + 2)]
    group.path(Pen().line(roots), fill=INK)


def draw_rooks(group: Group, about: Point, spread: float, count: int, stream: Stream) -> None:
    sketch = Sketch()
    for n, at in enumerate((noise(stream, count, 2) * (spread, spread * 0.55) + about).tolist()):
        figure, size = (FAR_ROOK, 0.07) if n % 3 else (ROOK_ALOFT, 0.11)
        sketch.stamp(
            figure, at, spread * size * stream.between(0.8, 1.3), stream.between(-0.7, 0.7)
        )
    sketch.paint(group)


def draw_figure(group: Group, figure: Figure, foot: Point, height: float) -> None:
    """Stands one of a map's figures on the ground, with its lines in proportion."""
    sketch = Sketch()
    sketch.stamp(figure, (0, -14), 15)
    sketch.paint(group.group(shift=foot, scale=height / 30))


def draw_land(group: Group, horizon: float, foot: float, stream: Stream) -> Shape:
    """Blacks in the ground below a rough skyline, and returns it."""
    left, right = _EDGE, WIDTH - _EDGE
    skyline = wobble([(left, horizon - 3), (right, horizon - 3)], stream, 2.6, 16)
    outline = [*skyline, (right, foot - _EDGE), (left, foot - _EDGE)]
    group.path(Pen().line(outline), fill=INK)
    return shapely.Polygon(outline)


def draw_glow(group: Group, fire: Point, reach: Point, ground: Shape, stream: Stream) -> None:
    """Cuts firelight out of dark ground, as level strokes that taper away from the fire."""
    (x, y), (across, down), cuts = fire, reach, []
    for drop in np.arange(-down, down, 3.6).tolist():
        share = math.sqrt(max(0.01, 1 - (drop / down) ** 2))
        left, right = (across * share * stream.between(0.7, 1.1) for _ in range(2))
        half, level = 0.2 + 2.3 * share**4, y + drop
        cuts.append([(x - left, level), (x, level - half), (x + right, level), (x, level + half)])
    group.path(Pen().shape(shapely.union_all(shapely.polygons(cuts)) & ground), fill=PAPER)


def draw_fire(group: Group, foot: Point, height: float, stream: Stream) -> None:
    """Draws tongues of flame, the tallest behind, over crossed logs."""
    x, y = foot
    weight = max(0.6, height / 60)
    for aside in (0, -0.15, 0.16, -0.29, 0.29, 0.02):
        tall = height * (0.45 if aside == 0.02 else 1 - abs(aside) * 1.8)
        half, sway = tall * 0.13 + height * 0.04, stream.pick((-1, 1)) * tall * 0.11
        base, tip = x + aside * height * 0.8, x + aside * height * 1.25
        waist = tip + sway * 0.3, y - tall * 0.58
        joints = [(base - half * 0.6, y), (waist[0] - half * 0.5, waist[1]), (tip, y - tall)]
        joints += [(waist[0] + half * 0.5, waist[1]), (base + half * 0.6, y)]
        pulls = [(base - half * 1.7, y - tall * 0.25), (tip + sway, y - tall * 0.8)]
        pulls += [(tip + sway + half * 0.5, y - tall * 0.8), (base + half * 1.7, y - tall * 0.25)]
        group.path(Pen().arcs(joints, pulls), stroke=weight, fill=PAPER)
    for way in (-1, 1):
        log = Pen().line([(x - way * height * 0.38, y + 3), (x + way * height * 0.26, y - 3)])
        group.path(log, stroke=height * 0.085 + 1.6, colour=PAPER)
        group.path(log, stroke=height * 0.085)
    sparks = noise(stream, 14, 2) * (height * 0.3, height * 0.25) + (x, y - height * 1.05)
    group.path(Pen().dots(sparks), stroke=weight * 1.3, colour=PAPER)


def draw_eyes(group: Group, places: list[Point], stream: Stream) -> None:
    """Draws a pair of eyes near each place, which must be dark."""
    eyes = Pen()
    for x, y in (noise(stream, len(places), 2) * 5 + places).tolist():
        size = stream.between(3.4, 4.8)
        for way in (-1, 1):
            inner, outer = (x + way * size * 0.55, y), (x + way * size * 1.9, y - size * 0.5)
            middle = x + way * size * 1.3
            eyes.arcs([inner, outer, inner], [(middle, y + size * 0.5), (middle, y - size * 0.6)])
    group.path(eyes, fill=PAPER)


def draw_grass(group: Group, foot: float, stream: Stream) -> None:
    """Cuts pale tufts out of the dark ground along the foot of a picture."""
    blades = Pen()
    for x in range(14, WIDTH, 27):
        root = x + stream.between(-9, 9), foot - stream.between(10, 22)
        for n in range(-2, 3):
            angle, length = n * 0.26 - 1.45, stream.between(7, 17)
            bend = polar(root, angle - n * 0.15, length * 0.6)
            blades.arcs([(root[0] + n, root[1]), polar(root, angle + n * 0.1, length)], [bend])
    group.path(blades, stroke=0.7, colour=PAPER)
