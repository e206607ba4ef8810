"""The manifests of a dungeon, a pack and a wiki: the files that we wrote, and from what."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, ClassVar, Generic, TypeVar

from delvepress.errors import InputError, as_typed
from delvepress.model.imprint import Imprint
from delvepress.model.saved import adapter

MANIFEST_FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class Summary:
    """A dungeon's row in a pack's index."""

    kind: str
    title: str
    seed: str
    theme: str
    frame: str | None
    trouble: str | None
    difficulty: str | None
    win_rate: float | None
    premise: str
    command: str


@dataclass(kw_only=True)
class AboutDungeon:
    FILE: ClassVar[str] = "manifest.json"
    dungeon: Summary | None = None
    content: str = ""  # a digest of all that can be printed
    changed_by: str | None = None  # this and `edited` are as in Provenance
    edited: bool = False
    paper: str | None = None
    map_style: str | None = None
    own_templates: bool = False
    system: str | None = None  # as in ChosenSystem; saved only if there is one
    imprint: Imprint | None = None  # of the book that it is in; likewise


@dataclass(kw_only=True)
class AboutPack:
    FILE: ClassVar[str] = "pack-manifest.json"
    index: str | None = None  # this and `anthology` name the recipe that made each
    anthology: str | None = None
    ratings: dict[str, str] = field(default_factory=dict)


@dataclass(kw_only=True)
class AboutWiki:
    FILE: ClassVar[str] = "wiki-manifest.json"
    title: str | None = None
    sources: dict[str, list[str]] = field(default_factory=dict)  # folders, by recipe
    usual_names: dict[str, str] = field(default_factory=dict)  # of folders that were renamed
    pages: dict[str, Any] = field(default_factory=dict)  # see render.wikis.reuse.Exported


About = TypeVar("About", AboutDungeon, AboutPack, AboutWiki)


@dataclass(frozen=True, kw_only=True)
class Product:
    """Files that are made together, such as a zine and its booklet."""

    inputs: str  # a digest of everything that they depend on
    files: dict[str, str]  # SHA-256 by path


@dataclass(kw_only=True)
class Manifest(Generic[About]):
    format: int = MANIFEST_FORMAT
    about: About
    products: dict[str, Product] = field(default_factory=dict)

    def files(self) -> dict[str, str]:
        return {name: sha for made in self.products.values() for name, sha in made.files.items()}

    def to_json(self) -> bytes:
        saved = asdict(self)
        for key in ("system", "imprint"):
            if isinstance(self.about, AboutDungeon) and not saved["about"][key]:
                del saved["about"][key]
        return json.dumps(saved, indent=2, ensure_ascii=False).encode() + b"\n"


def is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not (path.is_absolute() or ".." in path.parts or "\\" in name or ":" in name)


def read_manifest(folder: Path, kind: type[About]) -> Manifest[About]:
    """Reads a folder's manifest, or else its spare. With neither, it claims no file."""
    path = folder / kind.FILE
    return parse_manifest(path, kind) or parse_manifest(spare(path), kind) or Manifest(about=kind())


def spare(path: Path) -> Path:
    """Where a manifest is written while a damaged one, or a stranger's file, has its name."""
    return path.with_name(f".delvepress-{path.name}")


def parse_manifest(path: Path, kind: type[About]) -> Manifest[About] | None:
    with suppress(FileNotFoundError, NotADirectoryError, ValueError, RecursionError):
        saved = json.loads(path.read_bytes())
        match saved:
            case {"format": int(version)} if version > MANIFEST_FORMAT:
                advice = f"Upgrade, or use another {as_typed('out')}."
                raise InputError(f"{path}: a newer Delvepress wrote this. {advice}")
        manifest: Manifest[About] = adapter(Manifest[kind]).validate_python(saved)  # type: ignore[valid-type]
        if manifest.products and all(map(is_inside, manifest.files())):
            return manifest
    return None
