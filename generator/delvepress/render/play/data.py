"""A labyrinth as the plain data that the page's script reads.

templates/play/types.d.ts has its shape. Whatever has an order is a list, because JavaScript
reorders keys that look like numbers.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from delvepress.content.system import load_system
from delvepress.dice import digest
from delvepress.model.additions import NO_EFFECT
from delvepress.model.grid import GARDEN
from delvepress.model.hexagon import point
from delvepress.model.labyrinth import Biome, Event, Labyrinth, Relic, Segment
from delvepress.model.rules import EVENT_KINDS, Rules
from delvepress.model.saved import to_json
from delvepress.model.site import Location, Site
from delvepress.model.solo import solo_site
from delvepress.playtest.game import Book
from delvepress.playtest.sheet import TEST_OF
from delvepress.render.adventure import with_numbers
from delvepress.render.maps.motifs import biome_emblem
from delvepress.render.play.assets import svg_url
from delvepress.render.rulebook import effect_text, event_label, truth_effect
from delvepress.render.solo_story import Room, for_one, solo_story
from delvepress.render.words import Words

Data = dict[str, Any]
_SCRIPT_WORDS = "play.script"


def book_data(labyrinth: Labyrinth, words: Words) -> Data:
    rules = labyrinth.rules
    # One player has no use for another game's numbers, so ranks are left out or in plain words.
    worded = labyrinth if rules.solo else with_numbers(labyrinth, load_system())
    assert isinstance(worded, Labyrinth)
    letters = _letters(labyrinth.relics)
    return {
        "key": digest(to_json(labyrinth)),
        "garden": GARDEN,
        "rules": asdict(rules),
        "seekers": [{"id": name, **asdict(seeker)} for name, seeker in rules.seekers.items()],
        "charms": list(rules.charms.kinds.items()) if rules.charms else [],
        "noEffect": asdict(NO_EFFECT),
        "scoutsEverywhere": Book(labyrinth).scouts_everywhere,
        "segments": {segment.coordinate: _segment(segment, worded) for segment in worded.segments},
        "biomes": [_biome(biome, rules, words) for biome in labyrinth.biomes],
        "relics": [_relic(*pair, words) for pair in zip(labyrinth.relics, letters, strict=True)],
        "errands": [
            {"who": who, **asdict(errand), "reward": effect_text(errand.gain, words)}
            for who, errand in labyrinth.errands().items()
        ],
        "endings": asdict(labyrinth.endings),
        "words": {
            key.removeprefix(f"{_SCRIPT_WORDS}."): words.say(key, rules=rules)
            for key in _phrases(_SCRIPT_WORDS, words)
        },
    }


def _phrases(key: str, words: Words) -> Iterator[str]:
    below = words.under(key)
    if not below:
        yield key
    for name in below:
        yield from _phrases(name, words)


def _fields(record: object, *names: str) -> Data:
    return {name: getattr(record, name) for name in names}


def _event(event: Event) -> Data:
    return _fields(event, "die", "kind", "text", "charm", "cue", "price", "boon")


def _biome(biome: Biome, rules: Rules, words: Words) -> Data:
    usual, local = asdict(rules), asdict(rules.under(biome.truth))
    return {
        "name": biome.name,
        "emblem": svg_url(biome_emblem(biome.motif).svg()),
        "truth": asdict(biome.truth),
        "effect": truth_effect(biome.truth, words),
        "replaced": {name: value for name, value in local.items() if value != usual[name]},
        "labels": {
            kind: asdict(event_label(kind, rules, biome.truth, words)) for kind in EVENT_KINDS
        },
        "table": list(map(_event, biome.table)),
    }


def _segment(segment: Segment, labyrinth: Labyrinth) -> Data:
    biomes = [biome.id for biome in labyrinth.biomes]
    return {
        **_fields(segment, "coordinate", "name", "text", "story"),
        **_fields(segment, "discord_die", "size", "bearings_text"),
        "biome": biomes.index(segment.biome) if segment.biome else None,
        "events": list(map(_event, segment.events)),
        "bearings": [segment.bearings.get(relic.id) for relic in labyrinth.relics],
        "site": segment.site and _site(segment.site, labyrinth.rules),
    }


def _letters(relics: tuple[Relic, ...]) -> list[str]:
    """A different letter for each relic: its initial, or else the next free one in its name."""
    letters: list[str] = []
    for relic in relics:
        candidates = filter(str.isalpha, f"{relic.name.upper()}XYZ")
        letters.append(next(letter for letter in candidates if letter not in letters))
    return letters


def _relic(relic: Relic, letter: str, words: Words) -> Data:
    traits = {"power": relic.power, "burden": relic.burden}
    return {
        **_fields(relic, "id", "name", "coordinate", "text", "scene", "homecoming"),
        "letter": letter,
        "effect": asdict(relic.effect),
        "traits": [
            {"kind": kind, "text": trait.text, "effect": effect_text(trait.effect, words)}
            for kind, trait in traits.items()
            if trait
        ],
    }


def _site(site: Site, rules: Rules) -> Data:
    """A referee's site, for a detour; or, if one player can win it, as the zine tells it."""
    if not rules.solo:
        return _notes(site) | {"solo": None}
    solo, story = solo_site(site, rules.solo), solo_story(site)
    locations = tuple(
        replace(at, text=_paragraphs(story.rooms[at.number])) for at in site.locations
    )
    return _notes(replace(for_one(site), premise=story.premise, locations=locations)) | {
        "solo": {
            **_fields(solo, "levers", "deep", "turns"),
            **_fields(story, "showdown", "dilemma", "won", "lost"),
            "deed": {"test": TEST_OF[solo.deed.test], "text": solo.deed.text},
        }
    }


def _paragraphs(room: Room) -> str:
    people = (f"{who}. {look}" for who, look in room.people)
    return "\n\n".join(filter(None, (room.text, *people, room.lever)))


def _notes(site: Site) -> Data:
    return {
        **_fields(site, "title", "premise", "rumours", "wandering"),
        "locations": [_location(location, site) for location in site.locations],
        "paths": [
            {
                **_fields(path, "type", "text"),
                "ends": sorted((path.start, path.end)),
                "find": path.find and asdict(path.find),
            }
            for path in site.paths
        ],
        "clock": [_fields(step, "turn", "text") for step in site.clock],
    }


def _location(location: Location, site: Site) -> Data:
    x, y = point(location.anchor)
    return {
        **_fields(location, "number", "type", "entrance", "name", "text"),
        "label": site.label(location.number),
        "x": round(x, 3),
        "y": y,
    }
