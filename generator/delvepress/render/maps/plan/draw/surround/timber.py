"""The surround of a timber building."""

from delvepress.render.maps.canvas import WASH, Group
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.plan.draw.geometry import WALL
from delvepress.render.maps.plan.draw.surround.bands import Surround


def draw_beams(group: Group, around: Surround) -> None:
    """Three courses of planks, with the ends of the posts that carry them."""
    courses = [around.mass.buffer(WALL + 2.3 * n, join_style="mitre") for n in (1, 2, 3)]
    approaches = around.outline.approaches
    group.path(Pen().shape(courses[-1].difference(approaches)), stroke=0.8, fill=WASH, sharp=True)
    for index, course in enumerate(courses[:-1]):
        group.path(Pen().shape(course.boundary.difference(approaches)), stroke=0.35, sharp=True)
        joints = course.buffer(1.15, join_style="mitre").boundary.difference(approaches)
        group.path(Pen().shape(joints), stroke=2.3, dash=(0.35, 17 + 6 * index), sharp=True)
