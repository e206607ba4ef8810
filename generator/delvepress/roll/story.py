"""A site's story: a frame crossed with a trouble, and one of that trouble's plots."""

from dataclasses import dataclass

from delvepress.content.theme.deck import Table, card_of
from delvepress.content.theme.schema import Plot, Theme, Trouble
from delvepress.errors import InputError
from delvepress.model.origin import Scale
from delvepress.model.site import Site
from delvepress.roll.prose import Teller

HOME = "home"


@dataclass(frozen=True)
class Story:
    trouble_id: str
    trouble: Trouble
    plot_id: str
    plot: Plot


def story_part(address: str) -> str:
    return f"{address}/story" if address else "story"


def deal_frame(teller: Teller, scale: Scale, biome: str | None = None) -> str:
    theme = teller.theme
    if not (frames := Table(theme.frames_at(scale))):
        raise InputError(f"The theme {theme.name} has no frame of scale '{scale}'.")
    suited = frames.only(lambda name: biome in theme.frames[name].biomes)
    return teller.decks.deal(teller.part, "frame", suited, frames)


def deal_story(teller: Teller, frame_id: str) -> Story:
    theme, decks, part = teller.theme, teller.decks, teller.part
    frame = theme.frames[frame_id]
    home = frame.home
    at_home = decks.dice(part, HOME).roll(theme.dealing.home_plot_one_in) == 1
    if at_home and home and home.trouble in theme.troubles and not decks.holds(home.trouble):
        decks.hold(part, "trouble", home.trouble)
        return Story(home.trouble, theme.troubles[home.trouble], HOME, home)
    troubles = theme.plots_in(frame_id)
    name = decks.deal(part, "trouble", Table(troubles))
    plot = decks.deal(part, "plot", troubles[name])
    return Story(name, theme.troubles[name], card_of(plot), plot)


def recall_story(theme: Theme, top: Site) -> Story:
    """The story that a site was dealt, for rerolling a part of it."""
    gone = [site.frame for site in top.sites() if site.frame not in theme.frames]
    if gone or top.trouble not in theme.troubles:
        raise InputError(f"The theme {theme.name} no longer has '{(gone or [top.trouble])[0]}'.")
    trouble = theme.troubles[top.trouble]
    plot = theme.frames[top.frame].home if top.plot == HOME else trouble.plots.cards.get(top.plot)
    if plot is None:
        raise InputError(f"The theme {theme.name} no longer has the plot of '{top.title}'.")
    return Story(top.trouble, trouble, top.plot, plot)
