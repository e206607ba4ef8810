"""Passes on to the user what WeasyPrint only logs, such as a missing glyph or a broken image."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from delvepress.errors import DelvepressError, warn

# Templates see their folders under this address, so no PDF can record where they really lie.
TEMPLATES_URL = "file:///delvepress-templates/"

_MISSING_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)$", re.DOTALL)
_MOST_NAMED = 30


@contextmanager
def relay_warnings() -> Iterator[None]:
    """Passes on each warning once, and all the missing characters together."""
    logged: dict[str, None] = {}

    def capture(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            logged[record.getMessage()] = None
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(capture)
    try:
        yield
    finally:
        logger.removeFilter(capture)
        _warn_of(list(logged))


def _warn_of(messages: list[str]) -> None:
    missing = []
    for message in messages:
        if glyph := _MISSING_GLYPH.match(message):
            missing.append(f"{chr(int(glyph[1], 16))} (U+{glyph[1]})")
        elif message.startswith("Failed to render SVG image drawing:"):
            raise DelvepressError(
                "WeasyPrint could not draw a map. Install the version of it that "
                "constraints.txt names."
            )
        elif "HarfBuzz-Subset" not in message:  # only slower, and `doctor` reports it
            warn(f"PDF: {message.replace(TEMPLATES_URL, '')}")
    if missing:
        if len(missing) > _MOST_NAMED:
            missing[_MOST_NAMED - 1] += f" and {len(missing) - _MOST_NAMED} more"
        warn(
            f"No font has {', '.join(missing[:_MOST_NAMED])}, so the PDF shows empty boxes. "
            "Install a font that does, or add one to zine/fonts.css with --templates."
        )
