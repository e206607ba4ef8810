"""A MediaWiki XML dump, and the pictures to import with it."""

import re
from collections.abc import Iterator
from urllib.parse import quote, unquote
from xml.sax.saxutils import escape

from markupsafe import Markup

from delvepress.render.escaping import one_line
from delvepress.render.maps.canvas import Drawing
from delvepress.render.png import to_png
from delvepress.render.wikis.edition import Edition, Listing
from delvepress.render.wikis.wiki import File, Source, WikiPage
from delvepress.render.wikis.wikitext import escape_wikitext, to_wikitext

DUMP = "dump.xml"
_PIXELS = 2  # in the PNG, for each px of the drawing: sharp on dense screens
_WIDEST = 720
_MARGINS = 32  # px, beside the text on a phone
_CATEGORIES = 14  # the number of their namespace
_PAGE = re.compile(r"<page>\n<title>(.*?)</title>.*?</page>\n", re.DOTALL)
_OPENING = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11">\n'


class MediaWikiPage(WikiPage):
    map_folder = "images/"

    def page_name(self, listing: Listing) -> str:
        return quote(_title(self.edition, listing))

    def anchor(self, heading: str) -> str:
        return quote(heading)

    def _id(self, label: str) -> str:
        return Markup('<span id="{}"></span>').format(label)

    def map(self, address: str, description: str) -> Markup:
        drawing = self.article.drawing
        if not drawing:
            return Markup()
        width, alt = min(drawing.width, _WIDEST), escape_wikitext(one_line(description))
        picture = f"File:{self.map_stem}.png|{width}px|alt={alt}"
        areas = list(self._areas(drawing))
        lines = ["<imagemap>", picture, *areas, "desc none", "</imagemap>"]
        shown = "\n".join(lines) if areas else f"[[{picture}]]"
        # Zoom, unlike a width, shrinks an image map's areas with its picture.
        zoom = f"zoom: min(1, (100vw - {_MARGINS}px) / {width}px)"
        alone = f"[{self.text(self.say('wiki.map_alone'))}](:File:{quote(self.map_stem)}.png)"
        return Markup(f'<div style="{zoom}">\n{shown}\n</div>\n\n{alone}')

    def cover(self, description: str) -> Markup:
        alt = escape_wikitext(one_line(description))
        return Markup(f"<div>\n[[File:{self.cover_name}|alt={alt}]]\n</div>")

    def _areas(self, drawing: Drawing) -> Iterator[str]:
        targets = self.map_targets()
        for at in drawing.regions:
            if at.label in targets:
                corners = (at.x, at.y, at.x + at.width, at.y + at.height)
                box = " ".join(str(max(0, round(edge * _PIXELS))) for edge in corners)
                yield f"rect {box} [[{unquote(self.href(*targets[at.label]))}|{at.label}]]"

    def fold(self, summary: str, body: Markup) -> Markup:
        return Markup(
            f'<div class="mw-collapsible mw-collapsed">\n\n{self.bold(summary)}\n\n'
            f'<div class="mw-collapsible-content">\n\n{body}\n\n</div></div>'
        )

    def wikitext(self) -> str:
        text = to_wikitext(self.markdown())
        if self.listing.title == unquote(self.page_name(self.listing)):
            text = text.partition("\n\n")[2]  # MediaWiki's own heading has said it
        names = [self.say("wiki.mediawiki.category", tag=tag) for tag in self.listing.tags]
        if self.listing.kind:  # the grid of links does the work of a table of contents
            text += "__NOTOC__\n"
        return text + "".join(f"[[Category:{name}]]\n" for name in names)


def mediawiki_files(source: Source) -> Iterator[File]:
    yield DUMP, (chunk.encode() for chunk in _dump(source))
    edition, articles = source.begin()
    for article in articles:
        page = MediaWikiPage(source.templates, edition, article)
        if article.drawing:
            png = to_png(article.drawing, source.templates, dpi=96 * _PIXELS)
            yield f"{page.map_folder}{page.map_stem}.png", png
        yield from page.map_files()


def _dump(source: Source) -> Iterator[str]:
    yield _OPENING
    edition, articles = source.begin()
    pages = {found[1]: found[0] for found in _PAGE.finditer(source.earlier.decode())}
    for article in articles:
        title = _title(edition, article.listing)
        text = MediaWikiPage(source.templates, edition, article).wikitext()
        pages[escape(title)] = _page(title, 0, text)
    own = (listing for dungeon in edition.dungeons for listing in (dungeon, *dungeon.inside))
    for listing in (*own, *edition.rules, edition.tags, edition.index):
        yield pages[escape(_title(edition, listing))]
    for tag in edition.tagged():
        name = edition.words.say("wiki.mediawiki.category", tag=tag)
        about = edition.words.say("wiki.mediawiki.about_category", tag=tag)
        yield _page(f"Category:{name}", _CATEGORIES, escape_wikitext(about))
    yield "</mediawiki>\n"


def _title(edition: Edition, listing: Listing) -> str:
    readers = "player" if edition.players else "gm"
    return edition.words.say(f"wiki.mediawiki.page.{readers}", name=listing.name.words)


def _page(title: str, namespace: int, text: str) -> str:
    """Writes a page with no timestamp, so that the import dates it and it becomes current."""
    return (
        f"<page>\n<title>{escape(title)}</title>\n<ns>{namespace}</ns>\n<revision>\n"
        "<contributor><username>Delvepress</username></contributor>\n"
        "<model>wikitext</model>\n<format>text/x-wiki</format>\n"
        f'<text xml:space="preserve">{escape(text)}</text>\n</revision>\n</page>\n'
    )
