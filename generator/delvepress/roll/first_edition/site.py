"""Rolls a first-edition site, and the sites nested in it."""

from collections.abc import Mapping
from dataclasses import replace

from delvepress.dice import Dice
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Part, Site
from delvepress.roll.first_edition import running
from delvepress.roll.first_edition.parts import cast_child, cast_top
from delvepress.roll.first_edition.stocking import (
    Stocking,
    begin_stocking,
    place_centrepiece,
    stock_location,
)
from delvepress.roll.layout import roll_layout
from delvepress.roll.outline import count_doors, outline, within
from delvepress.roll.prose import sentences, writer_for
from delvepress.roll.rooms import stock_path
from delvepress.roll.story import HOME, SiteDeal, story_part


def roll_top_site(seed: str, root: Dice, deal: SiteDeal) -> Site:
    """Rolls a site with a trouble of its own, and those nested in it."""
    options, address = deal.options, deal.address
    writer = deal.writer.of(story_part(address))
    theme, dice = writer.theme, root.at("site", address)
    frame_id, story = deal.frame_id, deal.story
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    doors = count_doors(dice, options, nested=False)
    parts = cast_top(dice.at("parts"), layout, bool(story.plot.secrets), doors)
    site = outline(seed, dice, theme, address, frame_id, layout, parts)
    cast = cast_of(site)
    stocking = begin_stocking(writer, frame_id, story, address, cast)
    place_centrepiece(stocking, site.locations)
    site = _stock(_told(site, stocking), root, stocking, options, cast)
    return with_plot_lines(dice, stocking, replace(site, title=deal.title), deal.biome)


def with_plot_lines(dice: Dice, stocking: Stocking, site: Site, biome: str | None) -> Site:
    """Adds the premise, the clock, the rumours and the wandering table."""
    site = replace(site, rumours=running.rumours(dice.at("rumours"), stocking, site))
    writer, story = stocking.writer, stocking.story
    threshold = writer.draw("threshold", writer.theme.biomes[biome].thresholds) if biome else ""
    opening = writer.sentence("plot", story.plot.opening)
    return replace(
        site,
        premise=sentences(threshold, "" if story.plot_id == HOME else site.teaser, opening),
        clock=running.clock(stocking),
        wandering=running.wandering(dice.at("wandering"), stocking, site),
    )


def cast_of(top: Site) -> dict[Part, str]:
    """The label of the location that has each part."""
    return {part: top.label(at.number) for at in top.locations for part in at.parts}


def roll_nested(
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
    frame_id = SiteDeal(writer, options, address).frame_id
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    lever = not all(map(writer.decks.holds, story.plot.levers.rows))
    parts = cast_child(dice.at("parts"), layout, lever, count_doors(dice, options, nested=True))
    stocking = begin_stocking(writer, frame_id, story, address, cast)
    site = _told(outline(seed, dice, theme, address, frame_id, layout, parts), stocking)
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
            child = roll_nested(site.seed, root, stocking, within(options), address, cast)
            location = replace(location, site=child)
        locations.append(stock_location(stocking, location))
    paths = tuple(
        stock_path(stocking.writer, stocking.frame, site.address, path) for path in site.paths
    )
    return replace(site, locations=tuple(locations), paths=paths)
