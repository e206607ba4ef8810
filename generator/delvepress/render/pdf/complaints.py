"""WeasyPrint only logs a missing glyph or a broken image. This passes them on to the user."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager

from delvepress.errors import warn

# Templates see their folders under this address, so no PDF can record where they really lie.
TEMPLATES_URL = "file:///delvepress-templates/"

_MISSING_GLYPH = re.compile(r"\.notdef glyph .*\(U\+([0-9A-F]+)\)$", re.DOTALL)
_MOST_NAMED = 30


@contextmanager
def relay_complaints() -> Iterator[None]:
    """Each is told once, and all the missing characters together."""
    heard: dict[str, None] = {}

    def overhear(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING:
            heard[record.getMessage()] = None
        return False

    logger = logging.getLogger("weasyprint")
    logger.addFilter(overhear)
    try:
        yield
    finally:
        logger.removeFilter(overhear)
        _tell(list(heard))


def _tell(messages: list[str]) -> None:
    missing = []
    for message in messages:
        if glyph := _MISSING_GLYPH.match(message):
            missing.append(f"{chr(int(glyph[1], 16))} (U+{glyph[1]})")
        elif "HarfBuzz-Subset" not in message:  # only slower, and `doctor` reports it
            warn(f"PDF: {message.replace(TEMPLATES_URL, '')}")
    if missing:
        more = f" and {len(missing) - _MOST_NAMED} more" if missing[_MOST_NAMED:] else ""
        warn(
            f"No font has {', '.join(missing[:_MOST_NAMED])}{more}, so the PDF shows empty boxes. "
            "Install a font that does, or add one to zine/fonts.css with --templates."
        )
