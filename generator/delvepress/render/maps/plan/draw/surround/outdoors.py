"""Surrounds in the open air: hedges, woods and shallows."""

import math

import shapely

from delvepress.render.maps.canvas import INK, PAPER, SHADOW, WASH, Group
from delvepress.render.maps.outlines import grown, outline_points
from delvepress.render.maps.pen import Pen, noise, scatter
from delvepress.render.maps.plan.draw.marks import scallops, tufts
from delvepress.render.maps.plan.draw.surround.bands import Surround


def draw_hedges(group: Group, around: Surround) -> None:
    outline, stream = around.outline, around.stream
    paths = shapely.union(outline.floor, outline.secret_floor.difference(grown(outline.floor, 4)))
    hedge = around.reach(10).difference(paths.buffer(1.1, join_style="mitre"))
    group.path(scallops(Pen(), hedge, 4.4, stream), stroke=1, fill="#b9b9b9")
    leaves = Pen()
    sprigs = scatter(hedge.buffer(-1.2, quad_segs=1), 5.2, stream)
    for (x, y), turn in zip(sprigs.tolist(), noise(stream, len(sprigs)) * math.pi, strict=True):
        dx, dy = 1.3 * math.cos(turn), 1.3 * math.sin(turn)
        leaves.arcs([(x - dx, y - dy), (x + dx, y + dy)], [(x - 1.6 * dy, y + 1.6 * dx)])
    group.path(leaves, stroke=0.5, colour=INK)


def draw_crowns(group: Group, around: Surround) -> None:
    for distance, gap in ((10, 12), (4, 10)):
        points, _ = around.along(distance, gap)
        crowns = Pen()
        for crown in shapely.buffer(shapely.points(points), 4.8, quad_segs=2):
            scallops(crowns, crown, 4.6, around.stream)
        group.path(crowns, stroke=0.5, fill=SHADOW if distance > 5 else PAPER)


def draw_shallows(group: Group, around: Surround) -> None:
    group.path(Pen().shape(around.reach(9)), fill=WASH)
    for distance, dash in ((5.5, (16, 3)), (9, (9, 4)), (13, (4, 6))):
        group.path(Pen().shape(around.reach(distance).boundary), stroke=0.4, dash=dash)
    if around.outline.plan.known.setting == "marsh":
        reeds = outline_points(around.reach(8), 11)
        group.path(tufts(Pen(), reeds + noise(around.stream, len(reeds), 2) * 2), stroke=0.55)
