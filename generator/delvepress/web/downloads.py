"""The files that a dungeon's page offers, and the sending of any."""

import io
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatch
from tempfile import TemporaryFile

from flask import Response, send_file

from delvepress.errors import InputError
from delvepress.model.labyrinth import Dungeon

_LONGEST_NAME = 80


@dataclass(frozen=True)
class Download:
    title: str
    about: str
    formats: tuple[str, ...]
    files: str  # one name, or a pattern of those that go in a zip
    kind: str | None = None  # of the dungeons that have it, if not all

    @property
    def needs_pango(self) -> bool:
        return self.files.endswith(".pdf")


DOWNLOADS = {
    "booklet": Download(
        "Booklet",
        "PDF. Print on both sides, flip on the short edge, and fold.",
        ("pdf",),
        "booklet.pdf",
    ),
    "zine": Download("Zine", "PDF, in reading order, for a screen.", ("pdf",), "zine.pdf"),
    "handout": Download(
        "Players’ handout", "PDF, with no secrets.", ("pdf",), "player/handout.pdf"
    ),
    "pocket": Download(
        "Pocket zine",
        "PDF. One side of a sheet, to fold in eight.",
        ("pocket",),
        "pocket.pdf",
        "site",
    ),
    "dice": Download("Raw dice", "PDF. Every Segment’s rolls.", ("dice",), "dice.pdf", "labyrinth"),
    "game": Download(
        "Game", "One web page, which plays offline.", ("play",), "play.html", "labyrinth"
    ),
    "pictures": Download("Maps as pictures", "PNG, yours and the players’.", ("png",), "*.png"),
    "drawings": Download("Maps as drawings", "SVG, to print at any size.", ("svg",), "*.svg"),
    "tabletop": Download(
        "Virtual tabletop",
        "Floor plans with walls and doors, for Foundry or Roll20.",
        ("vtt",),
        "vtt/*",
    ),
    "key": Download("Key", "Markdown, for your own notes.", ("md",), "key.md"),
    "dungeon": Download("Saved dungeon", "JSON, for the command line.", ("json",), "dungeon.json"),
}


def offered(dungeon: Dungeon) -> dict[str, Download]:
    """Only a place has a floor plan."""
    has_plan = any(site.scale == "place" for site in dungeon.sites())
    return {
        name: it
        for name, it in DOWNLOADS.items()
        if it.kind in (None, dungeon.kind) and (has_plan or "vtt" not in it.formats)
    }


def send_download(title: str, name: str, files: dict[str, bytes]) -> Response:
    pattern = DOWNLOADS[name].files
    wanted = {file: data for file, data in files.items() if fnmatch(file, pattern)}
    if not wanted:
        raise InputError("This dungeon has no such file.")
    if "*" in pattern:
        return send_zip(f"{title} {name}", wanted.items())
    suffix = pattern.rpartition(".")[2]
    file_name = f"{safe_name(f'{title[:_LONGEST_NAME]} {name}')}.{suffix}"
    return send_file(io.BytesIO(wanted[pattern]), as_attachment=True, download_name=file_name)


def send_zip(stem: str, files: Iterable[tuple[str, bytes]]) -> Response:
    file = TemporaryFile()  # noqa: SIM115 - the response closes it
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    file.seek(0)
    return send_file(file, as_attachment=True, download_name=f"{safe_name(stem)}.zip")


def safe_name(text: str) -> str:
    """A title as the name of a download, which a header and any system will take."""
    return " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", text).split())[: 2 * _LONGEST_NAME]
