"""Shares a second-edition site out over its pages: the type, and what goes where.

The pages are `front`, `map`, `key` and `back`. A nested site has only the two in the middle.
Lengths are in pt.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, product
from typing import NamedTuple

from delvepress.render.maps.lettering import Font
from delvepress.render.pdf.figures import Figure
from delvepress.render.pdf.measuring import Passage, Type
from delvepress.render.pdf.paper import MM, Size

_MARGINS = 2 * 10 * MM
_FOLIO = 12  # taken from the pages of a nested site
_SLACK = (6, 18, 42)  # left free on each page: at first, and each time that a page has run over
_BREAK = 14  # lost where text runs on to another page
_NARROW_MAP = 339.3  # 120 mm, the width that a map is drawn for
_TITLE_SIZES = (38, 34, 30, 27, 24)
_SMALL_TITLE = 19
_MASTHEAD = 21  # the line above the title, and the space round both
_LARGEST_ART, _GOOD_ART, _SMALLEST_ART = 215, 110, 42
_MOVE = 45  # a passage leaves its usual page only to fill this much more of the emptiest one
_LEADINGS = (1.24, 1.21, 1.18, 1.15, 1.12)
_WIDEST_GAP = 7  # added between passages
_NOTES_HEADING, _NOTES_LINE = 24, 18.7


class _Choice(NamedTuple):
    type: Type
    art: float  # its least height
    wide_map: bool = True
    cut: bool = False  # an entry may begin under the map, and end on the next page
    joined: tuple[str, ...] = ()  # pages that the map's page runs on to, breaking where it must


# From best to worst.
_CHOICES = (
    _Choice(Type(10.5, 1.2), 170),
    _Choice(Type(10, 1.18), 150),
    _Choice(Type(9.6, 1.18), 130),
    _Choice(Type(9.3, 1.16), _GOOD_ART),
    _Choice(Type(9, 1.15), 90),
    _Choice(Type(9, 1.13), 75, wide_map=False),
    _Choice(Type(9, 1.13), 75, wide_map=False, cut=True),
    _Choice(Type(9, 1.09), _SMALLEST_ART, wide_map=False),
    _Choice(Type(9, 1.09), _SMALLEST_ART, wide_map=False, cut=True),
    _Choice(Type(9, 1.09), _SMALLEST_ART, wide_map=False, joined=("key",)),
    _Choice(Type(9, 1.09), 0, wide_map=False, cut=True),
    _Choice(Type(9, 1.09), 0, wide_map=False, joined=("key",)),
    _Choice(Type(9, 1.09), 0, wide_map=False, joined=("key", "back")),
)


@dataclass(frozen=True)
class Page:
    passages: tuple[str, ...]
    leading: float
    gap: float = 0  # to add above each passage
    notes: int = 0  # ruled lines that fill what is left


@dataclass(frozen=True)
class Balance:
    size: float
    title_size: float
    map_width: float
    art: float  # the height of the cover's picture over its width, or 0 for none
    pages: dict[str, Page]  # without those that the map's page runs on to
    fits: bool
    compact: bool

    @property
    def whole(self) -> bool:
        """Whether the cover has its picture, and no page runs on to the next."""
        return self.fits and bool(self.art) and "key" in self.pages


@dataclass(frozen=True)
class _Trial:
    choice: _Choice
    pages: dict[str, list[Passage]]
    spare: dict[str, float]
    moves: int

    def cost(self) -> float:
        """The room on the emptiest page, where the cover's counts for less, and the moves."""
        spare = {**self.spare, "front": self.spare.get("front", 0) / 2}
        return max(spare.values()) + _MOVE * self.moves


def balance(
    paper: Size,
    title: str,
    figure: Figure,
    fixed: Mapping[str, Sequence[str]],
    loose: Sequence[tuple[str, Sequence[str]]] = (),
    *,
    cuts: Sequence[Sequence[tuple[str, str]]] = (),
    level: int = 0,
    back_follows: bool = False,
    compact: bool = False,
) -> Balance:
    """Chooses the largest type that fits, and the fullest pages.

    `fixed` gives each page's passages as HTML; those of `key` may start under the map. Each of
    `loose` is a passage and the pages that may take it, its usual one first. `cuts` has, for each
    passage of the key, the ways to part it in two. `level` is how often the pages have run over.
    If the back page follows the key, the key may run on to it. `compact` pages take the CSS class
    of that name, and a smaller title.
    """
    slack = _SLACK[min(level, len(_SLACK) - 1)]
    site = _Site(paper, title, figure, fixed, loose, cuts, slack, compact)
    choices = [choice for choice in _CHOICES if back_follows or "back" not in choice.joined]
    if level < len(_SLACK):
        for choice in choices:
            if not site.has_room(choice):
                continue
            if fitting := [t for t in site.trials(choice) if min(t.spare.values()) >= 0]:
                return site.filled(min(fitting, key=_Trial.cost))
    trials = site.trials(choices[-1]._replace(type=Type(9, 1.18)))
    return site.flowing(max(trials, key=lambda t: (t.spare.get("front", 0) >= 0, -t.moves)))


class _Site:
    def __init__(
        self,
        paper: Size,
        title: str,
        figure: Figure,
        fixed: Mapping[str, Sequence[str]],
        loose: Sequence[tuple[str, Sequence[str]]],
        cuts: Sequence[Sequence[tuple[str, str]]],
        slack: float,
        compact: bool,
    ) -> None:
        self._width = paper.width - _MARGINS
        self._compact = compact
        self._map_shape = figure.height / figure.width
        self._fixed = {
            name: [self._passage(html) for html in passages if html.strip()]
            for name, passages in fixed.items()
        }
        self._loose = [(self._passage(html), to) for html, to in loose if html.strip()]
        self._cuts = cuts
        room, sizes = paper.height - _MARGINS - slack, list(_TITLE_SIZES)
        if "front" not in fixed:
            room, sizes = room - _FOLIO, sizes[-1:]
        if compact:
            sizes = sizes[-2:]
        one_line = (size for size in sizes if Font(size, "caps").width(title) < self._width)
        self._title_size = next(one_line, _SMALL_TITLE)
        lines = len(Font(self._title_size, "caps").wrap(title, self._width, lines=50))
        self._room = dict.fromkeys(fixed, room)
        self._room[next(iter(fixed))] -= _MASTHEAD + lines * self._title_size

    def _passage(self, html: str) -> Passage:
        return Passage(html, self._width, self._compact)

    def has_room(self, choice: _Choice) -> bool:
        """Whether the pages together could hold it all. If not, no trial need be made."""
        passages = [*chain(*self._fixed.values()), *(passage for passage, _ in self._loose)]
        pictures = self._map_width(choice) * self._map_shape
        if "front" in self._room:
            pictures += choice.art
        return _height(passages, choice.type) + pictures <= sum(self._room.values())

    def trials(self, choice: _Choice) -> Iterator[_Trial]:
        """Every way to place the loose passages, with every number of entries under the map."""
        room = dict(self._room)
        room["map"] -= self._map_width(choice) * self._map_shape
        room["map"] += sum(room.pop(name) - _BREAK for name in choice.joined)
        if "front" in room:
            room["front"] -= choice.art
        partings = list(self._partings(choice, room["map"]))
        for places in product(*(enumerate(pages) for _, pages in self._loose)):
            for under_map, facing in partings:
                pages = {name: list(held) for name, held in self._fixed.items()}
                pages["key"] = list(facing)
                for (passage, _), (_, name) in zip(self._loose, places, strict=True):
                    pages[name].append(passage)
                pages["map"] += under_map
                for name in choice.joined:
                    pages["map"] += pages.pop(name)
                spare = {name: room[name] - _height(pages[name], choice.type) for name in pages}
                yield _Trial(choice, pages, spare, sum(rank > 0 for rank, _ in places))

    def _partings(
        self, choice: _Choice, room: float
    ) -> Iterator[tuple[list[Passage], list[Passage]]]:
        """The ways to share the key between the room under the map and the page that faces it."""
        key = self._fixed["key"]
        for count in (0,) if choice.joined else range(len(key)):
            if count and _height(key[:count], choice.type) > room:
                return
            yield key[:count], key[count:]
            if choice.cut and count < len(self._cuts):
                for halves in self._cuts[count]:
                    first, rest = (self._passage(html) for html in halves)
                    yield [*key[:count], first], [rest, *key[count + 1 :]]

    def filled(self, trial: _Trial) -> Balance:
        """Spends each page's spare room on the picture, leading, gaps and lines for notes."""
        art, pages = trial.choice.art, {}
        for name, held in trial.pages.items():
            spare, type = trial.spare[name], trial.choice.type
            kept = max(_GOOD_ART - art, 0) if name == "front" else 0
            room = spare + _height(held, type)
            looser = (type._replace(leading=n) for n in _LEADINGS if n > type.leading)
            type = next((each for each in looser if _height(held, each) + kept <= room), type)
            spare = room - _height(held, type)
            if name == "front":
                spare, art = spare + art, _art_height(spare + art)
                spare -= art
            gap = min(spare / (len(held) + 1), _WIDEST_GAP)
            notes = int((spare - gap * len(held) - _NOTES_HEADING) // _NOTES_LINE)
            pages[name] = Page(_html(held), type.leading, gap, notes if notes > 1 else 0)
        return self._balance(trial.choice, art, pages, fits=True)

    def flowing(self, trial: _Trial) -> Balance:
        """Leaves the text to take as many pages as it needs."""
        leading = trial.choice.type.leading
        pages = {name: Page(_html(held), leading) for name, held in trial.pages.items()}
        art = _art_height(trial.spare.get("front", 0))
        return self._balance(trial.choice, art, pages, fits=False)

    def _balance(self, choice: _Choice, art: float, pages: dict[str, Page], fits: bool) -> Balance:
        size, map_width = choice.type.size, self._map_width(choice)
        return Balance(
            size, self._title_size, map_width, art / self._width, pages, fits, self._compact
        )

    def _map_width(self, choice: _Choice) -> float:
        return self._width if choice.wide_map else min(self._width, _NARROW_MAP)


def _height(passages: Sequence[Passage], type: Type) -> float:
    return sum(passage.height(type) for passage in passages)


def _html(passages: Sequence[Passage]) -> tuple[str, ...]:
    return tuple(passage.html for passage in passages)


def _art_height(room: float) -> float:
    return min(room, _LARGEST_ART) if room >= _SMALLEST_ART else 0
