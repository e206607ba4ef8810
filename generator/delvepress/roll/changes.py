"""Rerolls and edits: functions from a dungeon to one that differs in a single part."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.errors import InputError, warn
from delvepress.model.labyrinth import Dungeon, Labyrinth, Segment
from delvepress.model.origin import Changes, Edit, Origin
from delvepress.model.site import Location, Site, with_location
from delvepress.model.texts import with_prose_changed
from delvepress.roll.adventure.entries import rewrite_entry
from delvepress.roll.decks import Decks
from delvepress.roll.first_edition.site import people_at, restock
from delvepress.roll.labyrinth import roll_segment
from delvepress.roll.mentions import Mention, renamed
from delvepress.roll.prose import Writer, writer_for
from delvepress.roll.rooms import ROOM_SLOTS
from delvepress.roll.story import deal_title, recall_story

D = TypeVar("D", Labyrinth, Site)
TITLE = "title"
_NEEDED_PARTS = ("lever", "secret", "thing", "proof", "upheaval", "goal")


def as_part(typed: str) -> str:
    """`c2`, `4-2` and `Title` are the parts C2, 4.2 and title."""
    part = re.sub(r"[-_]", ".", typed.strip()).upper()
    return TITLE if part == TITLE.upper() else part


def apply_changes(dungeon: D, theme: Theme, changes: Changes) -> D:
    for part in changes.rerolls:
        dungeon = reroll(dungeon, theme, part)
    for part, edit in changes.edits.items():
        dungeon = _edit(dungeon, theme, as_part(part), edit)
    if changes.title is not None:
        dungeon = _logged(replace(dungeon, title=changes.title), title=changes.title)
    return dungeon


def reroll(dungeon: D, theme: Theme, typed: str) -> D:
    """Rolls one part again. A labyrinth's rating is left for the caller to renew."""
    part = as_part(typed)
    if dungeon.format != theme.format:
        raise InputError(f"This dungeon is of {dungeon.theme}; {theme.name} is another edition.")
    origin: Origin = dungeon.origin or Origin()
    dice = Dice(dungeon.seed, dungeon.kind)
    decks = Decks(dice, origin)
    writer = writer_for(theme, decks)
    log = (*origin.changes.rerolls, part)

    def segment(old: Segment) -> Segment:
        decks.discard(part)
        return roll_segment(
            dice.at("segment", part, "reroll", log.count(part)), writer.of(part), old
        )

    def location(top: Site, site: Site, old: Location) -> Location:
        if site.blank:
            raise InputError(f"{part} is in a blank site, which has no prose to reroll.")
        decks.discard(part, ROOM_SLOTS)
        story = recall_story(theme, top)
        if top.format == 1:
            return restock(writer, story, top, site, old)
        return rewrite_entry(writer, story, top, site, old)

    if part == TITLE:
        decks.discard(TITLE)
        changed = replace(dungeon, title=_title(dungeon, writer))
    else:
        changed = _change(dungeon, theme, part, segment, location)
    return _logged(
        replace(changed, origin=decks.origin()),
        rerolls=log,
        title=None if part == TITLE else origin.changes.title,
        edits={name: edit for name, edit in origin.changes.edits.items() if name != part},
    )


def _title(dungeon: Dungeon, writer: Writer) -> str:
    theme = writer.theme
    if isinstance(dungeon, Labyrinth):
        if dungeon.premise_id not in theme.premises:
            raise InputError(f"The theme {theme.name} no longer has '{dungeon.premise_id}'.")
        return writer.of(TITLE).draw(TITLE, theme.premises[dungeon.premise_id].titles)
    if dungeon.blank:
        return writer.of(TITLE).draw(TITLE, theme.tables.blank_title)
    return deal_title(writer, dungeon.frame, recall_story(theme, dungeon))


def _edit(dungeon: D, theme: Theme, part: str, edit: Edit) -> D:
    given = {name: text for name, text in vars(edit).items() if text is not None}
    writer = writer_for(theme, Decks(Dice(dungeon.seed, dungeon.kind), dungeon.origin or Origin()))

    def location(top: Site, site: Site, old: Location) -> Location:
        if edit.text is None:
            return replace(old, **given)
        if lost := _lost_by(edit.text, writer, top, site, old):
            warn(
                f"The new text of {part} replaces {' and '.join(lost)}, which other entries may "
                "still cite. Add that to your text, or edit another location."
            )
        return replace(old, **given, seen="", harm=None, worth=None)

    changed = _change(dungeon, theme, part, lambda segment: replace(segment, **given), location)
    return _logged(changed, edits={**(dungeon.origin or Origin()).changes.edits, part: edit})


def _lost_by(text: str, writer: Writer, top: Site, site: Site, old: Location) -> list[str]:
    """The people and the parts of the plot that a location has, and that new text leaves out."""
    people = [member.name for member in site.cast if member.at == old.number]
    parts = [f"its {kind}" for kind in _NEEDED_PARTS if kind in old.parts and top.format > 1]
    if top.format == 1 and {"foe", "want"} & set(old.parts):
        people = people_at(writer, recall_story(writer.theme, top), top, old)
    return [name for name in people if name.split()[-1].lower() not in text.lower()] + parts


def _logged(dungeon: D, **changes: object) -> D:
    origin = dungeon.origin or Origin()
    log = Changes(**{**vars(origin.changes), **changes})
    return replace(dungeon, origin=replace(origin, changes=log))


_LocationChange = Callable[[Site, Site, Location], Location]  # from the top site, and its own


def _change(
    dungeon: D,
    theme: Theme,
    part: str,
    segment_change: Callable[[Segment], Segment],
    location_change: _LocationChange,
) -> D:
    labels: list[str] = [site.label(at.number) for site in dungeon.sites() for at in site.locations]
    edits = (dungeon.origin or Origin()).changes.edits
    users = {label for label, edit in edits.items() if edit.text is not None}
    if isinstance(dungeon, Site):
        if part not in labels:
            raise InputError(f"This site has no part '{part}'. It has: title, {', '.join(labels)}.")
        return _change_site(dungeon, theme, part, location_change, users)
    if part not in (*labels, *(segment.coordinate for segment in dungeon.segments)):
        known = ", ".join(["title", "A1 to G7", *labels])
        raise InputError(f"This labyrinth has no part '{part}'. It has: {known}.")

    def visit(segment: Segment) -> Segment:
        if segment.coordinate == part:
            return segment_change(segment)
        if segment.site and part.startswith(f"{segment.coordinate}."):
            site = _change_site(segment.site, theme, part, location_change, users)
            return replace(segment, site=site)
        return segment

    return replace(dungeon, segments=tuple(map(visit, dungeon.segments)))


def _change_site(
    top: Site, theme: Theme, part: str, change: _LocationChange, users: set[str]
) -> Site:
    """Changes one location, and renames it in all text but that of `users`, which they wrote."""
    places = {site.label(at.number): (site, at) for site in top.sites() for at in site.locations}
    site, old = places[part]
    new = change(top, site, old)
    before, after = (Mention.of_location(theme.article, at.name, part) for at in (old, new))
    top = with_prose_changed(top, lambda text: renamed(text, before, after))
    top = with_location(top, part, new)
    for label in (users - {part}) & places.keys():
        top = with_location(top, label, places[label][1])
    return top
