"""Gives each location its part in the trouble, and finds a place for every key and clue."""

from delvepress.dice import Dice
from delvepress.model.site import MAIN_ENTRANCE, Part, distances
from delvepress.roll.layout import Layout, Link

Parts = dict[int, tuple[Part, ...]]
_SIGNS_IN_A_CHILD = 2
_EXTRAS_IN_A_CHILD = 3


def cast_top(dice: Dice, layout: Layout, secret: bool, doors: int) -> Parts:
    """The foe lies deep; want and lever can be reached without passing it."""
    steps, types = distances(layout.paths), layout.types
    order = dice.shuffle(layout.anchors)
    foe = max(
        order,
        key=lambda n: (min(steps[n], 2), types[n] == "danger", len(_short_of(layout, n)), steps[n]),
    )
    safe = [n for n in order if n in _short_of(layout, foe)]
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


def _short_of(layout: Layout, foe: int) -> dict[int, int]:
    """The locations that can be reached without passing this one."""
    return distances(link for link in layout.paths if foe not in link)


def place_finds(dice: Dice, layout: Layout, parts: Parts) -> dict[Link, int]:
    """Where each key and clue lies: always somewhere that can be reached before it is needed."""
    foe = next((n for n in parts if "foe" in parts[n]), 0)
    safe = _short_of(layout, foe)
    load = {n: len(parts[n]) + (layout.types[n] == "opportunity") for n in layout.anchors}
    passable = [link for link, kind in layout.paths.items() if kind == "normal"]
    places: dict[Link, int] = {}
    while len(passable) < len(layout.paths):
        reached = distances(passable)
        gates = [g for g in layout.paths if g not in passable and not reached.keys().isdisjoint(g)]
        # Gates that open new ground go first, so that later keys have more places to lie.
        gate = min(gates, key=lambda g: (foe in g, all(n in reached for n in g)))
        hidden = layout.paths[gate] == "hidden"
        # A clue is seen at one end of its path. A key is better found somewhere else.
        choices = dice.at(*gate).shuffle(n for n in reached if n in gate or not hidden)
        merit = {n: 2 * load[n] + 4 * (n not in safe) + 3 * (n in gate) for n in choices}
        places[gate] = min(choices, key=merit.__getitem__)
        load[places[gate]] += 2
        passable.append(gate)
    return places
