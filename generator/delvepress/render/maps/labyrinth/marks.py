"""The marks that carry a Segment's facts: its entry number, events, relic and site."""

import math
from collections.abc import Sequence

from delvepress.model.rules import EventKind
from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen, Point, polar

BADGE = 7.2  # the reach of an entry's number
STAR, HEXAGON = 9.5, 7.5
PITCH = 6.4  # from one event's mark to the next
_ROW = 5

# Outlines that stay distinct under 2 mm: fang, crossed clubs, bolt, crescent, gem and pawn.
_GLYPHS: dict[EventKind, Sequence[Point]] = {
    "prowler": ((-2.3, -2.4), (2.3, -2.4), (0, 2.8)),
    "brute": (
        *((-1.6, -2.8), (0, -1.2), (1.6, -2.8), (2.8, -1.6), (1.2, 0), (2.8, 1.6)),
        *((1.6, 2.8), (0, 1.2), (-1.6, 2.8), (-2.8, 1.6), (-1.2, 0), (-2.8, -1.6)),
    ),
    "hazard": ((1.5, -3.3), (0.6, -0.7), (2.3, -0.7), (-1.5, 3.3), (-0.6, 0.7), (-2.3, 0.7)),
    "spirit": (
        *((2.2, -2.4), (0.4, -1.7), (-0.3, 0), (0.4, 1.7), (2.2, 2.4)),
        *((0.3, 2.9), (-1.6, 2), (-2.4, 0), (-1.6, -2), (0.3, -2.9)),
    ),
    "cache": (
        *((0, -3), (2.8, 0), (0, 3), (-2.8, 0), (0, -3)),
        *((0, -1.7), (-1.6, 0), (0, 1.7), (1.6, 0), (0, -1.7)),
    ),
    "stranger": (
        *((-0.7, -3), (0.7, -3), (1.4, -1.8), (0.6, -0.5), (2.2, 2.8)),
        *((-2.2, 2.8), (-0.6, -0.5), (-1.4, -1.8)),
    ),
}
KINDS = tuple(_GLYPHS)


def number_font(on_page: bool) -> Font:
    """Returns the font for numbers: smaller off the page, so that a wider stand-in still fits."""
    return Font(10 if on_page else 8.8, "bold")


def draw_die(group: Group, die: int | None, at: Point, side: float, font: Font) -> None:
    """Draws a Biome's die, in a square."""
    square = Pen().box(at[0] - side / 2, at[1] - side / 2, side, side)
    group.path(square, stroke=0.7, fill=PAPER)
    write_centred(group, str(die), at, font, classes="biome")


def write_centred(
    group: Group, text: str, at: Point, font: Font, colour: str = INK, classes: str = ""
) -> None:
    """Writes figures or capitals, centred both ways."""
    group.text(text, at[0], at[1] + font.size * 0.31, font, colour=colour, classes=classes)


def draw_badges(group: Group, places: Sequence[Point]) -> None:
    group.path(Pen().dots(places), stroke=2 * BADGE)


def write_entry(group: Group, entry: int, at: Point, font: Font) -> None:
    """Writes an entry number in white, for a badge."""
    text = str(entry)
    write_centred(group, text, at, font.fitted(text, 2 * BADGE - 1), PAPER, "entry")


def tray_size(count: int) -> Point:
    """Half the width and half the height that so many events take."""
    return min(count, _ROW) * PITCH / 2 + 2.3, math.ceil(count / _ROW) * PITCH / 2 + 1.1


def tray(count: int, at: Point) -> list[Point]:
    """The outline of the white ground that events lie on."""
    (x, y), (across, down) = at, tray_size(count)
    half = [(across - 2.4, -down), (across, 0), (across - 2.4, down)]
    return [(x + side * dx, y + side * dy) for side in (1, -1) for dx, dy in half]


def draw_events(group: Group, events: Sequence[EventKind], at: Point) -> None:
    """Draws events in reading order, five to a row."""
    pen = Pen()
    left = at[0] - (min(len(events), _ROW) - 1) * PITCH / 2
    top = at[1] - (len(events) - 1) // _ROW * PITCH / 2
    for n, kind in enumerate(events):
        x, y = round(left + n % _ROW * PITCH, 1), round(top + n // _ROW * PITCH, 1)
        pen.line([(x + dx, y + dy) for dx, dy in _GLYPHS[kind]])
    group.path(pen, fill=INK, classes="events")


def draw_relic(group: Group, at: Point, reach: float = STAR) -> None:
    def star(size: float) -> Pen:
        tips = [polar(at, (n - 2.5) * math.tau / 10, size * (1, 0.44)[n % 2]) for n in range(10)]
        return Pen().line(tips, close=True)

    group.path(Pen().circle(*at, reach - 0.6), stroke=1.2, fill=PAPER)
    group.path(star(reach - 1.6), fill=INK, classes="relic")


def draw_site(group: Group, at: Point, reach: float = HEXAGON) -> None:
    """Draws a site's own hexagon, with its seven anchors."""
    angles = [(n + 0.5) * math.tau / 6 for n in range(6)]
    outline = Pen().line([polar(at, angle, reach) for angle in angles], close=True)
    group.path(outline, stroke=1.5, fill=PAPER, classes="site")
    anchors = [at, *(polar(at, angle, reach * 0.54) for angle in angles)]
    group.path(Pen().dots(anchors), stroke=reach * 0.25)
