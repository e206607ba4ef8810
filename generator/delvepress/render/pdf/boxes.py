"""Reads and adjusts WeasyPrint's layout, for which it has no public interface."""

from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element


def _boxes(page: Any) -> Iterator[Any]:
    yield from page._page_box.descendants(placeholders=True)


def shown_images(document: Any) -> dict[str, Any]:
    """Returns each SVG that is printed, by URL. A template may draw one and never show it."""
    images = {}
    for page in document.pages:
        for box in _boxes(page):
            url = getattr(getattr(box, "replacement", None), "_base_url", None)
            if url and box.style["visibility"] == "visible" and box.width and box.height:
                images[url] = box.replacement
    return images


class _WholeLine(str):
    """Text that is one item to a loop over its characters."""

    def __iter__(self) -> Iterator[str]:
        yield str(self)


def shape_whole_lines(image: Any) -> None:
    """Has each line of an SVG's text set whole, as body text is.

    WeasyPrint would set it one character at a time, which reverses Hebrew, leaves Arabic unjoined
    and parts accents from their letters.
    """
    nodes = [image._svg.tree]
    while nodes:
        node = nodes.pop()
        nodes.extend(node)
        if node.tag == "text" and node.text:
            node._etree_node.text = _WholeLine(node.text)


def overlong_elements(document: Any) -> list[Element]:
    """Returns the elements that asked to be kept on one page, and were too long for any."""
    pages: Counter[Element] = Counter()
    for page in document.pages:
        pages.update({box.element for box in _boxes(page) if box.style["break_inside"] != "auto"})
    return [element for element, count in pages.items() if element is not None and count > 1]
