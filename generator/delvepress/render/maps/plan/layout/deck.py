"""Deals a size to each room, and a shape to any that states none."""

from delvepress.model.hexagon import Anchor
from delvepress.model.scenery import RoomShape
from delvepress.render.maps.plan.layout.records import Known
from delvepress.render.maps.plan.layout.shapes import SIZES, Size

# For rooms that state no shape, busiest first. None of these is likely to contradict a key.
_BUILT_DECK: tuple[tuple[RoomShape, ...], ...] = (
    ("hall", "nave", "cross", "hall"),
    ("round", "octagon"),
    ("chamber",),
    ("apse", "gallery", "apse"),
    ("ell", "tee"),
    ("chamber", "turret"),
)
_NATURAL_SIZES: tuple[Size, ...] = ((9, 13), (9, 9), (7, 7), (7, 11), (7, 9), (5, 7))


def shape_and_size(known: Known, anchor: Anchor, shape: RoomShape | None) -> tuple[RoomShape, Size]:
    """A room's own shape, or else one from the deck, and the size rolled for it."""
    dice = known.dice("room", anchor)
    if not shape:
        order = known.dice("deck").shuffle(at for at, _ in known.shapes)
        order.sort(key=lambda at: -sum(at in line for line, _ in known.paths))
        rank = (order.index(anchor) if anchor in order else dice.roll(6)) % len(_BUILT_DECK)
        if not known.built:
            return "cavern", _NATURAL_SIZES[rank]
        shape = dice.at("shape").pick(_BUILT_DECK[rank])
    return shape, dice.at("size").pick(SIZES[shape])
