"""Keeps users' themes loaded until one of their files changes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from delvepress.content.theme.files import stamp
from delvepress.content.theme.schema import Theme
from delvepress.errors import warn

Stamps = dict[Path, object]


@dataclass
class CachedTheme:
    theme: Theme | None = None
    stamps: Stamps = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def get(self, load: Callable[[], tuple[Theme, Stamps]]) -> Theme:
        """Returns the theme, loading it if need be. Its warnings are given every time."""
        if self.theme and all(stamp(folder) == was for folder, was in self.stamps.items()):
            for warning in self.warnings:
                warn(warning)
            return self.theme
        self.theme, self.warnings = None, []
        filters = logging.getLogger("delvepress").filters
        filters.insert(0, self._remember)
        try:
            self.theme, self.stamps = load()
        finally:
            filters.remove(self._remember)
        return self.theme

    def _remember(self, record: logging.LogRecord) -> bool:
        self.warnings.append(record.getMessage())
        return True


@lru_cache(maxsize=4)
def cached_theme(folder: Path) -> CachedTheme:
    """The cache of one folder, given by its real path."""
    return CachedTheme()
