"""`delvepress doctor`: tries each thing that a build needs."""

import platform
from contextlib import suppress
from importlib.metadata import version

from delvepress import __version__
from delvepress.build.workers.dispatch import cores
from delvepress.content.theme.loader import load_theme
from delvepress.errors import DelvepressError
from delvepress.generate.request import Request
from delvepress.model.origin import SiteOptions
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import TemplateFolder, render_files
from delvepress.render.pdf.engine import has_font_subsetter

_TRIALS = (
    ("Markdown", "md", "Jinja2"),
    ("SVG", "svg", "svgwrite"),
    ("PNG", "png", "resvg_py"),
    ("PDF", "pdf", "WeasyPrint"),
)


def examine() -> None:
    print(f"Delvepress {__version__} on Python {platform.python_version()}, with {cores()} cores")
    site, templates = Request("doctor", SiteOptions()).roll(load_theme()), TemplateFolder.read(None)
    print(f"  ok       Theme ({site.theme})")
    failures = []
    for label, name, library in _TRIALS:
        try:
            render_files(site, RenderOptions(templates=templates, formats=(name,)))
            print(f"  ok       {label} ({library} {version(library)})")
        except (DelvepressError, ImportError, OSError) as error:
            print(f"  FAILED   {label}")
            failures.append(str(error))
    with suppress(DelvepressError, ImportError):  # the PDF's failure has said so
        if has_font_subsetter():
            print("  ok       libharfbuzz-subset")
        else:
            print("  missing  libharfbuzz-subset: PDFs are slower. On Debian: libharfbuzz-subset0")
    if failures:
        raise DelvepressError("\n".join(dict.fromkeys(failures)))
