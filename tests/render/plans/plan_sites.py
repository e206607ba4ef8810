"""Sites made to order: any drawing, with any shapes, settings, props and secrets."""

from functools import cache
from typing import get_args

from delvepress.dice import Dice
from delvepress.model.hexagon import ANCHORS
from delvepress.model.scenery import Prop, RoomShape, Setting
from delvepress.model.site import LOCATION_TYPES, PATH_TYPES, Location, Site, SitePath
from delvepress.render.maps.plan.draw.art import art_of
from delvepress.render.maps.plan.layout import gm_layout
from delvepress.render.maps.site.chart import gm_chart
from delvepress.roll.drawings import drawings

SHAPES, PROPS, SETTINGS = get_args(RoomShape), get_args(Prop), get_args(Setting)
_DEALT = [shape for shape in SHAPES if shape != "deck"]  # which is laid out as a yard is
RIM = ANCHORS[1:]
SYMMETRIES = [
    {"centre": "centre"} | {at: RIM[(sign * n + turn) % 6] for n, at in enumerate(RIM)}
    for sign in (1, -1)
    for turn in range(6)
]


def moved(drawing, symmetry):
    return tuple(sorted(tuple(sorted(symmetry[at] for at in line)) for line in drawing))


@cache
def distinct_drawings():
    """One of each drawing that can be rolled, counting turns and mirror images as the same."""
    found, met = [], set()
    for count in range(3, 7):
        for paths in (count - 1, count, count + 1):
            for drawing in drawings(count, paths):
                if moved(drawing, SYMMETRIES[0]) not in met:
                    met.update(moved(drawing, symmetry) for symmetry in SYMMETRIES)
                    found.append(drawing)
    return found


def site_of(drawing, seed, *, shape=None, props=None, setting=None, kinds=PATH_TYPES):
    """The drawing, turned at random. What is not given is dealt at random."""
    dice = Dice(str(seed), "test-site")
    drawing = moved(drawing, dice.at("turn").pick(SYMMETRIES))
    anchors = dice.shuffle({at for line in drawing for at in line})
    anchors.sort(key=lambda at: at == "centre")
    stated = dice.at("stated").roll(4) > 1
    locations = tuple(
        Location(
            number=number,
            anchor=at,
            type=dice.at("type", at).pick(LOCATION_TYPES),
            entrance=number == 1 or dice.at("entrance", at).roll(8) == 1,
            name=dice.at("name", at).pick(["Well", "Lamp Room", "Hall of the Winter Kings"]),
            text="",
            props=tuple(dice.at("props", at).shuffle(PROPS)[:3] if props is None else props),
            shape=shape or (dice.at("shape", at).pick(_DEALT) if stated else None),
        )
        for number, at in enumerate(anchors, 1)
    )
    paths = []
    for line in drawing:
        start, end = sorted(anchors.index(at) + 1 for at in line)
        paths.append(SitePath(start=start, end=end, type=dice.at(*line).pick(kinds), text=""))
    return Site(
        seed=str(seed),
        theme="solis@1",
        title="A Test",
        premise="",
        frame="",
        trouble="",
        setting=setting or dice.at("setting").pick(SETTINGS[:6] * 2 + SETTINGS),
        art_key=dice.key(),
        locations=locations,
        paths=tuple(paths),
    )


ROW = (("centre", "n"), ("centre", "s"))
LOOP = (("n", "ne"), ("ne", "se"), ("s", "se"), ("centre", "s"), ("centre", "n"), ("n", "nw"))


def rooms_of(site):
    return art_of(gm_layout(site), gm_chart(site)).rooms
