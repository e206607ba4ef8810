"""Takes the steps and makes the edits that a user asked for, and logs each in the dungeon."""

from dataclasses import replace

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.errors import InputError, warn
from delvepress.model.grid import COORDINATES
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.origin import Changes, Edit, Origin
from delvepress.model.saved import in_format_2
from delvepress.model.site import Location, Site, with_location
from delvepress.model.texts import with_prose_changed
from delvepress.roll.decks import Decks
from delvepress.roll.first_edition.dealer import FirstEditionDealer
from delvepress.roll.labyrinth import roll_segment
from delvepress.roll.mentions import Mention, renamed
from delvepress.roll.prose import Writer, writer_for
from delvepress.roll.rooms import ROOM_SLOTS
from delvepress.roll.steps.dealers import dealer_for
from delvepress.roll.steps.growing import add_entrance, expand_location, expand_segment
from delvepress.roll.steps.parse import ROOM, STORY, TITLE, Step, as_label, parse_step
from delvepress.roll.steps.places import D, Place, find_place, places_in, with_segment, with_top
from delvepress.roll.steps.premise import reroll_premise
from delvepress.roll.steps.revealing import reveal
from delvepress.roll.steps.running import reroll_running
from delvepress.roll.steps.story import reroll_story
from delvepress.roll.story import deal_title, recall_story

_NEEDED_PARTS = ("lever", "secret", "thing", "proof", "upheaval", "goal")


def apply_changes(dungeon: D, theme: Theme, changes: Changes) -> D:
    """A labyrinth's rating is left for the caller to renew."""
    for typed in changes.rerolls:
        dungeon = take_step(dungeon, theme, parse_step(typed, dungeon.kind))
    for part, edit in changes.edits.items():
        dungeon = _edit(dungeon, theme, as_label(part), edit)
    if changes.title is not None:
        dungeon = _logged(replace(dungeon, title=changes.title), title=changes.title)
    return dungeon


def take_reveal(dungeon: D, step: Step) -> D:
    """The one step that deals nothing, and so needs no theme."""
    return _logged(reveal(dungeon, step), rerolls=(*_log(dungeon).rerolls, str(step)))


def take_step(dungeon: D, theme: Theme, step: Step) -> D:
    if step.verb == "reveal":
        return take_reveal(dungeon, step)
    if dungeon.edition != theme.format:
        raise InputError(f"This dungeon is of {dungeon.theme}; {theme.name} is another edition.")
    writer = _writer(dungeon, theme)
    before: Changes = _log(dungeon)
    steps = (*before.rerolls, str(step))
    changed = _changed(dungeon, writer, step, steps.count(str(step)))
    if before.title is not None and step.verb != TITLE:
        changed = replace(changed, title=before.title)
    if changed.first_edition:
        changed = in_format_2(changed)
    return _logged(
        replace(changed, origin=writer.decks.origin()),
        rerolls=steps,
        title=None if step.verb == TITLE else before.title,
        edits=_edits_after(changed, step),
    )


def _changed(dungeon: D, writer: Writer, step: Step, times: int) -> D:
    """`times` counts this step in the log, so that it gives something else each time."""
    if step.verb == TITLE:
        writer.decks.discard(TITLE)
        return replace(dungeon, title=_title(dungeon, writer))
    dice = writer.decks.root.at("step", str(step), times)
    if isinstance(dungeon, Labyrinth) and step.place in ("", *COORDINATES):
        return _changed_labyrinth(dice, dungeon, writer, step, times)
    if isinstance(dungeon, Site) and not step.place:
        return _retold(dice, writer, dungeon, step, None)
    place = find_place(dungeon, step.place)
    if step.verb == "expand":
        return with_top(dungeon, expand_location(writer, place, step.ids))
    if step.verb == "entrance":
        return with_top(dungeon, add_entrance(writer, place))
    dealer = dealer_for(writer, place.top)
    writer.decks.discard(place.label, ROOM_SLOTS)
    return _with_room(dungeon, writer.theme, place, dealer.new_room(place.site, place.location))


def _changed_labyrinth(
    dice: Dice, labyrinth: Labyrinth, writer: Writer, step: Step, times: int
) -> Labyrinth:
    """Takes a step that names a Segment, or the whole book."""
    if not step.place:
        return reroll_premise(dice, writer, labyrinth, step.ids)
    segment = labyrinth.segment(step.place)
    if step.verb == "expand":
        return expand_segment(writer, labyrinth, step.place, step.ids)
    if step.verb == ROOM:
        writer.decks.discard(step.place)
        dice = writer.decks.root.at("segment", step.place, "reroll", times)
        return with_segment(labyrinth, roll_segment(dice, writer.of(step.place), segment))
    if step.verb == "entrance":
        raise InputError(f"A Segment has no entrance. Name a location, such as {step.place}.3.")
    if not segment.site:
        raise InputError(f"{step.place} holds no site, so it has no {step.verb}.")
    return with_top(labyrinth, _retold(dice, writer, segment.site, step, segment.biome))


def _retold(dice: Dice, writer: Writer, top: Site, step: Step, biome: str | None) -> Site:
    if step.verb == STORY:
        return reroll_story(dice, writer, top, step.ids, biome)
    return reroll_running(dice, writer, top, step.verb)


def _edits_after(changed: Dungeon, step: Step) -> dict[str, Edit]:
    """The edits that still stand. They are replayed last, so each takes in what a step added."""
    places, edits = places_in(changed), {}
    for part, edit in _log(changed).edits.items():
        if step == Step(ROOM, part):
            continue
        if edit.text is not None and part in places:
            edit = replace(edit, text=places[part].location.text)
        edits[part] = edit
    return edits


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
    if isinstance(dungeon, Labyrinth) and part in COORDINATES:
        changed = with_segment(dungeon, replace(dungeon.segment(part), **given))
    else:
        place = find_place(dungeon, part)
        new = replace(place.location, **given)
        if edit.text is not None:
            # Text that begins as the old did is of the same room, with the same harm and worth.
            if not (new.seen and edit.text.startswith(new.seen)):
                new = replace(new, seen="", harm=None, worth=None)
            if lost := _lost_by(edit.text, _writer(dungeon, theme), place):
                warn(
                    f"The new text of {part} replaces {' and '.join(lost)}, which other entries "
                    "may still cite. Add that to your text, or edit another location."
                )
        changed = _with_room(dungeon, theme, place, new)
    return _logged(changed, edits={**_log(dungeon).edits, part: edit})


def _lost_by(text: str, writer: Writer, place: Place) -> list[str]:
    """The people and the parts of the plot that a location has, and that new text leaves out."""
    top, old = place.top, place.location
    people = [member.name for member in place.site.cast if member.at == old.number]
    paragraphs = old.text.split("\n\n")[1:]
    kept = [kind for kind, told in zip(old.parts, paragraphs, strict=False) if told in text]
    gone = set(old.parts).difference(kept if len(paragraphs) == len(old.parts) else ())
    parts = [f"its {kind}" for kind in _NEEDED_PARTS if kind in gone and top.edition > 1]
    if top.edition == 1 and {"foe", "want"} & set(old.parts):
        people = FirstEditionDealer(writer, recall_story(writer.theme, top), top).people_at(old)
    return [name for name in people if name.split()[-1].lower() not in text.lower()] + parts


def _with_room(dungeon: D, theme: Theme, place: Place, new: Location) -> D:
    """Changes one location, and renames it in all text but that which the user wrote."""
    label, old = place.label, place.location
    before, after = (Mention.of_location(theme.article, at.name, label) for at in (old, new))
    top = with_prose_changed(place.top, lambda text: renamed(text, before, after))
    places = places_in(place.top)
    for part, edit in _log(dungeon).edits.items():
        if edit.text is not None and part in places:
            top = with_location(top, part, places[part].location)
    return with_top(dungeon, with_location(top, label, new))


def _writer(dungeon: Dungeon, theme: Theme) -> Writer:
    return writer_for(theme, Decks(Dice(dungeon.seed, dungeon.kind), dungeon.origin or Origin()))


def _log(dungeon: Dungeon) -> Changes:
    return (dungeon.origin or Origin()).changes


def _logged(dungeon: D, **changes: object) -> D:
    log = Changes(**{**vars(_log(dungeon)), **changes})
    return replace(dungeon, origin=replace(dungeon.origin or Origin(), changes=log))
