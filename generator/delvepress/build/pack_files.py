"""What a pack has besides its dungeons: an index, a contact sheet, an anthology and zips."""

import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from delvepress.build.anthology import Member, anthology_files, anthology_inputs
from delvepress.build.recipe import Pack
from delvepress.build.report import Extras
from delvepress.build.shop import SOLD_FORMATS, file_title, sold_files
from delvepress.dice import digest
from delvepress.errors import warn
from delvepress.outputs.formats.pdf import ZINE
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import renderer_for
from delvepress.render.index import Row, index_files
from delvepress.render.templates import Templates
from delvepress.store.disk import file_hash
from delvepress.store.folder import Folder
from delvepress.store.manifest import AboutDungeon, AboutPack, read_manifest
from delvepress.store.names import slug


def has_index(pack: Pack, out: Path) -> bool:
    """Whether to write one. A lone dungeon needs none, unless its pack already has one."""
    if pack.size > 1 or pack.title or pack.anthology or pack.zip or pack.book:
        return True
    return bool(pack.source) and read_manifest(out, AboutPack).about.index == pack.source


def write_pack_files(
    pack: Pack,
    out: Path,
    dungeons: Mapping[str, RenderOptions],
    options: RenderOptions,
    ratings: dict[str, str],
    force: bool,
    extras: Extras,
) -> None:
    """`dungeons` has the options of each folder; `options` are for the pack's own files."""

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
        made = []
        if pack.anthology or pack.book or about.anthology == pack.source:
            about.anthology = pack.source if pack.anthology or pack.book else None
            made = _anthology(folder, pack, dungeons, options)
            volumes = [name for name in made if "/" not in name]
            made += _shop(folder, pack, dungeons, volumes, templates)
            names += volumes
        product = f"zip {pack.source}"
        if pack.zip:
            stem = slug(pack.title or Path(pack.source).stem) or "pack"
            held = names + [f"{row['folder']}/{name}" for row in rows() for name in row["files"]]
            # shop.zip is the book's, whatever the pack is called.
            archive = "shop-pack.zip" if stem == "shop" and pack.book else f"{stem}.zip"
            made += _zip(folder, product, archive, stem, {name: out / name for name in held})
        else:
            folder.remove(product)
    extras.add(folder, (out / name for name in dict.fromkeys(names + made)))


def _anthology(
    folder: Folder[AboutPack],
    pack: Pack,
    dungeons: Mapping[str, RenderOptions],
    options: RenderOptions,
) -> list[str]:
    members = list(_with_zines(folder.path, dungeons)) if pack.anthology else []
    if not pack.anthology or (pack.book and not members):
        folder.remove("anthology")
        return []
    asked = pack.title, members, options, pack.book
    return folder.refresh("anthology", anthology_inputs(*asked), lambda: anthology_files(*asked))


def _with_zines(out: Path, dungeons: Mapping[str, RenderOptions]) -> Iterator[Member]:
    for name, options in dungeons.items():
        if "pdf" not in options.formats:
            continue
        manifest = read_manifest(path := out / name, AboutDungeon)
        summary = manifest.about.dungeon
        if summary and ZINE in manifest.files() and (path / ZINE).is_file():
            yield Member(path, summary, options, manifest.products["pdf"].inputs)


def _shop(
    folder: Folder[AboutPack],
    pack: Pack,
    dungeons: Mapping[str, RenderOptions],
    volumes: Sequence[str],
    templates: Templates,
) -> list[str]:
    if not pack.book:
        folder.remove("shop")
        return []
    words = templates.words
    title = file_title(pack.title or words.say("pack.untitled"), words)
    files: dict[str, Path | bytes] = {
        words.say("book.shop.book", title=title, volume=number): folder.path / name
        for number, name in enumerate(volumes, 1 if volumes[1:] else 0)
    }
    files.update(sold_files(_for_sale(folder.path, dungeons), words))
    folders = {name.partition("/")[0] for name in files}
    context = {"title": pack.title or title, "folders": folders}
    files[words.say("book.shop.read_me")] = templates.render(
        "pack/read-me.txt", context, str
    ).encode()
    return _zip(folder, "shop", "shop.zip", title, files)


def _for_sale(
    out: Path, dungeons: Mapping[str, RenderOptions]
) -> Iterator[tuple[str, Path, list[str]]]:
    """Only the formats that this run asked for: one from an earlier run may still show a seed."""
    for name, options in dungeons.items():
        manifest = read_manifest(out / name, AboutDungeon)
        sold = manifest.products.keys() & set(options.formats) & set(SOLD_FORMATS)
        files = []
        for file, sha in (
            item for key in sorted(sold) for item in manifest.products[key].files.items()
        ):
            if found := file_hash(out / name / file):
                files.append(file)
            if found not in (None, sha) and not options.templates.imprint.seeds:
                warn(f"shop.zip has your own {out / name / file}. Check that it shows no seed.")
        if manifest.about.dungeon:
            yield manifest.about.dungeon.title, out / name, files


def _zip(
    folder: Folder[AboutPack], product: str, name: str, top: str, files: Mapping[str, Path | bytes]
) -> list[str]:
    """Brings a zip up to date. Its files lie in one folder, `top`."""
    contents = (
        each if isinstance(each, bytes) else str(file_hash(each)) for each in files.values()
    )
    inputs = digest(top, *map(digest, files, contents))
    return folder.refresh(product, inputs, lambda: [(name, _zipped(folder.path, top, files))])


def _zipped(out: Path, top: str, files: Mapping[str, Path | bytes]) -> Iterator[bytes]:
    """Zips files with no times, owners or system marks, so the same pack gives the same zip."""
    with tempfile.TemporaryFile(dir=out) as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in sorted(files.items()):
                member = zipfile.ZipInfo(f"{top}/{name}")  # dated 1 January 1980
                member.create_system, member.external_attr = 3, 0o100644 << 16
                data = content if isinstance(content, bytes) else content.read_bytes()
                archive.writestr(member, data, zipfile.ZIP_DEFLATED)
        file.seek(0)
        yield from iter(lambda: file.read(1 << 20), b"")
