"""A great trunk, sawn across: chambers among its growth rings, and bark and roots outside."""

import cmath
import math

import numpy as np
import shapely

from delvepress.dice import Stream
from delvepress.render.maps.canvas import PAPER, SHADE, WASH, Group
from delvepress.render.maps.outlines import grown, outline_points
from delvepress.render.maps.pen import Pen, Points, Shape, noise, polar
from delvepress.render.maps.site.ground import BLEED, SHEET, Ground
from delvepress.render.maps.site.terrain import floors, landmarks
from delvepress.render.maps.site.terrain.field import COMPASS, Field, draw_landmarks

_SPOKES = 36
_ANGLES = np.linspace(0, math.tau, _SPOKES, endpoint=False)
_OUTWARD = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_TAPER = np.array([0.8, 1, 0.62, 0.42, 0.31, 0.23, 0.16, 0.1, 0.02])  # of a root, foot to tip
_GRAIN = "#666"


def trunk(group: Group, ground: Ground, stream: Stream) -> None:
    """Paints the trunk. As a region it has finer rings, and a forest among its roots."""
    by_scale = ground.layout.by_scale
    bark = by_scale(place=9, region=6.5)
    pith = np.array(ground.chambers.convex_hull.centroid.coords[0])
    girth = _girth(ground, pith, stream)
    wood = shapely.Polygon(pith + _OUTWARD * girth[:, None])
    doorways = _doorways(ground)
    roots = _roots(pith, girth + bark, doorways, stream)

    field = Field(ground, stream, by_scale(place=18, region=9))
    whole = shapely.union_all([grown(wood, bark), *roots])
    field.keep_off(outline_points(whole | doorways, 8), 2)
    beyond = ~shapely.contains_xy(whole | doorways, field.points)
    field.keep_off(outline_points(SHEET, 8), 4)
    if ground.layout.region:
        placed = field.place(landmarks.OAKS, (4, 5.5), beyond & (field.patches > 0), most=70)
        draw_landmarks(group, placed)
    else:
        leaves = field.place(landmarks.LEAVES, (6, 10), beyond, spacing=2.4, most=16)
        draw_landmarks(group, leaves, spin=stream)

    furrows = Pen().shape(shapely.GeometryCollection([grown(root, -4) for root in roots]))
    group.path(Pen().shape(whole), stroke=1.3, fill=SHADE)
    group.path(furrows, stroke=0.5, dash=(14, 3, 5, 2))
    _draw_bark(group, wood, bark, stream)
    _draw_rings(group, pith, girth, by_scale(place=5.4, region=4.2), stream)
    # The wood has healed round each hollow, as it does round a knot.
    healed = Pen().shape(grown(ground.rough, 5.6) - ground.outside)
    group.path(healed, stroke=0.5, colour=_GRAIN, fill=WASH)
    lip = Pen().shape(grown(ground.rough, 3.2) - ground.outside)
    group.path(lip, stroke=0.5, colour=_GRAIN, fill=SHADE, dash=floors.uneven(stream, 24, 3))
    group.path(Pen().shape(doorways), fill=PAPER)
    group.path(Pen().shape((doorways.boundary & whole) - grown(ground.rough, 1)), stroke=1.3)
    floors.fill_sunken(group, ground)
    group.path(floors.walls(ground), stroke=by_scale(place=2.2, region=1.6))


def _girth(ground: Ground, pith: Points, stream: Stream) -> Points:
    """How far the wood reaches along each spoke: round every chamber, and as round as may be."""
    offsets = outline_points(ground.chambers.convex_hull, 5) - pith
    spokes = np.rint(np.angle(offsets @ (1, 1j)) / math.tau * _SPOKES).astype(int) % _SPOKES
    least = np.zeros(_SPOKES)
    np.maximum.at(least, spokes, np.hypot(*offsets.T))
    girth = least
    for _ in range(14):
        girth = np.maximum(least, (np.roll(girth, 1) + np.roll(girth, -1)) / 2)
    return girth + 7 + noise(stream, _SPOKES) * 1.6


def _doorways(ground: Ground) -> Shape:
    """A cleft from each entrance out through the bark."""
    half = ground.half_hall
    sides = ((-0.3, half), (12, half + 3), (60, half + 26))
    corners = [*sides, *((along, -aside) for along, aside in reversed(sides))]
    clefts = [shapely.Polygon([m.at(m.length + a, b) for a, b in corners]) for m in ground.mouths]
    return shapely.union_all(clefts) if clefts else shapely.Polygon()


def _roots(pith: Points, girth: Points, doorways: Shape, stream: Stream) -> list[Shape]:
    """Outlines roots that flare into the trunk and fork once, clear of ways in and the compass."""
    roots = []
    for spoke in range(stream.roll(3), _SPOKES - 1, 4):
        angle, length = float(_ANGLES[spoke]), stream.between(66, 96)
        foot = complex(*polar(pith.tolist(), angle, float(girth[spoke]) - 16))
        side = stream.pick((-1, 1))
        fork = foot + cmath.rect(length * 0.36, angle)
        root = _taper(foot, angle, length, 30, side * stream.between(3, 7))
        root |= _taper(fork, angle + side * 0.75, length * 0.5, 11, side * -3)
        if not root.intersects(doorways) and root.distance(shapely.linestrings(COMPASS)) > 18:
            roots.append(root & BLEED)
    return roots


def _taper(foot: complex, angle: float, length: float, half: float, sway: float) -> Shape:
    along = np.linspace(0, 1, len(_TAPER))
    spine = along * length + 1j * np.sin(along * 7) * along * sway
    edge = np.r_[spine + 1j * half * _TAPER, (spine - 1j * half * _TAPER)[::-1]]
    edge = foot + edge * cmath.rect(1, angle)
    return shapely.Polygon(np.c_[edge.real, edge.imag])


def _draw_bark(group: Group, wood: Shape, thick: float, stream: Stream) -> None:
    """Draws slabs of bark of uneven depth, parted by dark fissures."""
    group.path(Pen().shape(grown(wood, thick)), stroke=1.2, fill="#333")
    for share, depth, plate in ((0.72, 0.42, 13), (0.27, 0.34, 8)):
        line, dash = Pen().shape(grown(wood, thick * share)), floors.uneven(stream, plate, 1.5)
        group.path(line, stroke=thick * depth, colour="#999", dash=dash, sharp=True)


def _draw_rings(group: Group, pith: Points, girth: Points, gap: float, stream: Stream) -> None:
    """Draws growth rings of uneven width, and the cracks that open from the bark inwards."""
    group.path(Pen().line((pith + _OUTWARD * girth[:, None]).tolist(), close=True), fill=WASH)
    years = (1 + 0.6 * noise(stream, round(girth.mean() / gap))).cumsum()
    wander = noise(stream, len(years), _SPOKES).cumsum(axis=0) * 0.4
    thin, thick = Pen(), Pen()
    for year, share in enumerate((years[:-1] / years[-1]).tolist()):
        radii = girth * share + wander[year] * min(1, 5 * (1 - share))
        points = pith + _OUTWARD * radii[:, None]
        if share <= 0.5:  # a small ring needs fewer corners
            points = points[::2]
        pen = thin if year % 4 else thick
        pen.curve(points.tolist(), close=True)
    group.path(thin, stroke=0.4, colour=_GRAIN)
    group.path(thick, stroke=0.85, colour=_GRAIN)
    checks = Pen()
    for spoke in range(stream.roll(4), _SPOKES, 4):
        angle, reach = float(_ANGLES[spoke]), float(girth[spoke])
        tip = (0, reach * stream.between(0.62, 0.85))
        wedge = ((-0.009, reach + 1), (0.004, reach * 0.9), tip, (0.012, reach + 1))
        checks.line([polar(pith.tolist(), angle + turn, far) for turn, far in wedge], close=True)
    group.path(checks, fill="#333")
