"""What `delvepress check` says of a theme that loads: things that will read badly."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from delvepress.content.files import read_text
from delvepress.content.theme.check_labyrinths import is_event, weak_marks
from delvepress.content.theme.check_plots import weak_plots
from delvepress.content.theme.deck import card_of
from delvepress.content.theme.faults import Fault
from delvepress.content.theme.files import THEME_FILE
from delvepress.content.theme.grammar import count_words, references
from delvepress.content.theme.layer import is_yaml
from delvepress.content.theme.loader import examine_theme
from delvepress.content.theme.marks import read_event
from delvepress.content.theme.schema import STANDS_IN, Theme
from delvepress.content.theme.walk import Keys, lines, tables
from delvepress.content.validation import blame_yaml, locate
from delvepress.content.yaml_loader import Mapping
from delvepress.errors import InputError
from delvepress.model.ranks import mistyped_marks
from delvepress.model.record import as_id
from delvepress.model.rules import EVENT_KINDS

_DEEPEST = 7  # sites in one dungeon at --depth 3
# The rows that one site or labyrinth can need, by the table's place in a theme.
_NEEDED = {
    ("tables", "treasure"): 6,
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
    ("troubles", "signs"): 3,
}
_NEEDED_NESTED = {
    ("tables", "treasure"): 3 * _DEEPEST,
    ("frames", "extras"): 3,
    ("troubles", "signs"): 2 * _DEEPEST + 1,
    ("troubles", "spread"): _DEEPEST - 1,
}
_MOST_USES = 12  # of a table that prose names
_POSSESSIVE = re.compile(r"<(?:foe|want|where|at[ -]\w+)>['’]s", re.IGNORECASE)
_MID_SENTENCE = re.compile(r"[\w,;] <([\w -]+)>")
# In a table of people, any other capital may begin a name.
_CAPITAL_ARTICLE = re.compile(
    r"(?:An?|The|Some|Several|One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten) "
)
_CAPITAL_NOUN = re.compile(r"[A-Z][a-z]+(?: [a-z]|,|$)")
_THEME_PART = re.compile(r"^(tables|biomes|premises|frames|troubles|rules) *:", re.M | re.I)


def check_theme(folder: Path) -> tuple[Theme, list[str]]:
    """Raises InputError for what would stop a roll, and returns warnings for the rest."""
    theme, gathered, unused = examine_theme(folder)
    found = [
        *_idle(theme),
        *weak_plots(theme),
        *weak_marks(theme),
        *_duplicates(theme, gathered.tree),
        *_small(theme),
        *_long(theme),
        *_misprints(theme),
    ]
    warnings = [
        *unused,
        *(_left_out(folder, gathered.sources) if gathered.sources else ()),
        *(f"{blame_yaml(gathered.tree, trail)}: {warning}" for trail, warning in found),
        *(f"{folder / THEME_FILE}: {warning}" for warning in _small_when_nested(theme)),
    ]
    return theme, list(dict.fromkeys(warnings))


def _left_out(folder: Path, sources: set[str]) -> Iterator[str]:
    read = {Path(source).resolve() for source in sources}
    for path in sorted([*folder.glob("*"), *folder.glob("[!.]*/*")]):
        if not is_yaml(path) or path.is_symlink() or path.parent.is_symlink():
            continue
        if path.resolve() in read or (
            path.parent != folder and (path.parent / THEME_FILE).exists()
        ):
            continue
        try:
            if _THEME_PART.search(read_text(path)):
                yield f"{path}: this file is not read. Name it under 'include:' in {THEME_FILE}."
        except InputError:
            continue  # not text, so no part of a theme


def _idle(theme: Theme) -> Iterator[Fault]:
    for name, frame in theme.frames.items():
        for index, room in enumerate(frame.opportunity.rows):
            if room.ploy:
                yield ("frames", name, "opportunity", index, "ploy"), "an Opportunity's is unused."


def _path(trail: Keys) -> str:
    return ".".join("tables" if key == "named" else str(key) for key in trail)


def _duplicates(theme: Theme, tree: Mapping) -> Iterator[Fault]:
    first: dict[str, Keys] = {}
    for trail, table in tables(theme):
        for index, row in enumerate(table.rows):
            here = (*trail, index)
            if (there := first.setdefault(card_of(row), here)) == here:
                continue
            # A row that was written once may have been added to several tables.
            if there[:-1] == trail or locate(tree, there) != locate(tree, here):
                yield here, f"this row is a duplicate of one in {_path(there[:-1])}."


def _small(theme: Theme) -> Iterator[Fault]:
    uses = Counter(name for _, text, _ in lines(theme) for name in references(text))
    for trail, table in tables(theme):
        section, name = str(trail[0]), str(trail[-1])
        needed = _NEEDED.get((section, name), 0) if len(trail) <= 3 else 0
        if section == "named":
            needed = min(uses[name], _MOST_USES)
        elif section == "biomes" and len(trail) == 3 and name in EVENT_KINDS:
            # What one book in a hundred draws from a single Biome.
            needed = 3 + 5 * theme.rules.spawn.count(name)
        elif section == "tables" and (own := STANDS_IN.get(name)) and own[0] == "biomes":
            # It serves every Biome that has none of its own.
            lacking = sum(not getattr(biome, own[1]) for biome in theme.biomes.values())
            needed = lacking * (5 if name == "place" else 2 * theme.rules.spawn.count(name))
        if 0 < len(table) < needed:
            borrow = "borrow from the shared table, then " if section == "biomes" else ""
            rows = f"{len(table)} row{'s' * (len(table) > 1)}"
            yield trail, f"has {rows} and a book can need {needed}, so it will {borrow}repeat."
        elif table.weights:
            yield trail, "has unequal odds, so it is rolled, not dealt, and may repeat."


def _small_when_nested(theme: Theme) -> Iterator[str]:
    """In one line, since a theme may never be meant for nested sites."""
    sizes = [("frames of scale 'place'", len(theme.frames_at("place")), _DEEPEST)]
    for trail, table in tables(theme):
        if len(trail) <= 3 and (needed := _NEEDED_NESTED.get((str(trail[0]), str(trail[-1])))):
            sizes.append((_path(trail), len(table), needed))
    if short := [f"{name} ({has} of {needed})" for name, has, needed in sizes if 0 < has < needed]:
        yield f"nested sites will repeat, as --depth 3 can need more: {', '.join(short)}."


def _misprints(theme: Theme) -> Iterator[Fault]:
    for trail, text, _ in lines(theme):
        if found := _POSSESSIVE.search(text):
            yield trail, f"{found[0]} is printed with a number in it, as in 'Oda (6)'s'. Reword it."
        for mark in mistyped_marks(text) if theme.format == 2 else ():
            yield trail, f"{mark} is no rank. Write [harm 2 dodge], [threat 2] or [worth 2]."
    phrases = {("named", name) for name in _used_mid_sentence(theme)}
    for trail, table in tables(theme):
        is_treasure = trail[0] != "named" and trail[-1] in ("treasure", "loot")
        if is_treasure or trail in phrases:
            for index, row in enumerate(table.rows):
                if _CAPITAL_ARTICLE.match(row) or (is_treasure and _CAPITAL_NOUN.match(row)):
                    fault = f"'{row[:30]}' is dealt mid-sentence. Start it with a small letter."
                    yield (*trail, index), fault
                    break


def _used_mid_sentence(theme: Theme) -> set[str]:
    found = (_MID_SENTENCE.findall(text) for _, text, _ in lines(theme))
    return {as_id(name) for names in found for name in names}


def _long(theme: Theme) -> Iterator[Fault]:
    for trail, text, prose in lines(theme):
        if theme.rules.charms and is_event(trail):
            text = read_event(text, theme.rules.charms.kinds).text
        budget = (theme.format == 2 and prose.in_format_2) or prose.budget
        if (words := count_words(text)) > budget:
            yield trail, f"{words} words is over the budget of {budget}; pages may run on."
