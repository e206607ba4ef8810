"""Keeps an output folder's wikis up to date. Each run adds its dungeons to those already there."""

from pathlib import Path

from delvepress.build.report import Built
from delvepress.build.workers.job import Job
from delvepress.content.dungeon_file import DUNGEON_FILE, load_dungeon
from delvepress.dice import digest
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.outputs.renderer import renderer_for
from delvepress.store.disk import file_hash
from delvepress.store.folder import Files, Folder
from delvepress.store.manifest import AboutWiki, is_inside


def write_wikis(
    done: list[tuple[Built, Job]], force: bool, source: str = "", title: str | None = None
) -> list[Path]:
    """Writes each wiki that a job asks for, with the options of the first that does."""
    wanted: dict[tuple[Wiki, Path], tuple[RenderOptions, list[str]]] = {}
    for built, job in done:
        for target in job.wikis if built.command else ():
            out, name = _place(built.folder, job.usual_name)
            wanted.setdefault((target, out), (job.options, []))[1].append(name)
    for (target, out), (options, names) in wanted.items():
        with Folder[AboutWiki].open(out / "wiki" / target, kind=AboutWiki, force=force) as wiki:
            # A recipe, named by `source`, replaces its own dungeons; other runs only add.
            about = wiki.manifest.about
            earlier = [] if source else about.sources.get(source, [])
            about.sources[source] = list(dict.fromkeys([*earlier, *names]))
            about.title = title or about.title
            _refresh(wiki, target, out, options)
    return [out / "wiki" / target for target, out in wanted]


def _place(folder: Path, usual_name: str) -> tuple[Path, str]:
    """Where a dungeon's wiki lies, and its name from there: beside it, unless it was renamed."""
    name = folder.resolve().name
    if usual_name and not name.startswith(usual_name):
        return folder, "."
    if usual_name and name != folder.name:
        return folder / "..", name
    return folder.parent, folder.name


def _refresh(wiki: Folder[AboutWiki], target: Wiki, out: Path, options: RenderOptions) -> None:
    about, style = wiki.manifest.about, options.map_style
    listed = (name for names in about.sources.values() for name in names if is_inside(name))
    files = (out / name / DUNGEON_FILE for name in listed)
    members = {file: sha for file in files if (sha := file_hash(file))}

    def pages() -> Files:
        from delvepress.render.wikis.export import export_wiki

        templates = renderer_for(options).templates
        return export_wiki(
            target, about.title, lambda: map(load_dungeon, members), templates, style
        )

    chosen = (about.title or "", style or "", str(options.system or ""))
    inputs = digest(*chosen, options.templates.digest, *members.values())
    wiki.refresh("wiki", inputs, pages)
