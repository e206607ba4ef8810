"""A recipe: what to roll and how to print it. The command line fills in the same records."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field

from delvepress import seeds
from delvepress.content.theme import Several, several
from delvepress.content.theme_files import editions, find_theme
from delvepress.content.validation import Trail, blame_yaml, validate, validate_yaml
from delvepress.content.yaml_loader import Mapping, Rows, load_yaml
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
from delvepress.model.record import AnyCase, Record, Text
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


def _seed(text: str) -> str:
    try:
        return seeds.normalise(text)
    except InputError as error:
        raise ValueError(str(error).rstrip(".")) from None


def _flattened(value: Any) -> Any:
    """`--wiki a --wiki b,c` names three."""
    items = value if isinstance(value, list | tuple) else [value]
    return [part for item in items for part in (several(item) if isinstance(item, str) else [item])]


Seed = Annotated[str, AfterValidator(_seed)]
_Listed = BeforeValidator(_flattened)


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    """Options for a whole recipe or for one entry. None leaves the choice to the level above."""

    kind: Annotated[Kind, AnyCase] | None = None
    count: Annotated[int, Field(ge=1, le=MAX_DUNGEONS)] | None = None
    theme: Text | None = None
    formats: (
        Annotated[tuple[Annotated[Format, AnyCase], ...], Field(min_length=1), _Listed] | None
    ) = None
    paper: Annotated[Paper, AnyCase] | None = None
    map_style: Annotated[MapStyle, AnyCase] | None = None
    wiki: Annotated[tuple[Annotated[Wiki, AnyCase], ...], _Listed] | None = None
    templates: Text | None = None
    sites: Sites | None = None
    difficulty: Annotated[Difficulty, AnyCase] | None = None
    playtests: Annotated[int, Field(ge=0, le=100_000)] | None = None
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
    title: Text | None = None
    rerolls: Annotated[tuple[Text, ...], Several] = ()
    edits: dict[Text, Edit] = field(default_factory=dict)

    @property
    def changes(self) -> Changes:
        return Changes(rerolls=self.rerolls, title=self.title, edits=self.edits)

    @property
    def options(self) -> LabyrinthOptions | SiteOptions:
        kind = SiteOptions if self.kind == "site" else LabyrinthOptions
        return kind(**{k: v for k, v in self.given().items() if k in kind.__dataclass_fields__})


@dataclass(frozen=True, kw_only=True)
class Recipe(Settings):
    title: Text | None = None
    seed: Seed | None = None
    out: Text | None = None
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
        raise InputError("\n".join(f"{flag([key])}: {fault}" for key, fault in found))
    return settings


def load_recipe(path: Path, overrides: Settings | None = None) -> Pack:
    """`overrides` are options from the command line, which win over the recipe's."""
    problems: list[str] = []
    root = load_yaml(path, problems)
    _accept_format(root)
    recipe = validate_yaml(Recipe, root, problems)
    entries = []
    for index, written in enumerate(recipe.dungeons):
        entry = replace(written, **{**recipe.given(), **written.given()})
        entry, faults = _with_paths(entry, path.parent, overrides or Settings())
        for key, fault in [*faults, *_faults(entry, written)]:
            own = key == "kind" or key not in root or getattr(written, key, None) is not None
            problems.append(
                f"{blame_yaml(root, ('dungeons', index, key) if own else (key,))}: {fault}"
            )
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
        out=_beside(path.parent, recipe.out) if recipe.out else None,
        jobs=recipe.jobs,
        anthology=recipe.anthology,
        zip=recipe.zip,
    )
    if pack.size > MAX_DUNGEONS:
        problems.append(f"{path}: {pack.size:,} dungeons is over the limit of {MAX_DUNGEONS:,}.")
    if problems:
        raise InputError("\n".join(dict.fromkeys(problems)))
    return pack


def _accept_format(root: Mapping) -> None:
    """The flag is --format, so that is as good a key as `formats`."""
    dungeons = root.get("dungeons")
    for node in (root, *(dungeons if isinstance(dungeons, Rows) else [dungeons])):
        if isinstance(node, Mapping) and "format" in node and "formats" not in node:
            node["formats"] = node.pop("format")


def _beside(folder: Path, typed: str) -> Path:
    return folder / typed.replace("\\", "/")


def _with_paths(
    entry: Entry, folder: Path, overrides: Settings
) -> tuple[Entry, list[tuple[str, str]]]:
    faults = []
    if entry.theme is not None and overrides.theme is None:
        try:
            found = find_theme(entry.theme, folder)
            if found not in editions().values():
                entry = replace(entry, theme=str(found.absolute()))
        except InputError as error:
            faults.append(("theme", str(error)))
    if entry.templates is not None and overrides.templates is None:
        entry = replace(entry, templates=str(templates := _beside(folder, entry.templates)))
        if not templates.is_dir():
            faults.append(("templates", f"there is no folder {templates}."))
    return replace(entry, **overrides.given()), faults


def _faults(entry: Entry, written: Entry) -> Iterator[tuple[str, str]]:
    if entry.kind is None:
        yield "kind", "this is missing. Add 'kind: labyrinth' or 'kind: site'."
        return
    other = "site" if entry.kind == "labyrinth" else "labyrinth"
    for key in _ONLY_FOR[other]:
        if key in written.given():
            yield key, f"this applies to a {other}, not a {entry.kind}."
    try:
        entry.options  # noqa: B018 - building them is the check
    except ValueError as error:
        yield "entrances", f"{error}."
    if (entry.count or 1) > 1:
        for key, value in vars(entry.changes).items():
            if value:
                yield key, f"this is for one dungeon, and the entry makes {entry.count}."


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
