"""A recipe: what to roll and how to print it. The command line fills in the same records."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from delvepress import seeds
from delvepress.content.theme import Several, several
from delvepress.content.theme_faults import Fault
from delvepress.content.theme_files import editions, find_theme, path_beside
from delvepress.content.validation import Filled, Trail, blame_yaml, refuse, validate
from delvepress.content.yaml_loader import Mapping, Rows, load_yaml, mapping
from delvepress.errors import InputError
from delvepress.model.origin import (
    Changes,
    Depth,
    Edit,
    Entrances,
    LabyrinthOptions,
    Locations,
    Method,
    Scale,
    SiteOptions,
    Sites,
)
from delvepress.model.record import AnyCase, Record
from delvepress.model.rules import Difficulty
from delvepress.model.saved import adapter

Kind = Literal["labyrinth", "site"]
Format = Literal["json", "svg", "md", "pdf", "png", "pocket", "dice"]
Paper = Literal["a4", "letter"]
MapStyle = Literal["ink", "diagram"]
Wiki = Literal["mkdocs", "obsidian", "github", "mediawiki"]

MAX_DUNGEONS = 100_000
_ONLY_FOR = {
    "labyrinth": ("difficulty", "playtests", *LabyrinthOptions.__dataclass_fields__),
    "site": tuple(SiteOptions.__dataclass_fields__),
}
_PARTS = {
    "labyrinth": (re.compile(r"[a-gA-G][1-7]([._-][1-6])?"), "C2 or C2.4"),
    "site": (re.compile(r"[1-6]([._-][1-6]){0,3}"), "4 or 4.2"),
}


def _seed(text: str) -> str:
    try:
        return seeds.normalise(text)
    except InputError as error:
        raise ValueError(str(error).rstrip(".")) from None


def _flattened(value: Any) -> Any:
    """`--wiki a --wiki b,c` names three."""
    items = value if isinstance(value, list | tuple) else [value]
    return [part for item in items for part in (several(item) if isinstance(item, str) else [item])]


def _whole(value: Any) -> Any:
    if isinstance(value, str) and re.fullmatch(r"\d+[.,]\d{3}", value):
        raise ValueError(f"write '{value}' in digits alone")
    return value


def _edit(edit: Edit) -> Edit:
    given = {key: text for key, text in vars(edit).items() if text is not None}
    if empty := [key for key, text in given.items() if not text.strip()]:
        raise ValueError(f"'{empty[0]}' is empty. Fill it in or remove it")
    if not given:
        raise ValueError("this changes nothing. Give a 'name' or a 'text'")
    return edit


_Whole = BeforeValidator(_whole)  # 1.000 is a thousand in much of the world
_MayBeEmpty = BeforeValidator(lambda value: {} if value == "" else value)
Seed = Annotated[str, AfterValidator(_seed)]
_Listed = BeforeValidator(_flattened)


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    """Options for a whole recipe or for one entry. None leaves the choice to the level above."""

    kind: Annotated[Kind, AnyCase] | None = None
    count: Annotated[int, Field(ge=1, le=MAX_DUNGEONS), _Whole] | None = None
    theme: Filled | None = None
    formats: (
        Annotated[tuple[Annotated[Format, AnyCase], ...], Field(min_length=1), _Listed] | None
    ) = None
    paper: Annotated[Paper, AnyCase] | None = None
    map_style: Annotated[MapStyle, AnyCase] | None = None
    wiki: Annotated[tuple[Annotated[Wiki, AnyCase], ...], _Listed] | None = None
    templates: Filled | None = None
    sites: Sites | None = None
    difficulty: Annotated[Difficulty, AnyCase] | None = None
    playtests: Annotated[int, Field(ge=0, le=100_000), _Whole] | None = None
    locations: Locations | None = None
    method: Annotated[Method, AnyCase] | None = None
    depth: Depth | None = None
    entrances: Entrances | None = None
    scale: Annotated[Scale, AnyCase] | None = None
    blank: bool | None = None

    def given(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(Settings)}
        return {name: value for name, value in values.items() if value is not None}


@dataclass(frozen=True, kw_only=True)
class Entry(Settings):
    seed: Seed | None = None
    title: Filled | None = None
    rerolls: Annotated[tuple[Filled, ...], Several] = ()
    edits: Annotated[dict[Filled, Annotated[Edit, AfterValidator(_edit)]], _MayBeEmpty] = field(
        default_factory=dict
    )

    @property
    def changes(self) -> Changes:
        return Changes(rerolls=self.rerolls, title=self.title, edits=self.edits)

    @property
    def options(self) -> LabyrinthOptions | SiteOptions:
        kind = SiteOptions if self.kind == "site" else LabyrinthOptions
        return kind(**{k: v for k, v in self.given().items() if k in kind.__dataclass_fields__})


@dataclass(frozen=True, kw_only=True)
class Recipe(Settings):
    title: Filled | None = None
    seed: Seed | None = None
    out: Filled | None = None
    jobs: Annotated[int, Field(ge=1, le=1024)] | None = None
    anthology: bool = False
    zip: bool = False
    dungeons: Annotated[tuple[Entry, ...], Field(min_length=1), Several]


@dataclass(frozen=True, kw_only=True)
class Pack:
    """A recipe with everything settled: each entry is complete, and its paths are usable."""

    entries: tuple[Entry, ...]
    origins: tuple[str, ...]  # where each entry was written, to start an error with
    source: str = ""  # the recipe's file name; nothing for the command line
    title: str | None = None
    seed: str = ""  # for entries that have none
    out: Path | None = None
    jobs: int | None = None
    anthology: bool = False
    zip: bool = False

    @property
    def size(self) -> int:
        return sum(entry.count or 1 for entry in self.entries)


S = TypeVar("S", bound=Settings)


def from_options(kind: type[S], options: dict[str, Any]) -> S:
    """Checks options from the command line or from Python, blaming each by its flag."""

    def flag(trail: Trail) -> str:
        name = str(trail[0]).replace("_", "-")
        return {"seed": "SEED", "formats": "--format"}.get(name, f"--{name}")

    given = {name: value for name, value in options.items() if value is not None}
    settings = validate(kind, given, flag)
    if isinstance(settings, Entry) and (found := list(_faults(settings, settings))):
        raise InputError("\n".join(f"{flag(trail)}: {fault}" for trail, fault in found))
    return settings


def load_recipe(path: Path, overrides: Settings | None = None) -> Pack:
    """`overrides` are options from the command line, which win over the recipe's."""
    problems: list[str] = []
    root = load_yaml(path, problems)
    _accept_format(root)
    listed = root.get("dungeons")
    nodes = listed if isinstance(listed, Rows) else [listed] if listed else []
    # The entries are read one by one, so that a fault in one hides none in another.
    top = mapping({**root, "dungeons": mapping({}, root.where)} if nodes else root, root.where)
    recipe, bad_above = _sound_part(Recipe, top, root, (), problems)
    if not recipe:
        raise InputError("\n".join(problems))
    entries = []
    for index, node in enumerate(nodes):
        here = ("dungeons", index)
        written, bad = _sound_part(Entry, node, root, here, problems)
        if not written:
            continue
        entry = replace(written, **{**recipe.given(), **written.given()})
        entry, faults = _with_paths(entry, path.parent, overrides or Settings())
        for (key, *below), fault in [*faults, *_faults(entry, written)]:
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
    if pack.size > MAX_DUNGEONS:
        problems.append(f"{path}: {pack.size:,} dungeons is over the limit of {MAX_DUNGEONS:,}.")
    refuse(problems)
    return pack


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
    """The flag is --format, so that is as good a key as `formats`."""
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
            faults.append((["theme"], str(error)))
    if entry.templates is not None and overrides.templates is None:
        entry = replace(entry, templates=str(templates := path_beside(folder, entry.templates)))
        if not os.path.isdir(templates):  # noqa: PTH112 - Path's can raise
            faults.append((["templates"], f"there is no folder {templates}."))
    return replace(entry, **overrides.given()), faults


def _faults(entry: Entry, written: Entry) -> Iterator[Fault]:
    if entry.kind is None:
        yield ["kind"], "this is missing. Add 'kind: labyrinth' or 'kind: site'."
        return
    other = "site" if entry.kind == "labyrinth" else "labyrinth"
    for key in _ONLY_FOR[other]:
        if key in written.given():
            yield [key], f"this applies to a {other}, not a {entry.kind}."
    try:
        entry.options  # noqa: B018 - building them is the check
    except ValueError as error:
        yield ["entrances"], f"{error}."
    if (entry.count or 1) > 1:
        for key, value in vars(entry.changes).items():
            if value:
                yield [key], f"this is for one dungeon, and the entry makes {entry.count}."
    yield from _part_faults(entry)


def _part_faults(entry: Entry) -> Iterator[Fault]:
    """Parts that no dungeon of this kind has. The roll finds those that this one lacks."""
    pattern, examples = _PARTS[entry.kind or ""]
    for index, part in enumerate(entry.rerolls):
        if part.strip().lower() != "title" and not pattern.fullmatch(part.strip()):
            fault = f"a {entry.kind} has no part '{part}'. Name one such as title, {examples}."
            yield ["rerolls", index], fault
    edited = set()
    for key in entry.edits:
        if not pattern.fullmatch(key):
            fix = "Put 'title' beside 'edits'" if key == "title" else f"Name one such as {examples}"
            yield ["edits", key], f"a {entry.kind} has no such part to edit. {fix}."
        elif (part := key.replace("_", ".")) in edited:
            yield ["edits", key], f"{part.upper()} is edited twice. Keep one."
        edited.add(key.replace("_", "."))


def recipe_schema() -> dict[str, Any]:
    """A JSON Schema for editors. It describes the tidy form; the loader accepts more."""
    schema = adapter(Recipe).json_schema()
    entry = schema["$defs"]["Entry"]["properties"]
    part = {"type": ["string", "number"]}
    entry["rerolls"]["items"] = part
    for keys in (schema["properties"], entry):
        keys["seed"] = part
        keys["method"] = {"enum": ["321", 321, "d6"]}
        keys["map-style"], keys["format"] = keys["map_style"], keys["formats"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
