"""Lays one theme's folder over the theme that it extends."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from delvepress.content.theme.imports import Importer, is_table_source, joined, read_source
from delvepress.content.theme.schema import STANDS_IN
from delvepress.content.theme.shape import Shape, written_shape
from delvepress.content.theme.walk import Keys
from delvepress.content.yaml_loader import Mapping, Node, Rows, Scalar, Where, mapping, rows, scalar
from delvepress.errors import InputError, suggest, warn
from delvepress.model.record import as_id

HEADING = ("extends", "include", "replace")
YAML_SUFFIXES = (".yaml", ".yml")
_FILE_NAME = re.compile(r"\w\.(csv|tsv|md|txt|json|db|ya?ml|xls[xm]?|ods|ipt)\Z", re.IGNORECASE)
_SENTENCE = re.compile(r"""[.!?…]["'”’)]*\Z""")


@dataclass
class Gathered:
    tree: Mapping = field(default_factory=lambda: mapping({}, Where("", 0)))
    sources: set[str] = field(default_factory=set)  # the files that are no part of an edition
    stamps: dict[Path, object] = field(default_factory=dict)  # of users' folders, before reading
    problems: list[str] = field(default_factory=list)
    unread: set[Keys] = field(default_factory=set)  # what a problem has left empty


class Layer:
    """Merges one theme's files: keys one by one, while a list or value replaces the old."""

    def __init__(self, folder: Path, gathered: Gathered, is_edition: bool) -> None:
        self.folder = folder
        self.gathered = gathered
        self.is_edition = is_edition
        self.given: dict[Keys, Where] = {}
        self._importer = Importer(folder, gathered.tree)

    def add(self, root: Mapping) -> None:
        shape = written_shape()
        for key in [key for key in root if key not in shape.fields]:
            typed = root.typed[key]
            self.gathered.problems.append(f"{typed.where}: {typed}: {_misplaced(key)}")
            del root[key]
        self._note(root.where.file)
        self.gathered.tree = self._keys(self.gathered.tree, root, (), shape)
        self._importer.add_linked_tables(self.gathered.tree)
        for file in self._importer.files:
            self._note(file)

    def inside(self, beside: Path, name: str) -> Path:
        path = beside / name.replace("\\", "/")
        try:
            if not path.resolve().is_relative_to(self.folder.resolve()):
                raise InputError(f"'{name}' is outside the theme's folder. Copy it there.")
            if path.exists():
                return path
            nearby = sorted(found.name for found in path.parent.iterdir())
        except (OSError, ValueError, RuntimeError):
            raise InputError(f"there is no file '{name}'. Check its path.") from None
        raise InputError(f"there is no file '{name}'. {suggest(path.name, nearby)}")

    def included(self, name: str) -> list[Path]:
        path = self.inside(self.folder, name)
        if not path.is_dir():
            return [path]
        names = [found.name for found in path.glob("[!.]*") if is_yaml(found)]
        if not names:
            raise InputError(f"the folder '{name}' has no .yaml file. Add one, or leave it out.")
        return [self.inside(path, found) for found in sorted(names)]

    def _note(self, file: str) -> None:
        if not self.is_edition:
            self.gathered.sources.add(file)

    def _merge(self, base: Node | None, node: Node, trail: Keys, shape: Shape) -> Node:
        if shape.kind == "keys" and isinstance(node, Mapping):
            return self._keys(base, node, trail, shape)
        if shape.kind == "keys" and base is not None and node == "":
            return base  # everything under it is commented out
        if isinstance(node, Scalar) and not node.strip() and trail != ("article",):
            raise InputError(f"{node.where}: {trail[-1]}: this is empty. Fill it in or remove it.")
        if shape.kind in ("table", "list") and shape.item:
            if isinstance(node, Mapping) and is_table_source(node, shape.item):
                return self._sourced(base, node, trail, shape.item)
            node = self._rows(node, trail, shape.item)
        self._claim(trail, node.where)
        self._pass_down(trail)
        return node

    def _keys(self, base: Node | None, node: Mapping, trail: Keys, shape: Shape) -> Mapping:
        merged = base if isinstance(base, Mapping) else mapping({}, node.where)
        merged.where = node.where
        merged.typed.update(node.typed)
        inherited = [as_id(key) for key in merged]
        for key, child in node.items():
            if not (inner := shape.at(key)):
                merged[key] = child  # validation names the nearest key
                continue
            try:
                if key not in merged and key not in shape.fields:
                    _refuse_misspelt(node.typed[key], child, inner, inherited, trail)
                merged[key] = self._merge(merged.get(key), child, (*trail, key), inner)
            except InputError as error:
                self.gathered.problems.append(str(error))
                self.gathered.unread.add((*trail, key))
                merged.setdefault(key, rows([], child.where))
        return merged

    def _claim(self, trail: Keys, where: Where) -> None:
        """Two files of one theme that give the same key are a repeated key."""
        if any(isinstance(step, int) for step in trail):
            return
        if trail in self.given:
            raise InputError(
                f"{where}: {trail[-1]}: this is repeated from {self.given[trail]}. "
                "Keep one or, for a table, use 'mode: add' in the later file."
            )
        self.given[trail] = where

    def _sourced(self, base: Node | None, node: Mapping, trail: Keys, row: Shape) -> Rows:
        source = read_source(node)
        before = base if isinstance(base, Rows) else rows([base] if base else [], node.where)
        adding = source.mode == "add"
        if source.file is None:
            own = self._rows(node["rows"], trail, row, len(before) if adding else 0)
        else:
            try:
                path = self.inside(Path(node.where.file).parent, source.file)
                own = self._importer.rows(path, source, row)
            except InputError as error:
                raise InputError(f"{node['file'].where}: {error}") from None
        if not own:
            raise InputError(f"{node.where}: {trail[-1]}: this gives no rows. Add one.")
        if adding:
            self.given.setdefault(trail, node.where)
            self._pass_down(trail, own)
            return joined(before, own) if before else own
        self._claim(trail, node.where)
        self._pass_down(trail)
        return own

    def _pass_down(self, trail: Keys, added: Rows | None = None) -> None:
        """A change to a shared table also changes the inherited tables that would hide it."""
        if trail[0] != "tables" or trail[-1] not in STANDS_IN or len(trail) > 2:
            return
        section, key = STANDS_IN[str(trail[-1])]
        holders = self.gathered.tree.get(section)
        for name, holder in holders.items() if isinstance(holders, Mapping) else ():
            if isinstance(holder, Mapping) and key in holder:
                if key == "blocked" and not added and (section, name, "gates") not in self.given:
                    holder.pop("gates", None)  # they are Blocked paths too
                if (section, name, key) in self.given:
                    continue
                own = holder.pop(key)
                if added:
                    holder[key] = joined(
                        own if isinstance(own, Rows) else rows([own], own.where), added
                    )
                    holder.typed[key] = scalar(key, self.given[trail])

    def _rows(self, node: Node, trail: Keys, row: Shape, first: int = 0) -> Rows:
        items = node if isinstance(node, Rows) else _lone(node, row)
        found = rows([], node.where)
        for index, item in enumerate(items, first):
            if isinstance(item, Scalar) and len(items) == 1 and _FILE_NAME.search(item):
                raise InputError(
                    f"{item.where}: {trail[-1]}: '{item}' would be the table's only row. "
                    f"To read that file, write {{file: {item}}}."
                )
            is_record = isinstance(item, Mapping) and row.kind == "keys"
            found.append(self._merge(None, item, (*trail, index), row) if is_record else item)
        return found


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def _lone(node: Node, row: Shape) -> list[Node]:
    """One value, or a comma list. A sentence, or prose in quotes, keeps its commas."""
    if not isinstance(node, Scalar) or "," not in node or row.kind != "value":
        return [node]
    if row.prose and (node.quoted or _SENTENCE.search(node)):
        return [node]
    items: list[Node] = [scalar(x.strip(), node.where) for x in node.split(",") if x.strip()]
    if row.prose and any(" " in item for item in items):
        warn(
            f"{node.where}: this is read as {len(items)} rows, split at its commas. "
            "Put it in quotes for one row, or in [ ] for several."
        )
    return items


def _refuse_misspelt(key: Scalar, node: Node, shape: Shape, known: list[str], trail: Keys) -> None:
    """A new frame or Biome that is incomplete was more likely meant to change an old one."""
    if not (known and isinstance(node, Mapping)):
        return
    missing = [name for name in shape.required if name not in node]
    if missing and (trail == ("biomes",) or get_close_matches(as_id(key), known, cutoff=0.8)):
        raise InputError(
            f"{key.where}: there is no '{key}' among the {trail[-1]}. "
            f"{suggest(as_id(key), known)} A new one also needs: {', '.join(missing)}."
        )


def _misplaced(key: str) -> str:
    if key in HEADING:
        return "this belongs in theme.yaml. Move it there."
    fields = written_shape().fields
    for section, shape in fields.items():
        if key in shape.fields:
            return f"this belongs under '{section}:'. Indent it there."
    if key == "named":
        return "unknown key. Your own tables go under 'tables:'."
    return f"unknown key. {suggest(key, [*HEADING, *fields])}"
