"""Folder names: safe on every system, and different for different dungeons."""

import re
import unicodedata

from delvepress.dice import digest
from delvepress.model.origin import LabyrinthOptions, SiteOptions, changed_options

_LONGEST = 48


def slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", letters)[:_LONGEST].strip("-")


def has_plain_name(theme: str) -> bool:
    """Whether this is an edition of solis. They share folder names, which scripts rely on."""
    return bool(re.fullmatch(r"solis@\d+", theme))


def _unique(text: str) -> str:
    """The slug, with a digest if it alone would not keep two texts apart."""
    plain = slug(text)
    return plain if plain == text else f"{plain}_{digest(text, size=5)}"


def folder_name(seed: str, theme: str, options: LabyrinthOptions | SiteOptions) -> str:
    """Joins seed, options and theme with `--`, which no seed holds."""
    kind = "site" if isinstance(options, SiteOptions) else "labyrinth"
    marks = []
    for name, value in changed_options(options).items():
        if isinstance(value, tuple):
            marks.append(f"{name}-{_unique(','.join(value))}")
        elif isinstance(value, str):
            marks.append(value)
        else:
            marks.append(name if value is True else f"{name}{value}")
    suffixes = ["-".join(marks)] if marks else []
    if not has_plain_name(theme):
        suffixes.append(f"theme-{_unique(theme)}")
    return "--".join([f"{kind}-{_unique(seed)}", *suffixes])
