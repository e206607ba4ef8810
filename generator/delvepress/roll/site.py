"""Rolls a site, and the sites nested in it."""

from collections.abc import Mapping
from dataclasses import replace

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import Origin, SiteOptions
from delvepress.model.site import Find, Location, Part, Site, SitePath, label
from delvepress.roll import running
from delvepress.roll.decks import Decks
from delvepress.roll.layout import Layout, roll_layout
from delvepress.roll.parts import Parts, cast_child, cast_top, place_finds
from delvepress.roll.prose import Writer, sentences, writer_for
from delvepress.roll.stocking import (
    Stocking,
    begin_stocking,
    place_centrepiece,
    stock_location,
    stock_path,
)
from delvepress.roll.story import HOME, SiteDeal, deal_frame, story_part


def roll_site(seed: str, theme: Theme, options: SiteOptions) -> Site:
    dice = Dice(seed, "site")
    decks = Decks(dice, Origin(theme_digest=theme.digest))
    writer = writer_for(theme, decks)
    if options.blank:
        site = _blank_site(seed, dice, writer, options, "")
    else:
        site = roll_story_site(seed, dice, writer, options, "")
    return replace(site, options=options, origin=decks.origin())


def roll_story_site(
    seed: str,
    root: Dice,
    writer: Writer,
    options: SiteOptions,
    address: str,
    biome: str | None = None,
) -> Site:
    """A site with a trouble of its own: a whole dungeon, or a detour in a labyrinth's Biome."""
    theme, dice = writer.theme, root.at("site", address)
    writer = writer.of(story_part(address))
    deal = SiteDeal(writer, options, address, biome)
    frame_id, story = deal.frame_id, deal.story
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    doors = dice.at("doors").roll(2) if options.depth else 0
    parts = cast_top(dice.at("parts"), layout, bool(story.plot.secrets), doors)
    site = _outline(seed, dice, theme, address, frame_id, layout, parts)
    cast = cast_of(site)
    stocking = begin_stocking(writer, frame_id, story, address, cast)
    place_centrepiece(stocking, site.locations)
    site = _stock(_told(site, stocking), root, stocking, options, cast)
    site = replace(site, rumours=running.rumours(dice.at("rumours"), stocking, site))
    writer = stocking.writer
    threshold = writer.draw("threshold", theme.biomes[biome].thresholds) if biome else ""
    opening = writer.sentence("plot", story.plot.opening)
    return replace(
        site,
        title=deal.title,
        premise=sentences(threshold, "" if story.plot_id == HOME else site.teaser, opening),
        clock=running.clock(stocking),
        wandering=running.wandering(dice.at("wandering"), stocking, site),
    )


def cast_of(top: Site) -> dict[Part, str]:
    """The label of the location that has each part."""
    return {part: top.label(at.number) for at in top.locations for part in at.parts}


def _within(options: SiteOptions) -> SiteOptions:
    return replace(options, depth=options.depth - 1, entrances=1, scale="place")


def _child(
    seed: str,
    root: Dice,
    parent: Stocking,
    options: SiteOptions,
    address: str,
    cast: Mapping[Part, str],
) -> Site:
    """A frame of its own, and its parent's trouble."""
    story, theme, dice = parent.story, parent.writer.theme, root.at("site", address)
    writer = writer_for(theme, parent.writer.decks).of(story_part(address))
    frame_id = deal_frame(writer, "place")
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    lever = not all(map(writer.decks.holds, story.plot.levers.rows))
    parts = cast_child(dice.at("parts"), layout, lever, min(options.depth, 1))
    stocking = begin_stocking(writer, frame_id, story, address, cast)
    site = _told(_outline(seed, dice, theme, address, frame_id, layout, parts), stocking)
    writer = stocking.writer
    why = writer.draw("why", story.plot.beyond) if lever else ""
    site = _stock(site, root, stocking, options, cast)
    return replace(
        site,
        title=writer.draw("name", stocking.frame.names) or site.locations[0].name,
        premise=sentences(site.teaser, why or writer.draw("why", story.trouble.spread)),
    )


def _told(site: Site, stocking: Stocking) -> Site:
    teaser = stocking.writer.draw("opening", stocking.frame.openings)
    story = stocking.story
    return replace(site, teaser=teaser, trouble=story.trouble_id, plot=story.plot_id)


def _stock(
    site: Site, root: Dice, stocking: Stocking, options: SiteOptions, cast: Mapping[Part, str]
) -> Site:
    for location in site.locations:
        # Held before any child is rolled, so that a child gets the lever left over.
        if "lever" in location.parts:
            stocking.lead(location.number, "lever")
    locations = []
    for location in site.locations:
        if "door" in location.parts:
            address = site.label(location.number)
            child = _child(site.seed, root, stocking, _within(options), address, cast)
            location = replace(location, site=child)
        locations.append(stock_location(stocking, location))
    paths = tuple(stock_path(stocking, path) for path in site.paths)
    return replace(site, locations=tuple(locations), paths=paths)


def _blank_site(seed: str, root: Dice, writer: Writer, options: SiteOptions, address: str) -> Site:
    """A map, and nothing written. A frame is dealt only for its setting."""
    theme, dice = writer.theme, root.at("site", address)
    frame_id = deal_frame(writer.of(story_part(address)), options.scale)
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    doors = (1 if address else dice.at("doors").roll(2)) if options.depth else 0
    nested = dice.at("parts").shuffle(list(layout.anchors)[1:])[:doors]
    site = _outline(seed, dice, theme, address, frame_id, layout, dict.fromkeys(layout.anchors, ()))
    locations = tuple(
        replace(
            at, site=_blank_site(seed, root, writer, _within(options), label(address, at.number))
        )
        if at.number in nested
        else at
        for at in site.locations
    )
    title = SiteDeal(writer, options, address).title
    return replace(site, title=title, frame="", blank=True, locations=locations)


def _outline(
    seed: str, dice: Dice, theme: Theme, address: str, frame_id: str, layout: Layout, parts: Parts
) -> Site:
    """The site with everything in its place, and no words."""
    finds = {
        link: Find(at=at, text="")
        for link, at in place_finds(dice.at("finds"), layout, parts).items()
    }
    return Site(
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
            )
            for link, kind in layout.paths.items()
        ),
    )
