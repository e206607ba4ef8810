"""Adds one PDF to the end of another, with its tags, links and bookmarks."""

from typing import Any

import pikepdf
from pikepdf import Array, Name, OutlineItem, Pdf

from delvepress.render.pdf.tags import append_tagged

_TO_PAGE = "page:"


def append_part(book: Pdf, part: Pdf) -> list[OutlineItem]:
    """Copies its pages, with each link leading straight to its place. Returns its bookmarks."""
    named = {}
    if Name.Names in part.Root:
        named = dict(pikepdf.NameTree(part.Root.Names.Dests).items())
    numbers = {page.objgen: n for n, page in enumerate(part.pages, len(book.pages))}
    links = []
    for link in (link for page in part.pages for link in page.get(Name.Annots, Array())):
        if place := named.get(str(link.get(Name.Dest))):
            del link.Dest  # its name would mean nothing in the book
            links.append((link, place))
    append_tagged(book, part)
    copies = {own: book.pages[n].obj for own, n in numbers.items()}

    def moved(place: Any) -> Array:
        return Array([copies[place[0].objgen], *list(place)[1:]])

    def copied(item: OutlineItem) -> OutlineItem:
        copy = OutlineItem(item.title, moved(item.destination))
        copy.children, copy.is_closed = [copied(child) for child in item.children], True
        return copy

    for link, place in links:
        book.copy_foreign(link).Dest = moved(place)  # gives the copy that was already made
    return [copied(item) for item in part.open_outline().root]


def link_to_pages(book: Pdf) -> None:
    """Makes each link to an address such as `page:12` lead to that page of the book."""
    for link in (link for page in book.pages for link in page.get(Name.Annots, Array())):
        if Name.A in link and (address := str(link.A.get(Name.URI))).startswith(_TO_PAGE):
            del link.A
            page = book.pages[int(address.removeprefix(_TO_PAGE)) - 1]
            link.Dest = Array([page.obj, Name.Fit])
