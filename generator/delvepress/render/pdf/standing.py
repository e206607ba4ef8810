"""Standing matter: pages that every book of a theme shares, laid out once and kept.

A template wraps them in `{% call(fit) standing(id, pages) %}`. The book is then laid out round
that many empty pages, which are swapped for the kept ones.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup

from delvepress.dice import digest

Pages = Sequence[Any]  # of weasyprint.Page

_KEPT = 6  # layouts, at about 2 MB a page


class Rack:
    """Outlives a book. Matter is kept by its first page too, since its folios are printed."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, int], Pages] = {}
        self.lengths: dict[str, int] = {}

    def pages(self, key: str, first: int, lay_out: Callable[[], Pages]) -> Pages:
        pages = self._kept.pop((key, first), None) or lay_out()
        self._kept[key, first], self.lengths[key] = pages, len(pages)
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return pages


class Standing:
    """What a page template calls `standing`. `setting` is whatever else decides the layout."""

    def __init__(self, rack: Rack, setting: str) -> None:
        self._rack = rack
        self._setting = setting
        self._gaps: dict[str, tuple[Markup, int]] = {}

    def __call__(self, id: str, pages: int, caller: Callable[[str], Markup]) -> Markup:
        """Roomy, unless that is known to take more than `pages`; if snug does too, it runs on."""
        for fit in ("roomy", "snug"):
            html = caller(fit)
            if (length := self._rack.lengths.get(self._key(html), pages)) <= pages:
                break
        self._gaps[id] = html, length
        first = Markup('<div class="standing" id="{}"></div>').format(id)
        return first + Markup('<div class="standing"></div>') * (length - 1)

    def fill(self, book: Pages, lay_out: Callable[[Markup, int], Pages]) -> Pages | None:
        """The book with its gaps filled, or None if one was the wrong length."""
        filled, fits = list(book), True
        for id, (html, length) in self._gaps.items():
            start = next(n for n, page in enumerate(book) if id in page.anchors)
            pages = self._rack.pages(self._key(html), start + 1, partial(lay_out, html, start + 1))
            fits = fits and len(pages) == length
            filled[start : start + length] = pages
        return filled if fits else None

    def _key(self, html: Markup) -> str:
        return digest(self._setting, html)
