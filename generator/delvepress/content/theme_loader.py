"""Loads a theme by its name or its folder."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from delvepress.content.theme import Shared, Theme
from delvepress.content.theme_faults import faults
from delvepress.content.theme_files import DEFAULT_THEME, editions, find_theme, gather
from delvepress.content.validation import blame_yaml, validate_yaml
from delvepress.content.yaml_loader import Mapping, mapping
from delvepress.dice import digest
from delvepress.errors import InputError


def load_theme(name: str | Path = DEFAULT_THEME) -> Theme:
    """`name` is `solis`, `solis@1`, or a folder that holds a theme.yaml."""
    folder = find_theme(str(name))
    return _edition(folder) if folder in editions().values() else read_theme(folder)[0]


@cache
def _edition(folder: Path) -> Theme:
    # An edition is frozen and its tests look for faults, so every start need not.
    return _assemble(folder)[0]


def read_theme(folder: Path) -> tuple[Theme, Mapping]:
    """The theme, checked, and the tree that knows where each row was written."""
    theme, tree = _assemble(folder)
    found = [f"{blame_yaml(tree, trail)}: {fault}" for trail, fault in faults(theme)]
    if found:
        raise InputError("\n".join(dict.fromkeys(found)))
    return theme, tree


def _assemble(folder: Path) -> tuple[Theme, Mapping]:
    gathered = gather(folder)
    tree = gathered.tree
    if isinstance(tables := tree.get("tables"), Mapping):
        others = [name for name in tables if name not in Shared.__dataclass_fields__]
        tree["named"] = mapping({name: tables.pop(name) for name in others}, tables.where)
    theme = validate_yaml(Theme, tree, gathered.problems)
    if not gathered.sources:
        return theme, tree
    if theme.name.lower() in {*editions(), *(name.partition("@")[0] for name in editions())}:
        where = blame_yaml(tree, ["name"])
        raise InputError(f"{where}: '{theme.name}' is a bundled theme. Choose another name.")
    return replace(theme, digest=digest(*gathered.sources)), tree
