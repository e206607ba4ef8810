"""The saved format, dungeon.json, and the ways in which an edit can break it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

from delvepress.errors import suggest
from delvepress.model.grid import COORDINATES, GARDEN
from delvepress.model.labyrinth import Dungeon, Labyrinth, Segment
from delvepress.model.rules import ADDITIONS, RELICS
from delvepress.model.site import MAIN_ENTRANCE, Site, distances

Trail = Sequence[str | int]  # the keys and indexes that lead to a value
Fault = tuple[Trail, str]
D = TypeVar("D", Labyrinth, Site)
_MOST_EVENTS = 9
_REVEAL = "Remove this key, and use the command `reveal`."


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


# The keys that format 2 added, as a pydantic exclusion. Format 1 is written without them.
_NEW_IN_LOCATION: dict[str, Any] = dict.fromkeys(["seen", "shape", "harm", "worth", "known"], True)
_NEW_IN_SITE: dict[str, Any] = {
    **dict.fromkeys(["hook", "shape", "rule", "tick", "solution", "showdown", "dilemma"], True),
    **dict.fromkeys(["late_dilemma", "cast", "outcomes", "seats", "first_edition", "art"], True),
    "options": {"frame", "trouble"},
    "locations": {"__all__": _NEW_IN_LOCATION},
    "paths": {"__all__": {"gate", "found"}},
    "clock": {"__all__": {"moves", "leaves"}},
}
_NEW_IN_LOCATION["site"] = _NEW_IN_SITE
_NEW_IN_EVENTS = {"__all__": {"charm", "cue", "price", "boon"}}
_NEW_IN_FORMAT_2: dict[str, dict[str, Any]] = {
    "site": _NEW_IN_SITE,
    "labyrinth": {
        "rating": {"low", "high"},
        "relics": {"__all__": {"power", "burden"}},
        "characters": {"__all__": {"errand"}},
        "segments": {"__all__": {"site": _NEW_IN_SITE, "events": _NEW_IN_EVENTS}},
        "biomes": {"__all__": {"table": _NEW_IN_EVENTS}},
        "rules": set(ADDITIONS),
        "options": {"premise"},
        "first_edition": True,
        "art": True,
    },
}


def to_json(dungeon: Dungeon) -> bytes:
    """The bytes of a dungeon.json."""
    omitted = _NEW_IN_FORMAT_2[dungeon.kind] if dungeon.format == 1 else None
    data = adapter(type(dungeon)).dump_json(dungeon, indent=2, by_alias=True, exclude=omitted)
    return data + b"\n"


def in_format_2(dungeon: D) -> D:
    """The dungeon, able to save format 2's keys. A first-edition one still prints as it did."""
    if dungeon.edition > 1:
        return dungeon
    if isinstance(dungeon, Site):
        locations = (replace(at, site=at.site and in_format_2(at.site)) for at in dungeon.locations)
        return replace(dungeon, format=2, first_edition=True, locations=tuple(locations))
    segments = (replace(at, site=at.site and in_format_2(at.site)) for at in dungeon.segments)
    return replace(dungeon, format=2, first_edition=True, segments=tuple(segments))


def faults(dungeon: Dungeon) -> Iterator[Fault]:
    """What is of the right type, and still cannot be drawn or played."""
    if isinstance(dungeon, Site):
        return _site_faults(dungeon, (), "")
    return _labyrinth_faults(dungeon)


def _repeats(trail: Trail, key: str, values: Iterable[object]) -> Iterator[Fault]:
    seen = Counter[object]()
    for index, value in enumerate(values):
        seen[value] += 1
        if seen[value] == 2:
            yield (*trail, index, key), f"{value} is used twice."


def _site_faults(site: Site, trail: Trail, address: str) -> Iterator[Fault]:
    numbers = [location.number for location in site.locations]
    if site.address != address:
        yield (*trail, "address"), f'a site in this position has the address "{address}".'
    if sorted(numbers) != list(range(1, max(len(numbers), 2) + 1)):
        yield (*trail, "locations"), f"number two or more from 1, with no gap; these are {numbers}."
        return
    yield from _repeats((*trail, "locations"), "anchor", (at.anchor for at in site.locations))
    links = [(min(path.start, path.end), max(path.start, path.end)) for path in site.paths]
    yield from _repeats((*trail, "paths"), "from", (f"the path {a}–{b}" for a, b in links))
    for index, path in enumerate(site.paths):
        named = {"from": path.start, "to": path.end}
        named |= {key: find.at for key, find in (("key", path.key), ("clue", path.clue)) if find}
        for key, number in named.items():
            if number not in numbers:
                yield (*trail, "paths", index, key), f"there is no location {number}."
        if path.start == path.end:
            yield (*trail, "paths", index, "to"), "a path joins two different locations."
        if path.found and (path.type != "hidden" or site.format == 1):
            yield (*trail, "paths", index, "found"), f"only a Hidden path is found. {_REVEAL}"
    if cut_off := sorted(set(numbers) - distances(links).keys()):
        yield (*trail, "paths"), f"no path leads to location {cut_off[0]}."
    yield from _cast_faults(site, trail, numbers)
    for index, location in enumerate(site.locations):
        here = (*trail, "locations", index)
        if location.number == MAIN_ENTRANCE and not location.entrance:
            yield (*here, "entrance"), f"location {MAIN_ENTRANCE} is the main entrance."
        if location.known and (not location.entrance or site.format == 1):
            yield (*here, "known"), f"only a later entrance is known. {_REVEAL}"
        if location.site:
            yield from _site_faults(location.site, (*here, "site"), site.label(location.number))


def _cast_faults(site: Site, trail: Trail, numbers: list[int]) -> Iterator[Fault]:
    names = [member.name for member in site.cast]
    yield from _repeats((*trail, "cast"), "name", names)
    places: list[tuple[Trail, int]] = [(("cast", n, "at"), m.at) for n, m in enumerate(site.cast)]
    places += [(("seats", seat), number) for seat, number in site.seats.items()]
    for index, step in enumerate(site.clock):
        places += [(("clock", index, "moves"), number) for number in step.moves.values()]
        for name in (*step.moves, *step.leaves):
            if name not in names:
                yield (*trail, "clock", index), f"the cast has no '{name}'. {suggest(name, names)}"
    for keys, number in places:
        if number not in numbers:
            yield (*trail, *keys), f"there is no location {number}."


def _labyrinth_faults(labyrinth: Labyrinth) -> Iterator[Fault]:
    segments, relics = labyrinth.segments, labyrinth.relics
    coordinates = [segment.coordinate for segment in segments]
    if sorted(coordinates) != sorted(COORDINATES):
        missing = ", ".join(there for there in COORDINATES if there not in coordinates) or "none"
        yield ("segments",), f"needs each of A1 to G7 once. Missing: {missing}."
    yield from _repeats(("segments",), "entry", (segment.entry for segment in segments))
    yield from _repeats(("biomes",), "id", (biome.id for biome in labyrinth.biomes))
    if [biome.die for biome in labyrinth.biomes] != list(range(1, 11)):
        yield ("biomes",), "needs ten Biomes, in the order of their dice."
    if len(relics) != RELICS:
        yield ("relics",), f"needs {RELICS} relics, and has {len(relics)}."
    yield from _repeats(("relics",), "id", (relic.id for relic in relics))
    yield from _repeats(("relics",), "coordinate", (relic.coordinate for relic in relics))
    for index, relic in enumerate(relics):
        if relic.coordinate not in COORDINATES or relic.coordinate == GARDEN:
            yield ("relics", index, "coordinate"), f"a relic lies in A1 to G7, but not {GARDEN}."
    biomes = [biome.id for biome in labyrinth.biomes]
    for index, segment in enumerate(segments):
        for trail, fault in _segment_faults(segment, biomes):
            yield ("segments", index, *trail), fault
    yield from _event_faults(labyrinth)
    yield from _errand_faults(labyrinth)


def _event_faults(labyrinth: Labyrinth) -> Iterator[Fault]:
    rules = labyrinth.rules
    kinds = list(rules.charms.kinds) if rules.charms else []
    lists = {("segments", n, "events"): at.events for n, at in enumerate(labyrinth.segments)}
    lists |= {("biomes", n, "table"): biome.table for n, biome in enumerate(labyrinth.biomes)}
    for trail, events in lists.items():
        for index, event in enumerate(events):
            if event.charm and event.charm not in kinds:
                fault = f"the rules have no Charm '{event.charm}'. {suggest(event.charm, kinds)}"
                yield (*trail, index, "charm"), fault
            if event.price and not (rules.bargains and event.category == "spirit"):
                yield (*trail, index, "price"), "only a Spirit has one, if the rules have bargains."


def _errand_faults(labyrinth: Labyrinth) -> Iterator[Fault]:
    if labyrinth.errands():
        yield from _repeats(("characters",), "name", (who.name for who in labyrinth.characters))
    for index, character in enumerate(labyrinth.characters):
        for key in ("met", "goal") if character.errand else ():
            there = getattr(character.errand, key)
            if there not in COORDINATES or there == GARDEN:
                yield ("characters", index, "errand", key), f"this is A1 to G7, but not {GARDEN}."


def _segment_faults(segment: Segment, biomes: list[str]) -> Iterator[Fault]:
    rolled = ("discord_die", "biome_die", "biome", "size_die", "size", "events")
    if segment.coordinate == GARDEN:
        for key in (*rolled, "site"):
            if getattr(segment, key):
                yield (key,), f"{GARDEN} has no dice, events or site."
        return
    for key in rolled:
        if not getattr(segment, key):
            yield (key,), f"only {GARDEN} goes without this."
    if segment.biome and segment.biome not in biomes:
        yield ("biome",), f"there is no Biome '{segment.biome}'. {suggest(segment.biome, biomes)}"
    if len(segment.events) > _MOST_EVENTS:
        yield ("events",), f"a Segment holds {_MOST_EVENTS} events at most."
    if segment.site:
        yield from _site_faults(segment.site, ("site",), segment.coordinate)
