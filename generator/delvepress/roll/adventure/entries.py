"""Writes a location's entry: a paragraph for the room, then one for each of its parts."""

import re
from collections import Counter
from dataclasses import replace

from delvepress.content.theme.grammar import references
from delvepress.content.theme.schema import ROOM, Lever, Piece, Room
from delvepress.model.ranks import split_worth
from delvepress.model.site import Location, Part
from delvepress.roll.adventure.plot import Item, items_of
from delvepress.roll.adventure.stocking import Stocking
from delvepress.roll.mentions import capital
from delvepress.roll.prose import Writer, sentences
from delvepress.roll.rooms import ROOM_SLOTS, deal_room, door_text, entrance_text, room_text

_FIRST_SENTENCE = re.compile(r".+?[.!?](?= [A-Z])")


def write_entry(stocking: Stocking, location: Location) -> Location:
    entry = _Entry(stocking, location)
    room, defaults = entry.room, stocking.defaults
    treasure, worth = None, None
    if location.type == "opportunity":
        treasure, worth = split_worth(entry.treasure())
        worth = worth or defaults.worth
    seen = entry.writer.sentence(f"{ROOM_SLOTS}/seen", room.seen)
    text = sentences(seen, room_text(entry.writer, room, treasure))
    written = [(part, entry.paragraph(part)) for part in location.parts]
    return replace(
        location,
        text="\n\n".join([text, *(paragraph for _, paragraph in written if paragraph)]),
        parts=tuple(part for part, paragraph in written if paragraph),
        seen=seen or _first_sentence(text, treasure),
        opens=entrance_text(entry.writer, stocking.frame, location),
        props=room.props,
        shape=room.shape,
        harm=(room.harm or defaults.harm) if location.type == "danger" else None,
        worth=worth,
    )


def _first_sentence(text: str, treasure: str | None) -> str:
    """What to read aloud of a first-edition room, unless it is all there is or shows treasure."""
    found = _FIRST_SENTENCE.match(text)
    if not found or (treasure and treasure.lower() in found[0].lower()):
        return ""
    return found[0]


class _Entry:
    def __init__(self, stocking: Stocking, location: Location) -> None:
        self.stocking = stocking
        self.location = location
        site = stocking.site
        writer = stocking.writer.of(site.label(location.number))
        self.room: Room = deal_room(writer, stocking.frame, location)
        self.writer = writer.with_rows({"spot": self.room.spot, "nook": self.room.nook}, ROOM_SLOTS)
        items = items_of(stocking.plot) if site.address == stocking.top.address else []
        self._items = [item for item in items if site.seats[item.seat] == location.number]
        self._taken = Counter[str]()

    def treasure(self) -> str:
        writer = self.writer
        tables = (self.stocking.frame.loot, writer.theme.tables.treasure)
        return writer.phrase("treasure", writer.decks.deal(writer.part, "treasure", *tables))

    def paragraph(self, part: Part) -> str:
        """The text of the next part of this kind. Empty if the theme has nothing for it."""
        if item := next((item for item in self._items if item.part == part), None):
            self._items.remove(item)
            return self._item(item)
        stocking, writer = self.stocking, self.writer
        errand = stocking.errand(stocking.site.address)
        match part:
            case "upheaval":
                upheaval = stocking.upheaval()
                return self._placed(part, f"{upheaval.control} {upheaval.text}")
            case "door":
                door = door_text(self._placing(ROOM), self.location)
                beyond = stocking.errand(writer.part)
                if beyond and beyond != errand:
                    return sentences(door, writer.sentence("errand", beyond.lead))
                return door
            case "goal" if errand:
                return self._placed(part, errand.text)
            case "ploy" if self.room.ploy:
                return self._placed(f"{ROOM_SLOTS}/ploy", self.room.ploy)
        tables = {
            "use": [stocking.plot.uses],
            "extra": [stocking.frame.extras],
            "sign": [stocking.plot.signs, stocking.trouble.signs],
        }.get(part, [])
        if not any(tables):
            return ""
        return self._placed(part, writer.decks.deal(writer.part, part, *tables))

    def _item(self, item: Item) -> str:
        row = item.row
        text = self._placed(item.slot, row.text)
        if isinstance(row, Lever):
            snag = self.writer.sentence(f"{item.slot}/snag", row.snag)
            return sentences(text, snag and self.stocking.defaults.snag, snag)
        if isinstance(row, Piece) and (row.look or not text):
            name = capital(self.stocking.name_of(item.slot.removeprefix("piece/")))
            look = self.stocking.writer.sentence(f"{item.slot}/look", row.look)
            return sentences(f"{name}.", look, text)
        return text

    def _placed(self, slot: str, row: str) -> str:
        places = tuple(name for name in ROOM if name in references(row))
        return self._placing(places).sentence(slot, row)

    def _placing(self, places: tuple[str, ...]) -> Writer:
        """Gives the room's spot and nook to the first row that asks. Later ones are nearby."""
        words, nearby = {}, self.stocking.defaults.nearby
        for place in places:
            if self._taken[place]:
                words[place] = nearby[self._taken["nearby"] % len(nearby)]
                self._taken["nearby"] += 1
            self._taken[place] += 1
        return self.writer.with_words(words)
