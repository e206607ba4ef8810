"""A request for one dungeon, and the rolling, changing and rating that answer it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar, cast

from delvepress.content.theme.files import DEFAULT_THEME, FIRST_EDITION, editions
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.dice import digest
from delvepress.errors import InputError, as_typed, warn
from delvepress.model.labyrinth import PLAYTESTS, Dungeon, Labyrinth
from delvepress.model.origin import Changes, Edit, LabyrinthOptions, Origin, SiteOptions, asked_in
from delvepress.model.site import Site
from delvepress.playtest.rating import rate
from delvepress.render.rebuild import playtests_of
from delvepress.roll.changes import apply_changes, take_reveal
from delvepress.roll.labyrinth import roll_labyrinth
from delvepress.roll.site import roll_site
from delvepress.roll.steps.parse import as_label, parse_step

D = TypeVar("D", bound=Dungeon)


@dataclass(frozen=True)
class Request:
    seed: str
    options: LabyrinthOptions | SiteOptions
    changes: Changes = Changes()
    playtests: int = PLAYTESTS

    @property
    def kind(self) -> str:
        return "site" if isinstance(self.options, SiteOptions) else "labyrinth"

    def digest(self, theme: Theme) -> str:
        """Identifies the result. Saved ratings are keyed by it, so the repr must not change."""
        asked = map(repr, asked_in(self.options).items())
        return digest(repr(self), theme.name, theme.digest or "", *asked)

    def roll(self, theme: Theme) -> Dungeon:
        if isinstance(self.options, SiteOptions):
            return apply_changes(roll_site(self.seed, theme, self.options), theme, self.changes)
        labyrinth = roll_labyrinth(self.seed, theme, self.options)
        return rated(apply_changes(labyrinth, theme, self.changes), self.playtests)


def rated(labyrinth: Labyrinth, games: int) -> Labyrinth:
    return replace(labyrinth, rating=rate(labyrinth, games) if games else None)


def is_as_rolled(dungeon: Dungeon) -> bool:
    """Whether its seed and a bundled theme give just this."""
    if not dungeon.options or dungeon.theme not in editions():
        return False
    request = Request(dungeon.seed, dungeon.options, playtests=playtests_of(dungeon))
    return request.roll(load_theme(dungeon.theme)) == dungeon


def reroll_parts(dungeon: D, parts: Iterable[str], theme_name: str | None = None) -> D:
    """Takes steps with the dungeon's own theme, and rates a labyrinth again."""
    steps = [parse_step(typed, dungeon.kind) for typed in parts]
    if steps and all(step.verb == "reveal" for step in steps):
        return cast(D, reduce(take_reveal, steps, cast(Site, dungeon)))
    theme, changes = _theme_of(dungeon, theme_name), Changes(rerolls=tuple(map(str, steps)))
    if isinstance(dungeon, Labyrinth):
        return cast(D, rated(apply_changes(dungeon, theme, changes), playtests_of(dungeon)))
    return cast(D, apply_changes(cast(Site, dungeon), theme, changes))


def rewrite_parts(dungeon: D, changes: Changes, theme_name: str | None = None) -> D:
    """Applies a title and edits. Each edit is logged together with any earlier one of its part."""
    before, edits = (dungeon.origin or Origin()).changes.edits, {}
    for typed, edit in changes.edits.items():
        old = before.get(part := as_label(typed), Edit())
        edits[part] = Edit(name=edit.name or old.name, text=edit.text or old.text)
    theme = _theme_of(dungeon, theme_name)
    return cast(D, apply_changes(cast(Site, dungeon), theme, replace(changes, edits=edits)))


def _theme_of(dungeon: Dungeon, theme_name: str | None) -> Theme:
    was = dungeon.origin.theme_digest if dungeon.origin else None
    if was and not theme_name:
        raise InputError(
            f"This dungeon has the theme '{dungeon.theme}'. "
            f"Give its folder with {as_typed('theme')}."
        )
    solis = FIRST_EDITION if dungeon.edition == 1 else DEFAULT_THEME
    theme = load_theme(theme_name or dungeon.theme, solis)
    if (theme.name, theme.digest) != (dungeon.theme, was):
        warn(
            f"The theme '{theme.name}' differs from the one that made this dungeon, "
            "so its recipe may not give the same result."
        )
    return theme
