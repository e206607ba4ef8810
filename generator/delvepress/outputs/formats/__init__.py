"""The registry of formats. Each is a row here, and a module of the same name with a `files`."""

from collections.abc import Iterable
from dataclasses import dataclass

from delvepress.errors import warn


@dataclass(frozen=True)
class Format:
    options: tuple[str, ...] = ()  # the attributes of RenderOptions that its files depend on
    kinds: tuple[str, ...] = ("labyrinth", "site")
    default: bool = False


FORMATS = {
    "json": Format(),  # always written
    "svg": Format(("map_style",), default=True),
    "md": Format(("map_suffix", "system"), default=True),
    "pdf": Format(("map_style", "paper", "system"), default=True),
    "png": Format(("map_style",)),
    "pocket": Format(("map_style", "paper", "system"), kinds=("site",)),
    "vtt": Format(),
    "dice": Format(("paper",), kinds=("labyrinth",)),
    "play": Format(kinds=("labyrinth",)),
}
DEFAULT_FORMATS = tuple(name for name, row in FORMATS.items() if row.default)


def warn_of_skipped(kind: str, names: Iterable[str] | None) -> None:
    """Warns of each named format that this kind of dungeon does not have."""
    for name in sorted(set(names or ())):
        if kind not in (kinds := FORMATS[name].kinds):
            warn(f"Skipped the format '{name}' for a {kind}: only a {kinds[0]} has it.")
