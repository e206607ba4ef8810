"""Rolls a first-edition site, and the sites nested in it."""

from collections.abc import Mapping
from dataclasses import replace

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Location, Part, Site
from delvepress.roll.first_edition import running
from delvepress.roll.first_edition.parts import cast_child, cast_top
from delvepress.roll.first_edition.stocking import (
    Stocking,
    begin_stocking,
    place_centrepiece,
    stock_location,
)
from delvepress.roll.layout import roll_layout
from delvepress.roll.mentions import Mention
from delvepress.roll.outline import count_doors, outline, within
from delvepress.roll.prose import Writer, sentences, writer_for
from delvepress.roll.rooms import stock_path
from delvepress.roll.story import HOME, SiteDeal, Story, deal_frame, story_part


def roll_top_site(seed: str, root: Dice, deal: SiteDeal) -> Site:
    """Rolls a site with a trouble of its own, and those nested in it."""
    options, address, biome = deal.options, deal.address, deal.biome
    writer = deal.writer.of(story_part(address))
    theme, dice = writer.theme, root.at("site", address)
    frame_id, story = deal.frame_id, deal.story
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    doors = count_doors(dice, options, nested=False)
    parts = cast_top(dice.at("parts"), layout, bool(story.plot.secrets), doors)
    site = outline(seed, dice, theme, address, frame_id, layout, parts)
    cast = _cast_of(site)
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


def restock(writer: Writer, story: Story, top: Site, site: Site, location: Location) -> Location:
    """Writes a location again, with whatever room it is now dealt."""
    if not {"foe", "want"} <= (cast := _cast_of(top)).keys():
        raise InputError(f"'{top.title}' has lost its foe or its want; restore their 'parts'.")
    return stock_location(begin_stocking(writer, site.frame, story, site.address, cast), location)


def people_at(writer: Writer, story: Story, top: Site, location: Location) -> list[str]:
    """The names of the foe or the want, if either is at this location of the top site."""
    words = begin_stocking(writer, top.frame, story, top.address, _cast_of(top)).writer.words
    found = (words.get(part) for part in location.parts)
    return [person.name for person in found if isinstance(person, Mention)]


def _cast_of(top: Site) -> dict[Part, str]:
    """The label of the location that has each part."""
    return {part: top.label(at.number) for at in top.locations for part in at.parts}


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
            child = _child(site.seed, root, stocking, within(options), address, cast)
            location = replace(location, site=child)
        locations.append(stock_location(stocking, location))
    paths = tuple(
        stock_path(stocking.writer, stocking.frame, site.address, path) for path in site.paths
    )
    return replace(site, locations=tuple(locations), paths=paths)
