"""What a reader would notice twice in a pack, found without rolling the whole dungeon."""

from collections.abc import Iterator

from delvepress.content.theme.schema import Theme
from delvepress.dice import Dice
from delvepress.model.origin import LabyrinthOptions, Origin, SiteOptions, asked_in
from delvepress.roll.asking import frames_for
from delvepress.roll.decks import Decks
from delvepress.roll.labyrinth import deal_premise
from delvepress.roll.prose import writer_for
from delvepress.roll.story import SiteDeal, stories_in


def traits(
    seed: str, theme: Theme, options: LabyrinthOptions | SiteOptions
) -> Iterator[tuple[str, str]]:
    """Yields each trait and its value, lazily, so that a search can stop at a repeat."""
    if isinstance(options, LabyrinthOptions):
        writer = writer_for(theme, Decks(Dice(seed, "labyrinth"), Origin()))
        yield from zip(("premise", "title"), deal_premise(writer, options.premise), strict=True)
        return
    deal = SiteDeal(writer_for(theme, Decks(Dice(seed, "site"), Origin())), options)
    if not options.blank:
        yield "frame", deal.frame_id
        yield "trouble", deal.story.trouble_id
    yield "title", deal.title


def pool_sizes(theme: Theme, options: LabyrinthOptions | SiteOptions) -> dict[str, int]:
    """How many different values each trait can take."""
    if isinstance(options, LabyrinthOptions):
        premises = [theme.premises[name] for name in options.premise or theme.premises]
        titles = {title for premise in premises for title in premise.titles.rows}
        return {"premise": len(premises), "title": len(titles)}
    frames = frames_for(theme, options)
    if options.blank:
        return {"title": len(theme.tables.blank_title)}
    if asked_in(options):
        stories = [story for frame in frames for story in stories_in(theme, frame)]
        wanted = options.trouble or theme.troubles
        plots = [(s.trouble_id, s.plot) for s in stories if s.trouble_id in wanted]
    else:
        troubles = theme.plots_at[options.scale]
        plots = [(name, plot) for name in troubles for plot in troubles[name].rows]
    return {
        "frame": len(frames),
        "trouble": len({name for name, _ in plots}),
        "title": len({title for _, plot in plots for title in plot.titles.rows}),
    }
