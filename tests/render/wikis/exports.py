"""Exports, made once and shared by the tests of every target."""

import io
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

from PIL import Image

import delvepress
from delvepress.render.wikis.export import export_wiki
from delvepress.render.wikis.reuse import Member, Memory
from render.wikis import packs


def export(target, dungeons, title=None, style="diagram", cover=b"") -> dict[str, bytes]:
    files = {}
    members = [Member(str(n), "", lambda d=dungeon: d) for n, dungeon in enumerate(dungeons)]
    pages = export_wiki(target, title, members, packs.TEMPLATES, style, Memory(), cover)
    for path, content in pages:
        assert path.casefold() not in map(str.casefold, files)
        files[path] = content if isinstance(content, bytes) else b"".join(content)
    return files


def edition(files, name) -> dict[str, bytes]:
    return {p.removeprefix(f"{name}/"): c for p, c in files.items() if p.startswith(f"{name}/")}


@cache
def whole_pack():
    return (
        replace(packs.site(), title="The Salt Door"),
        replace(packs.labyrinth(), title="Low Lantern"),
        replace(delvepress.roll_site(packs.SEED, theme="solis@1", blank=True), title=""),
        *map(packs.small_site, ("The Salt Door", "Index", "1")),
        *map(packs.saying, packs.AWKWARD),
        replace(packs.adventure(), title="The Second Door"),
        *map(packs.adventure_saying, packs.AWKWARD[:2]),
    )


@cache
def exported(target):
    Image.new("RGB", (360, 540), "teal").save(cover := io.BytesIO(), "JPEG")
    return export(target, whole_pack(), packs.TITLE, cover=cover.getvalue())


def build_mkdocs(folder: Path) -> Path:
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return folder / "site"
