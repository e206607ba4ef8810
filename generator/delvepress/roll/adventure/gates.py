"""Gates: Blocked paths that are open problems, with several ways past and no key."""

from dataclasses import replace

from delvepress.content.theme.schema import Frame, Gate
from delvepress.model.site import Find, SitePath, distances
from delvepress.roll.layout import Layout, Link
from delvepress.roll.prose import Writer
from delvepress.roll.rooms import path_part


def deal_gates(
    writer: Writer, frame: Frame, address: str, layout: Layout, own: Gate | None, deep: int
) -> dict[Link, Gate]:
    """The plot's gate blocks the path nearest `deep`. Others have the frame's gates, or keys."""
    away = distances(layout.paths, deep)
    blocked = [link for link, kind in layout.paths.items() if kind == "blocked"]
    blocked.sort(key=lambda link: away[link[0]] + away[link[1]])
    gates = {blocked.pop(0): own} if own and blocked else {}
    decks = writer.decks
    for link in blocked:
        part = path_part(address, *link)
        unused = frame.gates.only(lambda gate: not decks.holds(gate))
        faces = len(unused) + len(frame.blocked)
        if unused and decks.dice(part, "kind").roll(faces) <= len(unused):
            gates[link] = decks.deal(part, "gate", unused)
    return gates


def write_gate(writer: Writer, address: str, path: SitePath, gate: Gate) -> SitePath:
    assert path.key
    writer = writer.of(path_part(address, path.start, path.end))
    key = Find(at=path.key.at, text=writer.sentence("key", gate.ways))
    return replace(path, text=writer.sentence("path", gate.text), key=key)
