"""Deals a site another plot, and keeps its map, its rooms and their treasure."""

from dataclasses import replace

from delvepress.content.theme.schema import HomePlot
from delvepress.dice import Dice
from delvepress.errors import InputError, warn
from delvepress.model.site import Location, Site, with_location, with_site
from delvepress.roll.asking import check_ids, troubles_in, why_not
from delvepress.roll.prose import Writer
from delvepress.roll.rooms import ROOM_SLOTS
from delvepress.roll.steps.dealers import dealer_for
from delvepress.roll.steps.places import places_in
from delvepress.roll.story import (
    Story,
    deal_title,
    recall_story,
    stories_in,
    story_part,
    title_part,
)

# The slots whose cards come from a frame. All others are the plot's.
_OF_A_ROOM = (ROOM_SLOTS, "treasure", "entrance", "door", "extra")
_OF_A_SITE = ("frame", "word", "opening", "name", "threshold")


def reroll_story(
    dice: Dice, writer: Writer, top: Site, asked: tuple[str, ...], biome: str | None
) -> Site:
    """`asked` has the troubles to choose among, if the user named any."""
    dealer, old_story = dealer_for(writer, top), recall_story(writer.theme, top)
    story = _another(dice, writer, top, asked)
    rooms, old_lines = {}, {}
    for label, place in places_in(top).items():
        rooms[label] = dealer.entry(place.site, replace(place.location, parts=())).text
        old_lines[label] = dealer.entry(place.site, place.location).text.removeprefix(rooms[label])
    own_title = top.title != deal_title(writer, top.frame, old_story, top.address)

    top = _with_story(writer, top, old_story, story)
    top = dealer_for(writer, top).recast()
    dealer = dealer_for(writer, top)
    for label, place in places_in(top).items():
        written = dealer.entry(place.site, place.location)
        text = _exchanged(
            label, place.location, old_lines[label], written.text[len(rooms[label]) :]
        )
        top = with_location(top, label, replace(place.location, text=text, parts=written.parts))
    title = deal_title(writer, top.frame, story, top.address)
    return replace(dealer_for(writer, top).retold(biome), title=top.title if own_title else title)


def _another(dice: Dice, writer: Writer, top: Site, asked: tuple[str, ...]) -> Story:
    """Prefers the troubles that the site was rolled with, then plots that it has not had."""
    theme, decks = writer.theme, writer.decks
    check_ids(theme, "trouble", asked)
    if asked and not troubles_in(theme, top.frame) & set(asked):
        raise InputError(why_not(theme, [top.frame], asked[0]))
    stories = [s for s in stories_in(theme, top.frame) if not asked or s.trouble_id in asked]
    stories = [s for s in stories if s.plot_id != top.plot and _fits(writer, top, s)]
    if not stories:
        of = f" of {' or '.join(asked)}" if asked else ""
        raise InputError(f"The theme {theme.name} has no other plot{of} that fits these rooms.")
    part, first_asked = story_part(top.address), top.options.trouble if top.options else ()

    def merit(story: Story) -> tuple[bool, bool, bool, int]:
        name = story.trouble_id
        fresh = not decks.had(part, story.plot)
        return name in first_asked, fresh, not decks.holds(name), dice.score(story.plot_id)

    return max(stories, key=merit)


def _fits(writer: Writer, top: Site, story: Story) -> bool:
    """A home plot needs the room that it is about and, if the site has seats, needs it deepest."""
    frame = writer.theme.frames[top.frame]
    if not isinstance(story.plot, HomePlot) or not (rooms := frame.centrepiece(story.plot)):
        return True
    return any(
        writer.decks.held(top.label(at.number), ROOM_SLOTS, frame.rooms(at.type)) in rooms.values()
        for at in top.locations
        if at.number == top.seats.get("deep", at.number)
    )


def _with_story(writer: Writer, top: Site, old: Story, new: Story) -> Site:
    """Gives up the old plot's cards, and names the new plot in every site."""
    decks, part = writer.decks, story_part(top.address)
    decks.hold(part, "plot", old.plot)  # a home plot has no card yet, and should not come back
    decks.discard(title_part(top.address))
    for site in list(top.sites()):
        decks.discard_all_but(story_part(site.address), _OF_A_SITE)
        for at in site.locations:
            decks.discard_all_but(site.label(at.number), _OF_A_ROOM)
        top = with_site(top, replace(site, trouble=new.trouble_id, plot=new.plot_id))
    decks.hold(part, "trouble", new.trouble_id)
    decks.hold(part, "plot", new.plot)
    return top


def _exchanged(label: str, location: Location, old: str, new: str) -> str:
    """An entry's text, with the new plot's lines for the old. What a user wrote there stays."""
    if not old:
        return location.text + new
    if old in location.text:
        return location.text.replace(old, new)
    warn(f"{label} has your own text, so that is kept, and the new plot's lines follow it.")
    return location.text + new
