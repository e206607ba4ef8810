"""Shares a second-edition site out over its pages: the size of type, and what goes where.

The pages are `front`, `map`, `key` and `back`. A nested site has only the two in the middle.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from delvepress.render.maps.lettering import Font
from delvepress.render.pdf.figures import Figure
from delvepress.render.pdf.measuring import Passage, Type
from delvepress.render.pdf.paper import Size

# Lengths are in pt.
_MARGINS = 2 * 10 * 72 / 25.4
_FOLIO = 12  # taken from the pages of a nested site
_SLACK = (4, 26)  # left free on a page: at first, and once a page has run over
_NARROWEST_MAP = 339.3  # 120 mm, at which its legend is 7.5 pt
_TITLE_SIZES = (38, 34, 30, 27, 24)
_SMALL_TITLE = 19
_MASTHEAD = 22  # the line above the title, and the space round both
_LARGEST_ART, _SMALLEST_ART = 215, 42
_MOVE = 45  # a passage leaves its usual page only to fill this much more of the emptiest one
_WIDEST_GAP = 7  # added between passages
_NOTES_HEADING, _NOTES_LINE = 24, 18.2

# From best to worst: the type, the least height of the cover's art, and whether the map is as wide
# as the page.
_CHOICES = (
    (Type(10.5, 1.22), 170, True),
    (Type(10, 1.2), 150, True),
    (Type(9.6, 1.2), 130, True),
    (Type(9.3, 1.19), 110, True),
    (Type(9, 1.19), 100, True),
    (Type(9, 1.15), 90, True),
    (Type(9, 1.15), 75, False),
    (Type(9, 1.11), 60, False),
    (Type(9, 1.11), _SMALLEST_ART, False),
    (Type(9, 1.11), 0, False),
)


@dataclass(frozen=True)
class Page:
    passages: tuple[str, ...]
    gap: float = 0  # to add above each passage
    notes: int = 0  # ruled lines that fill what is left


@dataclass(frozen=True)
class Balance:
    width: float  # of the text
    type: Type
    title_size: float
    map_width: float
    art: float  # the height of the cover's picture, or 0 for none
    pages: dict[str, Page]
    flowing: bool  # the key runs on from page to page, and there may be more pages


@dataclass(frozen=True)
class _Trial:
    pages: dict[str, list[Passage]]
    spare: dict[str, float]
    moves: int


def balance(
    paper: Size,
    title: str,
    figure: Figure,
    fixed: Mapping[str, Sequence[str]],
    loose: Sequence[tuple[str, Sequence[str]]] = (),
    level: int = 0,
) -> Balance:
    """Chooses the largest type that fits, and the fullest pages.

    `fixed` gives each page's passages as HTML; those of `key` may start under the map. Each of
    `loose` is a passage and the pages that may take it, its usual one first. `level` is how often
    the pages have run over.
    """
    site = _Site(paper, title, fixed, loose, _SLACK[min(level, len(_SLACK) - 1)])
    narrow = min(site.width, _NARROWEST_MAP)
    for type, art, full_width in _CHOICES if level < len(_SLACK) else ():
        map_width = site.width if full_width else narrow
        trials = site.trials(type, art, map_width * figure.height / figure.width)
        if fitting := [trial for trial in trials if min(trial.spare.values()) >= 0]:
            best = min(fitting, key=lambda trial: _emptiness(trial) + _MOVE * trial.moves)
            return site.filled(best, type, art, map_width)
    type = _CHOICES[-1][0]
    best = max(site.trials(type, 0, narrow * figure.height / figure.width), key=_least_spare)
    pages = {name: Page(tuple(p.html for p in held)) for name, held in best.pages.items()}
    art = _art_height(best.spare.get("front", 0))
    return Balance(site.width, type, site.title_size, narrow, art, pages, flowing=True)


def _emptiness(trial: _Trial) -> float:
    """The room on the emptiest page, not counting what the cover's picture would grow into."""
    return max(spare / 2 if name == "front" else spare for name, spare in trial.spare.items())


def _least_spare(trial: _Trial) -> float:
    """The room on the fullest page, if the key may break anywhere."""
    spare = dict(trial.spare)
    spread = spare.pop("map") + spare.pop("key")
    return min([spread, *spare.values()])


def _art_height(room: float) -> float:
    return min(room, _LARGEST_ART) if room >= _SMALLEST_ART else 0


class _Site:
    def __init__(
        self,
        paper: Size,
        title: str,
        fixed: Mapping[str, Sequence[str]],
        loose: Sequence[tuple[str, Sequence[str]]],
        slack: float,
    ) -> None:
        self.width = paper.width - _MARGINS
        self._fixed = {
            name: [Passage(html) for html in passages if html.strip()]
            for name, passages in fixed.items()
        }
        self._loose = [(Passage(html), pages) for html, pages in loose if html.strip()]
        self._room = dict.fromkeys(fixed, paper.height - _MARGINS - slack)
        sizes: Sequence[float] = _TITLE_SIZES
        if "front" not in fixed:
            self._room = {name: room - _FOLIO for name, room in self._room.items()}
            sizes = _TITLE_SIZES[-1:]
        one_line = (size for size in sizes if Font(size, "caps").width(title) < self.width)
        self.title_size = next(one_line, _SMALL_TITLE)
        lines = len(Font(self.title_size, "caps").wrap(title, self.width, lines=50))
        self._room[next(iter(fixed))] -= _MASTHEAD + lines * self.title_size

    def trials(self, type: Type, art: float, map_height: float) -> Iterator[_Trial]:
        """Every way to place the loose passages, with every number of entries under the map."""
        passages = [p for held in self._fixed.values() for p in held] + [p for p, _ in self._loose]
        heights = {passage: passage.height(type, self.width) for passage in passages}
        pictures, key = {"front": art, "map": map_height}, self._fixed["key"]
        for choice in product(*(enumerate(pages) for _, pages in self._loose)):
            for under_map in range(len(key)):
                pages = {name: list(held) for name, held in self._fixed.items()}
                pages["key"] = key[under_map:]
                for (passage, _), (_, name) in zip(self._loose, choice, strict=True):
                    pages[name].append(passage)
                pages["map"] += key[:under_map]
                spare = {
                    name: self._room[name] - pictures.get(name, 0) - sum(map(heights.get, held))  # type: ignore[arg-type]
                    for name, held in pages.items()
                }
                yield _Trial(pages, spare, sum(rank > 0 for rank, _ in choice))

    def filled(self, trial: _Trial, type: Type, least_art: float, map_width: float) -> Balance:
        """Spends each page's spare room: on the picture, then on gaps, then on lines for notes."""
        spare, art = dict(trial.spare), 0.0
        if "front" in spare:
            art = _art_height(least_art + spare["front"])
            spare["front"] -= art - least_art
        pages = {}
        for name, held in trial.pages.items():
            gap = min(spare[name] / (len(held) + 1), _WIDEST_GAP)
            notes = int((spare[name] - gap * len(held) - _NOTES_HEADING) // _NOTES_LINE)
            pages[name] = Page(tuple(passage.html for passage in held), gap, max(notes, 0))
        return Balance(self.width, type, self.title_size, map_width, art, pages, flowing=False)
