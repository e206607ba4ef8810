"""Finds a location in a dungeon by its label, and puts a changed site back."""

from dataclasses import dataclass, replace
from typing import TypeVar

from delvepress.errors import InputError
from delvepress.model.labyrinth import Dungeon, Labyrinth, Segment
from delvepress.model.site import Location, Site

D = TypeVar("D", Labyrinth, Site)


@dataclass(frozen=True)
class Place:
    top: Site  # which has the plot
    site: Site
    location: Location

    @property
    def label(self) -> str:
        return self.site.label(self.location.number)


def places_in(dungeon: Dungeon) -> dict[str, Place]:
    tops = [dungeon] if isinstance(dungeon, Site) else [at.site for at in dungeon.entries()]
    return {
        site.label(at.number): Place(top, site, at)
        for top in filter(None, tops)
        for site in top.sites()
        for at in site.locations
    }


def find_place(dungeon: Dungeon, label: str) -> Place:
    places = places_in(dungeon)
    if label not in places:
        parts = ["title", *places] if isinstance(dungeon, Site) else ["title", "A1 to G7", *places]
        raise InputError(f"This {dungeon.kind} has no part '{label}'. It has: {', '.join(parts)}.")
    return places[label]


def with_top(dungeon: D, top: Site) -> D:
    """The dungeon with a changed top site, which may be the whole of it."""
    if isinstance(dungeon, Site):
        return top
    return with_segment(dungeon, replace(dungeon.segment(top.address), site=top))


def with_segment(labyrinth: Labyrinth, new: Segment) -> Labyrinth:
    segments = (new if old.coordinate == new.coordinate else old for old in labyrinth.segments)
    return replace(labyrinth, segments=tuple(segments))
