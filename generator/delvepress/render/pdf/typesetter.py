"""Runs one template in templates/zine/ through WeasyPrint."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from markupsafe import Markup

from delvepress.errors import DelvepressError
from delvepress.model.player import player_view
from delvepress.model.rules import RELICS
from delvepress.render import rulebook
from delvepress.render.pdf.artist import Artist
from delvepress.render.pdf.engine import Document, Engine
from delvepress.render.pdf.fitting import Fitter
from delvepress.render.pdf.paper import Paper, Side, Size, Style
from delvepress.render.pdf.standing import Pages, Rack, Standing
from delvepress.render.rebuild import rebuild_command
from delvepress.render.templates import Templates
from delvepress.render.words import signed

_MOST_LAYOUTS = 30
_RULEBOOK = (
    rulebook.rules_of_play,
    rulebook.turn_summary,
    rulebook.site_rules,
    rulebook.event_label,
    rulebook.truth_effect,
    rulebook.discord_shift,
    rulebook.scout_prompt,
    rulebook.relic_label,
)


class Typesetter:
    def __init__(self, templates: Templates) -> None:
        self._templates = templates
        self._engine = Engine(templates)
        self._rack = Rack()
        self._tools = {
            "rulebook": {f.__name__: partial(f, words=templates.words) for f in _RULEBOOK},
            "player_view": player_view,
            "rebuild_command": rebuild_command,
            "signed": signed,
            "relics": RELICS,
        }

    def set(
        self,
        name: str,
        context: Mapping[str, Any],
        paper: Paper,
        sizes: Mapping[Paper, Size],
        style: Style = "ink",
        *,
        opens: Side | None = None,
    ) -> bytes:
        """The PDF of zine/NAME.html, styled by zine/NAME.css."""
        context = {**self._tools, **context, "paper": paper}
        with self._engine.running():
            return self._print(name, context, sizes[paper], style, opens)

    def _print(
        self, name: str, context: dict[str, Any], size: Size, style: Style, opens: Side | None
    ) -> bytes:
        artist, fitter = Artist(self._templates.words, style), Fitter()
        standing = Standing(self._rack, f"{name} {size} {context.get('language')}")
        context |= {"draw": artist, "part": fitter, "standing": standing}

        def lay_out(template: str, **more: Any) -> Document:
            html = self._templates.render(f"zine/{template}.html", context | more)
            return self._engine.lay_out(html, name, size, artist.plates)

        def lay_out_standing(matter: Markup, first: int) -> Pages:
            return list(lay_out("standing", matter=matter, first=first).pages)

        for _ in range(_MOST_LAYOUTS):
            document = lay_out(name)
            pages = standing.fill(document.pages, lay_out_standing)
            if pages and not fitter.tighten(pages):
                document.pages = pages
                return self._engine.write(document, artist.plates, opens)
            del document, pages
            self._engine.sweep()
        raise DelvepressError(
            f"{self._templates.find(f'zine/{name}.html')}: its pages never settle. "
            "Give left and right pages the same size and margins."
        )
