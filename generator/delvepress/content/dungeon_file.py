"""Opens a dungeon.json, which its owner may have edited."""

import json
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import accumulate, combinations
from pathlib import Path
from typing import Any

from delvepress.content.files import decode, read_bytes
from delvepress.content.validation import Trail, locate, refuse, validate
from delvepress.content.yaml_loader import MAX_NESTING, Mapping, parse_yaml
from delvepress.errors import InputError, warn
from delvepress.model.grid import COORDINATES
from delvepress.model.hexagon import crosses, runs_through_centre
from delvepress.model.labyrinth import Dungeon, Labyrinth, bearings_from
from delvepress.model.record import FORMAT
from delvepress.model.saved import faults
from delvepress.model.site import Site

DUNGEON_FILE = "dungeon.json"
_KINDS: dict[str, type[Dungeon]] = {"labyrinth": Labyrinth, "site": Site}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[][{}]')
_NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}
_NOT_YAML = re.compile(r"\\u|[\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def dungeon_path(path: Path) -> Path:
    """A dungeon's folder stands for its file."""
    return path / DUNGEON_FILE if path.is_dir() else path


def load_dungeon(path: str | Path) -> Dungeon:
    """Reads a dungeon.json, or the one in a folder. No theme is needed."""
    file = dungeon_path(Path(path))
    return parse_dungeon(read_bytes(file), str(file))


def parse_dungeon(data: bytes, file: str) -> Dungeon:
    text = decode(data, file)
    saved = _json(text, file)
    tree = cache(lambda: _as_yaml(text, file, []))  # only a fault needs it

    def blame(trail: Trail) -> str:
        keys = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail)
        where = str(locate(root, trail)) if (root := tree()) else file
        return f"{where}: {keys[1:]}" if keys else where

    version = saved.get("format") if isinstance(saved, dict) else None
    if type(version) is not int or version < 1:
        raise InputError(f'{file}: this is not a saved dungeon, which starts {{"format": 1, ….')
    if version > FORMAT:
        raise InputError(
            f"{file}: this is format {version}, from a newer Delvepress; this one reads up to "
            f"format {FORMAT}. Upgrade Delvepress."
        )
    if saved.get("kind") not in list(_KINDS):
        raise InputError(f'{blame(["kind"])}: expected "labyrinth" or "site".')
    dungeon = validate(_KINDS[saved["kind"]], saved, blame)
    refuse([f"{blame(trail)}: {fault}" for trail, fault in faults(dungeon)])
    for site in dungeon.sites():
        _warn_of_crossings(site, file)
        _warn_of_outdated_seen(site, file)
    return _with_true_bearings(dungeon, file) if isinstance(dungeon, Labyrinth) else dungeon


def _as_yaml(text: str, file: str, problems: list[str]) -> Mapping | None:
    """JSON is nearly YAML, and that loader knows its lines."""
    try:
        return parse_yaml(_NOT_YAML.sub("u", text), file, problems)
    except InputError:
        return None


def _json(text: str, file: str) -> Any:
    def unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            located: list[str] = []
            _as_yaml(text, file, located)
            refuse(located)
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise InputError(f'{file}: the key "{key}" is repeated in one object. Keep one.')
        return found

    # Counted first, because how deep the parser can go depends on the version of Python.
    steps = (_NESTING.get(token, 0) for token in _STRING_OR_BRACKET.findall(text))
    if max(accumulate(steps), default=0) > MAX_NESTING:
        raise InputError(f"{file}: nested deeper than the limit of {MAX_NESTING}.")
    try:
        return json.loads(text, object_pairs_hook=unrepeated)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{file}, line {error.lineno}: not valid JSON: {error.msg}. Look for a missing or "
            'extra comma; within text, write a quote as \\" and a new line as \\n.'
        ) from None
    except ValueError:
        raise InputError(f"{file}: it holds a number that is too long to read.") from None


def _warn_of_crossings(site: Site, file: str) -> None:
    anchors = {location.number: location.anchor for location in site.locations}
    lines = {
        f"{site.label(path.start)}–{site.label(path.end)}": (anchors[path.start], anchors[path.end])
        for path in site.paths
    }
    for name, line in lines.items():
        if "centre" in anchors.values() and runs_through_centre(*line):
            warn(f"{file}: on the map, the path {name} runs through the location at the centre.")
    for one, other in combinations(lines, 2):
        if crosses(lines[one], lines[other]):
            warn(f"{file}: on the map, the paths {one} and {other} cross.")


def _warn_of_outdated_seen(site: Site, file: str) -> None:
    for location in site.locations:
        if not location.text.startswith(location.seen):
            warn(
                f'{file}: the "text" of {site.label(location.number)} does not begin with its '
                '"seen", so only "text" is printed. To have some read aloud, put it in both.'
            )


def _with_true_bearings(labyrinth: Labyrinth, file: str) -> Labyrinth:
    """Whoever moves a relic should not have to correct 49 Bearings."""
    ordered = tuple(map(labyrinth.segment, COORDINATES))
    segments = tuple(
        replace(segment, bearings=bearings_from(segment.coordinate, labyrinth.relics))
        for segment in ordered
    )
    if segments != ordered:
        warn(f"{file}: its Bearings do not match the relics' places, so true ones are printed.")
    return replace(labyrinth, segments=segments)
