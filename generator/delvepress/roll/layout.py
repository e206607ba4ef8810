"""Lays a site out: its anchors, paths, types, entrances and numbers, with no words yet."""

from dataclasses import dataclass
from typing import TypeVar

from delvepress.content.theme.schema import Dealing
from delvepress.dice import Dice
from delvepress.model.hexagon import ANCHORS, Anchor
from delvepress.model.origin import SiteOptions
from delvepress.model.site import (
    LOCATION_TYPES,
    MAIN_ENTRANCE,
    PATH_TYPES,
    LocationType,
    PathType,
    Site,
    distances,
)
from delvepress.roll.drawings import Drawing, Line, on_loop, pick_drawing

T = TypeVar("T")
Link = tuple[int, int]
_ARRANGEMENTS = 8  # tried for the 3-2-1 types; more would make every site alike


@dataclass(frozen=True)
class Layout:
    anchors: dict[int, Anchor]  # by location number
    types: dict[int, LocationType]
    paths: dict[Link, PathType]
    entrances: tuple[int, ...]


def roll_layout(dice: Dice, dealing: Dealing, options: SiteOptions) -> Layout:
    count = options.locations
    by_d6 = options.method == "d6"
    # Three locations have room for only three paths.
    spread = (-1, 0, 1) if count > 3 else (-1, 0)
    paths = count + (dice.at("paths").pick(spread) if by_d6 else 0)
    drawing = pick_drawing(dice.at("drawing"), count, paths)
    if by_d6:
        lines = {line: dice.at("path", *line).pick(dealing.path_die) for line in drawing}
    else:
        lines = _split_paths(dice.at("path"), drawing, dealing.splits[count])
    anchors = _number(lines, _entrance(dice.at("entrance"), lines))
    links = dict(sorted(_links(lines, list(anchors.values())).items()))
    if by_d6:
        types = {n: dice.at("location", n).pick(dealing.location_die) for n in anchors}
    else:
        types = _split_locations(dice.at("location"), distances(links), dealing.splits[count])
    later = dice.at("entrances").shuffle(n for n in anchors if n != MAIN_ENTRANCE)
    later.sort(key=lambda n: anchors[n] == "centre")
    return Layout(anchors, types, links, (MAIN_ENTRANCE, *later[: options.entrances - 1]))


def layout_of(site: Site) -> Layout:
    return Layout(
        anchors={at.number: at.anchor for at in site.locations},
        types={at.number: at.type for at in site.locations},
        paths={(path.start, path.end): path.type for path in site.paths},
        entrances=tuple(at.number for at in site.locations if at.entrance),
    )


def _spread(kinds: list[T] | tuple[T, ...], split: tuple[int, int, int]) -> list[T]:
    return [kind for kind, share in zip(kinds, split, strict=True) for _ in range(share)]


def _split_paths(dice: Dice, drawing: Drawing, split: tuple[int, int, int]) -> dict[Line, PathType]:
    """The Hidden path lies on the loop, where it cuts nothing off."""
    order = sorted(drawing, key=lambda line: dice.score("-".join(line)))
    hidden = next(line for line in order if on_loop(drawing, line))
    order.remove(hidden)
    return dict(zip([*order, hidden], _spread(PATH_TYPES, split), strict=True))


def _links(lines: dict[Line, PathType], anchors: list[Anchor]) -> dict[Link, PathType]:
    """The same paths by location number, where `anchors` is in the order of numbering."""
    ends = {line: sorted(anchors.index(anchor) + 1 for anchor in line) for line in lines}
    return {(ends[line][0], ends[line][1]): kind for line, kind in lines.items()}


def _steps(lines: dict[Line, PathType], start: Anchor, *kinds: PathType) -> dict[Anchor, int]:
    links = _links(lines, list(ANCHORS))
    found = distances((link for link in links if links[link] in kinds), ANCHORS.index(start) + 1)
    return {ANCHORS[number - 1]: steps for number, steps in found.items()}


def _entrance(dice: Dice, lines: dict[Line, PathType]) -> Anchor:
    """On the rim, with some depth behind it, and open ground to find the first keys in."""

    def merit(anchor: Anchor) -> tuple[bool, int]:
        deep = max(_steps(lines, anchor, *PATH_TYPES).values()) >= 2
        return deep, min(3, len(_steps(lines, anchor, "normal")))

    rim = [anchor for anchor in ANCHORS[1:] if any(anchor in line for line in lines)]
    return max(dice.shuffle(rim), key=merit)


def _number(lines: dict[Line, PathType], entrance: Anchor) -> dict[int, Anchor]:
    """Outward from the entrance; what only a Hidden path reaches comes last."""
    order = _steps(lines, entrance, "normal", "blocked") | _steps(lines, entrance, *PATH_TYPES)
    return dict(enumerate(order, 1))


def _split_locations(
    dice: Dice, steps: dict[int, int], split: tuple[int, int, int]
) -> dict[int, LocationType]:
    """Any type may be the commonest. An Opportunity and a Danger are best well inside."""
    kinds = _spread(dice.at("commonest").shuffle(LOCATION_TYPES), split)

    def merit(types: dict[int, LocationType]) -> tuple[bool, ...]:
        inside = [kind for number, kind in types.items() if steps[number] >= 2]
        return "opportunity" in inside, "danger" in inside

    arrangements = (
        dict(zip(dice.at(attempt).shuffle(steps), kinds, strict=True))
        for attempt in range(_ARRANGEMENTS)
    )
    return max(arrangements, key=merit)
