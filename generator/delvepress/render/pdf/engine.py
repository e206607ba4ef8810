"""WeasyPrint, loaded late and kept warm, with its fonts and stylesheets read only once."""

import gc
import importlib
import io
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from typing import Any

from delvepress.collector import collector_paused
from delvepress.errors import DelvepressError
from delvepress.render.pdf.complaints import relay_complaints
from delvepress.render.pdf.paper import Side, Size
from delvepress.render.pdf.plates import Plate, ink_plates
from delvepress.render.templates import Templates

Document = Any  # a weasyprint.Document

_INSTALL = """\
PDFs need the Pango library, which could not be loaded. Install it with:
  Debian, Ubuntu  sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
  Fedora          sudo dnf install pango
  Arch            sudo pacman -S pango
  macOS           brew install pango
  Windows         install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango
Maps and keys work without it: use --format svg,md."""


def require_pdf() -> None:
    """Raises DelvepressError, saying what to install, if PDFs cannot be made here."""
    try:
        with redirect_stdout(io.StringIO()):  # WeasyPrint prints advice of its own
            importlib.import_module("weasyprint")
    except OSError as error:
        raise DelvepressError(_INSTALL) from error


class Engine:
    def __init__(self, templates: Templates) -> None:
        require_pdf()
        from weasyprint.text.fonts import FontConfiguration

        from delvepress.render.pdf.fetcher import TemplateFetcher

        self._fetcher = TemplateFetcher(templates)
        self._fonts = FontConfiguration()
        self._stylesheets: dict[str, Any] = {}

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wraps all the work on one PDF."""
        with relay_complaints(), collector_paused(), _fixed_date():
            yield

    def lay_out(self, html: str, name: str, size: Size, plates: Mapping[str, Plate]) -> Document:
        """Pages of one size, styled by base.css, the template's own stylesheet and custom.css."""
        import weasyprint

        self._fetcher.plates = plates
        sheets = [
            f"@page {{ size: {size.width}pt {size.height}pt }}",
            *(f"@import '{sheet}.css';" for sheet in ("fonts", "base", name, "custom")),
        ]
        source = weasyprint.HTML(
            string=html, base_url=self._fetcher.base_url, url_fetcher=self._fetcher
        )
        return source.render(self._fonts, stylesheets=[self._parse(css) for css in sheets])

    def write(self, document: Document, plates: Mapping[str, Plate], opens: Side | None) -> bytes:
        """A zine says which side it opens on. It is tagged, and a viewer shows it as spreads."""

        def finish(_: Document, pdf: Any) -> None:
            ink_plates(pdf, plates.values())
            if opens:
                pdf.catalog["PageLayout"] = f"/TwoPage{opens.title()}"

        data: bytes = document.write_pdf(finisher=finish, pdf_tags=bool(opens))
        return data

    def sweep(self) -> None:
        """Frees the boxes of a layout that has been dropped: they are all that is young."""
        gc.collect(0)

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
    """Without HarfBuzz-Subset, fontTools would stamp each font with the time."""
    if "SOURCE_DATE_EPOCH" in os.environ:
        yield
        return
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
