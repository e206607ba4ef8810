"""Sets one volume of a book from cover to cover, with one run of page numbers.

A page's number is its place in the PDF. The printer's interior has the same numbers, with a half
title in place of the front cover.
"""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import mode
from typing import Any

from pikepdf import Array, Name, OutlineItem, Pdf

from delvepress.errors import DelvepressError, warn
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import player_view
from delvepress.render.adventure import template_stem, with_numbers
from delvepress.render.book import placing, printer
from delvepress.render.book.cover import set_cover
from delvepress.render.book.design import Design
from delvepress.render.book.listing import pictures_of, preview_of
from delvepress.render.maps.canvas import Drawing
from delvepress.render.maps.cover.book import maze_badge, site_badge
from delvepress.render.maps.style import Style
from delvepress.render.origin import seed_command
from delvepress.render.pdf import impose
from delvepress.render.pdf.joining import append_part, link_to_pages
from delvepress.render.pdf.paper import Size
from delvepress.render.pdf.press import Press
from delvepress.render.pdf.typesetter import Bound

_SMALLEST_SCALE = 8 / 9  # below this, 9 pt text is under 8 pt
_MOST_NOTES = 7  # pages of them at the end, without a warning
_PREVIEWED = 4  # pages of the first chapter


@dataclass(frozen=True)
class Source:
    """A dungeon, and how its entry in the recipe prints it."""

    dungeon: Dungeon
    press: Press
    style: Style


@dataclass(frozen=True)
class Chapter:
    """A dungeon, as the book's own pages know it."""

    dungeon: Dungeon
    badge: Drawing
    command: str  # nothing, in a book without seeds
    page: int = 0
    map_page: int = 0


class Volume:
    """Sets all the pages as it is made. `number` is 0 if the book has only the one."""

    def __init__(self, press: Press, design: Design, sources: Sequence[Source], number: int):
        self._press, self._design, self._sources = press, design, sources
        self._words, self._imprint = press.templates.words, press.templates.imprint
        self._context: dict[str, Any] = {
            "title": self._imprint.title or self._words.say("pack.untitled"),
            "volume": number,
            "language": sources[0].dungeon.language,
            "art": mode(source.dungeon.art for source in sources),
            "chapters": self._chapters(),
        }
        self._parts: list[bytes] = []  # held as files, which take far less memory than open PDFs
        self._next = 2  # the number of the next page
        self._set_pages()

    def files(self) -> Iterator[tuple[str, bytes]]:
        """Yields the book, what its listing shows, and any printer's files. Call it once."""
        previewed = self._previewed()
        with self._bind() as book:
            yield "anthology.pdf", impose.save(book)
            yield "listing/preview.pdf", (preview := preview_of(book, previewed))
            if self._design.print:
                yield "print/interior.pdf", self._interior(book)
            pages = len(book.pages)
        del book
        gc.collect()  # so that pictures are drawn in the memory that the book took
        if self._design.print:
            yield "print/cover.pdf", self._wrap(pages)
        for name, data in pictures_of(preview, previewed):
            yield f"listing/{name}", data
        yield "listing/description.txt", self._description()

    def _chapters(self) -> list[Chapter]:
        chapters, props = [], list[str]()
        for source in self._sources:
            dungeon = with_numbers(source.dungeon, source.press.templates.system)
            about = self._words.say("book.badge", kind=dungeon.kind)
            if isinstance(dungeon, Labyrinth):
                badge = maze_badge(about)
            else:
                badge = site_badge(dungeon, props, about)
            chapters.append(Chapter(dungeon, badge, seed_command(source.dungeon, self._words)))
        return chapters

    def _set_pages(self) -> None:
        chapters = self._context["chapters"]
        self._add(self._set("opening", self._next))
        # The contents are set twice, since how long they are decides the numbers in them.
        self._contents_page, place = self._next, len(self._parts)
        apart = self._length(self._set("contents", self._next, apart=False)) % 2 == 1
        self._add(self._set("contents", self._next, apart=apart))
        for n, source in enumerate(self._sources):
            self._turn_to(right=template_stem(source.dungeon) != "site")
            chapters[n] = replace(chapters[n], page=self._next)
            bound = self._bound(self._next, source.dungeon.title)
            self._add(source.press.zine(source.dungeon, self._design.paper, source.style, bound))
        self._turn_to(right=True)
        appendix = self._next
        self._add(self._set("appendix", self._next))
        for n, source in enumerate(self._sources):
            chapters[n] = replace(chapters[n], map_page=self._next)
            self._add(self._maps(source, chapters[n]))
        credits = self._next
        self._add(self._set("credits", self._next))
        self._turn_to(right=False)
        pages = {"appendix": appendix, "credits": credits}
        contents = self._set("contents", self._contents_page, apart=apart, pages=pages)
        if self._length(contents) != self._length(self._parts[place]):
            raise DelvepressError("zine/book.html: page numbers change the length of the contents.")
        self._parts[place] = contents

    def _bound(self, first: int, section: str) -> Bound:
        return Bound(first, self._design.layout, self._context["title"], section)

    def _set(self, piece: str, first: int, **more: Any) -> bytes:
        context = {**self._context, "piece": piece, "pages": {}, **more}
        bound = self._bound(first, self._words.say(f"book.foot.{piece}"))
        return self._press.typesetter.set_bound("book", context, self._design.paper, bound)

    def _maps(self, source: Source, chapter: Chapter) -> bytes:
        """A page for each map that players may be shown. A labyrinth's sites are its secrets."""
        dungeon = chapter.dungeon
        mapped = [dungeon] if isinstance(dungeon, Labyrinth) else dungeon.sites()
        context = {
            "views": [player_view(each) for each in mapped],
            "page": chapter.page,
            "language": dungeon.language,
        }
        bound = self._bound(self._next, self._words.say("book.foot.appendix"))
        typesetter, paper = source.press.typesetter, self._design.paper
        return typesetter.set_bound("book-maps", context, paper, bound, source.style)

    def _length(self, part: bytes) -> int:
        with impose.read(part) as pdf:
            return len(pdf.pages)

    def _add(self, part: bytes) -> None:
        self._parts.append(part)
        self._next += self._length(part)

    def _turn_to(self, right: bool) -> None:
        """Adds a page for notes, if the next would be on the other side."""
        if self._next % 2 != right:
            self._add(self._set("notes", self._next, padding=1))

    def _bind(self) -> Pdf:
        typesetter = self._press.typesetter
        book = set_cover(typesetter, self._design, "front", self._context)
        bookmarks = [self._bookmark(book, "book.cover", 1)]
        appendix = None
        maps = {chapter.map_page for chapter in self._context["chapters"]}
        while self._parts:
            is_map = len(book.pages) + 1 in maps
            with impose.read(self._parts.pop(0)) as part:
                own = append_part(book, part)
            if is_map and appendix:
                appendix.children += own
            elif own:
                bookmarks += own
                appendix = own[-1]
        with set_cover(typesetter, self._design, "back", self._context) as back:
            append_part(book, back)
        bookmarks.append(self._bookmark(book, "book.back_cover", len(book.pages)))
        with book.open_outline() as outline:
            outline.root[:] = bookmarks
        link_to_pages(book)
        placing.centre(book, self._design)
        book.Root.PageMode = Name.UseOutlines
        self._describe(book)
        return book

    def _bookmark(self, book: Pdf, phrase: str, page: int) -> OutlineItem:
        return OutlineItem(self._words.say(phrase), Array([book.pages[page - 1].obj, Name.Fit]))

    def _describe(self, pdf: Pdf) -> None:
        """Repeats the document's properties as XMP, where shops and libraries look for them."""
        imprint = self._imprint
        fields = {
            "dc:title": str(pdf.docinfo.Title),
            "dc:creator": imprint.author and [imprint.author],
            "dc:publisher": imprint.publisher and {imprint.publisher},
            "dc:rights": imprint.rights,
            "dc:description": imprint.blurb,
        }
        with pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as xmp:
            xmp.update({key: value for key, value in fields.items() if value})

    def _previewed(self) -> list[int]:
        """The cover, the contents, the start of a site if there is one, and its players' map."""
        chapters = self._context["chapters"]
        shown = min(chapters, key=lambda chapter: chapter.dungeon.kind != "site")
        end = min(n for c in chapters for n in (c.page, c.map_page - 1) if n > shown.page)
        pages = range(shown.page, min(end, shown.page + _PREVIEWED))
        return [1, self._contents_page, *pages, shown.map_page]

    def _description(self) -> bytes:
        context = {**self._context, "pages": self._next}
        return self._press.templates.render("pack/description.txt", context, str).encode()

    def _interior(self, book: Pdf) -> bytes:
        """Turns the book itself into the printer's interior, since a copy would double memory."""
        text = len(book.pages) - 1
        pages = printer.page_count(text + 1)  # the last is blank, for the printer's own marks
        self._warn_of_print(text, pages)
        half_title = impose.read(self._set("half_title", 1))
        book.pages[0] = half_title.pages[0]
        del book.pages[-1]
        if padding := pages - text - 1:
            notes = impose.read(self._set("notes", text + 1, padding=padding))
            book.pages.extend(notes.pages[:padding])
        book.add_blank_page(page_size=self._design.layout)
        placing.for_printer(book, self._design)
        return impose.save(book)

    def _warn_of_print(self, text: int, pages: int) -> None:
        if pages - text > _MOST_NOTES:
            warn(
                f"The book has {text} pages, and a printer binds no fewer than {pages}. "
                "The rest are ruled for notes."
            )
        if pages > printer.MOST_PAGES:
            warn(f"The book has {pages} pages, and a printer binds {printer.MOST_PAGES} at most.")
        if (scale := placing.print_scale(self._design, pages)) < _SMALLEST_SCALE:
            larger = "" if self._design.trim == "6x9" else ", or the trim 6x9,"
            warn(
                f"A book of {pages} pages needs a wide gutter, so its 9 pt text is printed at "
                f"{9 * scale:.1f} pt. A shorter book{larger} has larger text."
            )

    def _wrap(self, pages: int) -> bytes:
        with set_cover(self._press.typesetter, self._design, "wrap", self._context, pages) as cover:
            width, height = self._design.size
            trim = Size(2 * width + printer.spine_width(pages), height)
            placing.set_boxes(cover.pages[0], trim, printer.BLEED)
            return impose.save(cover)
