"""Reads a recipe from its file, or an entry from the command line, and finds its faults."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from delvepress import seeds
from delvepress.build.book import Book
from delvepress.build.recipe import MAX_DUNGEONS, Entry, Pack, Recipe, Settings
from delvepress.content.dungeon_file import load_dungeon
from delvepress.content.system import bundled_name, bundled_systems
from delvepress.content.theme.files import editions, find_theme, path_beside
from delvepress.content.validation import Trail, blame_yaml, refuse, validate
from delvepress.content.yaml_loader import Mapping, Rows, load_yaml, mapping
from delvepress.errors import InputError, as_typed, suggest, warnings_sent_to
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.model.saved import Fault
from delvepress.render.book.design import PAPER_OF
from delvepress.roll.steps.parse import STORY, as_label, parse_step

_ONLY_FOR = {
    "labyrinth": ("difficulty", "playtests", *LabyrinthOptions.__dataclass_fields__),
    "site": tuple(SiteOptions.__dataclass_fields__),
}
_PLACES = {
    "labyrinth": (re.compile(r"[A-G][1-7](\.[1-6]){0,4}"), "C2 or C2.4"),
    "site": (re.compile(r"[1-6](\.[1-6]){0,3}"), "4 or 4.2"),
}

S = TypeVar("S", bound=Settings)


def from_options(kind: type[S], options: dict[str, Any]) -> S:
    """Checks the arguments of a command or a Python call. It takes those that `kind` has."""

    def blame(trail: Trail) -> str:
        return as_typed(str(trail[0]))

    given = {}
    for name, value in options.items():
        if isinstance(value, os.PathLike):
            value = os.fspath(value)
        elif type(value) is int and name in ("seed", "method"):
            value = str(value)
        if name in kind.__dataclass_fields__ and value is not None:
            given[name] = value
    settings = validate(kind, given, blame)
    if isinstance(settings, Entry):
        refuse([f"{blame(trail)}: {fault}" for trail, fault in _faults(settings, settings)])
    return settings


def steps_of(verb: str, parts: Sequence[object], asked: Settings) -> list[str]:
    """The steps that a command or a Python call asks for, as a recipe's `rerolls` has them."""
    if verb != "reroll":
        return [" ".join([verb, str(part), *(asked.frame or ())]) for part in parts]
    steps = [str(part).strip() for part in parts]
    for option in ("trouble", "premise"):
        if ids := getattr(asked, option):
            stories = [n for n, step in enumerate(steps) if step.lower().endswith(STORY)]
            if not stories:
                raise InputError(f"{as_typed(option)} chooses a story, so name the part '{STORY}'.")
            for n in stories:
                steps[n] = " ".join([steps[n], *ids])
    return steps


def load_recipe(path: Path, overrides: Settings | None = None) -> Pack:
    """Reads and checks a recipe. `overrides` win over its own options."""
    problems: list[str] = []
    root = load_yaml(path, problems)
    _accept_format(root)
    listed = root.get("dungeons")
    nodes = listed if isinstance(listed, Rows) else list(filter(None, [listed]))
    # The entries are read one by one, so that a fault in one hides none in another.
    top = mapping({**root, "dungeons": mapping({}, root.where)} if nodes else root, root.where)
    recipe, bad_above = _sound_part(Recipe, top, root, (), problems)
    if not recipe:
        raise InputError("\n".join(problems))
    if recipe.book and recipe.book.trim and not recipe.paper:
        recipe = replace(recipe, paper=PAPER_OF[recipe.book.trim])
    entries = []
    for index, node in enumerate(nodes):
        here = ("dungeons", index)
        written, bad = _sound_part(Entry, node, root, here, problems)
        if not written:
            continue
        entry = replace(written, **{**recipe.given(), **written.given()})
        entry, faults = _with_paths(entry, path.parent, overrides or Settings())
        if entry.saved:
            entry, more = _with_saved(entry, written, path.parent)
        else:
            more = list(_faults(entry, written))
        for (key, *below), fault in [*faults, *more]:
            own = key == "kind" or key not in root or getattr(written, str(key), None) is not None
            if key not in bad | bad_above:
                trail = (*here, key, *below) if own else (key,)
                problems.append(f"{blame_yaml(root, trail)}: {fault}")
        entries.append(entry)
    pack = Pack(
        entries=tuple(entries),
        origins=tuple(
            f"{blame_yaml(root, ('dungeons', index))}: " for index in range(len(entries))
        ),
        source=path.name,
        title=recipe.title,
        # A made-up seed would differ on the next run, and the pack could not be resumed.
        seed=recipe.seed or seeds.derive(path.stem),
        out=path_beside(path.parent, recipe.out) if recipe.out else None,
        jobs=recipe.jobs,
        anthology=recipe.anthology,
        zip=recipe.zip,
    )
    if recipe.book:
        pack = _with_book(pack, recipe.book, root, path.parent, problems)
    if pack.size > MAX_DUNGEONS:
        problems.append(f"{path}: {pack.size:,} dungeons is over the limit of {MAX_DUNGEONS:,}.")
    refuse(problems)
    return pack


def _with_book(pack: Pack, book: Book, root: Mapping, folder: Path, problems: list[str]) -> Pack:
    """Adds the book, which brings an anthology unless the recipe says that it wants none."""

    def fault(key: str, text: str) -> None:
        problems.append(f"{blame_yaml(root, ('book', key))}: {text}")

    anthology = pack.anthology or "anthology" not in root
    if book.print and not anthology:
        fault("print", "this prints the anthology. Remove 'anthology: false'.")
    if not (book.cover_title or book.cover):
        fault("cover_title", "this is for a picture that has the title in it. Add a 'cover'.")
    try:
        design = book.design(folder, pack.entries[0].paper if pack.entries else None)
    except InputError as error:
        fault("cover", str(error))
        return pack
    return replace(pack, anthology=anthology, book=design, imprint=book.imprint(pack.title))


def _sound_part(
    kind: type[S], node: object, root: Mapping, above: Trail, problems: list[str]
) -> tuple[S | None, set[str | int]]:
    """The record without the keys that are at fault, and those keys."""
    bad: set[str | int] = set()

    def blame(trail: Trail) -> str:
        bad.update(trail[:1])
        return blame_yaml(root, (*above, *trail))

    try:
        return validate(kind, node, blame), bad
    except InputError as error:
        problems += str(error).splitlines()
    if not isinstance(node, Mapping) or (kind is Recipe and "dungeons" in bad):
        return None, bad
    return validate(kind, {key: node[key] for key in node if key not in bad}, blame), bad


def _accept_format(root: Mapping) -> None:
    """Renames the key `format`, which is the flag's name, to `formats`."""
    dungeons = root.get("dungeons")
    for node in (root, *(dungeons if isinstance(dungeons, Rows) else [dungeons])):
        if isinstance(node, Mapping) and "format" in node and "formats" not in node:
            node["formats"] = node.pop("format")


def _with_paths(entry: Entry, folder: Path, overrides: Settings) -> tuple[Entry, list[Fault]]:
    faults: list[Fault] = []
    if entry.theme is not None and overrides.theme is None:
        try:
            found = find_theme(entry.theme, folder)
            if found not in editions().values():
                entry = replace(entry, theme=str(found.absolute()))
        except InputError as error:
            faults.append((("theme",), str(error)))
    if entry.templates is not None and overrides.templates is None:
        entry = replace(entry, templates=str(templates := path_beside(folder, entry.templates)))
        if not os.path.isdir(templates):  # noqa: PTH112 - Path's can raise
            faults.append((("templates",), f"there is no folder {templates}."))
    if entry.system is not None and overrides.system is None and not bundled_name(entry.system):
        beside = path_beside(folder, entry.system)
        if not os.path.isfile(beside):  # noqa: PTH113 - Path's can raise
            advice = suggest(beside.stem, bundled_systems())
            faults.append((("system",), f"there is no system or system file {beside}. {advice}"))
        entry = replace(entry, system=str(beside.absolute()))
    return replace(entry, **overrides.given()), faults


def _with_saved(entry: Entry, written: Entry, folder: Path) -> tuple[Entry, list[Fault]]:
    """An entry for one saved dungeon. It takes only the options that say how to print it."""
    rolling = ("kind", "count", "theme", "seed", "title", "rerolls", "edits")
    keys = (*rolling, *_ONLY_FOR["site"], *_ONLY_FOR["labyrinth"])
    faults: list[Fault] = [
        ((key,), "a saved dungeon is printed as it is. Remove this.")
        for key in keys
        if getattr(written, key) not in (None, (), {})
    ]
    path = path_beside(folder, str(entry.saved))
    try:
        with warnings_sent_to(lambda _: None):  # printing it gives them
            entry = replace(entry, kind=load_dungeon(path).kind)
    except InputError as error:
        faults.append((("saved",), str(error)))
    return replace(entry, saved=str(path), count=None), faults


def _faults(entry: Entry, written: Entry) -> Iterator[Fault]:
    if entry.kind is None:
        yield ("kind",), "this is missing. Add 'kind: labyrinth' or 'kind: site'."
        return
    other = "site" if entry.kind == "labyrinth" else "labyrinth"
    for key in _ONLY_FOR[other]:
        if key in written.given():
            yield (key,), f"this applies to a {other}, not a {entry.kind}."
    try:
        entry.options  # noqa: B018 - building them is the check
    except ValueError as error:
        yield ("entrances",), f"{error}."
    if entry.kind == "site" and entry.blank and written.trouble:
        yield ("trouble",), "a blank site has no trouble."
    if (entry.count or 1) > 1:
        for key, value in vars(entry.changes).items():
            if value:
                yield (key,), f"this is for one dungeon, and the entry makes {entry.count}."
    yield from _part_faults(entry)


def _part_faults(entry: Entry) -> Iterator[Fault]:
    """Parts that no dungeon of this kind has. The roll finds those that this one lacks."""
    kind = entry.kind or ""
    pattern, examples = _PLACES[kind]
    for index, typed in enumerate(entry.rerolls):
        try:
            place = parse_step(typed, kind).place
            if place and not pattern.fullmatch(place):
                fault = f"a {kind} has no part '{place}'. Name one such as title, {examples}."
                yield ("rerolls", index), fault
        except InputError as error:
            yield ("rerolls", index), str(error)
    edited = set()
    for key in entry.edits:
        if not pattern.fullmatch(as_label(key)):
            fix = "Put 'title' beside 'edits'" if key == "title" else f"Name one such as {examples}"
            yield ("edits", key), f"a {entry.kind} has no such part to edit. {fix}."
        elif (part := key.replace("_", ".")) in edited:
            yield ("edits", key), f"{part.upper()} is edited twice. Keep one."
        edited.add(key.replace("_", "."))
