"""Divides an anthology into volumes that can each be bound in little memory, and printed."""

import math
from collections.abc import Sequence
from itertools import accumulate, groupby
from pathlib import Path

from delvepress.render.pdf.anthology import open_zine

# Binding takes about 2.2 KB for each PDF object, most of which are tags.
_MOST_OBJECTS = 42_000
_MOST_IN_A_BOOK = 36_000  # which adds its appendix, and is set in the same process
_MOST_PAGES = 500  # of zines, which leaves a printer room for the book's own


def divide(zines: Sequence[Path], book: bool) -> list[range]:
    """Returns the zines of each volume, by their places. The volumes are about equally long."""
    shares, most = [], _MOST_IN_A_BOOK if book else _MOST_OBJECTS
    for path in zines:
        with open_zine(path) as zine:
            objects = int(zine.trailer.Size)
            shares.append(max(objects / most, len(zine.pages) / _MOST_PAGES))
    if (total := sum(shares)) <= 1:
        return [range(len(zines))]
    each = total / math.ceil(total)
    middles = [end - share / 2 for end, share in zip(accumulate(shares), shares, strict=True)]
    groups = groupby(range(len(zines)), key=lambda n: middles[n] // each)
    volumes = [list(places) for _, places in groups]
    return [range(places[0], places[-1] + 1) for places in volumes]
