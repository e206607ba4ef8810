"""Keeps an output folder's wikis up to date. Each run adds its dungeons to those already there."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from delvepress.content.dungeon_file import DUNGEON_FILE, load_dungeon
from delvepress.dice import digest
from delvepress.model.labyrinth import Dungeon
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.outputs.renderer import renderer_for
from delvepress.store.disk import file_hash
from delvepress.store.folder import Files, open_folder
from delvepress.store.manifest import AboutWiki, is_inside


def place_in_wiki(folder: Path, usual_name: str) -> tuple[Path, str]:
    """Where a dungeon's wiki lies, and its name from there: beside it, unless it was renamed."""
    name = folder.resolve().name
    if not name.startswith(usual_name):
        return folder, "."
    return (folder.parent if folder.name == name else folder / ".."), name


def write_wiki(
    target: Wiki,
    out: Path,
    folders: Sequence[str],
    options: RenderOptions,
    force: bool,
    source: str = "",
    title: str | None = None,
) -> Path:
    """Writes one wiki. A recipe, named by `source`, replaces its own dungeons; other runs add."""
    with open_folder(out / "wiki" / target, AboutWiki, force) as wiki:
        about, style = wiki.manifest.about, options.map_style or "ink"
        earlier = [] if source else about.sources.get(source, [])
        about.sources[source] = list(dict.fromkeys([*earlier, *folders]))
        about.title = title or about.title
        listed = dict.fromkeys(name for names in about.sources.values() for name in names)
        hashes = {name: file_hash(out / name / DUNGEON_FILE) for name in filter(is_inside, listed)}
        members = {name: sha for name, sha in hashes.items() if sha}

        def dungeons() -> Iterator[Dungeon]:
            return (load_dungeon(out / name / DUNGEON_FILE) for name in members)

        def pages() -> Files:
            from delvepress.render.wikis.export import export_wiki

            templates = renderer_for(options.templates).templates
            return export_wiki(target, about.title, dungeons, templates, style)

        inputs = digest(about.title or "", style, options.templates.digest, *members.values())
        wiki.refresh("wiki", inputs, pages)
    return wiki.path
