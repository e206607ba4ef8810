"""Delvepress turns a seed into a finished tabletop dungeon."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from delvepress.api import build_recipe, reroll, roll_labyrinth, roll_site, write_dungeon
    from delvepress.build.report import Built, Report
    from delvepress.content.dungeon_file import load_dungeon
    from delvepress.content.tables import read_tables
    from delvepress.errors import DelvepressError, InputError
    from delvepress.model.labyrinth import Dungeon, Labyrinth
    from delvepress.model.site import Site
    from delvepress.playtest.rating import rate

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
    "load_dungeon": "content.dungeon_file",
    "rate": "playtest.rating",
    "read_tables": "content.tables",
}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module 'delvepress' has no attribute '{name}'")
    return getattr(import_module(f"delvepress.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return __all__
