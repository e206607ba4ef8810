"""The styles of map, and which one a dungeon has unless another is asked for."""

from typing import TYPE_CHECKING, Literal

from delvepress.errors import DelvepressError

if TYPE_CHECKING:
    from delvepress.model.labyrinth import Dungeon

# A region and a labyrinth's own map have no floor plan, so `plan` draws them as `ink` does.
Style = Literal["plan", "ink", "diagram"]


class NoPlanError(DelvepressError):
    """A site can have no floor plan. Only one that was edited by hand is like that."""

    def __init__(self) -> None:
        super().__init__("its rooms and paths do not fit on one floor without crossing.")


def default_style(dungeon: "Dungeon") -> Style:
    return "plan" if dungeon.edition >= 2 else "ink"
