"""A site's story: a frame crossed with a trouble, and one of that trouble's plots."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from delvepress.content.theme.deck import Table, card_of
from delvepress.content.theme.schema import Frame, HomePlot, Plot, Theme, Trouble
from delvepress.errors import InputError
from delvepress.model.origin import SiteOptions
from delvepress.model.site import MAIN_ENTRANCE, Site
from delvepress.roll.asking import frames_for
from delvepress.roll.layout import roll_layout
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
        theme = self.writer.theme
        frames = Table(frames_for(theme, self.options))
        suited = frames.only(lambda name: self.biome in theme.frames[name].biomes)
        return self.writer.decks.deal(story_part(self.address), "frame", suited, frames)

    @cached_property
    def story(self) -> Story:
        writer = self.writer.of(story_part(self.address))
        return _deal_story(writer, self.frame_id, self.options.trouble, self._fits)

    def _fits(self, plot: HomePlot) -> bool:
        """Whether a home plot can have the room that it relies on."""
        if not (plot.pieces and plot.centrepiece):
            return True
        rooms = self.writer.theme.frames[self.frame_id].centrepiece(plot)
        if self.options.method == "321":
            return bool(rooms)
        # The d6 method's dice stand as they fall, and may give no room of that type.
        dice = self.writer.decks.root.at("site", self.address, "layout")
        types = roll_layout(dice, self.writer.theme.dealing, self.options).types
        return any(kind in rooms for number, kind in types.items() if number != MAIN_ENTRANCE)

    @cached_property
    def title(self) -> str:
        if self.options.blank:
            titles = self.writer.theme.tables.blank_title
            return self.writer.of(title_part(self.address)).draw("title", titles)
        return deal_title(self.writer, self.frame_id, self.story, self.address)


def deal_title(writer: Writer, frame_id: str, story: Story, address: str = "") -> str:
    writer = writer.of(story_part(address)).with_rows(writer.theme.frames[frame_id].words)
    return writer.of(title_part(address)).draw("title", story.plot.titles)


def title_part(address: str) -> str:
    return f"{address}/title" if address else "title"


def story_part(address: str) -> str:
    return f"{address}/story" if address else "story"


def _deal_story(
    writer: Writer, frame_id: str, asked: tuple[str, ...], fits: Callable[[HomePlot], bool]
) -> Story:
    theme, decks, part = writer.theme, writer.decks, writer.part
    frame, troubles = theme.frames[frame_id], theme.plots_in(frame_id)
    wanted = asked or theme.troubles
    names = [name for name in troubles if name in wanted]
    one_in = Fraction(theme.dealing.home_plot_one_in)
    if not names or decks.dice(part, HOME).roll(one_in.numerator) <= one_in.denominator:
        homes = [h for h in frame.home_plots if h.trouble in wanted and not decks.holds(h.trouble)]
        fitting = list(filter(fits, homes))
        # A trouble that was asked for may have only a home plot here, which then has to do.
        if fitting or (homes and not names):
            home = decks.dice(part, "home-plot").pick(fitting or homes)
            decks.hold(part, "trouble", home.trouble)
            return Story(home.trouble, theme.troubles[home.trouble], _home_id(frame, home), home)
    name = decks.deal(part, "trouble", Table(names))
    plot = decks.deal(part, "plot", troubles[name])
    return Story(name, theme.troubles[name], card_of(plot), plot)


def stories_in(theme: Theme, frame_id: str) -> list[Story]:
    """Every story that a frame can be dealt."""
    frame = theme.frames[frame_id]
    stories = [
        Story(name, theme.troubles[name], card_of(plot), plot)
        for name, plots in theme.plots_in(frame_id).items()
        for plot in plots.rows
    ]
    for home in frame.home_plots:
        if trouble := theme.troubles.get(home.trouble):
            stories.append(Story(home.trouble, trouble, _home_id(frame, home), home))
    return stories


def _home_id(frame: Frame, plot: HomePlot) -> str:
    return HOME if plot is frame.home else f"{HOME}-{card_of(plot)}"


def recall_story(theme: Theme, top: Site) -> Story:
    """The story that a site was dealt, for rerolling a part of it."""
    gone = [site.frame for site in top.sites() if site.frame not in theme.frames]
    if gone or top.trouble not in theme.troubles:
        raise InputError(f"The theme {theme.name} no longer has '{(gone or [top.trouble])[0]}'.")
    trouble, frame = theme.troubles[top.trouble], theme.frames[top.frame]
    plots = trouble.plots.cards | {_home_id(frame, home): home for home in frame.home_plots}
    if top.plot not in plots:
        raise InputError(f"The theme {theme.name} no longer has the plot of '{top.title}'.")
    return Story(top.trouble, trouble, top.plot, plots[top.plot])
