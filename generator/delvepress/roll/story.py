"""A site's story: a frame crossed with a trouble, and one of that trouble's plots."""

from dataclasses import dataclass
from functools import cached_property

from delvepress.content.theme.deck import Table, card_of
from delvepress.content.theme.schema import Plot, Theme, Trouble
from delvepress.errors import InputError
from delvepress.model.origin import Scale, SiteOptions
from delvepress.model.site import Site
from delvepress.roll.prose import Writer

HOME = "home"


@dataclass(frozen=True)
class Story:
    trouble_id: str
    trouble: Trouble
    plot_id: str
    plot: Plot


@dataclass
class SiteDeal:
    """What a site is about. Each part is dealt when first asked for, after those that it needs."""

    writer: Writer
    options: SiteOptions
    address: str = ""
    biome: str | None = None

    @cached_property
    def frame_id(self) -> str:
        return deal_frame(self.writer.of(story_part(self.address)), self.options.scale, self.biome)

    @cached_property
    def story(self) -> Story:
        return _deal_story(self.writer.of(story_part(self.address)), self.frame_id)

    @cached_property
    def title(self) -> str:
        if self.options.blank:
            titles = self.writer.theme.tables.blank_title
            return self.writer.of(_title_part(self.address)).draw("title", titles)
        return deal_title(self.writer, self.frame_id, self.story, self.address)


def deal_title(writer: Writer, frame_id: str, story: Story, address: str = "") -> str:
    writer = writer.of(story_part(address)).with_rows(writer.theme.frames[frame_id].words)
    return writer.of(_title_part(address)).draw("title", story.plot.titles)


def _title_part(address: str) -> str:
    return f"{address}/title" if address else "title"


def story_part(address: str) -> str:
    return f"{address}/story" if address else "story"


def deal_frame(writer: Writer, scale: Scale, biome: str | None = None) -> str:
    theme = writer.theme
    if not (frames := Table(theme.frames_at(scale))):
        raise InputError(f"The theme {theme.name} has no frame of scale '{scale}'.")
    suited = frames.only(lambda name: biome in theme.frames[name].biomes)
    return writer.decks.deal(writer.part, "frame", suited, frames)


def _deal_story(writer: Writer, frame_id: str) -> Story:
    theme, decks, part = writer.theme, writer.decks, writer.part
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
