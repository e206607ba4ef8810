"""Binds finished zines into one book, between a cover and contents and a page of credits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Array, Name, OutlineItem, Pdf

from delvepress.errors import InputError
from delvepress.render.pdf import impose
from delvepress.render.pdf.joining import append_part
from delvepress.render.pdf.paper import PAGES, Paper, Side
from delvepress.render.pdf.tags import append_tagged, mark_as_decoration
from delvepress.render.pdf.typesetter import Typesetter

_ROWS = 10  # chapters on a page of contents
_BATCH = 10 * _ROWS  # laid out together; more would only take memory
_LINK = "chapter:"
_FOLIO_BASE = 15  # pt from the foot of the page


@dataclass(frozen=True)
class Chapter:
    title: str
    kind: str
    blurb: str
    zine: Path


@dataclass(frozen=True)
class _Extent:
    pages: int
    opens_right: bool


@dataclass(frozen=True)
class _Listing:
    number: int
    chapter: Chapter
    page: int


def bind(typesetter: Typesetter, title: str, chapters: Sequence[Chapter], paper: Paper) -> bytes:
    extents, language = _measure(chapters)

    def typeset(piece: str, opens: Side | None = "right", **context: Any) -> Pdf:
        context |= {"title": title, "language": language, "chapters": chapters, "piece": piece}
        return impose.read(typesetter.set("anthology", context, paper, PAGES, opens=opens))

    book, notes = typeset("cover"), typeset("notes", opens=None)
    mark_as_decoration(notes.pages[0])
    # The contents give page numbers, and those depend on how long the contents are.
    front = len(book.pages) + math.ceil(len(chapters) / _ROWS)
    contents: list[Pdf] = []
    while not contents:
        listings = _paginate(chapters, extents, front)
        contents = [
            typeset("contents", listings=listings[start : start + _BATCH], rows=_ROWS)
            for start in range(0, len(listings) or 1, _BATCH)
        ]
        if (taken := len(book.pages) + sum(len(pdf.pages) for pdf in contents)) > front:
            front, contents = taken, []
    for batch in contents:
        append_tagged(book, batch)
    links = [link for page in book.pages for link in page.get(Name.Annots, Array())]
    bookmarks, starts = [], {}
    for listing in listings:
        while len(book.pages) + 1 < listing.page:
            book.pages.append(notes.pages[0])
        bookmarks.append(_add_chapter(book, listing))
        starts[f"{_LINK}{listing.number}"] = book.pages[listing.page - 1]
    for link in links:
        if Name.A in link and (start := starts.get(str(link.A.get(Name.URI)))):
            del link.A
            link.Dest = Array([start.obj, Name.Fit])
    with book.open_outline() as outline:
        outline.root.extend(bookmarks)
    _number_pages(book, typeset("digits", opens=None))
    context = {"title": title, "language": language}
    append_tagged(book, impose.read(typesetter.set("credits", context, paper, PAGES, opens="left")))
    book.Root.PageLayout, book.Root.PageMode = Name.TwoPageRight, Name.UseOutlines
    return impose.save(book)


def open_zine(path: Path) -> Pdf:
    try:
        return impose.read(path.read_bytes())
    except (OSError, pikepdf.PdfError) as error:
        raise InputError(
            f"{path}: the anthology needs this zine, and cannot read it. "
            "Build it again, with --force if it has been changed."
        ) from error


def _measure(chapters: Sequence[Chapter]) -> tuple[list[_Extent], str]:
    """Returns each one's pages and opening side, and the language of the first that names one."""
    extents, language = [], ""
    for chapter in chapters:
        with open_zine(chapter.zine) as zine:
            opens_right = zine.Root.get(Name.PageLayout) != Name.TwoPageLeft
            extents.append(_Extent(len(zine.pages), opens_right))
            language = language or str(zine.Root.get(Name.Lang, ""))
    return extents, language or "en"


def _paginate(
    chapters: Sequence[Chapter], extents: Sequence[_Extent], front: int
) -> list[_Listing]:
    """Finds each chapter's first page, on the side that it opens on."""
    listings, page = [], front + 1
    for number, (chapter, extent) in enumerate(zip(chapters, extents, strict=True), 1):
        if page % 2 != extent.opens_right:  # right-hand pages have odd numbers
            page += 1
        listings.append(_Listing(number, chapter, page))
        page += extent.pages
    return listings


def _add_chapter(book: Pdf, listing: _Listing) -> OutlineItem:
    with open_zine(listing.chapter.zine) as zine:
        own = append_part(book, zine)
    start = Array([book.pages[listing.page - 1].obj, Name.Fit])
    bookmark = OutlineItem(listing.chapter.title, start)
    # The zine's first bookmark is its own title, which the chapter's replaces.
    bookmark.children = [item for top in own[:1] for item in (*top.children, *own[1:])]
    bookmark.is_closed = True
    return bookmark


def _number_pages(book: Pdf, digits: Pdf) -> None:
    """Prints folios from ten one-figure pages, since laying out thousands would be slow."""
    forms = {f"/Folio{n}": impose.place(book, page) for n, page in enumerate(digits.pages)}
    width = float(digits.pages[0].mediabox[2])
    keep_state = book.make_stream(b"q")
    for number, page in enumerate(book.pages[1:], 2):
        left = (float(page.mediabox[2]) - width * len(str(number))) / 2
        figures = f" 1 0 0 1 {width:.2f} 0 cm ".join(f"/Folio{n} Do" for n in str(number))
        page.contents_add(keep_state, prepend=True)
        folio = f"q 1 0 0 1 {left:.2f} {_FOLIO_BASE} cm {figures} Q"
        page.contents_add(f"\nQ /Artifact BMC {folio} EMC".encode())
        for name, form in forms.items():
            page.add_resource(form, Name.XObject, Name(name))
