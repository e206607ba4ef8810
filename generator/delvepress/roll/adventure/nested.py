"""Writes a site's entries and paths, and rolls the sites that are nested in it."""

from dataclasses import replace

from delvepress.content.theme.schema import Gate, HomePlot, Plot
from delvepress.dice import Dice
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Part, Site
from delvepress.roll.adventure.entries import write_entry
from delvepress.roll.adventure.gates import deal_gates, write_gate
from delvepress.roll.adventure.seats import inner, name_seats, spread
from delvepress.roll.adventure.stocking import Stocking, with_room_names
from delvepress.roll.layout import Link, roll_layout
from delvepress.roll.outline import Parts, outline, within
from delvepress.roll.prose import sentences
from delvepress.roll.rooms import stock_path
from delvepress.roll.story import SiteDeal

_EXTRAS = 3
_SIGNS = 2


def write_site(stocking: Stocking, options: SiteOptions, gates: dict[Link, Gate]) -> Site:
    site, frame = stocking.site, stocking.frame
    locations = []
    for location in site.locations:
        if "door" in location.parts:
            address = site.label(location.number)
            stocking.give_errand(address, stocking.errand(site.address))
            location = replace(location, site=roll_nested(stocking, within(options), address))
        locations.append(write_entry(stocking, location))
    paths = []
    for path in site.paths:
        if gate := gates.get((path.start, path.end)):
            paths.append(write_gate(stocking.writer, site.address, path, gate))
        else:
            paths.append(stock_path(stocking.writer, frame, site.address, path))
    teaser = stocking.writer.draw("opening", frame.openings)
    return replace(site, teaser=teaser, locations=tuple(locations), paths=tuple(paths))


def roll_nested(parent: Stocking, options: SiteOptions, address: str) -> Site:
    """Rolls a nested site, whose deepest room has its errand's goal or the way on to it."""
    writer, top = parent.root_writer, parent.top
    theme, dice = writer.theme, writer.decks.root.at("site", address)
    frame_id = SiteDeal(writer, options, address).frame_id
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    deepest: Part = "door" if options.depth else "goal"
    seats = name_seats(dice.at("seats"), layout, [("deep", deepest)], inner(layout))
    parts = nested_parts(dice, parent.plot, len(layout.anchors), seats["deep"], deepest)
    gates = deal_gates(writer, theme.frames[frame_id], address, layout, None, seats["deep"])
    site = outline(top.seed, dice, theme, address, frame_id, layout, parts, gates)
    site = replace(site, trouble=top.trouble, plot=top.plot, seats=seats)

    stocking = parent.of(with_room_names(writer, site))
    site = write_site(stocking, options, gates)
    title = stocking.writer.draw("name", stocking.frame.names) or site.locations[0].name
    return replace(site, title=title, premise=nested_premise(stocking, site))


def nested_parts(dice: Dice, plot: Plot, size: int, deep: int, deepest: Part) -> Parts:
    parts: Parts = dict.fromkeys(range(1, size + 1), ())
    parts[deep] = (deepest,)
    parts = spread(dice, parts, "extra", _EXTRAS, [n for n in parts if not parts[n]])
    # A trouble's signs were not written for its home plots.
    if isinstance(plot, HomePlot):
        return parts
    return spread(dice, parts, "sign", _SIGNS, [n for n in parts if not parts[n]])


def nested_premise(stocking: Stocking, site: Site) -> str:
    """The site's teaser, and what the party may want there."""
    writer, deep = stocking.writer, site.location(site.seats["deep"])
    errand = stocking.errand(site.address)
    if not errand:
        return sentences(site.teaser, writer.draw("why", stocking.trouble.spread))
    goal = writer.phrase("goal", errand.goal)
    about = writer.with_words({"goal": goal, "where": stocking.mention(site, deep.number)})
    row = stocking.defaults.goal_here if "goal" in deep.parts else stocking.defaults.goal_beyond
    return sentences(site.teaser, about.sentence("why", row))
