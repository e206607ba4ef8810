"""The saved dungeon, and the recipe that replays its rerolls and edits."""

from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.model.labyrinth import Dungeon
from delvepress.model.saved import to_json
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import Renderer
from delvepress.render.rebuild import RECIPE, rebuild_recipe


def files(dungeon: Dungeon, options: RenderOptions, renderer: Renderer) -> dict[str, bytes]:
    saved = {DUNGEON_FILE: to_json(dungeon)}
    if recipe := rebuild_recipe(dungeon):
        saved[RECIPE] = recipe.encode()
    return saved
