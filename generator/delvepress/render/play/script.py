"""Joins JavaScript modules into one script, since a page opened from disk cannot import any.

The bundlers that do this need Node, and making a book must not. So the modules keep to two forms:
`import { a, b } from "./file.js";`, and `export` before a function, class or const.
"""

import posixpath
import re

from markupsafe import Markup

from delvepress.content.files import read_text
from delvepress.errors import InputError
from delvepress.render.templates import Templates

_IMPORT = re.compile(r"""^import (\{[\w\s,]*\}) from ["'](\.[\w./-]+)["'];?$""", re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:function\*?|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(import|export)\b", re.MULTILINE)


def bundle(entry: str, templates: Templates) -> str:
    """A script that runs a module after all that it imports. Each keeps a scope of its own."""
    wrapped: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        path = templates.find(name)
        if name in importers:
            raise InputError(f"{path}: it imports itself, by way of {importers[-1]}.")
        if name in wrapped:
            return

        def link(found: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
            add(other, (*importers, name))
            return f'const {found[1]} = modules["{other}"];'

        source = "\n".join(read_text(path).splitlines())
        body = _EXPORT.sub(r"\1", _IMPORT.sub(link, source))
        if stray := _OTHER_FORM.search(body):
            line = body.count("\n", 0, stray.start()) + 1
            raise InputError(
                f'{path}, line {line}: write import {{ a, b }} from "./file.js"; '
                "or put export before a function, class or const."
            )
        exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
        wrapped[name] = f'modules["{name}"] = (() => {{\n{body}\nreturn {{ {exports} }};\n}})();'

    add(entry, ())
    return "\n".join(['"use strict";', "const modules = {};", *wrapped.values(), ""])


def inline(source: str, element: str) -> Markup:
    """Makes a script or a stylesheet safe to put inside its element."""
    return Markup(re.sub(f"</(?={element})", r"<\\/", source, flags=re.IGNORECASE))
