"""Faults that would stop a roll, found as a theme loads."""

from collections.abc import Iterator

from delvepress.content.grammar import MAX_DEPTH, references
from delvepress.content.theme import ROOM, SLOTS, Theme
from delvepress.content.theme_walk import lines
from delvepress.content.validation import Trail
from delvepress.errors import suggest
from delvepress.model.grid import relic_layouts
from delvepress.model.record import as_id

Fault = tuple[Trail, str]


def faults(theme: Theme) -> Iterator[Fault]:
    yield from _structure(theme)
    yield from _references(theme)
    yield from _recursion(theme)


def _structure(theme: Theme) -> Iterator[Fault]:
    if (dice := sorted(biome.die for biome in theme.biomes.values())) != list(range(1, 11)):
        yield ("biomes",), f"needs one Biome for each face of a d10, and has {dice}."
    if not theme.frames_at("place"):
        yield ("frames",), "needs at least one frame of scale 'place'."
    for name, frame in theme.frames.items():
        if not theme.plots_at[frame.scale]:
            yield ("frames", name, "scale"), f"no plot can be set in a {frame.scale}."
    for name, premise in theme.premises.items():
        if len({as_id(relic.name) for relic in premise.relics}) < len(premise.relics):
            yield ("premises", name, "relics"), "two relics have the same name."
    for word in ROOM:
        if word not in theme.words:
            yield ("words",), f"'{word}' is missing. Add it."
    spacing = theme.rules.relics
    if not relic_layouts(spacing.nearest, spacing.farthest, spacing.apart):
        yield ("rules", "relics"), "three relics cannot lie at these distances on a 7×7 grid."


def _references(theme: Theme) -> Iterator[Fault]:
    everywhere = {"garden", *theme.words} - set(SLOTS)
    for trail, text, prose in lines(theme):
        own = theme.frames[str(trail[1])].words if trail[0] == "frames" else {}
        # A word cannot be made of other words.
        words = set() if "words" in trail else {*everywhere, *own, *prose.slots}
        for name in references(text):
            if name in words:
                continue
            if name in theme.referable:
                for slot in sorted(_slots_within(theme, name, everywhere) - words):
                    yield trail, f"<{name}> uses <{slot}>, which has no meaning here."
            elif name in SLOTS or name in everywhere:
                yield trail, f"<{name}> has no meaning here."
            else:
                hint = suggest(name, [*theme.referable, *sorted(words)])
                yield trail, f"there is no table <{name}>. {hint} Write << for a plain <."


def _named_by(theme: Theme, table: str) -> list[str]:
    return [name for row in theme.referable[table].rows for name in references(row)]


def _slots_within(theme: Theme, table: str, words: set[str]) -> set[str]:
    reached, queue = {table}, [table]
    for name in queue:
        if name in theme.referable:
            fresh = set(_named_by(theme, name)) - reached
            reached |= fresh
            queue += fresh
    return reached & {*SLOTS, *words}


def _recursion(theme: Theme) -> Iterator[Fault]:
    """A table may name itself, so long as some row lets it finish."""
    stuck = dict(theme.referable)
    for _ in range(MAX_DEPTH):
        stuck = {
            name: table
            for name, table in stuck.items()
            if all(any(named in stuck for named in references(row)) for row in table.rows)
        }
    if not stuck:
        return
    chain = dict.fromkeys([name := next(iter(stuck))])
    while True:
        following = [named for named in _named_by(theme, name) if named in theme.referable]
        if not following:
            where = ("named", next(iter(chain)))
            yield where, f"tables name each other past the limit of {MAX_DEPTH} deep."
            return
        name = next((named for named in following if named in stuck), following[0])
        if name in chain:
            cycle = [*list(chain)[list(chain).index(name) :], name]
            yield ("named", name), f"tables name each other with no way out: {' → '.join(cycle)}."
            return
        chain[name] = None
