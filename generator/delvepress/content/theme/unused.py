"""Finds what a theme says to no effect, which is usually a name misspelt."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import NamedTuple

from delvepress.content.theme.imports import LINKED
from delvepress.content.theme.references import keys_at
from delvepress.content.theme.schema import ROOM, Shared, several
from delvepress.content.theme.walk import Keys
from delvepress.content.yaml_loader import Mapping
from delvepress.model.record import as_id


class Unused(NamedTuple):
    trail: Keys
    effect: str
    name: str
    known: Iterable[str]

    def meant(self) -> str | None:
        others = [other for other in self.known if other != self.name]
        return next(iter(get_close_matches(self.name, others, n=1, cutoff=0.78)), None)


def find_unused(tree: Mapping, used: set[str]) -> Iterator[Unused]:
    """`used` holds every name that prose refers to."""
    names = sorted(used)
    tables = [*map(as_id, Shared.__dataclass_fields__), *names]
    for key in keys_at(tree, "named"):
        if (name := as_id(key)) not in used and not key.startswith(LINKED):
            effect = f"no row names <{name}>, so this table is unused."
            yield Unused(("named", key), effect, name, tables)
    frames = keys_at(tree, "frames")
    for trail in [("words",), *(("frames", frame, "words") for frame in frames)]:
        for key in keys_at(tree, *trail):
            if (name := as_id(key)) not in used and name not in ROOM:
                effect = f"no row names <{name}>, so this word is unused."
                yield Unused((*trail, key), effect, name, names)
    for frame in frames:
        for section, noun, keys in (
            ("biomes", "Biome", ("biomes",)),
            ("troubles", "trouble", ("home", "trouble")),
        ):
            known = [as_id(key) for key in keys_at(tree, section)]
            for name in _ids(tree, ("frames", frame, *keys)):
                if name not in known:
                    effect = f"there is no {noun} '{name}', so this has no effect."
                    yield Unused(("frames", frame, *keys), effect, name, known)


def _ids(tree: Mapping, trail: tuple[str, ...]) -> list[str]:
    node: object = tree
    for key in trail:
        node = node.get(key) if isinstance(node, Mapping) else None
    items = several(node)
    return [as_id(x) for x in items if isinstance(x, str)] if isinstance(items, list) else []
