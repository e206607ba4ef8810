"""Keeps an output folder's wikis up to date. Each run adds its dungeons to those already there."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from delvepress.build.disk import file_hash
from delvepress.build.look import Look
from delvepress.build.shelf import is_inside, open_shelf
from delvepress.build.worker import workshop_for
from delvepress.content.dungeon_file import DUNGEON_FILE, load_dungeon
from delvepress.content.recipe import Wiki
from delvepress.dice import digest
from delvepress.model.labyrinth import Dungeon

WIKI_MANIFEST = "wiki-manifest.json"


def write_wiki(
    target: Wiki,
    out: Path,
    folders: Sequence[str],
    look: Look,
    *,
    source: str = "",
    title: str | None = None,
    force: bool = False,
) -> Path:
    """A recipe, named by `source`, replaces its own dungeons; other runs only add."""
    with open_shelf(out / "wiki" / target, WIKI_MANIFEST, force) as shelf:
        about = shelf.manifest.about
        sources: dict[str, list[str]] = about.get("sources", {})
        earlier = [] if source else sources.get(source, [])
        sources[source] = list(dict.fromkeys([*earlier, *folders]))
        title = title or about.get("title")
        listed = dict.fromkeys(name for names in sources.values() for name in names)
        hashes = {name: file_hash(out / name / DUNGEON_FILE) for name in filter(is_inside, listed)}
        members = {name: sha for name, sha in hashes.items() if sha}
        shelf.manifest.about = {"title": title, "sources": sources}
        inputs = digest(
            title or "", look.map_style, look.templates.digests["wiki"], *members.values()
        )

        def dungeons() -> Iterator[Dungeon]:
            return (load_dungeon(out / name / DUNGEON_FILE) for name in members)

        if force or shelf.intact().get("wiki") != inputs:
            from delvepress.render.wikis.export import export_wiki

            templates = workshop_for(look.templates).templates
            shelf.put(
                "wiki", inputs, export_wiki(target, title, dungeons, templates, look.map_style)
            )
    return shelf.folder
