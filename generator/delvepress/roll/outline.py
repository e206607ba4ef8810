"""A site with its locations, paths, keys and clues in place, and no words yet."""

from collections.abc import Collection
from dataclasses import replace

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Find, Location, Part, Site, SitePath, distances
from delvepress.roll.layout import Layout, Link

Parts = dict[int, tuple[Part, ...]]  # by location number


def within(options: SiteOptions) -> SiteOptions:
    """The options of a site that is nested in one with these."""
    return replace(
        options, depth=options.depth - 1, entrances=1, scale="place", frame=(), trouble=()
    )


def count_doors(dice: Dice, options: SiteOptions, nested: bool) -> int:
    """How many of a site's locations are sites themselves."""
    if not options.depth:
        return 0
    return 1 if nested else dice.at("doors").roll(2)


def outline(
    seed: str,
    dice: Dice,
    theme: Theme,
    address: str,
    frame_id: str,
    layout: Layout,
    parts: Parts,
    gates: Collection[Link] = (),
) -> Site:
    """Puts everything in its place. The key of each of `gates` lies at its near end."""
    finds = {
        link: Find(at=at, text="")
        for link, at in _place_finds(dice.at("finds"), layout, parts, gates).items()
    }
    return Site(
        format=theme.format,
        seed=seed,
        theme=theme.name,
        language=theme.language,
        address=address,
        title="",
        premise="",
        frame=frame_id,
        trouble="",
        scale=theme.frames[frame_id].scale,
        setting=theme.frames[frame_id].setting,
        art_key=dice.at("art").key(),
        art=theme.art or "sun",
        locations=tuple(
            Location(
                number=number,
                anchor=anchor,
                type=layout.types[number],
                entrance=number in layout.entrances,
                name="",
                text="",
                parts=parts[number],
            )
            for number, anchor in layout.anchors.items()
        ),
        paths=tuple(
            SitePath(
                start=link[0],
                end=link[1],
                type=kind,
                text="",
                key=finds[link] if kind == "blocked" else None,
                clue=finds[link] if kind == "hidden" else None,
                gate=link in gates,
            )
            for link, kind in layout.paths.items()
        ),
    )


def with_parts(site: Site, parts: Parts) -> Site:
    """Gives each location other parts. One that holds a site keeps its door."""
    locations = []
    for at in site.locations:
        door: tuple[Part, ...] = ("door",) if at.site and "door" not in parts[at.number] else ()
        locations.append(replace(at, parts=(*parts[at.number], *door)))
    return replace(site, locations=tuple(locations))


def short_of(layout: Layout, foe: int) -> dict[int, int]:
    """The locations that can be reached without passing this one."""
    return distances(link for link in layout.paths if foe not in link)


def _place_finds(
    dice: Dice, layout: Layout, parts: Parts, gates: Collection[Link]
) -> dict[Link, int]:
    """Where each key and clue lies: always somewhere that can be reached before it is needed."""
    foe = next((n for n in parts if "foe" in parts[n]), 0)
    safe = short_of(layout, foe)
    load = {n: len(parts[n]) + (layout.types[n] == "opportunity") for n in layout.anchors}
    passable = [link for link, kind in layout.paths.items() if kind == "normal"]
    places: dict[Link, int] = {}
    while len(passable) < len(layout.paths):
        reached = distances(passable)
        shut = [g for g in layout.paths if g not in passable and not reached.keys().isdisjoint(g)]
        # Paths that open new ground go first, so that later keys have more places to lie.
        link = min(shut, key=lambda g: (foe in g, all(n in reached for n in g)))
        at_an_end = layout.paths[link] == "hidden" or link in gates
        # A clue is seen at one end of its path. A key is better found somewhere else.
        choices = dice.at(*link).shuffle(n for n in reached if n in link or not at_an_end)
        merit = {n: 2 * load[n] + 4 * (n not in safe) + 3 * (n in link) for n in choices}
        places[link] = min(choices, key=merit.__getitem__)
        load[places[link]] += 2
        passable.append(link)
    return places
