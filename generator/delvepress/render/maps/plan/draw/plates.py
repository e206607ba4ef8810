"""Draws each room's name on its plate, with a leader to the room."""

from collections.abc import Mapping

from delvepress.render.maps.canvas import INK, PAPER, Group
from delvepress.render.maps.lettering import Font
from delvepress.render.maps.pen import Pen
from delvepress.render.maps.plan.draw.labels import LINE, PAD, Label, tab_width


def draw_plates(group: Group, labels: Mapping[str, Label], font: Font) -> None:
    plates, tabs, leaders, dots = Pen(), Pen(), Pen(), Pen()
    for label in labels.values():
        left, top, right, bottom = label.box
        plates.box(left, top, right - left, bottom - top)
        tabs.box(left, top, tab_width(label.number), bottom - top)
        leaders.line(label.leader)
        dots.dots([label.leader[1]])
    group.path(dots, stroke=4, colour=PAPER)
    group.path(plates, stroke=2.6, colour=PAPER, sharp=True)
    group.path(leaders, stroke=0.85)
    group.path(dots, stroke=2.8)
    group.path(plates, stroke=0.6, fill=PAPER, sharp=True)
    group.path(tabs, fill=INK)
    for label in labels.values():
        left, top, _, bottom = label.box
        x, y = left + tab_width(label.number) / 2, (top + bottom) / 2 + font.size * 0.3
        group.text(label.number, x, y, font, colour=PAPER)


def write_name(group: Group, label: Label, font: Font) -> None:
    left, top, right, _ = label.box
    for row, line in enumerate(label.lines):
        y = top + PAD / 2 + (row + 0.5) * LINE + font.size * 0.29
        group.text(line, (left + tab_width(label.number) + right) / 2, y, font, classes="name")
