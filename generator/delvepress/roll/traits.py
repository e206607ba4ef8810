"""What a reader would notice twice in a pack, found without rolling the whole dungeon."""

from collections.abc import Iterator

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import LabyrinthOptions, Origin, SiteOptions
from delvepress.roll.decks import Decks
from delvepress.roll.labyrinth import deal_premise
from delvepress.roll.prose import writer_for
from delvepress.roll.story import SiteDeal


def traits(
    seed: str, theme: Theme, options: LabyrinthOptions | SiteOptions
) -> Iterator[tuple[str, str]]:
    """Yields each trait and its value, lazily, so that a search can stop at a repeat."""
    if isinstance(options, LabyrinthOptions):
        writer = writer_for(theme, Decks(Dice(seed, "labyrinth"), Origin()))
        yield from zip(("premise", "title"), deal_premise(writer), strict=True)
        return
    deal = SiteDeal(writer_for(theme, Decks(Dice(seed, "site"), Origin())), options)
    if not options.blank:
        yield "frame", deal.frame_id
        yield "trouble", deal.story.trouble_id
    yield "title", deal.title


def pool_sizes(theme: Theme, options: LabyrinthOptions | SiteOptions) -> dict[str, int]:
    """How many different values each trait can take."""
    if isinstance(options, LabyrinthOptions):
        titles = {title for premise in theme.premises.values() for title in premise.titles.rows}
        return {"premise": len(theme.premises), "title": len(titles)}
    if options.blank:
        return {"title": len(theme.tables.blank_title)}
    troubles = theme.plots_at[options.scale]
    titles = {t for plots in troubles.values() for plot in plots.rows for t in plot.titles.rows}
    return {
        "frame": len(theme.frames_at(options.scale)),
        "trouble": len(troubles),
        "title": len(titles),
    }
