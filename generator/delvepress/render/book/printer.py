"""A printer's rules for a paperback, from Lulu's Book Creation Guide. Lengths are in pt."""

INCH = 72
BLEED = 0.125 * INCH
SAFETY = 0.5 * INCH  # from any trimmed edge to the text
SPINE_SAFETY = 0.125 * INCH  # from either fold to the spine's text
LEAST_PAGES, MOST_PAGES = 32, 800
LEAST_DPI = 300
_INSIDE_MARGINS = ((60, 0.5), (150, 0.625), (400, 1), (600, 1.125), (MOST_PAGES, 1.25))
_LEAST_INSIDE_MARGIN = 0.625  # the guide gives the thinnest books no gutter; we give them one


def page_count(pages: int) -> int:
    """The fewest pages that hold so many, and that can be bound: a multiple of four."""
    return max(LEAST_PAGES, pages + -pages % 4)


def inside_margin(pages: int) -> float:
    """The safety margin and the gutter together."""
    inches = next(margin for most, margin in _INSIDE_MARGINS if min(pages, MOST_PAGES) <= most)
    return max(inches, _LEAST_INSIDE_MARGIN) * INCH


def spine_width(pages: int) -> float:
    return (pages / 444 + 0.06) * INCH
