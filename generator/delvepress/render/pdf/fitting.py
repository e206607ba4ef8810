"""Keeps a part on its own page or pages, by setting it more tightly until it fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_FITS = ("roomy", "snug", "flowing")


@dataclass
class Part:
    """A stretch of a PDF with a page limit. Its element takes this `id`, and `fit` as a class."""

    id: str
    pages: int
    tries: int
    level: int = 0

    @property
    def fit(self) -> str:
        """Names how tightly to set it: roomy, then snug, then in one column that may flow on."""
        return _FITS[min(self.level, len(_FITS) - 1)]


class Fitter:
    """Tracks the parts of one PDF. A page template calls it `part`."""

    def __init__(self) -> None:
        self._parts: dict[str, Part] = {}

    def __call__(self, id: str, pages: int = 1, tries: int = len(_FITS)) -> Part:
        return self._parts.setdefault(id, Part(id, pages, tries))

    def tighten(self, pages: Sequence[Any]) -> bool:
        """Moves each part that ran over to its next level. False if there was nothing to do."""
        moved = False
        for part in self._parts.values():
            excess = sum(part.id in page.anchors for page in pages) - part.pages
            if excess > 0 and part.level + 1 < part.tries:
                # Whole pages too many are past what one step can save.
                part.level = min(part.level + min(excess, 2), part.tries - 1)
                moved = True
        return moved
