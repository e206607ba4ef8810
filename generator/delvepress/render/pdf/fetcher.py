"""Loads what a page may use: its drawings, `data:` URLs and files in the template folders."""

import mimetypes
import posixpath
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from weasyprint.urls import URLFetcher, URLFetcherResponse

from delvepress.render.pdf.log import TEMPLATES_URL
from delvepress.render.pdf.splice import SplitDrawing
from delvepress.render.templates import Templates

# The system's own table, which `mimetypes.guess_type` reads, differs between machines.
_TYPES = mimetypes.MimeTypes()


class TemplateFetcher(URLFetcher):  # type: ignore[misc]
    base_url = f"{TEMPLATES_URL}zine/"

    def __init__(self, templates: Templates) -> None:
        super().__init__(allowed_protocols={"data"})
        self._templates = templates
        self.drawings: Mapping[str, SplitDrawing] = {}

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        if url in self.drawings:
            return URLFetcherResponse(
                url, self.drawings[url].svg, {"Content-Type": "image/svg+xml"}
            )
        if url.startswith("data:"):
            return super().fetch(url, headers)
        path = self._locate(url)
        if not path or not any(path.is_relative_to(f.resolve()) for f in self._templates.folders):
            raise PermissionError("refused, as it lies outside the template folders")
        kind = _TYPES.guess_type(path.name)[0] or "application/octet-stream"
        return URLFetcherResponse(url, path.read_bytes(), {"Content-Type": kind})

    def _locate(self, url: str) -> Path | None:
        """Returns where a file really lies, with links followed."""
        parts = urlsplit(url)
        if parts.scheme != "file" or parts.netloc or parts.path.startswith("//"):
            return None
        address = f"file://{posixpath.normpath(unquote(parts.path))}"
        if address.startswith(TEMPLATES_URL):
            return self._templates.find(address.removeprefix(TEMPLATES_URL)).resolve()
        return Path(url2pathname(parts.path)).resolve()
