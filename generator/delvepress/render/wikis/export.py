"""Exports a pack to one kind of wiki, in an edition for the GM and one for the players."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from delvepress.errors import InputError, suggest
from delvepress.model.labyrinth import Dungeon
from delvepress.model.player import player_view
from delvepress.render.adventure import with_numbers
from delvepress.render.maps.style import Style, default_style
from delvepress.render.templates import Templates
from delvepress.render.wikis.edition import Article, Edition
from delvepress.render.wikis.github import github_files
from delvepress.render.wikis.gm import gm_articles
from delvepress.render.wikis.mediawiki import mediawiki_files
from delvepress.render.wikis.mkdocs import mkdocs_files
from delvepress.render.wikis.obsidian import obsidian_files
from delvepress.render.wikis.players import player_article
from delvepress.render.wikis.wiki import File, Source

TARGETS: dict[str, Callable[[Source], Iterator[File]]] = {
    "mkdocs": mkdocs_files,
    "obsidian": obsidian_files,
    "github": github_files,
    "mediawiki": mediawiki_files,
}


def export_wiki(
    target: str,
    title: str | None,
    dungeons: Callable[[], Iterator[Dungeon]],
    templates: Templates,
    style: Style | None,
) -> Iterator[File]:
    """Yields paths below gm/ and player/, with their bytes. One dungeon is held at a time.

    With no `style`, each dungeon's maps have its own default.
    """
    if target not in TARGETS:
        raise InputError(f"There is no wiki called '{target}'. {suggest(target, TARGETS)}")

    def begin(players: bool) -> tuple[Edition, Iterator[Article]]:
        edition = Edition(title, templates.words, players=players)
        numbered = (with_numbers(dungeon, templates.system) for dungeon in dungeons())
        styled = ((dungeon, style or default_style(dungeon)) for dungeon in numbered)
        if players:
            articles = (player_article(player_view(d), edition, drawn) for d, drawn in styled)
        else:
            articles = (
                article for d, drawn in styled for article in gm_articles(d, edition, drawn)
            )
        return edition, chain(articles, edition.shared_articles())

    for folder, players in (("gm", False), ("player", True)):
        for path, content in TARGETS[target](Source(templates, partial(begin, players))):
            yield f"{folder}/{path}", content
