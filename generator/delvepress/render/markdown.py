"""key.md: a whole dungeon in one file that reads the same in any Markdown reader."""

from delvepress.model.labyrinth import Dungeon
from delvepress.render.adventure import template_stem, with_numbers
from delvepress.render.escaping import escape_markdown
from delvepress.render.origin import printed_recipe
from delvepress.render.page import Page, map_name
from delvepress.render.rebuild import rebuild_command
from delvepress.render.templates import Templates

__all__ = ["escape_markdown", "key_markdown", "map_name"]


def key_markdown(
    dungeon: Dungeon,
    templates: Templates,
    *,
    map_suffix: str | None = ".svg",
    page: Page | None = None,
) -> str:
    """Writes the key. It shows the maps named by `map_name` or, with no suffix, none."""
    seeds = templates.imprint.seeds
    return (page or Page(templates, map_suffix)).render(
        f"markdown/{template_stem(dungeon)}-key.md",
        **{dungeon.kind: with_numbers(dungeon, templates.system)},
        rebuild=rebuild_command(dungeon) if seeds else "",
        recipe=printed_recipe(dungeon) if seeds else "",
    )
