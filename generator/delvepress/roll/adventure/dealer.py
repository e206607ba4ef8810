"""Changes a second-edition site that has been rolled. `steps.dealers.Dealer` has the contract."""

from dataclasses import replace

from delvepress.content.theme.schema import SEATS, HomePlot
from delvepress.dice import Dice
from delvepress.errors import InputError, warn
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Location, Part, Site, SitePath, with_location, with_site
from delvepress.roll.adventure import running
from delvepress.roll.adventure.entries import write_entry
from delvepress.roll.adventure.gates import write_gate
from delvepress.roll.adventure.nested import nested_parts, nested_premise, roll_nested
from delvepress.roll.adventure.plot import placements
from delvepress.roll.adventure.seats import name_seats, parts_at
from delvepress.roll.adventure.site import with_loose_parts, with_plot_lines
from delvepress.roll.adventure.stocking import Stocking, room_name
from delvepress.roll.layout import layout_of
from delvepress.roll.outline import with_parts
from delvepress.roll.prose import Writer
from delvepress.roll.rooms import path_part, stock_path
from delvepress.roll.story import Story


class AdventureDealer:
    def __init__(self, writer: Writer, story: Story, top: Site) -> None:
        if any(len(site.seats) < len(SEATS) for site in top.sites()):
            raise InputError(f"'{top.title}' has lost its 'seats'. Restore them to change it.")
        self.writer, self.story, self.top = writer, story, top
        self.stocking = Stocking.begin(writer, story, top)
        self.dice = writer.decks.root.at("site", top.address)

    def entry(self, site: Site, location: Location) -> Location:
        return write_entry(self.stocking.of(site), location)

    def new_room(self, site: Site, old: Location) -> Location:
        label, top, plot = site.label(old.number), self.top, self.story.plot
        location = replace(old, name=room_name(self.writer, site, old))
        if (
            isinstance(plot, HomePlot)
            and plot.centrepiece
            and label == top.label(top.seats["deep"])
        ):
            warn(f"The plot is about the {plot.centrepiece}, which {label} may no longer be.")
        renamed = AdventureDealer(self.writer, self.story, with_location(top, label, location))
        return renamed.entry(with_location(site, label, location), location)

    def nested(self, site: Site, number: int, options: SiteOptions) -> Site:
        self.stocking.give_errand(site.label(number))
        return roll_nested(self.stocking.of(site), options, site.label(number))

    def recast(self) -> Site:
        top, plot, layout = self.top, self.stocking.plot, layout_of(self.top)
        placed = placements(plot)
        seats = name_seats(self.dice.at("seats"), layout, placed, [top.seats["deep"]])
        parts = with_loose_parts(
            self.dice.at("parts"), plot, layout, parts_at(layout, seats, placed)
        )
        top = replace(with_parts(top, parts), seats=seats)
        for site in list(top.sites()):
            for at in (at for at in site.locations if at.site):
                onward = site is not top and at.number == site.seats["deep"]
                errand = self.stocking.errand(site.address) if onward else None
                self.stocking.give_errand(site.label(at.number), errand)
        for site in list(top.sites())[1:]:
            top = with_site(top, self._recast_nested(site))
        return top

    def _recast_nested(self, site: Site) -> Site:
        deep, dice = site.seats["deep"], self.writer.decks.root.at("site", site.address)
        deepest: Part = "door" if site.location(deep).site else "goal"
        parts = nested_parts(dice, self.stocking.plot, len(site.locations), deep, deepest)
        return with_parts(site, parts)

    def retold(self, biome: str | None) -> Site:
        top = replace(self.top, paths=tuple(map(self._path, self.top.paths)))
        for site in list(top.sites())[1:]:
            premise = nested_premise(self.stocking.of(site), site)
            top = with_site(top, replace(site, premise=premise))
        return with_plot_lines(self.dice, self.stocking, top, biome)

    def _path(self, path: SitePath) -> SitePath:
        """The last plot's gate gives way to this one's, or to one of the frame's blocks."""
        stocking, address = self.stocking, self.top.address
        part = path_part(address, path.start, path.end)
        frames_own = self.writer.decks.held(part, "gate", stocking.frame.gates)
        if frames_own or not path.gate:
            return path
        if stocking.plot.gate:
            return write_gate(stocking.writer, address, path, stocking.plot.gate)
        return stock_path(stocking.writer, stocking.frame, address, replace(path, gate=False))

    def plot_rumours(self) -> list[str]:
        return running.plot_rumours(self.stocking)

    def wandering(self, dice: Dice) -> tuple[str, ...]:
        most = running.WANDERERS_OF_THE_PLOT
        if len(self.stocking.plot.wandering) == most:
            most -= 1  # or all three would come again
        return running.wandering(dice, self.stocking, self.top.rumours, most)
