"""Keeps users' themes loaded until one of their files changes."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from delvepress.content.theme.files import stamp
from delvepress.content.theme.schema import Theme
from delvepress.errors import warn, warnings_sent_to

Stamps = dict[Path, object]


@dataclass
class CachedTheme:
    theme: Theme | None = None
    stamps: Stamps = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def get(self, load: Callable[[], tuple[Theme, Stamps]]) -> Theme:
        """Returns the theme, loading it if need be. Its warnings are given every time."""
        try:
            if not self.theme or any(stamp(folder) != was for folder, was in self.stamps.items()):
                self.theme, self.warnings = None, []
                with warnings_sent_to(self.warnings.append):
                    self.theme, self.stamps = load()
            return self.theme
        finally:
            for warning in self.warnings:
                warn(warning)


@lru_cache(maxsize=4)
def cached_theme(folder: Path, solis: str) -> CachedTheme:
    """The cache of one folder, given by its real path, as it extends one edition."""
    return CachedTheme()
