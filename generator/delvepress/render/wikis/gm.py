"""The GM's edition: a page for each dungeon, and for each site inside one."""

from collections.abc import Iterator
from dataclasses import replace

from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.site import Site
from delvepress.render.adventure import template_stem
from delvepress.render.maps.labyrinth import labyrinth_map
from delvepress.render.maps.site import Style, site_map
from delvepress.render.origin import printed_recipe, seed_command
from delvepress.render.page import heading_of
from delvepress.render.wikis.edition import Article, Edition, Listing, as_tags
from delvepress.render.wikis.names import Name


def gm_articles(dungeon: Dungeon, edition: Edition, style: Style) -> Iterator[Article]:
    name = edition.name(dungeon.title)
    inner = [site for site in dungeon.sites() if site.address]
    inside = tuple(_listing(site, _inner_name(site, name, edition), edition) for site in inner)
    top = replace(_listing(dungeon, name, edition), inside=inside)
    labels = {site.label(at.number) for site in dungeon.sites() for at in site.locations}
    if isinstance(dungeon, Labyrinth):
        rules = edition.add_labyrinth(top, dungeon.rules, dungeon.garden.name, dungeon.biomes)
        labels |= {segment.coordinate for segment in dungeon.segments}
    else:
        rules = edition.add_site(top)
    family = {listing.address: listing for listing in (top, *inside)}
    origin = {"rebuild": seed_command(dungeon, edition.words), "recipe": printed_recipe(dungeon)}
    parts: list[Dungeon] = [dungeon, *inner]
    for part, listing in zip(parts, (top, *inside), strict=True):
        if isinstance(part, Labyrinth):
            drawing = labyrinth_map(part, edition.words, style=style)
        else:
            drawing = site_map(part, edition.words, style=style, within=dungeon)
        yield Article(
            listing=listing,
            template=f"wiki/{template_stem(part)}.md",
            context={part.kind: part, **origin},
            drawing=drawing,
            rules=rules,
            playable=part if isinstance(part, Labyrinth) else None,
            family=family,
            labels=frozenset(labels),
        )


def _inner_name(site: Site, dungeon: Name, edition: Edition) -> Name:
    part = edition.words.say("wiki.inner_site", address=heading_of(site.address))
    return edition.name(dungeon.words, part)


def _listing(part: Dungeon, name: Name, edition: Edition) -> Listing:
    say = edition.words.say
    tags = [say(f"game.kind.{part.kind}")]
    address = note = ""
    if isinstance(part, Site):
        if address := part.address:
            tags.append(say("game.nested"))
        else:
            note = part.teaser
        tags += [say(f"game.scale.{part.scale}"), part.frame, part.trouble]
    elif part.rating:
        note = say("game.rating", rating=part.rating)
        tags.append(say(f"game.difficulty.{part.rating.label}"))
    title = edition.heading(part.title)
    return Listing(
        name=name,
        title=title,
        kind=part.kind,
        address=address,
        note=note,
        tags=as_tags(tags),
        adventure=template_stem(part) == "adventure",
    )
