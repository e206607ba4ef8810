"""`delvepress doctor`: tries each thing that a build needs."""

import platform
from collections.abc import Callable
from ctypes.util import find_library
from importlib.metadata import version

from delvepress import __version__
from delvepress.build.crews import cores
from delvepress.build.fingerprints import TemplateSet
from delvepress.build.look import Look
from delvepress.build.rolling import Request
from delvepress.build.worker import workshop_for
from delvepress.content.recipe import Settings
from delvepress.content.theme.loader import load_theme
from delvepress.errors import DelvepressError
from delvepress.model.origin import SiteOptions


def examine() -> None:
    print(f"Delvepress {__version__} on Python {platform.python_version()}, with {cores()} cores")
    look = Look.of(Settings(), TemplateSet.read(None))

    def trial(name: str, library: str) -> Callable[[], str]:
        def make() -> str:
            site = Request("doctor", SiteOptions()).roll(load_theme())
            workshop_for(look.templates).make(name, site, look)
            return f"{library} {version(library)}"

        return make

    trials = {
        "Theme": lambda: load_theme().name,
        "Markdown": trial("md", "Jinja2"),
        "SVG": trial("svg", "svgwrite"),
        "PNG": trial("png", "resvg_py"),
        "PDF": trial("pdf", "WeasyPrint"),
    }
    failures = []
    for name, attempt in trials.items():
        try:
            print(f"  ok       {name} ({attempt()})")
        except (DelvepressError, ImportError, OSError) as error:
            print(f"  FAILED   {name}")
            failures.append(str(error))
    if find_library("harfbuzz-subset") or find_library("libharfbuzz-subset-0"):
        print("  ok       libharfbuzz-subset")
    else:
        print("  missing  libharfbuzz-subset: PDFs are slower. On Debian: libharfbuzz-subset0")
    if failures:
        raise DelvepressError("\n".join(dict.fromkeys(failures)))
