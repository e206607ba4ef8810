"""The SVG document: groups, paths and text, in the subset that wikis and WeasyPrint all keep."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal
from xml.etree import ElementTree

from svgwrite import base, container, path, shapes, text

from delvepress.render.maps.lettering import Face, Font, plain
from delvepress.render.maps.pen import Pen

INK, PAPER = "#000", "#fff"
# The greys that maps share, from the palest.
MIST, WASH, WATER = "#f1f1f1", "#e2e2e2", "#dadada"
SHADOW, SHADE, FAINT = "#d0d0d0", "#c4c4c4", "#888"

_SERIFS = "'Times New Roman', 'Liberation Serif', serif"
_FACES: dict[Face, dict[str, str]] = {
    "regular": {},
    "italic": {"font_style": "italic"},
    "bold": {"font_weight": "bold"},
    "caps": {"font_weight": "bold", "font_family": f"'Alegreya SC', Alegreya, {_SERIFS}"},
}


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


@dataclass(frozen=True)
class Region:
    """Where a Segment or a location lies, in px, for links and image maps."""

    label: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    regions: tuple[Region, ...]
    markup: str = field(repr=False)

    def svg(self, links: Mapping[str, str] | None = None) -> str:
        """Returns the markup. With links, by region label, it is clickable, for use in a page."""
        if not links:
            return self.markup
        anchors = "".join(
            _anchor(region, links[region.label]) for region in self.regions if region.label in links
        )
        # An image hides all that is in it from screen readers; here they are to find the links.
        head, rect, art = self.markup.removesuffix("</svg>").partition("<rect")
        head = head.replace('role="img"', 'role="group"', 1)
        return f'{head}<g aria-hidden="true">{rect}{art}</g>{anchors}</svg>'


def _anchor(region: Region, target: str) -> str:
    area = shapes.Rect(
        (_number(region.x), _number(region.y)),
        (_number(region.width), _number(region.height)),
        fill=PAPER,
        fill_opacity=0,
        debug=False,
    )
    anchor = ElementTree.Element("a", href=target)
    ElementTree.SubElement(anchor, "title").text = plain(region.label)
    anchor.append(area.get_xml())
    return ElementTree.tostring(anchor, encoding="unicode")


class Group:
    """Things in painting order. A group may be added to several canvases."""

    def __init__(self, element: Any = None) -> None:
        self._element = element or container.Group(debug=False)

    def add(self, group: "Group") -> None:
        self._element.add(group._element)

    def group(
        self,
        classes: str = "",
        *,
        label: str = "",
        shift: tuple[float, float] = (0, 0),
        scale: float = 1,
    ) -> "Group":
        """Adds a group on top. Its label is written as `data-label`."""
        element = self._element.add(container.Group(debug=False))
        if classes:
            element["class"] = classes
        if label:
            element["data-label"] = plain(label)
        if shift != (0, 0) or scale != 1:
            x, y = map(_number, shift)
            element["transform"] = f"translate({x} {y}) scale({scale:.4g})"
        return Group(element)

    def path(
        self,
        pen: Pen,
        *,
        stroke: float = 0,
        fill: str = "none",
        colour: str = INK,
        dash: tuple[float, ...] = (),
        sharp: bool = False,
        classes: str = "",
    ) -> None:
        """Draws all of a pen's marks as one element. Ends and corners are round unless `sharp`."""
        if not pen:
            return
        element = self._element.add(path.Path(pen.data(), fill=fill, debug=False))
        if stroke:
            element.update({"stroke": colour, "stroke-width": _number(stroke)})
        if dash:
            element["stroke-dasharray"] = " ".join(map(_number, dash))
        if sharp:
            element.update({"stroke-linecap": "butt", "stroke-linejoin": "miter"})
        if classes:
            element["class"] = classes

    def text(
        self,
        words: str,
        x: float,
        y: float,
        font: Font,
        *,
        anchor: Literal["start", "middle", "end"] = "middle",
        colour: str = INK,
        classes: str = "",
    ) -> None:
        """Writes one line, with its baseline at y."""
        if not (line := plain(words)):
            return
        element = text.Text(
            line,
            (_number(x), _number(y)),
            font_size=_number(font.size),
            text_anchor=anchor,
            fill=colour,
            debug=False,
            **{"font_family": f"Alegreya, {_SERIFS}", **_FACES[font.face]},
        )
        if classes:
            element["class"] = classes
        self._element.add(element)


class Canvas(Group):
    """A sheet of white paper, measured in px."""

    def __init__(self, width: int, height: int, *, title: str, description: str) -> None:
        root = container.SVG(size=(width, height), debug=False)
        super().__init__(root)
        self.width, self.height = width, height
        self._regions: list[Region] = []
        root.elements.clear()  # svgwrite starts with an empty <defs>
        root.update(
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "viewBox": f"0 0 {width} {height}",
                "role": "img",
                "stroke-linecap": "round",
                "stroke-linejoin": "round",
                "style": "font-variant-numeric:lining-nums",
            }
        )
        root.add(base.Title(plain(title)))
        root.add(base.Desc(plain(description)))
        root.add(shapes.Rect((0, 0), (width, height), fill=PAPER, debug=False))

    def region(self, label: str, x: float, y: float, width: float, height: float) -> None:
        """Marks a clickable box, in the canvas's own coordinates."""
        self._regions.append(Region(label, *(round(n, 1) for n in (x, y, width, height))))

    def drawing(self) -> Drawing:
        return Drawing(self.width, self.height, tuple(self._regions), self._element.tostring())
