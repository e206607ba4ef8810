"""Puts finished pages on sheets, in the order that folding needs."""

import io
from collections.abc import Iterable, Sequence

import pikepdf
from pikepdf import Dictionary, Name, Page, Pdf

from delvepress.render.pdf.paper import Size

LEAF = 4  # pages on one folded sheet
# By number from 1: the top row is printed upside down.
POCKET_ROWS = ((5, 4, 3, 2), (6, 7, 8, 1))

Placement = tuple[Page, tuple[float, ...]]  # a page, and the matrix that moves it


def read(pdf: bytes) -> Pdf:
    return pikepdf.open(io.BytesIO(pdf))


def save(pdf: Pdf) -> bytes:
    output = io.BytesIO()
    streams = pikepdf.ObjectStreamMode.generate
    # The duplex preference came with PDF 1.7.
    pdf.save(output, min_version="1.7", deterministic_id=True, object_stream_mode=streams)
    return output.getvalue()


def loose_sheets(first: bytes, *others: bytes) -> bytes:
    """Joins PDFs of whole sheets, to be printed as they are and flipped on the long edge."""
    pdf = read(first)
    for other in others:
        pdf.add_pages_from(read(other))
    _set_print_preferences(pdf, Name.DuplexFlipLongEdge)
    return save(pdf)


def saddle_order(count: int) -> list[tuple[int, int]]:
    """Lists the left and right page, from 0, on each side of each sheet, outermost first."""
    pairs = [(count - 1 - n, n) for n in range(count // 2)]
    return [pair[::-1] if n % 2 else pair for n, pair in enumerate(pairs)]


def spreads(source: Pdf, pairs: Iterable[tuple[Page, Page]], sheet: Size) -> bytes:
    """Puts two pages on each side, meeting at the fold."""
    fold = sheet.width / 2
    sides = [
        [(left, (1, 0, 0, 1, fold - float(left.mediabox[2]), 0)), (right, (1, 0, 0, 1, fold, 0))]
        for left, right in pairs
    ]
    return save(_sheets(source, sides, sheet))


def booklet(source: Pdf, pages: Sequence[Page], sheet: Size) -> bytes:
    """Orders a multiple of four pages for saddle stitching."""
    return spreads(source, [(pages[a], pages[b]) for a, b in saddle_order(len(pages))], sheet)


def pocket(source: Pdf, sheet: Size) -> bytes:
    """Puts eight panels on one side, with the folds ticked and the cut dashed."""
    width, height = sheet.width / 4, sheet.height / 2
    top, bottom = ([source.pages[number - 1] for number in row] for row in POCKET_ROWS)
    side: list[Placement] = [
        *((page, (-1, 0, 0, -1, (n + 1) * width, sheet.height)) for n, page in enumerate(top)),
        *((page, (1, 0, 0, 1, n * width, 0)) for n, page in enumerate(bottom)),
    ]
    pdf = _sheets(source, [side], sheet)
    ticks = (
        f"{n * width:.2f} {height - 6:.2f} m {n * width:.2f} {height + 6:.2f} l" for n in (1, 2, 3)
    )
    cut = f"[4 3] 0 d {width:.2f} {height:.2f} m {3 * width:.2f} {height:.2f} l"
    pdf.pages[0].contents_add(f"q 0 G 0.4 w {' '.join(ticks)} S {cut} S Q".encode())
    return save(pdf)


def place(pdf: Pdf, page: Page) -> pikepdf.Object:
    """Copies another file's page, as something that this one can draw."""
    return pdf.copy_foreign(page.as_form_xobject())


def _sheets(source: Pdf, sides: Sequence[Sequence[Placement]], sheet: Size) -> Pdf:
    pdf = Pdf.new()
    for side in sides:
        # Named by position, because the names that `add_overlay` makes up are random.
        forms = {f"/Page{n}": place(pdf, page) for n, (page, _) in enumerate(side)}
        drawn = (
            f"q {' '.join(f'{number:.3f}' for number in matrix)} cm {name} Do Q"
            for name, (_, matrix) in zip(forms, side, strict=True)
        )
        blank = pdf.add_blank_page(page_size=sheet)
        blank.Resources = Dictionary(XObject=Dictionary(forms))
        blank.Contents = pdf.make_stream("\n".join(drawn).encode())
    pdf.trailer.Info = pdf.copy_foreign(source.docinfo)
    if Name.Lang in source.Root:
        pdf.Root.Lang = str(source.Root.Lang)
    _set_print_preferences(pdf, Name.DuplexFlipShortEdge)
    return pdf


def _set_print_preferences(pdf: Pdf, duplex: Name) -> None:
    """Asks for actual size, and for both sides of the paper if there is more than one page."""
    if len(pdf.pages) == 1:
        duplex = Name.Simplex
    pdf.Root.ViewerPreferences = Dictionary(
        DisplayDocTitle=True, PrintScaling=Name("/None"), Duplex=duplex
    )
