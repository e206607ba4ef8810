"""Adds to a dungeon: a site inside a location or a Segment, or a further entrance."""

from dataclasses import replace

from delvepress.errors import InputError, as_typed
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.origin import MOST_DEPTH, SiteOptions
from delvepress.model.site import Site, with_location, with_site
from delvepress.roll.asking import check_ids
from delvepress.roll.outline import within
from delvepress.roll.prose import Writer
from delvepress.roll.site import blank_site, roll_story_site
from delvepress.roll.steps.dealers import dealer_for
from delvepress.roll.steps.places import Place, with_segment
from delvepress.roll.story import SiteDeal


def expand_location(writer: Writer, place: Place, frames: tuple[str, ...]) -> Site:
    """Returns the top site, with a new site nested at a location."""
    top, site, old, label = place.top, place.site, place.location, place.label
    if old.site:
        raise InputError(f"{label} is a site already. Expand a location in it, such as {label}.2.")
    if label.removeprefix(f"{top.address}.").count(".") >= MOST_DEPTH:
        raise InputError(f"{label} is too deep to expand: sites nest {MOST_DEPTH} levels at most.")
    _check_frames(writer, frames)
    options = replace(within(replace(top.options or SiteOptions(), depth=1)), frame=frames)
    if top.blank:
        new = replace(old, site=blank_site(top.seed, writer.decks.root, writer, options, label))
    else:
        dealer = dealer_for(writer, top)
        child = dealer.nested(site, old.number, options)
        new = replace(old, parts=(*old.parts, "door"), site=child)
        # The way in is added to the text as it stands, which may be the user's own.
        door = dealer.entry(site, new).text.removeprefix(dealer.entry(site, old).text)
        new = replace(new, text=old.text + door)
    locations = tuple(new if at is old else at for at in site.locations)
    return with_site(top, replace(site, locations=locations))


def expand_segment(
    writer: Writer, labyrinth: Labyrinth, coordinate: str, frames: tuple[str, ...]
) -> Labyrinth:
    segment = labyrinth.segment(coordinate)
    if segment.site:
        raise InputError(
            f"{coordinate} has a site already. Expand a location, as in {coordinate}.2."
        )
    if segment.size != "poi":
        free = [at.coordinate for at in labyrinth.segments if at.size == "poi" and not at.site]
        raise InputError(
            f"{coordinate} is not a Point of Interest, and only those hold sites. "
            f"These have none yet: {', '.join(free) or 'none'}."
        )
    _check_frames(writer, frames)
    deal = SiteDeal(writer, SiteOptions(frame=frames), coordinate, segment.biome)
    site = roll_story_site(labyrinth.seed, writer.decks.root, deal)
    return with_segment(labyrinth, replace(segment, site=site))


def add_entrance(writer: Writer, place: Place) -> Site:
    """Returns the top site, with an entrance at a location and a line on what opened it."""
    top, site, old, label = place.top, place.site, place.location, place.label
    if old.entrance:
        raise InputError(f"{label} is an entrance already.")
    if site is not top:
        raise InputError(
            f"{label} is in a nested site, whose one entrance is the way in from {site.address}."
        )
    new = replace(old, entrance=True)
    if not top.blank:
        new = replace(new, opens=dealer_for(writer, top).entry(site, new).opens)
    return with_location(top, label, new)


def _check_frames(writer: Writer, frames: tuple[str, ...]) -> None:
    check_ids(writer.theme, "frame", frames)
    for name in frames:
        if writer.theme.frames[name].scale == "region":
            raise InputError(
                f"The frame '{name}' is a region, and a site inside another dungeon is a place. "
                f"Give another {as_typed('frame')}."
            )
