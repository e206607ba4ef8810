"""Delvepress turns a seed into a finished tabletop dungeon."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from delvepress.api import *  # noqa: F403
    from delvepress.build.report import Built, Report
    from delvepress.errors import DelvepressError, InputError
    from delvepress.model.labyrinth import Dungeon, Labyrinth
    from delvepress.model.site import Site

__version__ = "1.0.0"
# ruff: noqa: F405
__all__ = [
    "Built",
    "DelvepressError",
    "Dungeon",
    "InputError",
    "Labyrinth",
    "Library",
    "Report",
    "Site",
    "View",
    "build_recipe",
    "check_pdf",
    "choose_seeds",
    "entrance",
    "expand",
    "list_choices",
    "load_dungeon",
    "rate",
    "read_tables",
    "render_dungeon",
    "reroll",
    "reveal",
    "rewrite",
    "roll_labyrinth",
    "roll_site",
    "view_dungeon",
    "write_dungeon",
]


def __getattr__(name: str) -> Any:
    """Imports the API on first use, so that `delvepress --help` starts at once."""
    if name not in __all__:
        raise AttributeError(f"module 'delvepress' has no attribute '{name}'")
    return getattr(import_module("delvepress.api"), name)


def __dir__() -> list[str]:
    return __all__
