"""Gathers a theme's files, and those of the themes that it extends, into one tree."""

import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated

from delvepress.content.theme.first_edition import restore_homes
from delvepress.content.theme.layer import HEADING, Gathered, Layer
from delvepress.content.theme.schema import Several
from delvepress.content.validation import Filled, refuse, validate_yaml
from delvepress.content.yaml_loader import MAX_NESTING, Mapping, Node, load_yaml, mapping, scalar
from delvepress.errors import InputError, suggest
from delvepress.model.record import Id, Record, as_id
from delvepress.resources import bundled

THEME_FILE = "theme.yaml"
DEFAULT_THEME = "solis"
FIRST_EDITION = "solis@1"
_SECTIONS = ("rules", "dealing", "tables", "biomes", "premises", "frames", "troubles")


@dataclass(frozen=True, kw_only=True)
class _Heading(Record):
    """The keys that say how to assemble a theme, and are no part of it."""

    extends: Filled | None = None
    include: Annotated[tuple[Filled, ...], Several] = ()
    replace: Annotated[tuple[Id, ...], Several] = ()


def editions() -> dict[str, Path]:
    """The bundled editions by name, oldest first."""
    found = [path.parent for path in bundled("seeds", "themes").glob(f"*/[0-9]*/{THEME_FILE}")]
    found.sort(key=lambda folder: (folder.parent.name, int(folder.name)))
    return {f"{folder.parent.name}@{folder.name}": folder for folder in found}


def newest_editions() -> dict[str, str]:
    """The edition that each bundled theme's bare name stands for."""
    return {edition.partition("@")[0]: edition for edition in editions()}


def path_beside(folder: Path, typed: str) -> Path:
    """A path as typed in a file in `folder`, on any system."""
    return folder / os.path.expanduser(typed.replace("\\", "/"))  # noqa: PTH111 - Path's can raise


def find_theme(name: str, beside: Path = Path()) -> Path:
    """`solis` is its newest edition; anything else that is not an edition is a folder."""
    known, newest, typed = editions(), newest_editions(), name.strip().lower()
    if folder := known.get(newest.get(typed, typed)):
        return folder
    path = path_beside(beside, name)
    try:
        folder = path.parent if path.name == THEME_FILE and path.is_file() else path
        if (folder / THEME_FILE).is_file():
            return folder.resolve() if folder.resolve() in known.values() else folder
        if path.is_dir():
            raise InputError(f"{path}: this folder has no {THEME_FILE}.")
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    raise InputError(
        f"There is no theme or theme folder '{name}'. {suggest(name, [*newest, *known])}"
    )


def with_edition(name: str, solis: str) -> str:
    """The name of a theme, with this edition in place of a bare `solis`."""
    return solis if name.strip().lower() == DEFAULT_THEME else name


def stamp(folder: Path) -> object:
    """A value that changes when any file in a folder is added, removed or edited."""
    stats = ((path, path.stat()) for path in folder.rglob("*") if path.is_file())
    return {path: (stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for path, stat in stats}


def gather(folder: Path, within: tuple[Path, ...] = (), solis: str = DEFAULT_THEME) -> Gathered:
    """Merges a theme over those that it extends. `solis` is what that bare name stands for."""
    chain = (*within, folder.resolve())
    if (file := folder / THEME_FILE).resolve().parent != chain[-1]:
        raise InputError(f"{file}: this links outside the theme's folder. Copy it there.")
    is_edition = folder in editions().values()
    stamps = {} if is_edition else {chain[-1]: stamp(chain[-1])}
    problems: list[str] = []
    root = load_yaml(file, problems)
    said = mapping({key: root.pop(key) for key in HEADING if key in root}, root.where)
    try:
        heading = validate_yaml(_Heading, said)
    except InputError as error:
        raise InputError("\n".join([*problems, str(error)])) from None
    gathered = Gathered()
    if heading.extends:
        try:
            base = _base(with_edition(heading.extends, solis), folder, chain)
        except InputError as error:
            raise InputError("\n".join([*problems, f"{said['extends'].where}: {error}"])) from None
        gathered = gather(base, chain, solis)
    gathered.problems += problems
    gathered.stamps |= stamps
    layer = Layer(folder, gathered, is_edition)
    parts = [root, *_included(layer, heading.include, said.get("include", said))]
    first_edition = cache(lambda: gather(editions()[FIRST_EDITION]).tree)
    restore_homes(gathered.tree, parts, heading.replace, first_edition)
    for name in heading.replace:
        fault = _remove(gathered.tree, name)
        # What only the first edition had is as good as removed from the second.
        if fault and ("defaults" not in gathered.tree or _remove(first_edition(), name)):
            gathered.problems.append(f"{said['replace'].where}: replace: {fault}")
    for part in parts:
        layer.add(part)
    if ("name",) not in layer.given:
        gathered.tree["name"] = scalar(chain[-1].name, root.where)
        gathered.tree.typed.pop("name", None)
    gathered.tree.where = root.where
    if not heading.extends and (absent := [key for key in _SECTIONS if key not in gathered.tree]):
        newest = f"{DEFAULT_THEME}@{find_theme(DEFAULT_THEME).name}"
        fix = f"Add 'extends: {newest}' to build on that theme."
        refuse([*gathered.problems, f"{root.where}: this has no {', '.join(absent)}. {fix}"])
    return gathered


def _base(name: str, folder: Path, chain: tuple[Path, ...]) -> Path:
    base = find_theme(name, folder)
    if base.resolve() in chain:
        names = " → ".join(path.name for path in (*chain, base.resolve()))
        raise InputError(f"themes extend each other: {names}. Let one extend a bundled theme.")
    if len(chain) > MAX_NESTING:
        raise InputError(f"themes extend each other past the limit of {MAX_NESTING}.")
    return base


def _remove(tree: Mapping, name: str) -> str | None:
    """Drops `frames` or `frames.saltmine` from what is inherited, or says why it cannot."""
    *above, last = ("rules.seekers" if name == "seekers" else name).replace("-", "_").split(".")
    holder: Node = tree
    for depth, key in enumerate([*above, last]):
        if not isinstance(holder, Mapping) or key not in holder:
            known = map(as_id, holder) if isinstance(holder, Mapping) else ()
            return f"no '{as_id(key)}' is inherited. {suggest(as_id(key), known)}"
        holder = holder[key] if depth < len(above) else holder.pop(key)
    return None


def _included(layer: Layer, names: tuple[str, ...], said: Node) -> list[Mapping]:
    """Each file once. If one cannot be read, the rest would only seem to be at fault."""
    seen = {(layer.folder / THEME_FILE).resolve()}
    problems, roots, unread = layer.gathered.problems, [], []
    for name in names:
        try:
            paths = layer.included(name)
        except InputError as error:
            unread.append(f"{said.where}: include: {error}")
            continue
        for path in paths:
            if path.resolve() not in seen:
                seen.add(path.resolve())
                try:
                    roots.append(load_yaml(path, problems))
                except InputError as error:
                    unread.append(str(error))
    if unread:
        refuse([*problems, *unread])
    return roots
