"""Draws the walls and what lies outside them, which tells each setting from the others."""

from collections.abc import Callable

from delvepress.model.scenery import Setting
from delvepress.render.maps.canvas import Group
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.plan.draw.geometry import WALL
from delvepress.render.maps.plan.draw.surround.bands import Surround
from delvepress.render.maps.plan.draw.surround.outdoors import (
    draw_crowns,
    draw_hedges,
    draw_shallows,
)
from delvepress.render.maps.plan.draw.surround.stone import (
    draw_boulders,
    draw_hatching,
    draw_splinters,
)
from delvepress.render.maps.plan.draw.surround.timber import draw_beams
from delvepress.render.maps.plan.draw.surround.tree import draw_trunk

_SURROUNDS: dict[Setting, Callable[[Group, Surround], None]] = {
    "masonry": draw_hatching,
    "cave": draw_boulders,
    "ice": draw_splinters,
    "timber": draw_beams,
    "tree": draw_trunk,
    "forest": draw_crowns,
    "marsh": draw_shallows,
    "coast": draw_shallows,
    "mountain": draw_boulders,
    "waste": draw_hatching,
}


def draw_surround(group: Group, around: Surround) -> None:
    """A hedge has none: its leaves are its walls."""
    if draw := _SURROUNDS.get(around.outline.plan.known.setting):
        draw(group, around)


def draw_walls(group: Group, around: Surround) -> None:
    known = around.outline.plan.known
    if known.setting == "hedge":
        draw_hedges(group, around)
    else:
        sharp = known.built or known.setting == "ice"
        group.path(Pen().shape(around.outline.walls), stroke=WALL, sharp=sharp)
