"""Puts laid-out pages on the trimmed page: centred for a screen, or as a printer wants them."""

import re
import zlib
from collections.abc import Iterable

from pikepdf import Array, Name, Object, OutlineItem, Page, Pdf, Stream

from delvepress.render.book import printer
from delvepress.render.book.design import Design
from delvepress.render.pdf.paper import MM, Size

_MARGIN, _BELOW_FOLIO = 10 * MM, 4 * MM  # what is blank round a laid-out page
_OVERHANG = 1  # pt, for letters that lean out of their line
_GREY = re.compile(rb"^([\d.]+) \1 \1 (?:r(g)|R(G))$", re.MULTILINE)
_FOR_SCREENS = ("/StructTreeRoot", "/MarkInfo", "/Outlines", "/Names", "/PageMode")


def centre(book: Pdf, design: Design) -> None:
    """Widens the margins of each page between the covers, if the trim is larger than the layout."""
    if design.layout == design.size:
        return
    x, y = ((trim - laid) / 2 for trim, laid in zip(design.size, design.layout, strict=True))

    def shift(place: Object) -> None:
        if place[1] == Name.XYZ:
            place[2], place[3] = float(place[2]) + x, float(place[3]) + y

    def shift_bookmarks(items: Iterable[OutlineItem]) -> None:
        for item in items:
            assert item.obj is not None
            shift(item.obj.Dest)
            shift_bookmarks(item.children)

    for page in book.pages[1:-1]:
        _redraw(page, f"1 0 0 1 {x:.3f} {y:.3f}")
        set_boxes(page, design.size, 0)
        for link in page.get(Name.Annots, Array()):
            link.Rect = [float(n) + by for n, by in zip(link.Rect, (x, y, x, y), strict=True)]
            if Name.Dest in link:
                shift(link.Dest)
    shift_bookmarks(book.open_outline().root)


def print_scale(design: Design, pages: int) -> float:
    """How much a page must shrink to lie within the printer's margins."""
    width = design.size.width - printer.SAFETY - printer.inside_margin(pages)
    height = design.size.height - 2 * printer.SAFETY
    across = (width - 2 * _OVERHANG) / (design.layout.width - 2 * _MARGIN)
    return min(1, across, height / (design.layout.height - _MARGIN - _BELOW_FOLIO))


def for_printer(book: Pdf, design: Design) -> None:
    """Gives each page its bleed and gutter, and drops what only a screen can use."""
    scale, inside = print_scale(design, len(book.pages)), printer.inside_margin(len(book.pages))
    y = (
        printer.BLEED
        + (design.size.height - scale * (design.layout.height - _MARGIN + _BELOW_FOLIO)) / 2
    )
    for number, page in enumerate(book.pages, 1):
        towards_edge = (inside - printer.SAFETY) / 2 * (1 if number % 2 else -1)
        # From its middle, since a page that has been centred is already of the trim's size.
        width, height = (float(side) for side in page.mediabox[2:])
        x = printer.BLEED + (design.size.width - scale * width) / 2 + towards_edge
        lower = scale * (height - design.layout.height) / 2
        _redraw(page, f"{scale:.5f} 0 0 {scale:.5f} {x:.3f} {y - lower:.3f}", grey=True)
        set_boxes(page, design.size, printer.BLEED)
        for key in ("/Annots", "/StructParents"):
            if key in page:
                del page[key]
    for item in book.objects:
        if isinstance(item, Stream) and item.get(Name.Subtype) == Name.Form:
            _write(item, _in_grey(item.read_bytes()))
    for key in _FOR_SCREENS:
        if key in book.Root:
            del book.Root[key]


def set_boxes(page: Page, trim: Size, bleed: float) -> None:
    width, height = (round(side + 2 * bleed, 3) for side in trim)
    page.MediaBox = page.BleedBox = [0, 0, width, height]
    page.TrimBox = [bleed, bleed, width - bleed, height - bleed]


def _redraw(page: Page, matrix: str, grey: bool = False) -> None:
    page.contents_coalesce()
    drawn = page.Contents.read_bytes()
    _write(page.Contents, b"q %s cm\n%s\nQ" % (matrix.encode(), _in_grey(drawn) if grey else drawn))


def _in_grey(operators: bytes) -> bytes:
    """Writes black and greys as grey, not as RGB, so that they are printed in black ink alone."""
    return _GREY.sub(rb"\1 \2\3", operators)


def _write(stream: Object, operators: bytes) -> None:
    stream.write(zlib.compress(operators), filter=Name.FlateDecode)
