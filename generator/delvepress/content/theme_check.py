"""What `delvepress check` says of a theme that loads: things that will read badly."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from delvepress.content.grammar import references
from delvepress.content.table import card_of
from delvepress.content.theme import Theme
from delvepress.content.theme_faults import Fault
from delvepress.content.theme_loader import read_theme
from delvepress.content.theme_walk import lines, tables
from delvepress.content.validation import blame_yaml
from delvepress.errors import suggest
from delvepress.model.rules import EVENT_KINDS

_DEEPEST = 7  # sites in one dungeon at --depth 3
# The rows that one book can need, by the table's place in a theme.
_NEEDED = {
    ("tables", "treasure"): 3 * _DEEPEST,
    ("tables", "normal"): 4,
    ("tables", "blocked"): 4,
    ("tables", "hidden"): 4,
    ("tables", "wandering"): 4,
    ("tables", "entrance"): 5,
    ("tables", "treasure_rumour"): 4,
    ("tables", "hidden_rumour"): 4,
    ("tables", "danger_rumour"): 4,
    ("biomes", "places"): 12,
    ("frames", "feature"): 6,
    ("frames", "danger"): 6,
    ("frames", "opportunity"): 6,
    ("frames", "extras"): 3,
    ("troubles", "signs"): 2 * _DEEPEST + 1,
    ("troubles", "spread"): _DEEPEST - 1,
}
_MOST_USES = 12  # of a table that prose names


def check_theme(folder: Path) -> tuple[Theme, list[str]]:
    """Raises InputError for what would stop a roll, and returns warnings for the rest."""
    theme, tree = read_theme(folder)
    uses = Counter(name for _, text, _ in lines(theme) for name in references(text))
    found = [*_unused(theme, uses), *_duplicates(theme), *_small(theme, uses), *_long(theme)]
    return theme, [f"{blame_yaml(tree, trail)}: {warning}" for trail, warning in found]


def _unused(theme: Theme, uses: Counter[str]) -> Iterator[Fault]:
    known = [name.replace("_", "-") for name in vars(theme.tables)]
    for name in theme.named:
        if not uses[name]:
            hint = suggest(name, [*known, *uses])
            yield ("named", name), f"no row names <{name}>, so this table is unused. {hint}"
    for name, frame in theme.frames.items():
        for biome in frame.biomes:
            if biome not in theme.biomes:
                hint = suggest(biome, theme.biomes)
                yield ("frames", name, "biomes"), f"there is no Biome '{biome}'. {hint}"
        if frame.home and frame.home.trouble not in theme.troubles:
            yield (
                ("frames", name, "home", "trouble"),
                f"there is no trouble '{frame.home.trouble}', so this home plot is unused.",
            )
        for index, room in enumerate(frame.opportunity.rows):
            if room.ploy:
                yield ("frames", name, "opportunity", index, "ploy"), "an Opportunity's is unused."


def _duplicates(theme: Theme) -> Iterator[Fault]:
    first: dict[str, str] = {}
    for trail, table in tables(theme):
        for index, row in enumerate(table.rows):
            if (card := card_of(row)) in first:
                yield (*trail, index), f"this row is a duplicate of one in {first[card]}."
            first.setdefault(card, ".".join(str(key) for key in trail if key != "named"))


def _small(theme: Theme, uses: Counter[str]) -> Iterator[Fault]:
    for trail, table in tables(theme):
        section, name = str(trail[0]), str(trail[-1])
        needed = _NEEDED.get((section, name), 0) if len(trail) <= 3 else 0
        if section == "named":
            needed = min(uses[name], _MOST_USES)
        elif section == "biomes" and len(trail) == 3 and name in EVENT_KINDS:
            # What one book in a hundred draws from a single Biome.
            needed = 3 + 5 * theme.rules.spawn.count(name)
        if 0 < len(table) < needed:
            borrow = "borrow from the shared table, then " if section == "biomes" else ""
            yield (
                trail,
                f"has {len(table)} rows and a book can need {needed}, so it will {borrow}repeat.",
            )
        elif table.weights:
            yield trail, "has unequal odds, so it is rolled, not dealt, and may repeat."
    if (places := len(theme.frames_at("place"))) < _DEEPEST:
        yield (
            ("frames",),
            f"has {places} places and --depth 3 can need {_DEEPEST}; they will repeat.",
        )


def _long(theme: Theme) -> Iterator[Fault]:
    for trail, text, prose in lines(theme):
        if (words := len(text.split())) > prose.budget:
            yield trail, f"{words} words is over the budget of {prose.budget}; pages may run on."
