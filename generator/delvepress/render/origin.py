"""Says where a dungeon came from, in outputs that are read away from its folder."""

from dataclasses import replace

import yaml

from delvepress.model.labyrinth import Dungeon
from delvepress.model.origin import Changes
from delvepress.render.rebuild import rebuild_command, rebuild_recipe
from delvepress.render.words import Words


def seed_command(dungeon: Dungeon, words: Words) -> str:
    """Returns a command with the seed and edition. A comment says if it leaves out changes.

    For a book that is sold without seeds, it returns nothing.
    """
    if not words.imprint.seeds:
        return ""
    if not (dungeon.origin and dungeon.origin.changes):
        return rebuild_command(dungeon)
    as_rolled = replace(dungeon, origin=replace(dungeon.origin, changes=Changes()))
    return f"{rebuild_command(as_rolled)} # {words.say('game.before_changes')}"


class _OneLineDumper(yaml.SafeDumper):
    """Writes line breaks as escapes, since blank lines in a scalar do not survive Markdown."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        if value.splitlines() != [value]:
            style = '"'
        return super().represent_scalar(tag, value, style)


def printed_recipe(dungeon: Dungeon) -> str:
    """Returns the recipe that replays its rerolls and edits, or nothing if it has none."""
    if not (recipe := rebuild_recipe(dungeon)):
        return ""
    fields = yaml.safe_load(recipe)
    return yaml.dump(fields, None, _OneLineDumper, sort_keys=False, allow_unicode=True)
