"""What `delvepress check` says of a folder of templates: changes that would have no effect."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from delvepress.content.files import files_below
from delvepress.content.theme.files import THEME_FILE
from delvepress.content.yaml_loader import Mapping, Node, load_yaml
from delvepress.errors import suggest
from delvepress.resources import bundled


def is_template_folder(path: Path) -> bool:
    with suppress(OSError):
        parts = (path / part.name for part in bundled("templates").iterdir())
        return any(part.is_dir() for part in parts) and not (path / THEME_FILE).exists()
    return False


def check_templates(folder: Path) -> Iterator[str]:
    """A template may use files of the user's own, so only near misses are warned of."""
    known = files_below(bundled("templates"))
    for name in files_below(folder):
        if name not in known:
            elsewhere = [other for other in known if Path(other).name == Path(name).name]
            if meant := elsewhere or get_close_matches(name, known, n=1, cutoff=0.9):
                yield f"{folder / name}: this replaces nothing. Did you mean '{meant[0]}'?"
        elif name.startswith("words/"):
            yield from _new_phrases(load_yaml(folder / name), load_yaml(bundled("templates", name)))


def _new_phrases(own: Node, usual: Node) -> Iterator[str]:
    if isinstance(own, Mapping) != isinstance(usual, Mapping):
        yield f"{own.where}: this replaces no phrase. Lay it out as in {usual.where}."
    elif isinstance(own, Mapping) and isinstance(usual, Mapping):
        for key, typed in own.typed.items():
            if key in usual:
                yield from _new_phrases(own[key], usual[key])
            else:
                yield f"{typed.where}: '{typed}' replaces no phrase. {suggest(key, usual)}"
