"""Loads a theme by its name or its folder."""

from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from delvepress.collector import collector_paused
from delvepress.content.theme.cache import Stamps, cached_theme
from delvepress.content.theme.faults import Fault, faults
from delvepress.content.theme.files import (
    DEFAULT_THEME,
    editions,
    find_theme,
    gather,
    newest_editions,
    with_edition,
)
from delvepress.content.theme.layer import Gathered
from delvepress.content.theme.references import References
from delvepress.content.theme.schema import Shared, Theme
from delvepress.content.theme.unused import find_unused
from delvepress.content.theme.walk import content_digest
from delvepress.content.validation import Trail, blame_yaml, locate, refuse, validate, validate_yaml
from delvepress.content.yaml_loader import Mapping, mapping
from delvepress.errors import InputError, warn

# Each name that is not found is compared with every other, in search of the nearest.
_MOST_NAMED = 200


def load_theme(name: str | Path = DEFAULT_THEME, solis: str = DEFAULT_THEME) -> Theme:
    """Loads a theme. `name` is `solis`, `solis@1`, or a folder that holds a theme.yaml.

    `solis` is the edition that a bare `solis` stands for, there or after `extends:`.
    """
    folder = find_theme(with_edition(str(name), solis))
    if folder in editions().values():
        return _edition(folder)
    return cached_theme(folder.resolve(), solis).get(lambda: _users_theme(folder, solis))


def _users_theme(folder: Path, solis: str) -> tuple[Theme, Stamps]:
    theme, gathered, unused = examine_theme(folder, solis)
    for warning in unused:
        warn(warning)
    return theme, gathered.stamps


@cache
@collector_paused()
def _edition(folder: Path) -> Theme:
    # An edition is frozen and its tests look for faults, so every start need not.
    gathered = _gathered(folder)
    return validate_yaml(Theme, gathered.tree, gathered.problems)


@collector_paused()
def examine_theme(folder: Path, solis: str = DEFAULT_THEME) -> tuple[Theme, Gathered, list[str]]:
    """The theme, what it was made from, and warnings of what it says to no effect."""
    gathered = _gathered(folder, solis)
    tree, problems = gathered.tree, gathered.problems
    references = References(tree)
    found = list(islice(references.faults(), _MOST_NAMED))
    misspelt, unused = _misspelt_and_unused(gathered, references)
    try:
        theme = validate(Theme, tree, lambda trail: _blame(gathered, trail))
    except InputError as error:
        problems += str(error).splitlines()
    else:
        found += faults(theme)
    bundled = {*editions(), *newest_editions()}
    if gathered.sources and (name := str(tree["name"])).lower() in bundled:
        found.append((["name"], f"'{name}' is a bundled theme. Give yours another 'name:'."))
    refuse([*problems, *(f"{blame_yaml(tree, at)}: {why}" for at, why in (*found, *misspelt))])
    if gathered.sources:
        theme = replace(theme, digest=content_digest(theme))
    return theme, gathered, [f"{blame_yaml(tree, at)}: {why}" for at, why in unused]


def _gathered(folder: Path, solis: str = DEFAULT_THEME) -> Gathered:
    gathered = gather(folder, solis=solis)
    tree = gathered.tree
    if isinstance(tables := tree.get("tables"), Mapping):
        others = [name for name in tables if name not in Shared.__dataclass_fields__]
        named = tree["named"] = mapping({name: tables.pop(name) for name in others}, tables.where)
        named.typed = tables.typed
    return gathered


def _blame(gathered: Gathered, trail: Trail) -> str | None:
    """Nothing, where the cause has been named already."""
    written = ("tables", *trail[1:]) if trail and trail[0] == "named" else tuple(trail)
    return None if written in gathered.unread else blame_yaml(gathered.tree, trail)


def _misspelt_and_unused(
    gathered: Gathered, references: References
) -> tuple[list[Fault], list[Fault]]:
    """Errors where a name is nearly right, and warnings for the rest."""
    # Whoever replaces part of an edition need not hear what that leaves unused in the rest.
    own = (
        found
        for found in find_unused(gathered.tree, references.used)
        if not gathered.sources or locate(gathered.tree, found.trail).file in gathered.sources
    )
    misspelt: list[Fault] = []
    unused: list[Fault] = []
    for found in islice(own, _MOST_NAMED):
        if meant := found.meant():
            misspelt.append((found.trail, f"{found.effect} Did you mean '{meant}'?"))
        else:
            unused.append((found.trail, found.effect))
    return misspelt, unused
