"""Gives each location its part in the trouble."""

from delvepress.dice import Dice
from delvepress.model.site import MAIN_ENTRANCE, Part, distances
from delvepress.roll.layout import Layout
from delvepress.roll.outline import Parts, short_of

_SIGNS_IN_A_CHILD = 2
_EXTRAS_IN_A_CHILD = 3


def cast_top(dice: Dice, layout: Layout, secret: bool, doors: int) -> Parts:
    """The foe lies deep; want and lever can be reached without passing it."""
    steps, types = distances(layout.paths), layout.types
    order = dice.shuffle(layout.anchors)
    foe = max(
        order,
        key=lambda n: (min(steps[n], 2), types[n] == "danger", len(short_of(layout, n)), steps[n]),
    )
    safe = [n for n in order if n in short_of(layout, foe)]
    # One inner room is kept for its ploy, which ties the frame to the trouble.
    inner = [n for n in safe if n not in layout.entrances and types[n] != "opportunity"]
    spare = max(inner, key=lambda n: types[n] == "danger") if inner and len(safe) > 2 else None
    free = [n for n in safe if n != spare]
    lever = max(free, key=lambda n: (n != MAIN_ENTRANCE, types[n] != "feature", steps[n]))
    free.remove(lever)
    want = max(free, key=lambda n: (types[n] == "feature", types[n] != "danger", -steps[n]))
    parts: Parts = {foe: ("foe",), lever: ("lever",), want: ("want",)}
    rest = [n for n in order if n not in parts and n != spare]
    if secret and rest:
        parts[max(rest, key=lambda n: (n != MAIN_ENTRANCE, types[n] == "opportunity"))] = (
            "secret",
        )
    for n in order:
        plain = n in layout.entrances or types[n] == "opportunity"
        parts.setdefault(n, ("sign",) if plain else ("ploy",))
    return _with_doors(order, parts, doors)


def cast_child(dice: Dice, layout: Layout, lever: bool, doors: int) -> Parts:
    """Signs, and perhaps the unused lever. A ploy could not act from so far away."""
    steps, types = distances(layout.paths), layout.types
    order = dice.shuffle(layout.anchors)
    parts: Parts = {max(order, key=steps.__getitem__): ("lever",)} if lever else {}
    # An Opportunity has its treasure, and a Danger its threat; a Feature most needs a part.
    rest = sorted(
        (n for n in order if n not in parts),
        key=lambda n: (n != MAIN_ENTRANCE, types[n] == "opportunity", types[n] == "danger"),
    )
    wanted: list[Part] = ["sign"] * _SIGNS_IN_A_CHILD
    wanted += ["extra"] * _EXTRAS_IN_A_CHILD
    for n, part in zip(rest, wanted, strict=False):
        if part == "sign" or types[n] != "opportunity":
            parts[n] = (part,)
    return _with_doors(order, {n: parts.get(n, ()) for n in order}, doors)


def _with_doors(order: list[int], parts: Parts, doors: int) -> Parts:
    """A door stands at the room's spot, so it goes where that is least likely to be taken."""
    crowding = [(), ("extra",), ("ploy",), ("sign",), ("secret",), ("lever",), ("want",), ("foe",)]
    inner = [n for n in order if n != MAIN_ENTRANCE]
    for n in sorted(inner, key=lambda n: crowding.index(parts[n]))[:doors]:
        parts[n] = ("door",) if parts[n] == ("extra",) else (*parts[n], "door")
    return dict(sorted(parts.items()))
