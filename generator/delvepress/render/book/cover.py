"""Sets a book's cover: its front and back as pages, or both and the spine on one sheet.

Lengths are in pt.
"""

import colorsys
from base64 import b64encode
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from pikepdf import Pdf

from delvepress.dice import Dice
from delvepress.errors import DelvepressError
from delvepress.model.scenery import Artwork
from delvepress.render.book import printer
from delvepress.render.book.design import Design
from delvepress.render.maps.cover.book import arch_art, beams, mixed, tinted
from delvepress.render.maps.cover.doorway import doorway_art
from delvepress.render.maps.lettering import Face, Font
from delvepress.render.pdf import impose
from delvepress.render.pdf.paper import Side, Size
from delvepress.render.pdf.typesetter import Typesetter

Piece = Literal["front", "back", "wrap"]

_GROUNDS = {
    "sun": ("#14264a", "#4d1420", "#12362e", "#321a47", "#0f3a47", "#45210f"),
    "hearth": ("#15161a", "#230e10", "#0f1b1b", "#1a1322"),
}
_ACCENTS = {"sun": "#e9c273", "hearth": "#e0cfa9"}
_CREAM = "#fbf1d9"
_SMALLEST_TYPE = 6


class Colours(NamedTuple):
    ground: str
    beam: str
    accent: str
    text: str = _CREAM


class Fit(NamedTuple):
    size: float
    width: float  # the narrowest that takes no more lines, so that the lines are even
    height: float


def set_cover(
    typesetter: Typesetter, design: Design, piece: Piece, context: Mapping[str, Any], pages: int = 0
) -> Pdf:
    """Returns one page. The spine of a `wrap` is that of so many `pages`."""
    sheet, bleed, spine = design.size, 0.0, 0.0
    if piece == "wrap":
        bleed, spine = printer.BLEED, printer.spine_width(pages)
        sheet = Size(2 * (sheet.width + bleed) + spine, sheet.height + 2 * bleed)
    picture = design.picture and f"data:image/jpeg;base64,{b64encode(design.picture.jpeg).decode()}"
    own = {
        "piece": piece,
        "design": design,
        "sheet": sheet,
        "bleed": bleed,
        "full_bleed": printer.BLEED,
        "spine": spine,
        "spine_room": spine - 2 * printer.SPINE_SAFETY,
        "picture": picture,
        "colours": _colours(design, context["title"], context["art"]),
        "fit": fit,
        "fit_line": fit_line,
        "arch_art": arch_art,
        "beams": beams,
        "doorway_art": doorway_art,
        "tinted": tinted,
    }
    opens: Side | None = None if piece == "wrap" else "right"
    pdf = impose.read(
        typesetter.set("book-cover", {**context, **own}, design.paper, sheet, opens=opens)
    )
    if len(pdf.pages) != 1:
        raise DelvepressError(
            f"zine/book-cover.html: a cover is one page, but it and its CSS made {len(pdf.pages)}."
        )
    return pdf


def _colours(design: Design, title: str, art: Artwork) -> Colours:
    """A deep shade of the picture's own colour, or else one that the title decides."""
    ground = Dice(title, "book-colour").stream().pick(_GROUNDS[art])
    if design.picture:
        hue, _, saturation = colorsys.rgb_to_hls(*(level / 255 for level in design.picture.colour))
        shade = colorsys.hls_to_rgb(hue, 0.14, min(saturation * 1.5, 0.55))
        ground = "#" + "".join(f"{round(level * 255):02x}" for level in shade)
    return Colours(ground, mixed(ground, _ACCENTS[art], 0.055), _ACCENTS[art])


def fit(
    text: str, face: Face, width: float, height: float, largest: float, leading: float = 1
) -> Fit:
    """The largest type in which text fits a box, with no word broken if that can be helped."""
    font = Font(1, face)
    paragraphs = [[font.width(word) for word in line.split()] for line in text.splitlines()]
    longest = max((word for words in paragraphs for word in words), default=1)

    def lines(measure: float) -> float:
        return sum(_lines(words, font.width(" "), measure) for words in paragraphs)

    room = width * 0.97  # widths are estimates, which know nothing of kerning
    size = min(largest, max(room / max(longest, 1), largest / 3))
    while size > _SMALLEST_TYPE and lines(room / size) * size * leading > height:
        size *= 0.97
    measure = room / size
    while measure * 0.97 > longest and lines(measure * 0.97) == lines(room / size):
        measure *= 0.97
    return Fit(round(size, 2), min(width, measure * size * 1.04), lines(measure) * size * leading)


def fit_line(text: str, face: Face, width: float, largest: float) -> float:
    """The largest type in which text fits on one line."""
    return round(Font(largest, face).fitted(text, width).size, 2)


def _lines(words: list[float], space: float, measure: float) -> float:
    count, used = 1.0, -space
    for word in words:
        if used > 0 and used + space + word > measure:
            count, used = count + 1, -space
        broken, used = divmod(used + space + word, measure * 1.0001)
        count += broken
    return count
