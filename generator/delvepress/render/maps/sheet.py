"""The paper that every map is drawn on. Standalone, it has margins, a title and a footer."""

import shapely

from delvepress.render.maps.canvas import INK, PAPER, Canvas, Drawing, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen

WIDTH = 453  # 120 mm, in px

# The standalone form, in the page form's units.
_SCALE, _MARGIN, _HEAD = 2, 16, 50
_TITLE, _SUBTITLE = Font(24, "caps", fallback=True), Font(9.5, "italic", fallback=True)
_FOOT = Font(7, fallback=True)


class Sheet:
    """One map's paper. Draw in `group`, from 0, 0. Standalone, it has `padding` in its frame."""

    def __init__(
        self, height: int, title: str, description: str, *, on_page: bool, padding: int = 0
    ) -> None:
        self._title, self._on_page = title, on_page
        scale, margin, head = _SCALE, _MARGIN, _HEAD
        if on_page:
            scale, margin, head, padding = 1, 0, 0, 0
        self._frame = shapely.box(-padding, -padding, WIDTH + padding, height + padding)
        self._scale, self._left, self._top = scale, margin + padding, head + padding
        size = WIDTH + 2 * self._left, height + self._top + self._left
        self._paper = shapely.box(-self._left, -self._top, WIDTH + self._left, height + self._left)
        self._canvas = Canvas(
            size[0] * scale, size[1] * scale, title=title, description=description
        )
        self.group = self._canvas.group(shift=(self._left * scale, self._top * scale), scale=scale)

    def region(self, label: str, x: float, y: float, width: float, height: float) -> None:
        box = x + self._left, y + self._top, width, height
        self._canvas.region(label, *(side * self._scale for side in box))

    def draw_frame(self, *, chequered: bool = False) -> None:
        """Rules the frame, and covers whatever runs past it, as a clip would need an id."""
        beyond = self._paper.buffer(1, join_style="mitre") - self._frame
        self.group.path(Pen().shape(beyond), fill=PAPER)
        left, top, right, bottom = self._frame.bounds
        outer, middle, inner = (
            Pen().box(left + inset, top + inset, right - left - 2 * inset, bottom - top - 2 * inset)
            for inset in (0.6, 1.5, 3)
        )
        self.group.path(middle, stroke=3.2, colour=PAPER, sharp=True)
        if chequered:
            self.group.path(middle, stroke=2.8, dash=(13.9, 13.9), sharp=True)
        self.group.path(outer, stroke=1.2, sharp=True)
        self.group.path(inner, stroke=0.4, sharp=True)

    def finish(self, subtitle: str = "", rebuild: str = "") -> Drawing:
        """Adds the title and the rebuild command, which holds the seed and so is for a GM."""
        if not self._on_page:
            left, top, right, bottom = self._frame.bounds
            _write_heading(self.group, self._title, subtitle, top, right - left)
            command, font = _FOOT.squeeze(rebuild, right - left)
            self.group.text(
                command, WIDTH / 2, bottom + 10.5, font, colour="#555", classes="rebuild"
            )
        return self._canvas.drawing()


def _write_heading(group: Group, title: str, subtitle: str, foot: float, width: float) -> None:
    middle, baseline = WIDTH / 2, foot - (22 if subtitle else 16)
    title, font = _TITLE.squeeze(title, width - 30)
    group.text(title, middle, baseline, font, classes="title")
    group.text(_SUBTITLE.shorten(subtitle, width - 30), middle, foot - 7, _SUBTITLE)
    rules, gems, y = Pen(), Pen(), baseline - font.size * 0.25
    start = font.width(title) / 2 + 6
    if title and start < width / 2 - 20:
        for side in (-1, 1):
            x = middle + side * start
            rules.line([(x, y), (middle + side * width / 2, y)])
            gems.line([(x - 4, y), (x, y - 2.4), (x + 4, y), (x, y + 2.4)], close=True)
    group.path(rules, stroke=0.6)
    group.path(gems, fill=INK)
