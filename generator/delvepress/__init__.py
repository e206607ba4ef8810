"""Delvepress turns a seed into a finished tabletop dungeon."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from delvepress.api import (
        build_recipe,
        load_dungeon,
        rate,
        read_tables,
        render_dungeon,
        reroll,
        roll_labyrinth,
        roll_site,
        write_dungeon,
    )
    from delvepress.build.report import Built, Report
    from delvepress.errors import DelvepressError, InputError
    from delvepress.model.labyrinth import Dungeon, Labyrinth
    from delvepress.model.site import Site

__version__ = "1.0.0"
__all__ = [
    "Built",
    "DelvepressError",
    "Dungeon",
    "InputError",
    "Labyrinth",
    "Report",
    "Site",
    "build_recipe",
    "load_dungeon",
    "rate",
    "read_tables",
    "render_dungeon",
    "reroll",
    "roll_labyrinth",
    "roll_site",
    "write_dungeon",
]

# Imported on first use, so that `delvepress --help` starts at once.
_HOMES = {
    "Built": "build.report",
    "Report": "build.report",
    "DelvepressError": "errors",
    "InputError": "errors",
    "Dungeon": "model.labyrinth",
    "Labyrinth": "model.labyrinth",
    "Site": "model.site",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'delvepress' has no attribute '{name}'")
    return getattr(import_module(f"delvepress.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
