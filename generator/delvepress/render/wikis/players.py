"""The players' edition. It receives player views alone, so it has no secret to leak."""

from collections.abc import Iterable, Iterator

from delvepress.model.player import PlayerLabyrinth, PlayerSite, PlayerView
from delvepress.render.maps.labyrinth import fog_map
from delvepress.render.maps.site import Style, player_site_map
from delvepress.render.wikis.edition import Article, Edition, Listing, as_tags


def player_articles(
    views: Iterable[PlayerView], edition: Edition, style: Style
) -> Iterator[Article]:
    words = edition.words
    for view in views:
        tags = [words.say(f"game.kind.{view.kind}")]
        tags += [words.say(f"game.scale.{view.scale}")] if isinstance(view, PlayerSite) else []
        listing = Listing(
            name=edition.name(view.title),
            title=edition.heading(view.title),
            kind=view.kind,
            note=view.teaser if isinstance(view, PlayerSite) else "",
            tags=as_tags(tags),
        )
        if isinstance(view, PlayerLabyrinth):
            rules = edition.add_labyrinth(listing, view.rules, view.garden, view.biomes)
            drawing = fog_map(view, words)
        else:
            rules = edition.add_site(listing)
            drawing = player_site_map(view, words, style=style)
        yield Article(
            listing=listing,
            template=f"wiki/player-{view.kind}.md",
            context={"view": view},
            drawing=drawing,
            rules=rules,
        )
