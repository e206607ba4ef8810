"""Rolls a second-edition site, and the sites nested in it."""

from dataclasses import replace

from delvepress.content.theme.schema import Frame, Gate, HomePlot, Plot, Room
from delvepress.dice import Dice
from delvepress.model.origin import SiteOptions
from delvepress.model.ranks import UNKILLABLE
from delvepress.model.site import MAIN_ENTRANCE, Find, LocationType, Site, distances, label
from delvepress.roll.adventure.entries import write_entry
from delvepress.roll.adventure.plot import completed, placements
from delvepress.roll.adventure.running import with_running_notes
from delvepress.roll.adventure.seats import Placed, name_seats, parts_at, spread, with_type_at
from delvepress.roll.adventure.stocking import Stocking, with_room_names
from delvepress.roll.layout import Layout, Link, roll_layout
from delvepress.roll.outline import Parts, count_doors, outline, within
from delvepress.roll.prose import Writer, sentences
from delvepress.roll.rooms import ROOM_SLOTS, path_part, stock_path
from delvepress.roll.story import SiteDeal, story_part

_MOST_USES = 4
_EXTRAS_IN_A_CHILD = 3
_SIGNS_IN_A_CHILD = 2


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
    parts = _with_loose_parts(dice.at("parts"), plot, layout, parts)
    doors = count_doors(dice, options, nested=False)
    parts = spread(dice.at("parts"), parts, "door", doors, _inner(layout))
    gates = _deal_gates(writer, frame, address, layout, plot.gate, seats["deep"])
    site = outline(seed, dice, theme, address, deal.frame_id, layout, parts, gates)
    site = replace(site, trouble=story.trouble_id, plot=story.plot_id, seats=seats)

    stocking = Stocking.begin(writer, story, with_room_names(writer, site))
    site = _written(root, stocking, options, gates)
    writer = stocking.writer
    threshold = writer.draw("threshold", theme.biomes[deal.biome].thresholds) if deal.biome else ""
    setting = "" if isinstance(plot, HomePlot) else site.teaser
    premise = sentences(threshold, setting, writer.sentence("plot", plot.opening))
    return with_running_notes(dice, stocking, replace(site, title=deal.title, premise=premise))


def _inner(layout: Layout) -> list[int]:
    return [number for number in layout.anchors if number != MAIN_ENTRANCE]


def _deep_enough(
    layout: Layout, options: SiteOptions, centrepiece: dict[LocationType, Room]
) -> list[int]:
    """The locations that may be `deep`. The d6 method's types stand, so the seat goes to them."""
    if options.method == "d6":
        return [n for n in _inner(layout) if layout.types[n] in centrepiece] or _inner(layout)
    return _inner(layout)


def _with_loose_parts(dice: Dice, plot: Plot, layout: Layout, parts: Parts) -> Parts:
    """Adds what has no seat: the rule's uses or, for a plot with none, a ploy and signs."""
    if plot.uses:
        return spread(dice, parts, "use", min(_MOST_USES, len(plot.uses)), list(parts))
    foe = plot.pieces.get("foe")
    if foe and foe.threat.rank < UNKILLABLE:
        rooms = [n for n in _inner(layout) if layout.types[n] != "opportunity"]
        parts = spread(dice, parts, "ploy", 1, [n for n in rooms if "foe" not in parts[n]])
    return spread(dice, parts, "sign", len(parts), [n for n in parts if not parts[n]])


def _deal_gates(
    writer: Writer, frame: Frame, address: str, layout: Layout, own: Gate | None, deep: int
) -> dict[Link, Gate]:
    """The plot's gate blocks the path nearest `deep`. Others have the frame's gates, or keys."""
    away = distances(layout.paths, deep)
    blocked = [link for link, kind in layout.paths.items() if kind == "blocked"]
    blocked.sort(key=lambda link: away[link[0]] + away[link[1]])
    gates = {blocked.pop(0): own} if own and blocked else {}
    decks = writer.decks
    for link in blocked:
        part = path_part(address, *link)
        unused = frame.gates.only(lambda gate: not decks.holds(gate))
        if unused and decks.dice(part, "kind").roll(len(unused) + len(frame.blocked)) <= len(
            unused
        ):
            gates[link] = decks.deal(part, "gate", unused)
    return gates


def _written(root: Dice, stocking: Stocking, options: SiteOptions, gates: dict[Link, Gate]) -> Site:
    """Writes a site's teaser, entries and paths, and rolls the sites nested in it."""
    site, frame = stocking.site, stocking.frame
    locations = []
    for location in site.locations:
        if "door" in location.parts:
            child = _nested(root, stocking, within(options), site.label(location.number))
            location = replace(location, site=child)
        locations.append(write_entry(stocking, location))
    paths = []
    for path in site.paths:
        if path.key and (gate := gates.get((path.start, path.end))):
            writer = stocking.writer.of(path_part(site.address, path.start, path.end))
            key = Find(at=path.key.at, text=writer.sentence("key", gate.ways))
            paths.append(replace(path, text=writer.sentence("path", gate.text), key=key))
        else:
            paths.append(stock_path(stocking.writer, frame, site.address, path))
    teaser = stocking.writer.draw("opening", frame.openings)
    return replace(site, teaser=teaser, locations=tuple(locations), paths=tuple(paths))


def _nested(root: Dice, parent: Stocking, options: SiteOptions, address: str) -> Site:
    """Rolls a nested site, whose deepest room has an errand's goal or the way on to it."""
    writer, top = parent.root_writer, parent.top
    theme, dice = writer.theme, root.at("site", address)
    frame_id = SiteDeal(writer, options, address).frame_id
    layout = roll_layout(dice.at("layout"), theme.dealing, options)
    placed: Placed = [("deep", "door" if options.depth else "goal")]
    seats = name_seats(dice.at("seats"), layout, placed, _inner(layout))
    parts = parts_at(layout, seats, placed)
    parts = spread(dice, parts, "extra", _EXTRAS_IN_A_CHILD, [n for n in parts if not parts[n]])
    # A trouble's signs were not written for its home plots.
    if not isinstance(parent.plot, HomePlot):
        parts = spread(dice, parts, "sign", _SIGNS_IN_A_CHILD, [n for n in parts if not parts[n]])
    gates = _deal_gates(writer, theme.frames[frame_id], address, layout, None, seats["deep"])
    site = outline(top.seed, dice, theme, address, frame_id, layout, parts, gates)
    site = replace(site, trouble=top.trouble, plot=top.plot, seats=seats)

    stocking = parent.of(with_room_names(writer, site))
    site = _written(root, stocking, options, gates)
    writer = stocking.writer
    if errand := stocking.errand(address):
        goal = writer.phrase("goal", errand.goal)
        about = writer.with_words({"goal": goal, "where": stocking.mention(site, seats["deep"])})
        defaults = stocking.defaults
        why = about.sentence("why", defaults.goal_beyond if options.depth else defaults.goal_here)
    else:
        why = writer.draw("why", stocking.trouble.spread)
    title = writer.draw("name", stocking.frame.names) or site.locations[0].name
    return replace(site, title=title, premise=sentences(site.teaser, why))
