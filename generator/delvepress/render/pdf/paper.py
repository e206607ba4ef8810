"""The two papers, and the page sizes that folding them gives."""

from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]
Side = Literal["left", "right"]


class Size(NamedTuple):
    """A width and a height, in points."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def folded(self) -> "Size":
        """Returns the size when halved across its height and stood upright."""
        return Size(self.height / 2, self.width)


MM = 72 / 25.4
SHEETS: dict[Paper, Size] = {"a4": Size(210 * MM, 297 * MM), "letter": Size(612, 792)}
PAGES: dict[Paper, Size] = {"a4": Size(148 * MM, 210 * MM), "letter": SHEETS["letter"].folded()}
PANELS: dict[Paper, Size] = {
    paper: sheet.folded().folded().folded() for paper, sheet in SHEETS.items()
}
