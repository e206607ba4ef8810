"""Runs one template in templates/zine/ through WeasyPrint."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from delvepress.model.player import player_view
from delvepress.model.rules import RELICS
from delvepress.render import rulebook
from delvepress.render.pdf.artist import Artist
from delvepress.render.pdf.engine import Engine
from delvepress.render.pdf.fitting import Fitter
from delvepress.render.pdf.paper import Paper, Size, Style
from delvepress.render.rebuild import rebuild_command
from delvepress.render.templates import Templates
from delvepress.render.words import signed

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
        tagged: bool = False,
    ) -> bytes:
        """The PDF of zine/NAME.html, styled by zine/NAME.css."""
        artist, fitter = Artist(self._templates.words, style), Fitter()
        context = {**self._tools, **context, "paper": paper, "draw": artist, "part": fitter}
        with self._engine.running():
            return self._print(name, context, sizes[paper], artist, fitter, tagged)

    def _print(
        self,
        name: str,
        context: Mapping[str, Any],
        size: Size,
        artist: Artist,
        fitter: Fitter,
        tagged: bool,
    ) -> bytes:
        while True:
            html = self._templates.render(f"zine/{name}.html", context)
            document = self._engine.lay_out(html, name, size, artist.plates)
            if not fitter.tighten(document.pages):
                return self._engine.write(document, artist.plates, tagged=tagged)
            del document
            self._engine.sweep()
