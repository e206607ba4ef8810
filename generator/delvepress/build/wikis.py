"""Keeps an output folder's wikis up to date. Each run adds its dungeons to those already there."""

from functools import partial
from pathlib import Path
from typing import get_args

from delvepress.build.report import Built, Extras
from delvepress.build.wiki_members import follow_renames, place_of
from delvepress.build.workers.job import Job
from delvepress.content.dungeon_file import DUNGEON_FILE, load_dungeon
from delvepress.dice import digest
from delvepress.errors import InputError, as_typed, warn
from delvepress.model.labyrinth import Dungeon
from delvepress.outputs.options import RenderOptions, Wiki
from delvepress.outputs.renderer import renderer_for
from delvepress.store.disk import file_hash
from delvepress.store.folder import Folder
from delvepress.store.manifest import AboutWiki, is_inside, read_manifest


def write_wikis(
    done: list[tuple[Built, Job]],
    force: bool,
    extras: Extras,
    source: str = "",
    title: str | None = None,
    cover: bytes | None = None,
) -> None:
    """Writes each wiki that a job asks for, with the options of the first that does.

    `cover` is a book's picture, and is empty if there is none. None keeps the one that is there.
    """
    wanted: dict[tuple[Wiki, Path], tuple[RenderOptions, dict[str, bool]]] = {}
    for built, job in done:
        for target in job.wikis:
            out, name = place_of(built.folder, job.usual_name, target)
            wanted.setdefault((target, out), (job.options, {}))[1][name] = bool(built.command)
    for (target, out), (options, was_built) in wanted.items():
        if not any(was_built.values()):
            continue
        with Folder[AboutWiki].open(out / "wiki" / target, kind=AboutWiki, force=force) as wiki:
            about = wiki.manifest.about
            # A recipe, named by `source`, replaces its own dungeons; other runs only add.
            # One that failed this time stays if it was there.
            earlier = about.sources.get(source, [])
            names = [name for name, built in was_built.items() if built or name in earlier]
            about.sources[source] = names if source else [*earlier, *names]
            about.title = title or about.title
            follow_renames(about, out, wiki.path)
            _refresh(wiki, target, out, options, cover)
        extras.add(wiki, [wiki.path])


def warn_of_stale_wikis(done: list[tuple[Built, Job]]) -> None:
    """Names each wiki that shows a dungeon as it was, since the change did not ask for it."""
    for built, job in done:
        if DUNGEON_FILE not in built.written:
            continue
        for target in get_args(Wiki):
            out, name = place_of(built.folder, job.usual_name, target)
            wiki = out / "wiki" / target
            if target in job.wikis or not wiki.is_dir():
                continue
            if any(
                name in names for names in read_manifest(wiki, AboutWiki).about.sources.values()
            ):
                cause = f"{wiki} still shows {built.folder.name} as it was."
                warn(f"{cause} Render it with {as_typed('wiki', target)}.")


def _refresh(
    wiki: Folder[AboutWiki], target: Wiki, out: Path, options: RenderOptions, cover: bytes | None
) -> None:
    """Writes the pages that are stale: usually one dungeon's, and those that list them all."""
    about, style = wiki.manifest.about, options.map_style
    listed = (name for names in about.sources.values() for name in names if is_inside(name))
    hashes = {name: sha for name in listed if (sha := file_hash(out / name / DUNGEON_FILE))}
    chosen = (about.title or "", style or "", str(options.system or ""), options.templates.digest)
    intact, made = wiki.intact_files(), wiki.manifest.products.get("wiki")
    if cover is None:
        cover = _cover_in(wiki)
    inputs = digest(*chosen, cover, *hashes, *hashes.values())
    if made and made.inputs == inputs and made.files == intact:
        return
    from delvepress.render.wikis.export import export_wiki
    from delvepress.render.wikis.reuse import Member, Memory

    members = [
        Member(name, digest(*chosen, sha), partial(_load, out / name, wiki.path))
        for name, sha in hashes.items()
    ]
    memory = Memory(about.pages, intact, lambda name: (wiki.path / name).read_bytes())
    templates = renderer_for(options).templates
    pages = export_wiki(target, about.title, members, templates, style, memory, cover)
    written = {name: wiki.write(name, content) for name, content in pages}
    own = {name for exported in memory.now.values() for name in exported.files}
    left = {name: sha for name, sha in wiki.manifest.files().items() if name in own}
    wiki.record("wiki", inputs, dict(sorted((left | written).items())))
    about.pages = memory.to_save()


def _cover_in(wiki: Folder[AboutWiki]) -> bytes:
    """The picture that it has now. We write no other JPEG there."""
    paths = (wiki.path / name for name in wiki.manifest.files() if name.endswith(".jpg"))
    return next((path.read_bytes() for path in paths if path.is_file()), b"")


def _load(folder: Path, wiki: Path) -> Dungeon | None:
    try:
        return load_dungeon(folder / DUNGEON_FILE)
    except InputError as error:
        warn(f"{wiki} cannot bring {folder.name} up to date until this is mended: {error}")
        return None
