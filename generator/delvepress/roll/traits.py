"""What a reader would notice twice in a pack, found without rolling the whole dungeon."""

from collections.abc import Iterator

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import LabyrinthOptions, Origin, SiteOptions
from delvepress.roll.decks import Decks
from delvepress.roll.labyrinth import deal_premise
from delvepress.roll.prose import teller_for
from delvepress.roll.site import deal_title
from delvepress.roll.story import deal_frame, deal_story, story_part


def traits(
    seed: str, theme: Theme, options: LabyrinthOptions | SiteOptions
) -> Iterator[tuple[str, str]]:
    """Dealt one at a time, so that a seed can be passed over at its first repeat."""
    kind = "labyrinth" if isinstance(options, LabyrinthOptions) else "site"
    teller = teller_for(theme, Decks(Dice(seed, kind), Origin())).of(story_part(""))
    if isinstance(options, LabyrinthOptions):
        yield from zip(("premise", "title"), deal_premise(teller), strict=True)
    elif options.blank:
        yield "title", teller.of("title").draw("title", theme.tables.blank_title)
    else:
        yield "frame", (frame := deal_frame(teller, options.scale))
        yield "trouble", (story := deal_story(teller, frame)).trouble_id
        yield "title", deal_title(teller, frame, story)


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
