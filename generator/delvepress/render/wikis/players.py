"""The players' edition. It receives player views alone, so it has no secret to leak."""

from delvepress.model.player import PlayerLabyrinth, PlayerSite, PlayerView
from delvepress.render.adventure import template_stem
from delvepress.render.maps.labyrinth import fog_map
from delvepress.render.maps.site import Style, player_site_map
from delvepress.render.wikis.edition import Article, Edition, Listing, as_tags


def player_article(view: PlayerView, edition: Edition, style: Style) -> Article:
    words = edition.words
    tags, note = [words.say(f"game.kind.{view.kind}")], ""
    if isinstance(view, PlayerSite):
        tags, note = [*tags, words.say(f"game.scale.{view.scale}")], view.teaser
    name, title = edition.name(view.title), edition.heading(view.title)
    listing = Listing(
        name=name,
        title=title,
        kind=view.kind,
        note=note,
        tags=as_tags(tags),
        adventure=template_stem(view) == "adventure",
    )
    if isinstance(view, PlayerLabyrinth):
        rules = edition.add_labyrinth(listing, view.rules, view.garden, view.biomes)
        drawing = fog_map(view, words)
    else:
        rules = edition.add_site(listing)
        drawing = player_site_map(view, words, style=style)
    file = f"wiki/player-{template_stem(view)}.md"
    context = {"view": view}
    return Article(listing=listing, template=file, context=context, drawing=drawing, rules=rules)
