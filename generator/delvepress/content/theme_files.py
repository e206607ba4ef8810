"""Gathers a theme's files, and those of the themes that it extends, into one tree."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from delvepress.content.files import read_bytes
from delvepress.content.imports import is_table_source, resolve_table
from delvepress.content.theme import Several
from delvepress.content.validation import validate_yaml
from delvepress.content.yaml_loader import Mapping, Node, Where, load_yaml, mapping, scalar
from delvepress.errors import InputError, suggest
from delvepress.model.record import Id, Record
from delvepress.resources import bundled

THEME_FILE = "theme.yaml"
DEFAULT_THEME = "solis"
_REPLACEABLE = ("premises", "frames", "troubles", "biomes", "seekers")


@dataclass(frozen=True, kw_only=True)
class _Heading(Record):
    """The keys that say how to assemble a theme, and are no part of it."""

    extends: str = ""
    include: Annotated[tuple[str, ...], Several] = ()
    replace: Annotated[tuple[Id, ...], Several] = ()


def editions() -> dict[str, Path]:
    """The bundled editions by name, oldest first."""
    found = [path.parent for path in bundled("seeds", "themes").glob(f"*/[0-9]*/{THEME_FILE}")]
    found.sort(key=lambda folder: (folder.parent.name, int(folder.name)))
    return {f"{folder.parent.name}@{folder.name}": folder for folder in found}


def find_theme(name: str, beside: Path = Path()) -> Path:
    """`solis` is its newest edition; anything else that is not an edition is a folder."""
    known = editions()
    newest = {edition.partition("@")[0]: folder for edition, folder in known.items()}
    if folder := {**known, **newest}.get(name.strip().lower()):
        return folder
    path = beside / name.replace("\\", "/")
    try:
        if path.is_file() and path.name == THEME_FILE:
            return path.parent
        if (path / THEME_FILE).is_file():
            return path
        if path.is_dir():
            raise InputError(f"{path}: this folder has no {THEME_FILE}.")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    raise InputError(
        f"There is no theme or theme folder '{name}'. {suggest(name, [*newest, *known])}"
    )


@dataclass
class Gathered:
    tree: Mapping = field(default_factory=lambda: mapping({}, Where("", 0)))
    sources: list[bytes] = field(default_factory=list)  # what a user's theme is made of
    problems: list[str] = field(default_factory=list)


def gather(folder: Path, within: tuple[Path, ...] = ()) -> Gathered:
    chain = (*within, folder.resolve())
    if chain[-1] in within:
        raise InputError(f"Themes extend each other: {' → '.join(p.name for p in chain)}.")
    problems: list[str] = []
    root = load_yaml(folder / THEME_FILE, problems)
    keys = [key for key in _Heading.__dataclass_fields__ if key in root]
    said = {key: root[key].where for key in keys}
    heading = validate_yaml(_Heading, mapping({key: root.pop(key) for key in keys}, root.where))
    gathered = Gathered()
    if heading.extends:
        try:
            base = find_theme(heading.extends, folder)
        except InputError as error:
            raise InputError(f"{said['extends']}: {error}") from None
        gathered = gather(base, chain)
    elif "rules" not in root and not heading.include:
        raise InputError(f"{root.where}: add 'extends: {list(editions())[-1]}' to build on it.")
    gathered.problems += problems
    for section in heading.replace:
        if section not in _REPLACEABLE:
            hint = suggest(section, _REPLACEABLE)
            gathered.problems.append(f"{said['replace']}: cannot replace '{section}'. {hint}")
        holder = gathered.tree.get("rules") if section == "seekers" else gathered.tree
        if isinstance(holder, Mapping):
            holder.pop(section, None)
    root.setdefault("name", scalar(chain[-1].name, root.where))
    layer = _Layer(folder, gathered)
    layer.add(folder / THEME_FILE, root)
    for name in heading.include:
        for path in layer.included(name, said["include"]):
            layer.add(path, load_yaml(path, gathered.problems))
    return gathered


class _Layer:
    """One theme's folder, laid over what it extends."""

    def __init__(self, folder: Path, gathered: Gathered) -> None:
        self.folder = folder
        self.gathered = gathered
        self.is_edition = folder in editions().values()

    def add(self, path: Path, root: Mapping) -> None:
        self.note(path)
        merged = self.merge(self.gathered.tree, root, "", path.parent)
        assert isinstance(merged, Mapping)
        self.gathered.tree = merged

    def note(self, path: Path) -> None:
        if not self.is_edition:
            # Git and editors change line endings, and that changes no content.
            self.gathered.sources.append(re.sub(b"\r\n?", b"\n", read_bytes(path)))

    def inside(self, beside: Path, name: str, where: Where) -> Path:
        path = beside / name.replace("\\", "/")
        try:
            escapes = not path.resolve().is_relative_to(self.folder.resolve())
            exists = path.exists()
        except (OSError, ValueError, RuntimeError):
            escapes = exists = False
        if escapes:
            raise InputError(f"{where}: '{name}' is outside the theme's folder. Copy it there.")
        if not exists:
            nearby = sorted(found.name for found in beside.iterdir())
            raise InputError(f"{where}: there is no file '{name}'. {suggest(name, nearby)}")
        return path

    def included(self, name: str, where: Where) -> list[Path]:
        path = self.inside(self.folder, name, where)
        if not path.is_dir():
            return [path]
        names = sorted(found.name for found in path.glob("*.yaml"))
        return [self.inside(path, found, where) for found in names if not found.startswith(".")]

    def merge(self, base: Node | None, node: Node, key: str, beside: Path) -> Node:
        """Keys merge one by one; a list or a value replaces what was there."""
        if not isinstance(node, Mapping):
            return node
        if key and is_table_source(node):

            def find(name: str) -> Path:
                path = self.inside(beside, name, node.where)
                self.note(path)
                return path

            return resolve_table(base, node, key, find)
        merged = mapping(dict(base) if isinstance(base, Mapping) else {}, node.where)
        merged.typed = {**getattr(base, "typed", {}), **node.typed}
        for name, child in node.items():
            try:
                merged[name] = self.merge(merged.get(name), child, name, beside)
            except InputError as error:
                self.gathered.problems.append(str(error))
        return merged
