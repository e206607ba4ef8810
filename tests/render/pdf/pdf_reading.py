"""Reads a PDF as a viewer would, and says what every printed page must hold to."""

import io
import math
from dataclasses import dataclass
from functools import cached_property

import pikepdf
import pypdfium2
from PIL import ImageStat

MM = 72 / 25.4
MARKUP = "<b>*x*</b> & {{ 7*7 }}"
LONG_WORD = "Wm" * 30


def many_words(tag, count=900):
    """No two are alike, so a lost one cannot hide."""
    return " ".join(f"{tag}{n}" for n in range(count))


def squeeze(text):
    """Without the spaces and hyphens that depend on where lines break."""
    return "".join(text.split()).translate(dict.fromkeys(map(ord, "-\x02\ufffe")))


@dataclass(frozen=True)
class Glyph:
    letter: str
    box: tuple[float, float, float, float]  # left, bottom, right, top
    size: float
    upside_down: bool


class Reading:
    def __init__(self, data):
        self.data = data
        self.viewer = pypdfium2.PdfDocument(data)
        self.file = pikepdf.open(io.BytesIO(data))
        self.pages = [squeeze(page.get_textpage().get_text_range()) for page in self.viewer]
        self.text = "".join(self.pages)

    def page_of(self, text):
        """The first page, from 0, that holds all of it."""
        found = [n for n, page in enumerate(self.pages) if squeeze(text) in page]
        assert found, f"on no page: {text}"
        return found[0]

    def lacks(self, *texts):
        return [text for text in texts if squeeze(text) not in self.text]

    def lacks_words(self, text):
        """For text that runs over pages, with their heads and folios in between."""
        start = 0
        for word in text.split():
            if (start := self.text.find(word, start)) < 0:
                return word
        return None

    def size(self, page=0):
        return tuple(round(side / MM) for side in self.viewer[page].get_size())

    def within(self, page, left, bottom, right, top):
        """The text in a box given as fractions of the page."""
        width, height = self.viewer[page].get_size()
        box = left * width, bottom * height, right * width, top * height
        return squeeze(self.viewer[page].get_textpage().get_text_bounded(*box))

    def glyphs(self, page):
        text, raw = self.viewer[page].get_textpage(), pypdfium2.raw
        matrix = raw.FS_MATRIX()
        for n in range(text.count_chars()):
            letter = chr(raw.FPDFText_GetUnicode(text.raw, n))
            if not letter.isspace():
                raw.FPDFText_GetMatrix(text.raw, n, matrix)
                size = raw.FPDFText_GetFontSize(text.raw, n) * math.hypot(matrix.a, matrix.b)
                yield Glyph(letter, text.get_charbox(n), size, matrix.a < 0)

    def smallest_type(self, page):
        runs = self.viewer[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT])
        return min(run.get_font_size() * math.hypot(*run.get_matrix().get()[:2]) for run in runs)

    def ink(self, page):
        picture = self.viewer[page].render(0.5, grayscale=True).to_pil()
        return 1 - ImageStat.Stat(picture).mean[0] / 255

    @cached_property
    def fonts(self):
        kinds = (item for item in self.file.objects if isinstance(item, pikepdf.Dictionary))
        return {str(item.FontName).partition("+")[2] for item in kinds if "/FontName" in item}

    def _page_at(self, place):
        if isinstance(place, pikepdf.String):
            place = pikepdf.NameTree(self.file.Root.Names.Dests)[str(place)]
        return self.file.pages.index(pikepdf.Page(place[0]))

    def links(self, page):
        """The page that each link on a page leads to."""
        return [self._page_at(link.Dest) for link in self.file.pages[page].get("/Annots", [])]

    def bookmarks(self):
        def walk(items, depth):
            for item in items:
                yield depth, item.title, self._page_at(item.destination)
                yield from walk(item.children, depth + 1)

        return list(walk(self.file.open_outline().root, 0))

    def assert_printable(self, margin=9.3):
        """`margin` is in mm, and allows for letters that overhang their line."""
        assert all(font.startswith("Alegreya") for font in self.fonts), self.fonts
        for n, page in enumerate(self.viewer):
            assert self.pages[n], f"page {n + 1} is blank"
            (width, height), edge = page.get_size(), margin * MM
            text = page.get_textpage()
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                assert min(left, bottom, width - right, height - top) >= edge, (n + 1, left, top)
            assert self.smallest_type(n) >= 7.49, n + 1

    def folded(self):
        """The text of each page of a booklet, as met by turning through it once folded."""
        halves = [
            (self.within(n, 0, 0, 0.5, 1), self.within(n, 0.5, 0, 1, 1))
            for n in range(len(self.pages))
        ]
        inwards, outwards = [], []
        for (outer_left, outer_right), (inner_left, inner_right) in zip(
            halves[::2], halves[1::2], strict=True
        ):
            inwards += [outer_right, inner_left]
            outwards = [inner_right, outer_left, *outwards]
        return inwards + outwards


def site_texts(site):
    """What belongs on its left page, and what on its right."""
    left = [site.title, site.premise, *(s.text for s in site.clock), *site.rumours, *site.wandering]
    right = [text for at in site.locations for text in (at.name, at.text, at.opens)]
    right += [path.text for path in site.paths]
    return left, [*right, *(path.find.text for path in site.paths if path.find)]
