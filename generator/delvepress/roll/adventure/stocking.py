"""What is known while one site of an adventure is written: its plot, frame, and room names."""

from dataclasses import dataclass, replace

from delvepress.content.theme.schema import Defaults, Errand, Frame, Plot, Trouble, Upheaval
from delvepress.content.theme.schema.prose import NONE
from delvepress.model.site import Location, Site
from delvepress.roll.adventure.plot import completed
from delvepress.roll.mentions import Mention
from delvepress.roll.prose import Writer
from delvepress.roll.rooms import ROOM_SLOTS, deal_room
from delvepress.roll.story import Story, story_part


@dataclass(frozen=True)
class Stocking:
    """`site` is `top`, which has the plot, or is nested in it. Both have their rooms' names."""

    root_writer: Writer
    plot: Plot
    trouble: Trouble
    top: Site
    site: Site
    writer: Writer  # knows the frame's words, the seats' rooms and the cast

    @staticmethod
    def begin(writer: Writer, story: Story, top: Site) -> "Stocking":
        assert writer.theme.defaults
        plot = completed(writer.of(story_part(top.address)), story.plot, writer.theme.defaults)
        return Stocking(writer, plot, story.trouble, top, top, writer).of(top)

    def of(self, site: Site) -> "Stocking":
        """The same adventure, for writing another of its sites."""
        # As plain text, a room keeps its number when named twice, and so can be renamed later.
        words: dict[str, str | Mention] = {
            f"at-{seat}": str(self.mention(self.top, n)) for seat, n in self.top.seats.items()
        }
        by_rank = sorted(self.plot.pieces, key=lambda name: self.plot.pieces[name].threat.rank)
        for role, fallback in (("want", by_rank[0]), ("foe", by_rank[-1])):
            name = role if role in self.plot.pieces else fallback
            label = self.top.label(self.top.seats[self.plot.pieces[name].at])
            words[role] = Mention(self.name_of(name), label)
        writer = site_writer(self.root_writer, site).with_words(words)
        return replace(self, site=site, writer=writer)

    @property
    def frame(self) -> Frame:
        return self.writer.theme.frames[self.site.frame]

    @property
    def defaults(self) -> Defaults:
        assert self.writer.theme.defaults
        return self.writer.theme.defaults

    def mention(self, site: Site, number: int) -> Mention:
        name = site.location(number).name
        return Mention.of_location(self.writer.theme.article, name, site.label(number))

    def name_of(self, piece: str) -> str:
        writer = site_writer(self.root_writer, self.top)
        return writer.phrase(f"piece/{piece}/who", self.plot.pieces[piece].who)

    def upheaval(self) -> Upheaval:
        if not self.frame.upheavals:
            return self.defaults.upheaval
        return self.writer.decks.deal(self.writer.part, "upheaval", self.frame.upheavals)

    def errand(self, address: str) -> Errand | None:
        """What is sought in the nested site at an address, or beyond it."""
        return self.writer.decks.held(
            address, "errand", self.plot.errands, self.defaults.spare_errands
        )

    def give_errand(self, address: str, handed_on: Errand | None = None) -> None:
        """Gives a nested site its parent's errand, or else a spare one, if any is left."""
        decks = self.writer.decks
        # A first-edition plot has its trouble's `spread` to fall back on.
        tables = (self.plot.errands, self.defaults.spare_errands if self.plot.uses else NONE)
        spare = [table.only(lambda errand: not decks.holds(errand)) for table in tables]
        if handed_on:
            decks.hold(address, "errand", handed_on)
        elif any(spare):
            decks.deal(address, "errand", *spare)


def site_writer(writer: Writer, site: Site) -> Writer:
    """A writer for one site's own lines, with its frame's words."""
    return writer.of(story_part(site.address)).with_rows(writer.theme.frames[site.frame].words)


def room_name(writer: Writer, site: Site, location: Location) -> str:
    """Deals a location's room, and returns its name."""
    writer = site_writer(writer, site).of(site.label(location.number))
    room = deal_room(writer, writer.theme.frames[site.frame], location)
    return writer.sentence(f"{ROOM_SLOTS}/name", room.name)


def with_room_names(writer: Writer, site: Site) -> Site:
    """Rooms are named before any is written, since each may mention the others."""
    named = (replace(at, name=room_name(writer, site, at)) for at in site.locations)
    return replace(site, locations=tuple(named))
