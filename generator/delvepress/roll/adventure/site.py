"""Rolls a second-edition site."""

from dataclasses import replace

from delvepress.content.theme.schema import HomePlot, Plot, Room
from delvepress.dice import Dice
from delvepress.model.origin import SiteOptions
from delvepress.model.ranks import UNKILLABLE
from delvepress.model.site import LocationType, Site, label
from delvepress.roll.adventure.gates import deal_gates
from delvepress.roll.adventure.nested import write_site
from delvepress.roll.adventure.plot import completed, placements
from delvepress.roll.adventure.running import with_running_notes
from delvepress.roll.adventure.seats import inner, name_seats, parts_at, spread, with_type_at
from delvepress.roll.adventure.stocking import Stocking, with_room_names
from delvepress.roll.layout import Layout, roll_layout
from delvepress.roll.outline import Parts, count_doors, outline
from delvepress.roll.prose import sentences
from delvepress.roll.rooms import ROOM_SLOTS
from delvepress.roll.story import SiteDeal, story_part

_MOST_USES = 4


def roll_adventure(seed: str, root: Dice, deal: SiteDeal) -> Site:
    """Rolls a site with a plot of its own."""
    writer, options, address = deal.writer, deal.options, deal.address
    theme, dice = writer.theme, root.at("site", address)
    frame, story = theme.frames[deal.frame_id], deal.story
    assert theme.defaults
    plot = completed(writer.of(story_part(address)), story.plot, theme.defaults)
    placed = placements(plot)

    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    centrepiece = frame.centrepiece(plot) if isinstance(plot, HomePlot) else {}
    seats = name_seats(dice.at("seats"), layout, placed, _deep_enough(layout, options, centrepiece))
    if centrepiece and options.method == "321":
        layout = with_type_at(layout, seats["deep"], list(centrepiece))
    if room := centrepiece.get(layout.types[seats["deep"]]):
        writer.decks.hold(label(address, seats["deep"]), ROOM_SLOTS, room)

    parts = parts_at(layout, seats, placed)
    parts = with_loose_parts(dice.at("parts"), plot, layout, parts)
    doors = count_doors(dice, options, nested=False)
    parts = spread(dice.at("parts"), parts, "door", doors, inner(layout))
    gates = deal_gates(writer, frame, address, layout, plot.gate, seats["deep"])
    site = outline(seed, dice, theme, address, deal.frame_id, layout, parts, gates)
    site = replace(site, trouble=story.trouble_id, plot=story.plot_id, seats=seats)

    stocking = Stocking.begin(writer, story, with_room_names(writer, site))
    site = write_site(stocking, options, gates)
    return with_plot_lines(dice, stocking, replace(site, title=deal.title), deal.biome)


def with_plot_lines(dice: Dice, stocking: Stocking, site: Site, biome: str | None) -> Site:
    """Adds the premise, and all else that a top site says outside its entries and paths."""
    writer, plot = stocking.writer, stocking.plot
    threshold = writer.draw("threshold", writer.theme.biomes[biome].thresholds) if biome else ""
    setting = "" if isinstance(plot, HomePlot) else site.teaser
    premise = sentences(threshold, setting, writer.sentence("plot", plot.opening))
    return with_running_notes(dice, stocking, replace(site, premise=premise))


def _deep_enough(
    layout: Layout, options: SiteOptions, centrepiece: dict[LocationType, Room]
) -> list[int]:
    """The locations that may be `deep`. The d6 method's types stand, so the seat goes to them."""
    if options.method == "d6":
        return [n for n in inner(layout) if layout.types[n] in centrepiece] or inner(layout)
    return inner(layout)


def with_loose_parts(dice: Dice, plot: Plot, layout: Layout, parts: Parts) -> Parts:
    """Adds what has no seat: the rule's uses or, for a plot with none, a ploy and signs."""
    if plot.uses:
        return spread(dice, parts, "use", min(_MOST_USES, len(plot.uses)), list(parts))
    foe = plot.pieces.get("foe")
    if foe and foe.threat.rank < UNKILLABLE:
        rooms = [n for n in inner(layout) if layout.types[n] != "opportunity"]
        parts = spread(dice, parts, "ploy", 1, [n for n in rooms if "foe" not in parts[n]])
    return spread(dice, parts, "sign", len(parts), [n for n in parts if not parts[n]])
