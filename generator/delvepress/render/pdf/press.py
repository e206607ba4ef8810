"""Makes every kind of PDF, as bytes."""

from collections.abc import Sequence
from functools import cached_property

from pikepdf import Pdf

from delvepress.errors import DelvepressError
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import PlayerSite, PlayerView
from delvepress.model.site import Site
from delvepress.render.adventure import template_stem, with_numbers
from delvepress.render.maps.style import Style
from delvepress.render.pdf import impose
from delvepress.render.pdf.anthology import Chapter, bind
from delvepress.render.pdf.paper import PAGES, PANELS, SHEETS, Paper, Side
from delvepress.render.pdf.typesetter import Bound, Typesetter
from delvepress.render.templates import Templates

__all__ = ["Chapter", "Paper", "Press", "Style"]

_PANELS = sum(map(len, impose.POCKET_ROWS))
_ADDED_COVERS = 2  # without them, the spreads of a site that has none would not face


class Press:
    """Makes PDFs. Keep one for the life of a process: it holds fonts and parsed stylesheets."""

    def __init__(self, templates: Templates) -> None:
        self.templates = templates
        self._reverse: tuple[object, bytes] | None = None

    @cached_property
    def typesetter(self) -> Typesetter:
        return Typesetter(self.templates)

    def zine(
        self, dungeon: Dungeon, paper: Paper, style: Style, bound: Bound | None = None
    ) -> bytes:
        """Makes half-size pages in reading order, tagged, with links and bookmarks.

        If they are `bound`, they are a chapter of a book, with its page numbers and no colophon.
        """
        numbered, stem = with_numbers(dungeon, self.templates.system), template_stem(dungeon)
        context = {"dungeon": numbered, "language": dungeon.language}
        if isinstance(dungeon, Labyrinth) and dungeon.rules.solo:  # a Seeker has no use for them
            context["dungeon"] = dungeon
        if bound:
            return self.typesetter.set_bound(stem, context, paper, bound, style)
        # A site without a cover begins with its map, which faces its key.
        opens: Side = "left" if stem == "site" else "right"
        return self.typesetter.set(stem, context, paper, PAGES, style, opens=opens)

    def booklet(self, dungeon: Dungeon, zine: bytes, paper: Paper, style: Style) -> bytes:
        """Puts the zine on sheets to print on both sides and fold, or a lone spread on one."""
        source, sheet = impose.read(zine), SHEETS[paper].turned()
        pages = list(source.pages)
        covers = _ADDED_COVERS if template_stem(dungeon) == "site" else 0
        if covers and len(pages) == 2:
            return impose.spreads(source, [(pages[0], pages[1])], sheet)
        padding = -(len(pages) + covers) % impose.LEAF
        if not (covers or padding):
            return impose.booklet(source, pages, sheet)
        context = {"dungeon": dungeon, "padding": padding}
        name = "booklet" if template_stem(dungeon) in ("site", "labyrinth") else "notes"
        extra = impose.read(self.typesetter.set(name, context, paper, PAGES, style))
        added = list(extra.pages)
        if covers:
            pages = [added.pop(0), *pages, added.pop()]
        # Sliced, because a restyled page may run over, and the count must stay exact.
        filler = (added * padding)[:padding]
        return impose.booklet(source, [*pages[:-1], *filler, pages[-1]], sheet)

    def handout(self, view: PlayerView, paper: Paper, style: Style) -> bytes:
        """Makes the players' handout, on whole sheets."""
        name = f"{template_stem(view)}-handout"
        front = self.typesetter.set(name, {"view": view}, paper, SHEETS, style)
        if isinstance(view, PlayerSite):
            return impose.loose_sheets(front)
        # The other side is the same for every book of a theme, so the last one is kept.
        context = {"language": view.language, "biomes": view.biomes, "rules": view.rules}
        if not self._reverse or self._reverse[0] != (context, paper, name):
            reverse = self.typesetter.set(f"{template_stem(view)}-tables", context, paper, SHEETS)
            self._reverse = (context, paper, name), reverse
        return impose.loose_sheets(front, self._reverse[1])

    def pocket(self, site: Site, paper: Paper, style: Style) -> bytes:
        """Makes one sheet to cut once and fold in eight."""
        numbered = with_numbers(site, self.templates.system)
        name = "adventure-pocket" if template_stem(site) == "adventure" else "pocket"

        def typeset(**more: int) -> Pdf:
            context = {"site": numbered, **more}
            return impose.read(self.typesetter.set(name, context, paper, PANELS, style))

        if name == "pocket":
            panels = typeset()
        else:  # its text runs on from panel to panel, and may not need them all
            panels = typeset(padding=0)
            if len(panels.pages) < _PANELS:
                panels = typeset(padding=_PANELS - len(panels.pages))
        if len(panels.pages) != _PANELS:
            raise DelvepressError(
                f"{self.templates.find(f'zine/{name}.html')}: a pocket zine has {_PANELS} "
                f"panels, but this template and its CSS made {len(panels.pages)}."
            )
        return impose.pocket(panels, SHEETS[paper].turned())

    def dice(self, labyrinth: Labyrinth, paper: Paper) -> bytes:
        """Prints the raw dice of every Segment, on one page."""
        return impose.loose_sheets(
            self.typesetter.set("dice", {"dungeon": labyrinth}, paper, SHEETS)
        )

    def anthology(self, title: str, chapters: Sequence[Chapter], paper: Paper) -> bytes:
        """Binds zines that were made for this paper into one book."""
        return bind(self.typesetter, title, chapters, paper)
