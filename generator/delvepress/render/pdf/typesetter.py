"""Runs one template in templates/zine/ through WeasyPrint."""

import gc
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from markupsafe import Markup

from delvepress.errors import DelvepressError
from delvepress.model.player import player_view
from delvepress.model.rules import RELICS
from delvepress.render import rulebook
from delvepress.render.adventure import TEMPLATE_FUNCTIONS
from delvepress.render.gamebook import Gamebook
from delvepress.render.maps.style import Style
from delvepress.render.origin import seed_command
from delvepress.render.pdf.balancing import balance
from delvepress.render.pdf.engine import Document, Engine
from delvepress.render.pdf.figures import Figures
from delvepress.render.pdf.filling import fill
from delvepress.render.pdf.fitting import Fitter
from delvepress.render.pdf.paper import Paper, Side, Size
from delvepress.render.pdf.shared_pages import PageCache, Pages, SharedPages
from delvepress.render.templates import Templates
from delvepress.render.words import signed

_MOST_LAYOUTS = 30


@dataclass(frozen=True)
class Bound:
    """Where some pages stand in a book."""

    first: int  # the number of the first
    size: Size
    book: str  # for the foot of a left-hand page
    section: str  # and of a right-hand one


def _css(text: str) -> Markup:
    """Text as a CSS string, in which nothing can be mistaken for markup."""
    return Markup('"{}"').format("".join(f"\\{ord(letter):06x}" for letter in text))


class Typesetter:
    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._engine = Engine(templates)
        self._page_cache = PageCache()
        self._tools = {
            "rulebook": rulebook.for_templates(templates.words),
            "gamebook": Gamebook(templates.words),
            "player_view": player_view,
            "rebuild_command": partial(seed_command, words=templates.words),
            "signed": signed,
            "relics": RELICS,
            **TEMPLATE_FUNCTIONS,
        }

    def set(
        self,
        name: str,
        context: Mapping[str, Any],
        paper: Paper,
        sizes: Mapping[Paper, Size] | Size,
        style: Style = "ink",
        *,
        opens: Side | None = None,
    ) -> bytes:
        """Returns the PDF of zine/NAME.html, styled by zine/NAME.css."""
        context = {**self._tools, "bound": None, **context, "paper": paper}
        size = sizes if isinstance(sizes, Size) else sizes[paper]
        with self._engine.running():
            return self._print(name, context, size, style, opens)

    def set_bound(
        self,
        name: str,
        context: Mapping[str, Any],
        paper: Paper,
        bound: Bound,
        style: Style = "ink",
    ) -> bytes:
        """Returns the PDF of some pages of a book, to which zine/bound.html adds its styles."""
        opens: Side = "right" if bound.first % 2 else "left"
        return self.set(name, {**context, "bound": bound}, paper, bound.size, style, opens=opens)

    def _print(
        self, name: str, context: dict[str, Any], size: Size, style: Style, opens: Side | None
    ) -> bytes:
        figures, fitter = Figures(self._templates.words, style), Fitter()
        bound: Bound | None = context["bound"]
        shared = SharedPages(self._page_cache, f"{name} {size} {context.get('language')} {bound}")
        context |= {"draw": figures, "part": fitter, "standing": shared}
        context["balance"] = partial(balance, size)
        context["fill"] = partial(fill, size)

        def lay_out(template: str, **more: Any) -> Document:
            html = self._templates.render(f"zine/{template}.html", context | more)
            if bound:  # added here, so that it reaches a user's copy of any page too
                styles = self._templates.render("zine/bound.html", {"bound": bound, "css": _css})
                html = html.replace("</head>", f"{styles}</head>", 1)
            return self._engine.lay_out(html, name, size, figures.plates)

        def lay_out_shared(matter: Markup, first: int) -> Pages:
            first += bound.first - 1 if bound else 0
            return list(lay_out("standing", matter=matter, first=first).pages)

        for _ in range(_MOST_LAYOUTS):
            document = lay_out(name)
            pages = shared.fill(document.pages, lay_out_shared)
            if pages and not fitter.tighten(pages):
                document.pages = pages
                return self._engine.write(document, figures.plates, opens)
            del document, pages
            gc.collect(0)  # frees the dropped layout, whose boxes are all that is young
        raise DelvepressError(
            f"{self._templates.find(f'zine/{name}.html')}: its pages never settle. "
            "Give left and right pages the same size and margins."
        )
