"""`delvepress new`."""

import json
from pathlib import Path

from delvepress.build.recipe import recipe_schema
from delvepress.content.files import files_below
from delvepress.errors import InputError, suggest
from delvepress.render.shell import for_this_system, quote
from delvepress.resources import bundled
from delvepress.store.disk import unwritable, write_whole

_NEXT = {
    "recipe": "Edit it, then run: delvepress build {}",
    "theme": "To see its own frame and trouble, run: "
    "delvepress site --theme {} --frame windmill --trouble goose",
    "templates": "Keep the files that you change, then run: delvepress site --templates {}",
    "system": "Edit it, then run: delvepress site --system {}",
    "schema": "For hints in an editor, start a recipe with: # yaml-language-server: $schema={}",
}


def start(what: str, path: Path) -> None:
    kind = what.lower()
    if kind not in _NEXT:
        raise InputError(f"Cannot make a new '{what}'. {suggest(what, _NEXT)}")
    files = _files(kind, path)
    try:
        empty_folder = path.is_dir() and not any(path.iterdir()) and path not in files
        if (path.exists() or path.is_symlink()) and not empty_folder:
            raise InputError(f"{path} exists already, and was left alone. Give another path.")
        for file, data in files.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            write_whole(file, data)
    except OSError as error:
        raise unwritable(error, path) from None
    print(f"Wrote {path}. {_NEXT[kind].format(for_this_system(quote(str(path))))}")


def _files(kind: str, path: Path) -> dict[Path, bytes]:
    if kind == "schema":
        return {path: json.dumps(recipe_schema(), indent=2).encode() + b"\n"}
    if kind == "recipe":
        return {path: bundled("seeds", "new", "recipe.yaml").read_bytes()}
    if kind == "system":
        return {path: bundled("seeds", "systems", "cairn.yaml").read_bytes()}
    source = bundled("templates") if kind == "templates" else bundled("seeds", "new", "theme")
    return {path / name: (source / name).read_bytes() for name in files_below(source)}
