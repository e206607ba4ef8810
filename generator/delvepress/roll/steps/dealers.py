"""What each edition's dealer must do, so that every step works for both."""

from typing import Protocol

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.origin import SiteOptions
from delvepress.model.site import Location, Site
from delvepress.roll.adventure.dealer import AdventureDealer
from delvepress.roll.first_edition.dealer import FirstEditionDealer
from delvepress.roll.prose import Writer
from delvepress.roll.story import recall_story


class Dealer(Protocol):
    """Writes parts of one top site. `site` is that site, or one nested in it."""

    def entry(self, site: Site, location: Location) -> Location:
        """Writes a location from its `parts`, with the cards that it holds."""

    def new_room(self, site: Site, location: Location, /) -> Location:
        """Writes a location that has given up its room."""

    def nested(self, site: Site, number: int, options: SiteOptions) -> Site:
        """Rolls a site for a location to hold."""

    def recast(self) -> Site:
        """Gives every location its parts in a new plot, and writes nothing."""

    def retold(self, biome: str | None) -> Site:
        """Writes all that a new plot says outside the locations' entries."""

    def plot_rumours(self) -> list[str]:
        """The rumours that point to the plot's own things."""

    def wandering(self, dice: Dice) -> tuple[str, ...]:
        """Deals the wandering table again."""


def dealer_for(writer: Writer, top: Site) -> Dealer:
    if top.blank:
        raise InputError("This is a blank site, which has no prose to reroll.")
    story = recall_story(writer.theme, top)
    if top.edition == 1:
        return FirstEditionDealer(writer, story, top)
    return AdventureDealer(writer, story, top)
