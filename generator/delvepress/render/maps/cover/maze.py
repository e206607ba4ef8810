"""True mazes: one way, and only one, between any two cells."""

from collections.abc import Mapping, Sequence

from delvepress.dice import Stream

Cell = tuple[int, int]


def carve(neighbours: Mapping[Cell, Sequence[Cell]], stream: Stream) -> set[tuple[Cell, Cell]]:
    """The openings, each both ways round. A neighbour listed twice is twice as likely."""
    trail = [next(iter(neighbours))]
    seen, openings = set(trail), set()
    while trail:
        here = trail[-1]
        if fresh := [cell for cell in neighbours[here] if cell not in seen]:
            there = stream.pick(fresh)
            openings |= {(here, there), (there, here)}
            seen.add(there)
            trail.append(there)
        else:
            trail.pop()
    return openings
