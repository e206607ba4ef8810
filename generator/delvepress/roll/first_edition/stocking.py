"""Puts words to a first-edition site's locations."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from delvepress.content.theme.schema import Frame, Lead, Room
from delvepress.model.site import Location, Part, label
from delvepress.roll.mentions import Mention
from delvepress.roll.prose import Writer, sentences
from delvepress.roll.rooms import ROOM_SLOTS, deal_room, door_text, entrance_text, room_text
from delvepress.roll.story import Story, story_part


@dataclass(frozen=True)
class Stocking:
    """One site's frame and story. Its writer knows the frame's words and where the cast are."""

    writer: Writer
    frame: Frame
    story: Story
    address: str

    def at(self, number: int) -> Writer:
        return self.writer.of(label(self.address, number))

    def treasure(self, number: int) -> str:
        writer = self.at(number)
        row = writer.decks.deal(writer.part, "treasure", writer.theme.tables.treasure)
        return writer.phrase("treasure", row)

    def lead(self, number: int, part: Part) -> Lead:
        plot, writer = self.story.plot, self.at(number)
        return writer.decks.deal(
            writer.part, part, plot.levers if part == "lever" else plot.secrets
        )


def begin_stocking(
    writer: Writer, frame_id: str, story: Story, address: str, cast: Mapping[Part, str]
) -> Stocking:
    """Prepares to write one site. `cast` has the labels of the top site's foe and want."""
    frame, plot = writer.theme.frames[frame_id], story.plot
    writer = writer.of(story_part(address)).with_rows(frame.words)
    assert plot.foe and plot.want  # a first-edition theme loads with no other plots
    # Named by the story, not the site, so that a dealt name is the same in every nested site.
    story_writer = writer.of(story_part(cast["foe"].rpartition(".")[0]))
    people = {
        "foe": Mention(story_writer.phrase("foe", plot.foe.who), cast["foe"]),
        "want": Mention(story_writer.phrase("want", plot.want.who), cast["want"]),
    }
    return Stocking(writer.with_words(people), frame, story, address)


def place_centrepiece(stocking: Stocking, locations: Sequence[Location]) -> None:
    """A home plot's own room goes to a location of its type: the foe's, or else the innermost."""
    frame = stocking.frame
    if not frame.home or stocking.story.plot is not frame.home:
        return
    rooms = frame.centrepiece(frame.home)
    for location in sorted(locations, key=lambda at: ("foe" not in at.parts, -at.number)):
        if location.type in rooms:
            writer = stocking.at(location.number)
            writer.decks.hold(writer.part, ROOM_SLOTS, rooms[location.type])
            return


def stock_location(stocking: Stocking, location: Location) -> Location:
    """The room's text, then its part's line. Slots other than the room's keep their cards."""
    writer, frame = stocking.at(location.number), stocking.frame
    room = deal_room(writer, frame, location)
    writer = writer.with_rows({"spot": room.spot, "nook": room.nook}, ROOM_SLOTS)
    treasure = stocking.treasure(location.number) if location.type == "opportunity" else None
    lines = [room_text(writer, room, treasure)]
    lines += [_part_line(stocking, writer, location, room, part) for part in location.parts]
    return replace(
        location,
        name=writer.sentence(f"{ROOM_SLOTS}/name", room.name),
        text=sentences(*lines),
        opens=entrance_text(writer, frame, location),
        props=room.props,
    )


def _part_line(
    stocking: Stocking, writer: Writer, location: Location, room: Room, part: Part
) -> str:
    plot = stocking.story.plot
    match part:
        case "foe" if plot.foe:
            return writer.sentence(part, plot.foe.text)
        case "want" if plot.want:
            return writer.sentence(part, plot.want.text)
        case "lever" | "secret":
            return writer.sentence(part, stocking.lead(location.number, part).text)
        case "ploy" if room.ploy:
            return writer.sentence(f"{ROOM_SLOTS}/ploy", room.ploy)
        case "extra":
            return writer.draw(part, stocking.frame.extras)
        case "door":
            return door_text(writer, location)
    return writer.draw("sign", plot.signs, stocking.story.trouble.signs)
