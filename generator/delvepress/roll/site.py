"""Rolls a site, with the dealer that its theme calls for."""

from dataclasses import replace

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import Origin, SiteOptions, asked_in
from delvepress.model.saved import in_format_2
from delvepress.model.site import Site
from delvepress.roll.adventure.site import roll_adventure
from delvepress.roll.decks import Decks
from delvepress.roll.first_edition.site import roll_top_site
from delvepress.roll.layout import roll_layout
from delvepress.roll.outline import count_doors, outline, within
from delvepress.roll.prose import Writer, writer_for
from delvepress.roll.story import SiteDeal


def roll_site(seed: str, theme: Theme, options: SiteOptions) -> Site:
    dice = Dice(seed, "site")
    decks = Decks(dice, Origin(theme_digest=theme.digest))
    writer = writer_for(theme, decks)
    if options.blank:
        site = blank_site(seed, dice, writer, options, "")
    else:
        site = roll_story_site(seed, dice, SiteDeal(writer, options))
    site = replace(site, options=options, origin=decks.origin())
    return in_format_2(site) if asked_in(options) or theme.art else site


def roll_story_site(seed: str, root: Dice, deal: SiteDeal) -> Site:
    """Rolls a site with a plot of its own: a whole dungeon, or a detour in a labyrinth."""
    if deal.writer.theme.format == 1:
        return roll_top_site(seed, root, deal)
    return roll_adventure(seed, root, deal)


def blank_site(seed: str, root: Dice, writer: Writer, options: SiteOptions, address: str) -> Site:
    """Rolls a map, with nothing written. A frame is dealt only for its setting."""
    theme, dice = writer.theme, root.at("site", address)
    deal = SiteDeal(writer, options, address)
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    doors = count_doors(dice, options, nested=bool(address))
    nested = dice.at("parts").shuffle(list(layout.anchors)[1:])[:doors]
    parts = dict.fromkeys(layout.anchors, ())
    site = outline(seed, dice, theme, address, deal.frame_id, layout, {**parts})
    locations = []
    for location in site.locations:
        if location.number in nested:
            child = blank_site(seed, root, writer, within(options), site.label(location.number))
            location = replace(location, site=child)
        locations.append(location)
    return replace(site, title=deal.title, frame="", blank=True, locations=tuple(locations))
