"""The zine, the same pages as a booklet to fold, and the players' handout."""

from delvepress.model.labyrinth import Dungeon
from delvepress.model.player import player_view
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.adventure import with_numbers

ZINE = "zine.pdf"


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    press, paper, style = renderer.press, options.paper, options.style(dungeon)
    zine = press.zine(dungeon, paper, style)
    view = player_view(with_numbers(dungeon, renderer.templates.system))
    return {
        ZINE: zine,
        "booklet.pdf": press.booklet(dungeon, zine, paper, style),
        "player/handout.pdf": press.handout(view, paper, style),
    }
