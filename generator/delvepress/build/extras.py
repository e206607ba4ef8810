"""What a pack has besides its dungeons: an index, a contact sheet, an anthology and a zip."""

import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from delvepress.build.disk import file_hash
from delvepress.build.look import Look
from delvepress.build.names import slug
from delvepress.build.products import ZINE
from delvepress.build.shelf import MANIFEST, Shelf, open_shelf, read_manifest
from delvepress.build.worker import workshop_for
from delvepress.content.recipe import Pack
from delvepress.dice import digest
from delvepress.render.index import index_files

PACK_MANIFEST = "pack-manifest.json"
ANTHOLOGY = "anthology.pdf"
_ZIP_EPOCH = (1980, 1, 1, 0, 0, 0)


def saved_ratings(out: Path) -> dict[str, str]:
    ratings = read_manifest(out / PACK_MANIFEST).about.get("ratings")
    return ratings if isinstance(ratings, dict) else {}


def has_index(pack: Pack, out: Path) -> bool:
    """One dungeon needs none, unless it is what remains of a pack that has one."""
    if pack.size > 1 or pack.title or pack.anthology or pack.zip:
        return True
    last = read_manifest(out / PACK_MANIFEST).about.get("index")
    return bool(pack.source) and last == pack.source


def write_extras(
    pack: Pack, out: Path, folders: Sequence[str], look: Look, ratings: dict[str, str], force: bool
) -> list[Path]:
    def rows() -> Iterator[dict[str, Any]]:
        """Read afresh each time, so that a big pack is never held whole."""
        for folder in folders:
            manifest = read_manifest(out / folder / MANIFEST)
            if "dungeon" in manifest.about:
                files = [name for name in manifest.files() if (out / folder / name).is_file()]
                yield {"folder": folder, **manifest.about["dungeon"], "files": files}

    with open_shelf(out, PACK_MANIFEST, force) as shelf:
        # `index` and `anthology` name the recipes that made them.
        bound = pack.source if pack.anthology else shelf.manifest.about.get("anthology")
        if bound == pack.source and not pack.anthology:
            shelf.remove("anthology")
            bound = None
        shelf.manifest.about = {"index": pack.source, "anthology": bound, "ratings": ratings}
        have = {} if force else shelf.intact()
        state = digest(pack.title or "", *(digest(repr(row)) for row in rows()))
        made = ["index"]
        if have.get("index") != (inputs := digest(state, look.templates.digests["index"])):
            templates = workshop_for(look.templates).templates
            shelf.put("index", inputs, index_files(pack.title, rows, templates))
        if pack.anthology:
            made.append("anthology")
            _anthology(shelf, have, pack.title, list(rows()), look)
        product = f"zip {pack.source}"
        if pack.zip:
            stem = slug(pack.title or Path(pack.source).stem) or "pack"
            names = [name for part in made for name in shelf.manifest.products[part].files]
            names += [f"{row['folder']}/{name}" for row in rows() for name in row["files"]]
            made.append(product)
            inputs = digest(stem, *(digest(name, str(file_hash(out / name))) for name in names))
            if have.get(product) != inputs:
                shelf.put(product, inputs, [(f"{stem}.zip", _zipped(out, stem, names))])
        else:
            shelf.remove(product)
    return [out / name for part in made for name in shelf.manifest.products[part].files]


def _anthology(
    shelf: Shelf, have: dict[str, str], title: str | None, rows: list[dict[str, Any]], look: Look
) -> None:
    from delvepress.render.pdf.press import Chapter

    chapters = [
        Chapter(row["title"], row["kind"], row["premise"], shelf.folder / row["folder"] / ZINE)
        for row in rows
        if ZINE in row["files"]
    ]
    zines = (str(file_hash(chapter.zine)) for chapter in chapters)
    inputs = digest(title or "", look.paper, look.templates.digests["anthology"], *zines)
    if have.get("anthology") != inputs:
        workshop = workshop_for(look.templates)
        title = title or workshop.templates.words.say("pack.untitled")
        shelf.put(
            "anthology",
            inputs,
            [(ANTHOLOGY, workshop.press.anthology(title, chapters, look.paper))],
        )


def _zipped(out: Path, stem: str, names: list[str]) -> Iterator[bytes]:
    """No times, owners or system marks, so the same pack gives the same zip."""
    with tempfile.TemporaryFile(dir=out) as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name in sorted(names):
                member = zipfile.ZipInfo(f"{stem}/{name}", _ZIP_EPOCH)
                member.create_system, member.external_attr = 3, 0o100644 << 16
                archive.writestr(member, (out / name).read_bytes(), zipfile.ZIP_DEFLATED)
        file.seek(0)
        yield from iter(lambda: file.read(1 << 20), b"")
