"""Lets a theme that was written against the first edition extend a later one."""

from collections.abc import Callable

from delvepress.content.theme.references import keys_at
from delvepress.content.yaml_loader import Mapping, Node
from delvepress.model.record import as_id


def restore_homes(
    inherited: Mapping,
    parts: list[Mapping],
    replaced: tuple[str, ...],
    first: Callable[[], Mapping],
) -> None:
    """Gives back its first-edition `home` to each frame whose `home` a theme changes or drops.

    The second edition's frames have `homes` instead, whose plots have other keys. `first` reads
    the first edition's tree.
    """
    named = {as_id(name.split(".")[1]) for name in replaced if name.split(".")[2:3] == ["home"]}
    for part in parts:
        frames = keys_at(part, "frames")
        named |= {as_id(name) for name in frames if "home" in keys_at(part, "frames", name)}
    for name in keys_at(inherited, "frames"):
        frame = _at(inherited, "frames", name)
        if as_id(name) in named and frame and "homes" in frame and "home" not in frame:
            old = _at(first(), "frames", name)
            if old and "home" in old:
                del frame["homes"]
                frame["home"], frame.typed["home"] = old["home"], old.typed["home"]


def _at(node: Node | None, *keys: str) -> Mapping | None:
    for key in keys:
        node = node.get(key) if isinstance(node, Mapping) else None
    return node if isinstance(node, Mapping) else None
