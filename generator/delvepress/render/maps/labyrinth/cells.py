"""The facts that a map shows of each Segment, and the grid that holds them."""

from collections import Counter
from dataclasses import dataclass

from delvepress.model.grid import position
from delvepress.model.labyrinth import Labyrinth
from delvepress.model.rules import EventKind, Size
from delvepress.model.scenery import Motif
from delvepress.render.maps.pen import Point


@dataclass(frozen=True)
class Cell:
    coordinate: str
    entry: int
    motif: Motif | None  # the Garden has none
    biome_die: int | None
    shares_motif: bool  # with another Biome, so that only its die can tell them apart
    size: Size | None
    events: tuple[EventKind, ...]
    relic: bool
    site: bool

    @property
    def classes(self) -> str:
        return f"segment {self.motif} {self.size}" if self.motif else "segment garden"


def cells_of(labyrinth: Labyrinth) -> tuple[Cell, ...]:
    names = {biome.name: biome.motif for biome in labyrinth.biomes}
    uses = Counter(names.values())
    cells = []
    for segment in labyrinth.segments:
        motif, die = None, None
        if segment.biome:
            biome = labyrinth.biome_of(segment)
            motif, die = biome.motif, biome.die
        cells.append(
            Cell(
                coordinate=segment.coordinate,
                entry=segment.entry,
                motif=motif,
                biome_die=die,
                shares_motif=motif is not None and uses[motif] > 1,
                size=segment.size,
                events=tuple(event.kind for event in segment.events),
                relic=labyrinth.relic_at(segment.coordinate) is not None,
                site=segment.site is not None,
            )
        )
    return tuple(cells)


@dataclass(frozen=True)
class Grid:
    """The top left corner of A1, and the size of a cell."""

    left: float
    top: float
    width: float
    height: float

    def box(self, coordinate: str) -> tuple[float, float, float, float]:
        column, row = position(coordinate)
        return (
            self.left + column * self.width,
            self.top + row * self.height,
            self.width,
            self.height,
        )

    def centre(self, coordinate: str) -> Point:
        x, y, width, height = self.box(coordinate)
        return x + width / 2, y + height / 2


GRID = Grid(18, 19, 61, 65)
