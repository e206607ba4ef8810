"""Changes a first-edition site that has been rolled. `steps.dealers.Dealer` has the contract."""

from dataclasses import replace

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Location, Site, with_site
from delvepress.roll.first_edition import running
from delvepress.roll.first_edition.parts import cast_child, cast_top
from delvepress.roll.first_edition.site import cast_of, roll_nested, with_plot_lines
from delvepress.roll.first_edition.stocking import Stocking, begin_stocking, stock_location
from delvepress.roll.layout import layout_of
from delvepress.roll.mentions import Mention
from delvepress.roll.outline import with_parts
from delvepress.roll.prose import Writer, sentences
from delvepress.roll.story import Story


class FirstEditionDealer:
    def __init__(self, writer: Writer, story: Story, top: Site) -> None:
        self.writer, self.story, self.top = writer, story, top
        self.root, self.cast = writer.decks.root, cast_of(top)
        if not {"foe", "want"} <= self.cast.keys():
            raise InputError(f"'{top.title}' has lost its foe or its want; restore their 'parts'.")

    def _stocking(self, site: Site) -> Stocking:
        return begin_stocking(self.writer, site.frame, self.story, site.address, self.cast)

    def people_at(self, location: Location) -> list[str]:
        """The names of the foe or the want, if either is at this location of the top site."""
        found = map(self._stocking(self.top).writer.words.get, location.parts)
        return [person.name for person in found if isinstance(person, Mention)]

    def entry(self, site: Site, location: Location) -> Location:
        return stock_location(self._stocking(site), location)

    new_room = entry

    def nested(self, site: Site, number: int, options: SiteOptions) -> Site:
        parent, address = self._stocking(site), site.label(number)
        return roll_nested(site.seed, self.root, parent, options, address, self.cast)

    def recast(self) -> Site:
        top, plot, decks = self.top, self.story.plot, self.writer.decks
        for site in list(top.sites()):
            dice, layout = self.root.at("site", site.address, "parts"), layout_of(site)
            if site is self.top:
                parts = cast_top(dice, layout, bool(plot.secrets), doors=0)
            else:
                parts = cast_child(dice, layout, not all(map(decks.holds, plot.levers.rows)), 0)
            for number in (n for n in parts if "lever" in parts[n]):
                decks.deal(site.label(number), "lever", plot.levers)
            top = with_site(top, with_parts(site, parts))
        return top

    def retold(self, biome: str | None) -> Site:
        top, story = self.top, self.story
        for site in list(top.sites())[1:]:
            writer = self._stocking(site).writer
            has_lever = any("lever" in at.parts for at in site.locations)
            why = writer.draw("why", story.plot.beyond) if has_lever else ""
            premise = sentences(site.teaser, why or writer.draw("why", story.trouble.spread))
            top = with_site(top, replace(site, premise=premise))
        return with_plot_lines(self.root.at("site", top.address), self._stocking(top), top, biome)

    def plot_rumours(self) -> list[str]:
        return list(filter(None, running.plot_rumours(self._stocking(self.top), self.top)))

    def wandering(self, dice: Dice) -> tuple[str, ...]:
        return running.wandering(dice, self._stocking(self.top), self.top)
