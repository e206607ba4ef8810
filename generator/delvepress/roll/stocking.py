"""Puts words to a site's locations and paths."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import references
from delvepress.content.theme.schema import Frame, Lead, Room
from delvepress.model.site import MAIN_ENTRANCE, Find, Location, Part, SitePath, label
from delvepress.roll.prose import Mention, Teller, sentences
from delvepress.roll.story import Story, story_part

ROOM_SLOTS = "room"  # all that a reroll gives up


@dataclass(frozen=True)
class Stocking:
    """One site's frame and story. Its teller knows the frame's words and where the cast are."""

    teller: Teller
    frame: Frame
    story: Story
    address: str

    def at(self, number: int) -> Teller:
        return self.teller.of(label(self.address, number))

    def treasure(self, number: int) -> str:
        teller = self.at(number)
        row = teller.decks.deal(teller.part, "treasure", teller.theme.tables.treasure)
        return teller.phrase("treasure", row)

    def lead(self, number: int, part: Part) -> Lead:
        plot, teller = self.story.plot, self.at(number)
        return teller.decks.deal(
            teller.part, part, plot.levers if part == "lever" else plot.secrets
        )


def begin_stocking(
    teller: Teller, frame_id: str, story: Story, address: str, cast: Mapping[Part, str]
) -> Stocking:
    """`cast` has the labels of the top site's foe and want."""
    frame, plot = teller.theme.frames[frame_id], story.plot
    teller = teller.of(story_part(address)).learning(frame.words)
    # Named by the story, not the site, so that a dealt name is the same in every nested site.
    namer = teller.of(story_part(cast["foe"].rpartition(".")[0]))
    people = {
        "foe": Mention(namer.phrase("foe", plot.foe.who), cast["foe"]),
        "want": Mention(namer.phrase("want", plot.want.who), cast["want"]),
    }
    return Stocking(teller.knowing(people), frame, story, address)


def place_centrepiece(stocking: Stocking, locations: Sequence[Location]) -> None:
    """A home plot's own room goes to a location of its type: the foe's, or else the innermost."""
    frame = stocking.frame
    if stocking.story.plot is not frame.home:
        return
    for location in sorted(locations, key=lambda at: ("foe" not in at.parts, -at.number)):
        for room in frame.rooms(location.type).rows:
            if frame.is_centrepiece(room):
                teller = stocking.at(location.number)
                teller.decks.hold(teller.part, ROOM_SLOTS, room)
                return


def stock_location(stocking: Stocking, location: Location) -> Location:
    """The room's text, then its part's line. Slots other than the room's keep their cards."""
    teller, frame = stocking.at(location.number), stocking.frame
    shared = teller.theme.tables
    rooms = frame.rooms(location.type)
    outer = rooms.only(lambda room: room.outer) if location.number == MAIN_ENTRANCE else rooms
    room = teller.decks.deal(teller.part, ROOM_SLOTS, outer, rooms)
    teller = teller.learning({"spot": room.spot, "nook": room.nook}, ROOM_SLOTS)
    if location.type == "opportunity":
        holder = teller.knowing({"treasure": stocking.treasure(location.number)})
        lines = [holder.tell(f"{ROOM_SLOTS}/text", room.text)]
        if "treasure" not in references(room.text):
            lines.append(holder.draw("treasure-line", shared.treasure_line))
    else:
        lines = [teller.tell(f"{ROOM_SLOTS}/text", room.text)]
    lines += [_part_line(stocking, teller, location, room, part) for part in location.parts]
    later = location.entrance and location.number != MAIN_ENTRANCE
    return replace(
        location,
        name=teller.tell(f"{ROOM_SLOTS}/name", room.name),
        text=sentences(*lines),
        opens=teller.draw("entrance", frame.entrances, shared.entrance) if later else "",
        props=room.props,
    )


def _part_line(
    stocking: Stocking, teller: Teller, location: Location, room: Room, part: Part
) -> str:
    plot, theme = stocking.story.plot, teller.theme
    match part:
        case "foe":
            return teller.tell(part, plot.foe.text)
        case "want":
            return teller.tell(part, plot.want.text)
        case "lever" | "secret":
            return teller.tell(part, stocking.lead(location.number, part).text)
        case "ploy" if room.ploy:
            return teller.tell(f"{ROOM_SLOTS}/ploy", room.ploy)
        case "extra":
            return teller.draw(part, stocking.frame.extras)
        case "door":
            doors = theme.frames[location.site.frame].doors if location.site else Table[str]()
            return teller.draw(part, doors, theme.tables.door)
    return teller.draw("sign", plot.signs, stocking.story.trouble.signs)


def stock_path(stocking: Stocking, path: SitePath) -> SitePath:
    frame, shared = stocking.frame, stocking.teller.theme.tables
    teller = stocking.teller.of(f"{label(stocking.address, path.start)}–{path.end}")
    if not path.find:
        return replace(path, text=teller.draw("path", frame.normal, shared.normal))
    at = path.find.at
    teller = teller.knowing({"at": label(stocking.address, at)})
    if path.type == "blocked":
        block = teller.decks.deal(teller.part, "path", frame.blocked, shared.blocked)
        key = Find(at=at, text=teller.tell("key", block.key))
        return replace(path, text=teller.tell("path", block.text), key=key)
    way = teller.decks.deal(teller.part, "path", frame.hidden, shared.hidden)
    clue = Find(at=at, text=teller.tell("clue", way.clue))
    return replace(path, text=teller.tell("path", way.text), clue=clue)
