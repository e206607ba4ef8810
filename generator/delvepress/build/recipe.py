"""A recipe: what to roll and how to print it. The command line fills in the same records."""

import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from delvepress import seeds
from delvepress.build.book import Book
from delvepress.content.system import NO_SYSTEM, bundled_systems, choose_system
from delvepress.content.theme.schema import Several, several
from delvepress.content.validation import Filled
from delvepress.errors import InputError
from delvepress.model import origin
from delvepress.model.imprint import NO_IMPRINT, Imprint
from delvepress.model.origin import Changes, Edit, LabyrinthOptions, SiteOptions
from delvepress.model.record import AnyCase, Id, Record
from delvepress.model.rules import Difficulty
from delvepress.model.saved import adapter
from delvepress.outputs.formats import FORMATS
from delvepress.outputs.options import MapStyle, Paper, RenderOptions, Wiki
from delvepress.outputs.renderer import TemplateFolder
from delvepress.render.book.design import Design

Kind = Literal["labyrinth", "site"]
if TYPE_CHECKING:
    FormatName = str
else:
    FormatName = Literal[*FORMATS]

MAX_DUNGEONS = 100_000
DEFAULT_OUT = Path("output")


def _seed(text: str) -> str:
    try:
        return seeds.normalise(text)
    except InputError as error:
        raise ValueError(str(error).rstrip(".")) from None


def _flattened(value: Any) -> Any:
    """Joins repeated and comma-separated values: `--wiki a --wiki b,c` names three."""
    items = value if isinstance(value, list | tuple | set | frozenset) else [value]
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
_Ids = Annotated[
    tuple[Id, ...], Field(min_length=1), _Listed, AfterValidator(lambda ids: tuple(sorted({*ids})))
]


@dataclass(frozen=True, kw_only=True)
class Settings(Record):
    """Options for a whole recipe or for one entry. None leaves the choice to the level above."""

    kind: Annotated[Kind, AnyCase] | None = None
    count: Annotated[int, Field(ge=1, le=MAX_DUNGEONS), _Whole] | None = None
    theme: Filled | None = None
    formats: (
        Annotated[tuple[Annotated[FormatName, AnyCase], ...], Field(min_length=1), _Listed] | None
    ) = None
    paper: Annotated[Paper, AnyCase] | None = None
    map_style: Annotated[MapStyle, AnyCase] | None = None
    wiki: Annotated[tuple[Annotated[Wiki, AnyCase], ...], _Listed] | None = None
    templates: Filled | None = None
    system: Filled | None = None
    sites: origin.Sites | None = None
    difficulty: Annotated[Difficulty, AnyCase] | None = None
    playtests: Annotated[int, Field(ge=0, le=100_000), _Whole] | None = None
    locations: origin.Locations | None = None
    method: Annotated[origin.Method, AnyCase] | None = None
    depth: origin.Depth | None = None
    entrances: origin.Entrances | None = None
    scale: Annotated[origin.Scale, AnyCase] | None = None
    blank: bool | None = None
    frame: _Ids | None = None
    trouble: _Ids | None = None
    premise: _Ids | None = None

    def given(self) -> dict[str, Any]:
        values = {field.name: getattr(self, field.name) for field in fields(Settings)}
        return {name: value for name, value in values.items() if value is not None}

    def render_options(self, templates: TemplateFolder) -> RenderOptions:
        """Reads the system's file, if one is named, and raises if it has a fault."""
        given = {k: v for k, v in self.given().items() if k in RenderOptions.__dataclass_fields__}
        given["system"] = choose_system(self.system or NO_SYSTEM)
        return RenderOptions(**{**given, "templates": templates})


@dataclass(frozen=True, kw_only=True)
class Entry(Settings):
    saved: Filled | None = None  # a dungeon.json or its folder, to print in place of a roll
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
    def search(self) -> Difficulty | None:
        """The difficulty to search for. A site ignores one that it inherits from the top."""
        return self.difficulty if self.kind == "labyrinth" else None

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
    book: Annotated[Book, _MayBeEmpty] | None = None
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
    book: Design | None = None
    imprint: Imprint = NO_IMPRINT

    @property
    def size(self) -> int:
        return sum(entry.count or 1 for entry in self.entries)


def recipe_schema() -> dict[str, Any]:
    """A JSON Schema for editors. It describes the tidy form; the loader accepts more."""
    schema = adapter(Recipe).json_schema()
    entry = schema["$defs"]["Entry"]["properties"]
    part = {"type": ["string", "number"]}
    entry["rerolls"]["items"] = part
    for keys in (schema["properties"], entry):
        keys["seed"] = part
        keys["method"] = {"enum": ["321", 321, "d6"]}
        keys["system"]["examples"] = list(bundled_systems())
        keys["map-style"], keys["format"] = keys["map_style"], keys["formats"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
