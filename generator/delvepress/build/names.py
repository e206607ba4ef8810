"""Folder names: safe on every system, and different for different dungeons."""

import re
import unicodedata

from delvepress.dice import digest
from delvepress.model.origin import LabyrinthOptions, SiteOptions, changed_options

_PLAIN_THEME = "solis@1"  # every other theme or edition shows in the name, for good
_LONGEST = 48


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", letters)[:_LONGEST].strip("-")


def _unique(text: str) -> str:
    """Where the slug loses something, a digest keeps two texts apart."""
    plain = slug(text)
    return plain if plain == text else f"{plain}_{digest(text, size=5)}"


def folder_name(seed: str, theme: str, options: LabyrinthOptions | SiteOptions) -> str:
    """A seed never holds `--`, so no seed can be mistaken for another with options."""
    kind = "site" if isinstance(options, SiteOptions) else "labyrinth"
    marks = [
        name if value is True else f"{name}{value}" if isinstance(value, int) else value
        for name, value in changed_options(options).items()
    ]
    suffixes = ["-".join(marks)] if marks else []
    if theme != _PLAIN_THEME:
        suffixes.append(f"theme-{_unique(theme)}")
    return "--".join([f"{kind}-{_unique(seed)}", *suffixes])
