"""Lays out once, and keeps, the pages that every book of a theme shares.

A template wraps them in `{% call(fit) standing(id, pages) %}`. The book is then laid out round
that many empty pages, which are swapped for the kept ones.
"""

from collections.abc import Callable, Sequence
from typing import Any

from cachetools import LRUCache
from markupsafe import Markup

from delvepress.dice import digest

Pages = Sequence[Any]  # of weasyprint.Page


class PageCache:
    """Keeps shared pages from book to book, by their first page too, since it is printed."""

    def __init__(self) -> None:
        self.pages: LRUCache[tuple[str, int], Pages] = LRUCache(6)  # about 2 MB a page
        self.lengths: LRUCache[str, int] = LRUCache(256)


class SharedPages:
    """What a page template calls `standing`. `setting` is whatever else decides the layout."""

    def __init__(self, cache: PageCache, setting: str) -> None:
        self._cache, self._setting = cache, setting
        self._gaps: dict[str, tuple[Markup, int]] = {}

    def __call__(self, id: str, pages: int, caller: Callable[[str], Markup]) -> Markup:
        """Leaves a gap for the pages: roomy, or snug if roomy is known to take too many."""
        for fit in ("roomy", "snug"):
            html = caller(fit)
            if (length := self._cache.lengths.get(digest(self._setting, html), pages)) <= pages:
                break
        self._gaps[id] = html, length
        first = Markup('<div class="standing" id="{}"></div>').format(id)
        return first + Markup('<div class="standing"></div>') * (length - 1)

    def fill(self, book: Pages, lay_out: Callable[[Markup, int], Pages]) -> Pages | None:
        """Returns the book with its gaps filled, or None if one was the wrong length."""
        filled, fits = list(book), True
        for id, (html, length) in self._gaps.items():
            start = next(n for n, page in enumerate(book) if id in page.anchors)
            key = digest(self._setting, html)
            pages = self._cache.pages.get((key, start)) or lay_out(html, start + 1)
            self._cache.pages[key, start], self._cache.lengths[key] = pages, len(pages)
            fits = fits and len(pages) == length
            filled[start : start + length] = pages
        return filled if fits else None
