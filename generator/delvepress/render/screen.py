"""One map of a dungeon and its key, as HTML to put in a page. The key is key.md's, in sections."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from delvepress.errors import InputError
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import player_labyrinth, player_site
from delvepress.model.site import Site
from delvepress.render.adventure import with_numbers
from delvepress.render.escaping import escape_markdown
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.labyrinth import fog_map, labyrinth_map
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.maps.style import Style
from delvepress.render.markdown import key_markdown
from delvepress.render.page import Page, heading_of
from delvepress.render.templates import Templates
from delvepress.render.view import Section, View

# Users' text is escaped, so only a template can start a line like this.
_HEADING = re.compile(r"^(#{1,3}) (.*)\n", re.MULTILINE)
_OUR_TAGS = re.compile(r'<br>|<a id="[a-z0-9-]+">|</a>')
_LABELLED = "\0"  # starts a heading that is only a label
_PARTS = {
    "adventure.situation": "story",
    "adventure.clock": "clock",
    **{f"game.{part}": part for part in ("clock", "rumours", "wandering")},
    **{f"key.heading.{part}": part for part in ("map", "rules", "biomes", "endings", "credits")},
}


class _ScreenPage(Page):
    def heading(self, level: int, label: str, name: str, repeat_label: bool = True) -> Markup:
        if level == 2:
            return Markup(f"## {_LABELLED}{label}")
        return Markup(f"{self._id(label)}\n\n{'#' * level} {escape_markdown(name)}")


def map_view(dungeon: Dungeon, inside: str, templates: Templates, style: Style) -> View:
    """The GM's map and the premise alone."""
    part = _part(with_numbers(dungeon, templates.system), inside)
    premise = Section("opening", "opening", "", Markup("<p>{}</p>").format(part.premise))
    return View(part.title, Markup(_drawing(part, templates, style).svg()), (premise,))


def players_view(dungeon: Dungeon, inside: str, templates: Templates, style: Style) -> View:
    """What the players' handout has."""
    part, words = _part(with_numbers(dungeon, templates.system), inside), templates.words
    if isinstance(part, Labyrinth):
        book = player_labyrinth(part)
        title, drawing = book.title, fog_map(book, words, on_page=True)
        hook, teaser = "", words.say("key.labyrinth_of", world=book.world)
    else:
        site = player_site(part)
        title, drawing = site.title, player_site_map(site, words, style=style, on_page=True)
        hook, teaser = site.hook, site.teaser
    html = Markup("<blockquote><p>{}</p></blockquote>").format(hook) if hook else Markup()
    opening = Section("opening", "opening", "", html + Markup("<p>{}</p>").format(teaser))
    return View(title, Markup(drawing.svg()), (opening,))


def gm_view(dungeon: Dungeon, inside: str, templates: Templates, style: Style, link: str) -> View:
    """The map, on which each place links to its entry, and the key."""
    part = _part(dungeon, inside)
    labels = _labels(dungeon)
    heading = templates.words.say
    sites = {
        heading("key.heading.site", address=heading_of(site.address)).lower(): site.address
        for site in dungeon.sites()
        if site.address
    }
    homes = sites | {anchor: label.rpartition(".")[0] for anchor, label in labels.items()}
    hrefs = {anchor: f"{link}{home}#{anchor}" for anchor, home in homes.items() if home != inside}
    hrefs |= {anchor: f"{link}{home}" for anchor, home in sites.items() if home != inside}
    reader = _reader(hrefs)
    parts = {heading(key): name for key, name in _PARTS.items()}
    key = key_markdown(dungeon, templates, page=_ScreenPage(templates))
    sections = []
    for address, title, text in _split(key, sites, isinstance(dungeon, Site)):
        if address != inside or parts.get(title) == "map":
            continue
        html, anchor = Markup(reader.render(text)), title.removeprefix(_LABELLED).lower()
        if anchor in labels:
            sections.append(Section(anchor, labels[anchor], "", html))
        elif title:
            sections.append(Section(anchor.replace(" ", "-"), parts.get(title, ""), title, html))
        else:
            sections.append(Section("opening", "opening", "", html))
    links = {label: f"#{anchor}" for anchor, label in labels.items()}
    return View(part.title, Markup(_drawing(part, templates, style).svg(links)), tuple(sections))


def _part(dungeon: Dungeon, inside: str) -> Dungeon:
    parts: dict[str, Dungeon] = {"": dungeon} | {site.address: site for site in dungeon.sites()}
    if inside not in parts:
        raise InputError(f"This {dungeon.kind} has no site at '{inside}'.")
    return parts[inside]


def _drawing(part: Dungeon, templates: Templates, style: Style) -> Drawing:
    if isinstance(part, Labyrinth):
        return labyrinth_map(part, templates.words, style=style, on_page=True)
    return site_map(part, templates.words, style=style, on_page=True)


def _labels(dungeon: Dungeon) -> dict[str, str]:
    """The label of each location and Segment, by its anchor."""
    labels = [site.label(at.number) for site in dungeon.sites() for at in site.locations]
    if isinstance(dungeon, Labyrinth):
        labels += [segment.coordinate for segment in dungeon.segments]
    return {heading_of(label).lower(): label for label in labels}


def _split(key: str, sites: dict[str, str], is_site: bool) -> Iterator[tuple[str, str, str]]:
    """Each section's address, heading and Markdown. The first of each address has no heading."""
    _, *pieces = _HEADING.split(key)
    found: list[list[str]] = []
    address = ""
    for marks, title, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if marks == "###" and not (address or is_site):
            found[-1][2] += f"### {title}\n{text}"  # one rule or Biome of a labyrinth
            continue
        if marks == "#":
            title = ""
        elif not title.startswith(_LABELLED):
            address = address if marks == "###" else ""
        elif (anchor := title.removeprefix(_LABELLED).lower()) in sites:
            address, title = sites[anchor], ""
        found.append([address, title, text])
    return ((address, title, text) for address, title, text in found)


def _reader(hrefs: dict[str, str]) -> MarkdownIt:
    """Reads Markdown, sends links to `hrefs` by their anchors, and shows any other HTML as text."""

    def tag(_: object, tokens: list[Token], index: int, *rest: object) -> str:
        html = tokens[index].content
        return html if _OUR_TAGS.fullmatch(html) else str(escape(html))

    def link(_: object, tokens: list[Token], index: int, *rest: object) -> str:
        anchor = str(tokens[index].attrs["href"]).removeprefix("#")
        return str(Markup('<a href="{}">').format(hrefs.get(anchor, f"#{anchor}")))

    reader = MarkdownIt("commonmark").enable("table").disable(["html_block", "image"])
    reader.add_render_rule("html_inline", tag)
    reader.add_render_rule("link_open", link)
    return reader
