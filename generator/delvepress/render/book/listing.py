"""What a shop's listing shows of a book: its cover, and a few of its pages."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from pikepdf import Name, Pdf

from delvepress.render.pdf import impose

_COVER_WIDTH, _PAGE_WIDTH = 1600, 1200  # px


def preview_of(book: Pdf, numbers: Sequence[int]) -> bytes:
    """A PDF of the pages that have these numbers."""
    preview = Pdf.new()
    for number in numbers:
        # Drawn, not copied: a page's links would bring the rest of the book with them.
        page = book.pages[number - 1]
        shown = preview.add_blank_page()
        shown.MediaBox = [float(side) for side in page.mediabox]
        shown.add_resource(impose.place(preview, page), Name.XObject, Name.Page)
        shown.Contents = preview.make_stream(b"/Page Do")
    preview.trailer.Info = preview.copy_foreign(book.docinfo)
    return impose.save(preview)


def pictures_of(preview: bytes, numbers: Sequence[int]) -> Iterator[tuple[str, bytes]]:
    """Yields each page of a preview by name. The first is the cover."""
    with pypdfium2.PdfDocument(preview) as viewer:
        yield "cover.jpg", _picture(viewer[0], _COVER_WIDTH, "JPEG", quality=92, subsampling=0)
        for index, number in enumerate(numbers[1:], 1):
            yield f"page-{number:03}.png", _picture(viewer[index], _PAGE_WIDTH, "PNG")


def _picture(page: pypdfium2.PdfPage, width: int, format: str, **options: int) -> bytes:
    # A hair less, as the viewer rounds up.
    picture = page.render(scale=(width - 0.01) / page.get_width()).to_pil()
    picture.save(output := io.BytesIO(), format, **options)
    return output.getvalue()
