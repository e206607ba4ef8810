"""The styles of map, and which one a dungeon has unless another is asked for."""

from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from delvepress.model.labyrinth import Dungeon

# A region and a labyrinth's own map have no floor plan, so `plan` draws them as `ink` does.
Style = Literal["plan", "ink", "diagram"]


def default_style(dungeon: "Dungeon") -> Style:
    return "plan" if dungeon.format >= 2 else "ink"
