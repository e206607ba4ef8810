"""Puts words to a site's locations and paths."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import references
from delvepress.content.theme.schema import Frame, Lead, Room
from delvepress.model.site import MAIN_ENTRANCE, Find, Location, Part, SitePath, label
from delvepress.roll.mentions import Mention
from delvepress.roll.prose import Writer, sentences
from delvepress.roll.story import Story, story_part

ROOM_SLOTS = "room"  # all that a reroll gives up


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
    if stocking.story.plot is not frame.home:
        return
    for location in sorted(locations, key=lambda at: ("foe" not in at.parts, -at.number)):
        for room in frame.rooms(location.type).rows:
            if frame.is_centrepiece(room):
                writer = stocking.at(location.number)
                writer.decks.hold(writer.part, ROOM_SLOTS, room)
                return


def stock_location(stocking: Stocking, location: Location) -> Location:
    """The room's text, then its part's line. Slots other than the room's keep their cards."""
    writer, frame = stocking.at(location.number), stocking.frame
    shared = writer.theme.tables
    rooms = frame.rooms(location.type)
    outer = rooms.only(lambda room: room.outer) if location.number == MAIN_ENTRANCE else rooms
    room = writer.decks.deal(writer.part, ROOM_SLOTS, outer, rooms)
    writer = writer.with_rows({"spot": room.spot, "nook": room.nook}, ROOM_SLOTS)
    if location.type == "opportunity":
        holder = writer.with_words({"treasure": stocking.treasure(location.number)})
        lines = [holder.sentence(f"{ROOM_SLOTS}/text", room.text)]
        if "treasure" not in references(room.text):
            lines.append(holder.draw("treasure-line", shared.treasure_line))
    else:
        lines = [writer.sentence(f"{ROOM_SLOTS}/text", room.text)]
    lines += [_part_line(stocking, writer, location, room, part) for part in location.parts]
    later = location.entrance and location.number != MAIN_ENTRANCE
    return replace(
        location,
        name=writer.sentence(f"{ROOM_SLOTS}/name", room.name),
        text=sentences(*lines),
        opens=writer.draw("entrance", frame.entrances, shared.entrance) if later else "",
        props=room.props,
    )


def _part_line(
    stocking: Stocking, writer: Writer, location: Location, room: Room, part: Part
) -> str:
    plot, theme = stocking.story.plot, writer.theme
    match part:
        case "foe":
            return writer.sentence(part, plot.foe.text)
        case "want":
            return writer.sentence(part, plot.want.text)
        case "lever" | "secret":
            return writer.sentence(part, stocking.lead(location.number, part).text)
        case "ploy" if room.ploy:
            return writer.sentence(f"{ROOM_SLOTS}/ploy", room.ploy)
        case "extra":
            return writer.draw(part, stocking.frame.extras)
        case "door":
            doors = theme.frames[location.site.frame].doors if location.site else Table[str]()
            return writer.draw(part, doors, theme.tables.door)
    return writer.draw("sign", plot.signs, stocking.story.trouble.signs)


def stock_path(stocking: Stocking, path: SitePath) -> SitePath:
    frame, shared = stocking.frame, stocking.writer.theme.tables
    writer = stocking.writer.of(f"{label(stocking.address, path.start)}–{path.end}")
    if not path.find:
        return replace(path, text=writer.draw("path", frame.normal, shared.normal))
    at = path.find.at
    writer = writer.with_words({"at": label(stocking.address, at)})
    if path.type == "blocked":
        block = writer.decks.deal(writer.part, "path", frame.blocked, shared.blocked)
        key = Find(at=at, text=writer.sentence("key", block.key))
        return replace(path, text=writer.sentence("path", block.text), key=key)
    way = writer.decks.deal(writer.part, "path", frame.hidden, shared.hidden)
    clue = Find(at=at, text=writer.sentence("clue", way.clue))
    return replace(path, text=writer.sentence("path", way.text), clue=clue)
