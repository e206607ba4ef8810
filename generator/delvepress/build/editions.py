"""Chooses each entry's theme, so that a dungeon on disk never changes edition unasked."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from delvepress import seeds
from delvepress.build.recipe import Entry
from delvepress.content.theme.files import DEFAULT_THEME, FIRST_EDITION, editions
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.errors import as_typed, warn
from delvepress.generate.search import MOST_RATINGS, Ratings, choose_seeds
from delvepress.roll.asking import can_deal
from delvepress.store.dungeon_folder import edition_in, format_in, refusal
from delvepress.store.names import folder_name, has_plain_name


def names_edition(entry: Entry) -> bool:
    return (entry.theme or DEFAULT_THEME).strip().lower() != DEFAULT_THEME


def choose_themes(entries: list[Entry], out: Path, ratings: Ratings, force: bool) -> list[Theme]:
    """A theme for each entry. One that names no edition gets its own on disk, or its pack's."""
    solis = list(filter(has_plain_name, editions()))
    named = {entry.theme for entry in entries if names_edition(entry)}
    themes = {name: load_theme(str(name)) for name in named}
    held = {}
    for number, entry in enumerate(entries):
        if not names_edition(entry):
            held[number] = _edition_on_disk(entry, out, solis[-1], ratings)
        elif (wanted := themes[entry.theme].name) in solis and not force:
            found = _edition_on_disk(entry, out, wanted, ratings)
            if found not in (None, wanted):
                raise refusal(out, f"this {entry.kind} from {found}, not {wanted}")
    oldest = next((name for name in solis if name in held.values()), solis[-1])
    if oldest != solis[-1]:
        warn_of_kept(out, oldest, solis[-1])
    return [
        load_theme(held[number] or oldest)
        if number in held
        else _as_on_disk(entry, themes[entry.theme], out, force)
        for number, entry in enumerate(entries)
    ]


def _as_on_disk(entry: Entry, theme: Theme, out: Path, force: bool) -> Theme:
    """A user's theme, on the first edition if it extends a bare `solis` and `out` has that."""
    if not theme.digest or theme.format == 1:
        return theme
    folders = (out / folder_name(seed, theme.name, entry.options) for seed in _first_seeds(entry))
    if not any(format_in(folder) == 1 for folder in folders):
        return theme
    older = load_theme(str(entry.theme), FIRST_EDITION)
    if older.format == 1:
        warn(
            f"{out} has dungeons that '{theme.name}' made on {FIRST_EDITION}, so that edition is "
            f"kept. For the newest, give another {as_typed('out')}."
        )
    elif not force:
        raise refusal(out, f"this {entry.kind} as '{theme.name}' made it on {FIRST_EDITION}")
    return older


def _first_seeds(entry: Entry) -> Iterator[str]:
    """The seeds among which any edition finds an entry's first dungeons."""
    assert entry.seed
    count = entry.count or 1
    reach = count + MOST_RATINGS if entry.search or count > 1 else 1
    return islice(seeds.candidates(entry.seed), reach)


def warn_of_kept(path: Path, held: str, newest: str) -> None:
    warn(
        f"{path} has dungeons from {held}, so that edition is kept. For {newest}, give another "
        f"{as_typed('out')}, or {as_typed('theme', newest)} with {as_typed('force', True)}."
    )


def _edition_on_disk(entry: Entry, out: Path, wanted: str, ratings: Ratings) -> str | None:
    """The edition whose dungeons for this entry are in `out`. `wanted` wins over others."""

    def edition_of(seed: str) -> str | None:
        return edition_in(out / folder_name(seed, wanted, entry.options))

    # Editions choose different seeds, but from the same candidates, so those say which to try.
    assert entry.seed
    count = entry.count or 1
    seen = set(map(edition_of, _first_seeds(entry)))
    for name in [wanted, *reversed(editions())]:
        if name in seen and can_deal(load_theme(name), entry.options):
            rated = Ratings(ratings.saved, rater=ratings.rater)
            chosen = choose_seeds(entry.seed, load_theme(name), entry.options, entry.search, rated)
            if next(filter(None, map(edition_of, islice(chosen, count))), None) == name:
                return name
    return None
