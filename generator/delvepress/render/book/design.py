"""What a recipe's `book:` decides of the book's shape. Lengths are in pt."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from delvepress.render.book.printer import BLEED, INCH
from delvepress.render.pdf.paper import MM, PAGES, Paper, Size

if TYPE_CHECKING:
    from delvepress.content.picture import Picture

Trim = Literal["a5", "half-letter", "6x9"]

TRIM_OF: dict[Paper, Trim] = {"a4": "a5", "letter": "half-letter"}
PAPER_OF: dict[Trim, Paper] = {"a5": "a4", "half-letter": "letter", "6x9": "letter"}
_TRIMS: dict[Trim, Size] = {
    "a5": PAGES["a4"],
    "half-letter": PAGES["letter"],
    "6x9": Size(6 * INCH, 9 * INCH),
}
# Less a zine's 10 mm margins, this is what the printer's margins leave of 6 by 9 inches.
_LAYOUTS: dict[Trim, Size] = {**_TRIMS, "6x9": Size(143.8 * MM, 216 * MM)}
_MOST_CROPPED = 0.16  # of a picture's width or height, to make it fill the cover
_WINDOW = (0.8, 0.56)  # the shares of the cover that a framed picture may take


@dataclass(frozen=True, kw_only=True)
class Design:
    trim: Trim = "a5"
    print: bool = False
    picture: "Picture | None" = None
    cover_title: bool = True

    @property
    def size(self) -> Size:
        return _TRIMS[self.trim]

    @property
    def layout(self) -> Size:
        """The page on which the text is laid out, before it is placed on the trimmed one."""
        return _LAYOUTS[self.trim]

    @property
    def paper(self) -> Paper:
        return PAPER_OF[self.trim]

    @property
    def picture_fills(self) -> bool:
        """Whether the picture is near enough to the cover's shape to run off its edges."""
        if not self.picture:
            return False
        ratio = self.picture.width / self.picture.height * self.size.height / self.size.width
        return min(ratio, 1 / ratio) >= 1 - _MOST_CROPPED

    @property
    def picture_size(self) -> Size:
        """The size at which the whole picture is printed, with any part that is cut off."""
        assert self.picture
        (width, height), across, down = self.size, self.picture.width, self.picture.height
        if self.picture_fills:
            scale = max((width + BLEED) / across, (height + 2 * BLEED) / down)
        elif self.cover_title:
            scale = min(width * _WINDOW[0] / across, height * _WINDOW[1] / down)
        else:
            scale = min((width - INCH) / across, (height - INCH) / down)
        return Size(across * scale, down * scale)

    @property
    def picture_dpi(self) -> float:
        assert self.picture
        return self.picture.width / self.picture_size.width * INCH
