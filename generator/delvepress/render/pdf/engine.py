"""Runs WeasyPrint, which it loads late and whose fonts and stylesheets it reads only once."""

import importlib
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from typing import Any

from delvepress.collector import collector_paused
from delvepress.errors import DelvepressError
from delvepress.model.imprint import NO_IMPRINT
from delvepress.render.pdf.boxes import overlong_elements, shape_whole_lines, shown_images
from delvepress.render.pdf.fonts import font_configuration
from delvepress.render.pdf.log import relay_warnings
from delvepress.render.pdf.paper import Side, Size
from delvepress.render.pdf.splice import SplitDrawing, splice_drawings
from delvepress.render.templates import Templates

Document = Any  # a weasyprint.Document

_INSTALL = """\
PDFs need the Pango library, which could not be loaded. Install it with:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora          sudo dnf install pango
  Arch            sudo pacman -S pango
  macOS           brew install pango
                  export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib"
  Windows         install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango
                  unless it is in C:\\msys64, set WEASYPRINT_DLL_DIRECTORIES to its ucrt64\\bin
Maps and keys work without it: use --format svg,md."""


def require_pdf() -> None:
    """Raises DelvepressError, saying what to install, if PDFs cannot be made here."""
    try:
        with redirect_stdout(io.StringIO()):  # WeasyPrint prints advice of its own
            importlib.import_module("weasyprint")
    except OSError as error:
        raise DelvepressError(_INSTALL) from error


def has_font_subsetter() -> bool:
    """Whether WeasyPrint found libharfbuzz-subset, in any of the places where it looks."""
    require_pdf()
    return importlib.import_module("weasyprint.text.ffi").harfbuzz_subset is not None


class Engine:
    def __init__(self, templates: Templates) -> None:
        require_pdf()
        from delvepress.render.pdf.fetcher import TemplateFetcher

        self._fetcher = TemplateFetcher(templates)
        self._fonts = font_configuration(templates)
        self._imprint = templates.imprint
        self._stylesheets: dict[str, Any] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wraps all the work on one PDF."""
        with relay_warnings(), collector_paused(), _fixed_date():
            yield

    def lay_out(
        self, html: str, name: str, size: Size, drawings: Mapping[str, SplitDrawing]
    ) -> Document:
        """Lays out pages, styled by base.css, the template's own stylesheet and custom.css."""
        import weasyprint

        self._fetcher.drawings = drawings
        sheets = [
            f"@page {{ size: {size.width}pt {size.height}pt }}",
            *(f"@import '{sheet}.css';" for sheet in ("fonts", "base", name, "custom")),
        ]
        source = weasyprint.HTML(
            string=html, base_url=self._fetcher.base_url, url_fetcher=self._fetcher
        )
        styles = [self._parse(css) for css in sheets]
        document = source.render(self._fonts, stylesheets=styles)
        if overlong := overlong_elements(document):
            # Each was moved to a new page in vain, and may as well start where there is room.
            for element in overlong:
                element.set("style", f"{element.get('style', '')};break-inside:auto!important")
            document = source.render(self._fonts, stylesheets=styles)
        return document

    def write(
        self, document: Document, drawings: Mapping[str, SplitDrawing], opens: Side | None
    ) -> bytes:
        """Writes the PDF. One that `opens` on a side is a zine: tagged, and shown as spreads."""
        shown = {url: image for url, image in shown_images(document).items() if url in drawings}
        for image in shown.values():
            shape_whole_lines(image)

        def finish(_: Document, pdf: Any) -> None:
            splice_drawings(pdf, drawings, set(shown))
            if opens:
                pdf.catalog["PageLayout"] = f"/TwoPage{opens.title()}"

        self._describe(document.metadata)
        options = {"pdf_tags": bool(opens), "custom_metadata": self._imprint != NO_IMPRINT}
        data: bytes = document.write_pdf(finisher=finish, **options)
        return data

    def _describe(self, metadata: Any) -> None:
        imprint = self._imprint
        if imprint.author:
            metadata.authors = [imprint.author]
        metadata.description = imprint.blurb or metadata.description
        custom = {"Publisher": imprint.publisher, "Rights": imprint.rights}
        metadata.custom |= {key: text for key, text in custom.items() if text}

    def _parse(self, css: str) -> Any:
        import weasyprint

        if css not in self._stylesheets:
            self._stylesheets[css] = weasyprint.CSS(
                string=css,
                base_url=self._fetcher.base_url,
                url_fetcher=self._fetcher,
                font_config=self._fonts,
            )
        return self._stylesheets[css]


@contextmanager
def _fixed_date() -> Iterator[None]:
    """Fixes the date that fontTools stamps on each font when HarfBuzz-Subset is missing."""
    if "SOURCE_DATE_EPOCH" in os.environ:
        yield
        return
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
