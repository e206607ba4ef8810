"""A labyrinth indexed for play, once for all the games that are played on it."""

from dataclasses import dataclass

from delvepress.model.grid import GARDEN
from delvepress.model.labyrinth import Biome, Labyrinth, Relic, Segment
from delvepress.model.rules import Rules


@dataclass(frozen=True, slots=True)
class IndexedSegment:
    segment: Segment
    biome: Biome
    rules: Rules  # under the Biome's Truth
    relic: Relic | None


class Book:
    def __init__(self, labyrinth: Labyrinth) -> None:
        self.rules = rules = labyrinth.rules
        self.garden = labyrinth.garden
        self.relics = {relic.id: relic for relic in labyrinth.relics}
        self.modifiers = [rules.discord.modifier(n) for n in range(rules.discord.highest + 1)]
        local = {biome.id: rules.under(biome.truth) for biome in labyrinth.biomes}
        self.entries: dict[str, IndexedSegment] = {}
        for segment in labyrinth.segments:
            if segment.coordinate != GARDEN:
                biome = labyrinth.biome_of(segment)
                relic = labyrinth.relic_at(segment.coordinate)
                entry = IndexedSegment(segment, biome, local[biome.id], relic)
                self.entries[segment.coordinate] = entry
