"""What a pack has besides its dungeons: an index, a contact sheet, an anthology and a zip."""

import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from delvepress.build.recipe import Pack
from delvepress.build.report import Extras
from delvepress.dice import digest
from delvepress.outputs.formats.pdf import ZINE
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import renderer_for
from delvepress.render.index import Row, index_files
from delvepress.store.disk import file_hash
from delvepress.store.folder import Files, Folder
from delvepress.store.manifest import AboutDungeon, AboutPack, read_manifest
from delvepress.store.names import slug


def has_index(pack: Pack, out: Path) -> bool:
    """Whether to write one. A lone dungeon needs none, unless its pack already has one."""
    if pack.size > 1 or pack.title or pack.anthology or pack.zip:
        return True
    return bool(pack.source) and read_manifest(out, AboutPack).about.index == pack.source


def write_pack_files(
    pack: Pack,
    out: Path,
    dungeons: Sequence[str],
    options: RenderOptions,
    ratings: dict[str, str],
    force: bool,
    extras: Extras,
) -> None:
    def rows() -> Iterator[Row]:
        """Reads the manifests afresh each time, so that a big pack is never held whole."""
        for name in dungeons:
            manifest = read_manifest(out / name, AboutDungeon)
            if summary := manifest.about.dungeon:
                files = [file for file in manifest.files() if (out / name / file).is_file()]
                yield {"folder": name, **vars(summary), "files": files}

    with Folder[AboutPack].open(out, kind=AboutPack, force=force) as folder:
        about, templates = folder.manifest.about, renderer_for(options).templates
        about.index, about.ratings = pack.source, ratings
        contents = (digest(repr(row)) for row in rows())
        inputs = digest(pack.title or "", options.templates.digest, *contents)
        names = folder.refresh("index", inputs, lambda: index_files(pack.title, rows, templates))
        if pack.anthology:
            about.anthology = pack.source
            names += _anthology(folder, pack.title, rows(), options)
        elif about.anthology == pack.source:
            about.anthology = None
            folder.remove("anthology")
        product = f"zip {pack.source}"
        if pack.zip:
            stem = slug(pack.title or Path(pack.source).stem) or "pack"
            held = names + [f"{row['folder']}/{name}" for row in rows() for name in row["files"]]
            inputs = digest(stem, *(digest(name, str(file_hash(out / name))) for name in held))
            archive = (f"{stem}.zip", _zipped(out, stem, held))
            names += folder.refresh(product, inputs, lambda: [archive])
        else:
            folder.remove(product)
    extras.add(folder, (out / name for name in names))


def _anthology(
    folder: Folder[AboutPack], title: str | None, rows: Iterator[Row], options: RenderOptions
) -> list[str]:
    from delvepress.render.pdf.press import Chapter

    chapters = [
        Chapter(row["title"], row["kind"], row["premise"], folder.path / row["folder"] / ZINE)
        for row in rows
        if ZINE in row["files"]
    ]

    def book() -> Files:
        renderer = renderer_for(options)
        name = title or renderer.templates.words.say("pack.untitled")
        return [("anthology.pdf", renderer.press.anthology(name, chapters, options.paper))]

    zines = (str(file_hash(chapter.zine)) for chapter in chapters)
    inputs = digest(title or "", options.paper, options.templates.digest, *zines)
    return folder.refresh("anthology", inputs, book)


def _zipped(out: Path, stem: str, names: list[str]) -> Iterator[bytes]:
    """Zips files with no times, owners or system marks, so the same pack gives the same zip."""
    with tempfile.TemporaryFile(dir=out) as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name in sorted(names):
                member = zipfile.ZipInfo(f"{stem}/{name}")  # dated 1 January 1980
                member.create_system, member.external_attr = 3, 0o100644 << 16
                archive.writestr(member, (out / name).read_bytes(), zipfile.ZIP_DEFLATED)
        file.seek(0)
        yield from iter(lambda: file.read(1 << 20), b"")
