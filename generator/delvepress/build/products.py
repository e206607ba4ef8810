"""The files of each format, as bytes."""

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from delvepress.build.look import Look
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.player import player_labyrinth, player_site, player_view
from delvepress.model.site import Site
from delvepress.render.templates import Templates

if TYPE_CHECKING:
    from delvepress.render.maps.canvas import Drawing
    from delvepress.render.pdf.press import Press

ZINE = "zine.pdf"


class Workshop:
    """One set of templates, kept warm. Each renderer is imported when it is first needed."""

    def __init__(self, templates: Templates) -> None:
        self.templates = templates

    @cached_property
    def press(self) -> "Press":
        from delvepress.render.pdf.engine import require_pdf
        from delvepress.render.pdf.press import Press

        require_pdf()
        return Press(self.templates)

    def make(self, name: str, dungeon: Dungeon, look: Look) -> dict[str, bytes]:
        paper, style = look.paper, look.map_style
        match name, dungeon:
            case "svg", _:
                return {f"{n}.svg": m.svg().encode() for n, m in self._maps(dungeon, look)}
            case "png", _:
                from delvepress.render.png import to_png

                return {f"{n}.png": to_png(m, self.templates) for n, m in self._maps(dungeon, look)}
            case "md", _:
                from delvepress.render.markdown import key_markdown

                key = key_markdown(dungeon, self.templates, map_suffix=look.map_suffix)
                return {"key.md": key.encode()}
            case "pocket", Site():
                return {"pocket.pdf": self.press.pocket(dungeon, paper, style)}
            case "dice", Labyrinth():
                return {"dice.pdf": self.press.dice(dungeon, paper)}
        zine = self.press.zine(dungeon, paper, style)
        return {
            ZINE: zine,
            "booklet.pdf": self.press.booklet(dungeon, zine, paper, style),
            "player/handout.pdf": self.press.handout(player_view(dungeon), paper, style),
        }

    def _maps(self, dungeon: Dungeon, look: Look) -> Iterator[tuple[str, "Drawing"]]:
        from delvepress.render.maps.labyrinth import fog_map, labyrinth_map
        from delvepress.render.maps.site import player_site_map, site_map
        from delvepress.render.markdown import map_name

        words, style = self.templates.words, look.map_style
        if isinstance(dungeon, Labyrinth):
            yield "map", labyrinth_map(dungeon, words, style=style)
            yield "player/map", fog_map(player_labyrinth(dungeon), words)
        for site in dungeon.sites():
            name = map_name(site.address)
            yield name, site_map(site, words, style=style, within=dungeon)
            # That an inner site exists is a secret, so the GM keeps its player's map until then.
            for_players = f"{name}-player" if site.address else "player/map"
            yield for_players, player_site_map(player_site(site), words, style=style)
