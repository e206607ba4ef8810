"""Exports a pack to one kind of wiki, in an edition for the GM and one for the players."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

from delvepress.dice import digest
from delvepress.errors import InputError, suggest
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import player_labyrinth, player_view
from delvepress.render.adventure import with_numbers
from delvepress.render.maps.style import Style, default_style
from delvepress.render.templates import Templates
from delvepress.render.wikis.edition import Article, Edition, Game
from delvepress.render.wikis.github import github_files
from delvepress.render.wikis.gm import gm_articles
from delvepress.render.wikis.mediawiki import DUMP, mediawiki_files
from delvepress.render.wikis.mkdocs import mkdocs_files
from delvepress.render.wikis.obsidian import obsidian_files
from delvepress.render.wikis.players import player_article
from delvepress.render.wikis.reuse import Exported, Member, Memory
from delvepress.render.wikis.wiki import File, Source

TARGETS: dict[str, Callable[[Source], Iterator[File]]] = {
    "mkdocs": mkdocs_files,
    "obsidian": obsidian_files,
    "github": github_files,
    "mediawiki": mediawiki_files,
}
# A target that puts every page in one file takes those that are up to date from its last copy.
_ALL_PAGES_IN = {"mediawiki": DUMP}


def export_wiki(
    target: str,
    title: str | None,
    members: Sequence[Member],
    templates: Templates,
    style: Style | None,
    memory: Memory,
    cover: bytes = b"",
) -> Iterator[File]:
    """Yields paths below gm/ and player/, with their bytes. One dungeon is held at a time.

    It leaves out the files of dungeons that `memory` shows to be up to date, and fills
    `memory.now` for the next export. With no `style`, each dungeon's maps have its own default.
    `cover` is a JPEG for the first page.
    """
    if target not in TARGETS:
        raise InputError(f"There is no wiki called '{target}'. {suggest(target, TARGETS)}")
    for folder in ("gm", "player"):
        yield from _Export(target, folder, title, members, templates, style, memory, cover).files()


@dataclass
class _Export:
    """The export of one edition."""

    target: str
    folder: str
    title: str | None
    members: Sequence[Member]
    templates: Templates
    style: Style | None
    memory: Memory
    cover: bytes
    _writing: Exported | None = None  # the dungeon whose article the target has in hand

    def files(self) -> Iterator[File]:
        shared = self._shared_file()
        earlier = self.memory.read(shared) if shared and shared in self.memory.intact else b""
        for name, content in TARGETS[self.target](Source(self.templates, self._begin, earlier)):
            path = f"{self.folder}/{name}"
            if self._writing:
                self._writing.files.append(path)
            yield path, content

    def _shared_file(self) -> str | None:
        name = _ALL_PAGES_IN.get(self.target)
        return name and f"{self.folder}/{name}"

    def _begin(self) -> tuple[Edition, Iterator[Article]]:
        edition = Edition(self.title, self.templates.words, players=self.folder == "player")
        return edition, self._articles(edition)

    def _articles(self, edition: Edition) -> Iterator[Article]:
        before = ""
        for member in self.members:
            # A user's template may show the dungeons before its own, which ours never do.
            if len(self.templates.folders) > 1 and edition.places:
                before = digest(before, repr(edition.places[-1]))
            key, inputs = f"{self.folder}/{member.name}", digest(member.inputs, before)
            load, earlier = cache(member.load), self.memory.earlier(key)
            read_game = partial(self._game, load, edition)
            stands = earlier and self._stands(earlier, inputs, load)
            if earlier and stands and edition.add_again(earlier.place, read_game):
                self.memory.now[key] = earlier
            elif dungeon := load():
                articles = self._own_articles(dungeon, edition)
                first = next(articles)  # by which time the edition has listed the dungeon
                self._writing = Exported(inputs=inputs, place=edition.places[-1])
                self.memory.now[key] = self._writing
                yield from chain([first], articles)
        self._writing = None
        yield from edition.shared_articles(self.cover)

    def _stands(self, earlier: Exported, inputs: str, load: Callable[[], Dungeon | None]) -> bool:
        """Whether a dungeon's pages are up to date, or the best to be had as it cannot be read."""
        intact = self.memory.intact
        if (shared := self._shared_file()) and shared not in intact:
            return False
        up_to_date = earlier.inputs == inputs and all(file in intact for file in earlier.files)
        return up_to_date or not load()

    def _own_articles(self, dungeon: Dungeon, edition: Edition) -> Iterator[Article]:
        dungeon = with_numbers(dungeon, self.templates.system)
        style = self.style or default_style(dungeon)
        if edition.players:
            yield player_article(player_view(dungeon), edition, style)
        else:
            yield from gm_articles(dungeon, edition, style)

    def _game(self, load: Callable[[], Dungeon | None], edition: Edition) -> Game | None:
        if not isinstance(book := load(), Labyrinth):
            return None
        if edition.players:
            view = player_labyrinth(book)
            return Game(view.rules, view.garden, view.biomes)
        return Game(book.rules, book.garden.name, book.biomes)
