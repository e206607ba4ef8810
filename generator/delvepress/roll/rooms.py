"""Deals a frame's rooms and paths, in the same way for either edition."""

from dataclasses import replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.grammar import references
from delvepress.content.theme.schema import Frame, Room
from delvepress.model.site import MAIN_ENTRANCE, Find, Location, SitePath, label
from delvepress.roll.prose import Writer, sentences

ROOM_SLOTS = "room"  # all that a reroll gives up


def deal_room(writer: Writer, frame: Frame, location: Location) -> Room:
    """Deals a room of the location's type; for the main entrance, one that could be the way in."""
    rooms = preferred = frame.rooms(location.type)
    if location.number == MAIN_ENTRANCE:
        preferred = rooms.only(lambda room: room.outer)
    return writer.decks.deal(writer.part, ROOM_SLOTS, preferred, rooms)


def room_text(writer: Writer, room: Room, treasure: str | None) -> str:
    """The room's own text, with an Opportunity's treasure in it or after it."""
    if treasure is None:
        return writer.sentence(f"{ROOM_SLOTS}/text", room.text)
    writer = writer.with_words({"treasure": treasure})
    text = writer.sentence(f"{ROOM_SLOTS}/text", room.text)
    if "treasure" in references(room.text):
        return text
    return sentences(text, writer.draw("treasure-line", writer.theme.tables.treasure_line))


def entrance_text(writer: Writer, frame: Frame, location: Location) -> str:
    """What opens a later entrance. Other locations have nothing."""
    if not location.entrance or location.number == MAIN_ENTRANCE:
        return ""
    return writer.draw("entrance", frame.entrances, writer.theme.tables.entrance)


def door_text(writer: Writer, location: Location) -> str:
    """The way into the site that is nested at a location."""
    doors = writer.theme.frames[location.site.frame].doors if location.site else Table[str]()
    return writer.draw("door", doors, writer.theme.tables.door)


def path_part(address: str, start: int, end: int) -> str:
    return f"{label(address, start)}–{end}"


def stock_path(writer: Writer, frame: Frame, address: str, path: SitePath) -> SitePath:
    """Writes a path, with its key or clue."""
    shared = writer.theme.tables
    writer = writer.of(path_part(address, path.start, path.end))
    if not path.find:
        return replace(path, text=writer.draw("path", frame.normal, shared.normal))
    at = path.find.at
    writer = writer.with_words({"at": label(address, at)})
    if path.type == "blocked":
        block = writer.decks.deal(writer.part, "path", frame.blocked, shared.blocked)
        key = Find(at=at, text=writer.sentence("key", block.key))
        return replace(path, text=writer.sentence("path", block.text), key=key)
    way = writer.decks.deal(writer.part, "path", frame.hidden, shared.hidden)
    clue = Find(at=at, text=writer.sentence("clue", way.clue))
    return replace(path, text=writer.sentence("path", way.text), clue=clue)
