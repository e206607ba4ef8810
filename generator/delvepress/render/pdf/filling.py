"""Chooses the type in which a run of passages just fills its pages. Lengths are in pt."""

from collections.abc import Sequence

from delvepress.render.pdf.measuring import Passage, Type
from delvepress.render.pdf.paper import MM, Size

_SIDES, _HEAD_AND_FOOT = 20 * MM, 27 * MM
_SMALLEST = Type(9, 1.1)
_CAUTION = 0.035  # more of each page is left free for every time that the pages have run over


def fill(
    paper: Size,
    passages: Sequence[str],
    pages: int = 1,
    *,
    reserved: float = 0,
    largest: float = 10.5,
    level: int = 0,
) -> Type:
    """`reserved` is the room on each page that is lost at its foot, or kept for something else."""
    measured = [Passage(html, paper.width - _SIDES) for html in passages]
    room = pages * (paper.height - _HEAD_AND_FOOT - reserved) * (1 - level * _CAUTION)
    sizes = [tenths / 10 for tenths in range(round(largest * 10), 89, -2)]
    for size in (*sizes, _SMALLEST.size):
        # A passage's height is its margins and a multiple of its leading.
        margins = sum(passage.height(Type(size, 0)) for passage in measured)
        lines = sum(passage.height(Type(size, 1)) for passage in measured) - margins
        leading = (room - margins) / max(lines, 1)
        if leading >= 1.18 or (size == _SMALLEST.size and leading >= _SMALLEST.leading):
            return Type(size, round(min(leading, 1.4), 3))
    return _SMALLEST
