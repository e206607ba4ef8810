"""Shares WeasyPrint's fonts between sets of templates, since their native memory is never freed."""

import re
from typing import Any
from weakref import WeakValueDictionary

from delvepress.dice import digest
from delvepress.render.templates import Templates

_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")
_IMPORT = re.compile(rb".*@import.*", re.IGNORECASE)
_in_use = WeakValueDictionary[str, Any]()


def font_configuration(templates: Templates) -> Any:
    """Returns a FontConfiguration, the same for all templates that have the same fonts."""
    from weasyprint.text.fonts import FontConfiguration

    key = _fonts_digest(templates)
    if (fonts := _in_use.get(key)) is None:
        fonts = _in_use[key] = FontConfiguration()
    return fonts


def _fonts_digest(templates: Templates) -> str:
    """A digest of the font files, the files that declare a face, and the lines that import one."""
    parts = []
    for name in templates.names(""):
        data = templates.find(name).read_bytes()
        if data.startswith(_FONT_SIGNATURES) or b"@font-face" in data.lower():
            parts.append(digest(name, data))
        elif b"@import" in data.lower():
            parts.append(digest(name, *_IMPORT.findall(data)))
    return digest(*parts)
