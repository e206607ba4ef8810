"""What both editions share: the index, the tags and the rules, around the dungeons' own pages."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from delvepress.dice import digest
from delvepress.model.labyrinth import Biome, Labyrinth
from delvepress.model.rules import Rules
from delvepress.render.escaping import one_line
from delvepress.render.maps.canvas import Drawing
from delvepress.render.wikis.names import Name, Names, readable, slug
from delvepress.render.words import Words


@dataclass(frozen=True, kw_only=True)
class Listing:
    """All that is remembered of a page once it is written."""

    name: Name
    title: str
    kind: str = ""  # labyrinth or site, on a dungeon's page
    address: str = ""
    note: str = ""
    tags: tuple[str, ...] = ()
    adventure: bool = False  # a second-edition site, whose page says how to run it
    inside: tuple["Listing", ...] = ()  # a dungeon's sites at every depth, in reading order


@dataclass(frozen=True, kw_only=True)
class Article:
    """One page, in the form that every wiki starts from."""

    listing: Listing
    template: str
    context: Mapping[str, Any]
    drawing: Drawing | None = None
    cover: bytes = b""  # a JPEG, on the index of a book that has a picture
    rules: Listing | None = None
    playable: Labyrinth | None = None  # the whole book, so only in the GM's edition
    # The pages of the same dungeon by address, and the labels of all their entries.
    family: Mapping[str, Listing] = field(default_factory=dict)
    labels: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Place:
    """Where a dungeon is in an edition: all that its pages take from the dungeons before it."""

    listing: Listing
    rules: Name
    game: str = ""  # a digest of a labyrinth's rules


@dataclass(frozen=True)
class Game:
    rules: Rules
    garden: str
    biomes: tuple[Biome, ...]


@dataclass
class _RulesPage:
    listing: Listing
    game: Game | None = None
    dungeons: list[Listing] = field(default_factory=list)


class Edition:
    """Names the pages as dungeons go by, and so can end with the pages that list them all."""

    def __init__(self, title: str | None, words: Words, *, players: bool) -> None:
        self.words, self.players = words, players
        self.title = one_line(title or "") or words.say("wiki.title")
        self._names = Names(words.say("wiki.untitled"))
        self.index = Listing(name=self._names.take(words.say("wiki.index")), title=self.title)
        self.tags = self._shared(words.say("wiki.tags"))
        self.dungeons: list[Listing] = []
        self.places: list[Place] = []
        self._rules = [_RulesPage(self._shared(words.say("wiki.rules")))]
        self._rules_by_game: dict[str, _RulesPage] = {}

    def _shared(self, title: str) -> Listing:
        return Listing(name=self._names.take(title), title=title)

    def name(self, title: str, part: str = "") -> Name:
        return self._names.take(title, part)

    def heading(self, title: str) -> str:
        return one_line(title) or self.words.say("wiki.untitled")

    def add_site(self, listing: Listing) -> Listing:
        """Lists a dungeon, and returns the page that has its rules."""
        return self._add(listing, self._rules[0])

    def add_labyrinth(
        self, listing: Listing, rules: Rules, garden: str, biomes: tuple[Biome, ...]
    ) -> Listing:
        """Lists a labyrinth, and returns its page of rules, shared only if every word agrees."""
        game = Game(rules, garden, biomes)
        key = digest(repr(game))
        if key not in self._rules_by_game:
            if self._rules_by_game:
                self._rules.append(_RulesPage(self._shared(self._other_rules())))
            self._rules[-1].game = game
            self._rules_by_game[key] = self._rules[-1]
        return self._add(listing, self._rules_by_game[key], key)

    def add_again(self, place: Place, read_game: Callable[[], Game | None]) -> bool:
        """Lists a dungeon as an earlier export did, unless any name on its pages would differ."""
        listing, game = place.listing, None
        names = [page.name for page in (listing, *listing.inside)]
        page = self._rules_by_game.get(place.game, self._rules[0])
        if place.game and place.game not in self._rules_by_game:
            if not (game := read_game()) or digest(repr(game)) != place.game:
                return False
            if self._rules_by_game:
                title = self._other_rules()
                if place.rules.wanted != readable(title):
                    return False
                page = _RulesPage(Listing(name=place.rules, title=title))
                names.append(place.rules)
        if page.listing.name != place.rules or not self._names.take_again(names):
            return False
        if game:
            if self._rules_by_game:
                self._rules.append(page)
            page.game, self._rules_by_game[place.game] = game, page
        self._add(listing, page, place.game)
        return True

    def _other_rules(self) -> str:
        return self.words.say("wiki.other_rules", number=len(self._rules) + 1)

    def _add(self, listing: Listing, page: _RulesPage, game: str = "") -> Listing:
        self.dungeons.append(listing)
        self.places.append(Place(listing, page.listing.name, game))
        page.dungeons.append(listing)
        return page.listing

    @property
    def rules(self) -> list[Listing]:
        return [page.listing for page in self._rules]

    def of_kind(self, kind: str) -> list[Listing]:
        return [listing for listing in self.dungeons if listing.kind == kind]

    def tagged(self) -> dict[str, list[Listing]]:
        found: dict[str, list[Listing]] = {}
        for dungeon in self.dungeons:
            for listing in (dungeon, *dungeon.inside):
                for tag in listing.tags:
                    found.setdefault(tag, []).append(listing)
        return dict(sorted(found.items()))

    def shared_articles(self, cover: bytes = b"") -> Iterator[Article]:
        """Yields the rules, the tags and the index. Call it after the last dungeon."""
        for page in self._rules:
            context = {"game": page.game, "dungeons": page.dungeons}
            name = "rules-2" if page.game and page.game.rules.has_additions else "rules"
            yield Article(
                listing=page.listing,
                template=f"wiki/{name}.md",
                context=context,
                rules=page.listing,
            )
        yield Article(listing=self.tags, template="wiki/tags.md", context={})
        yield Article(listing=self.index, template="wiki/index.md", context={}, cover=cover)


def as_tags(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, (slug(text[:40]) for text in texts))))
