"""Takes a player's view, and gives cover art from its art key alone, so it spoils nothing."""

from delvepress.dice import Dice
from delvepress.model.player import PlayerLabyrinth
from delvepress.render.maps.canvas import Canvas, Drawing
from delvepress.render.maps.cover.chimney import draw_chimney
from delvepress.render.maps.cover.gate import draw_gate
from delvepress.render.maps.cover.parts import HEIGHT, draw_frame
from delvepress.render.maps.cover.plain import draw_plain
from delvepress.render.maps.cover.stones import draw_stones
from delvepress.render.maps.cover.tower import draw_tower
from delvepress.render.maps.cover.turf import draw_turf
from delvepress.render.maps.cover.wheel import draw_wheel
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.words import Words

_COMPOSITIONS = {
    "sun": {"wheel": draw_wheel, "tower": draw_tower, "gate": draw_gate, "plain": draw_plain},
    "hearth": {"chimney": draw_chimney, "stones": draw_stones, "turf": draw_turf},
}


def cover_art(view: PlayerLabyrinth, words: Words) -> Drawing:
    """Draws a cover, to be printed at 120 by 125 mm."""
    about = words.say("labyrinth_map.description.cover", title=view.title)
    canvas = Canvas(WIDTH, HEIGHT, title=view.title, description=about)
    stream = Dice(view.art_key, "cover").stream()
    name = stream.pick(list(_COMPOSITIONS[view.art]))
    _COMPOSITIONS[view.art][name](canvas.group(f"cover-{name}"), stream)
    draw_frame(canvas, arched=name in ("tower", "plain") and stream.chance(0.5))
    return canvas.drawing()
