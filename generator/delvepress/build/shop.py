"""What a buyer gets, under names that come from titles."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from delvepress.render.words import Words

SOLD_FORMATS = ("pdf", "pocket", "dice", "svg", "png", "vtt", "play")

# Windows forbids most of these, and Foundry's importer cuts a name at its first dot.
_UNSAFE = re.compile(r'[<>:"/\\|?*.\s]+')
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST = 60  # bytes, so that a whole path stays within Windows' limit
_FILES = (
    (r"zine\.pdf", "zine"),
    (r"(booklet|pocket|dice)\.pdf", "printable"),
    (r"player/handout\.pdf", "handout"),
    (r"player/map(\.\w+)", "player_map"),
    (r"map-(.+)-player(\.\w+)", "inner_player_map"),
    (r"map(.*)(\.\w+)", "map"),
    (r"vtt/(secrets/)?map(.*)", "tabletop"),
    (r"play\.html", "play"),
)


def file_title(title: str, words: Words) -> str:
    """A title as a file's name on any system."""
    name = _UNSAFE.sub(" ", unicodedata.normalize("NFC", title))
    name = name.strip().encode()[:_LONGEST].decode(errors="ignore").strip()
    if not name or _DEVICE.fullmatch(name):
        return words.say("book.shop.untitled", title=name).strip()
    return name


def sold_files(
    dungeons: Iterable[tuple[str, Path, Sequence[str]]], words: Words
) -> Iterator[tuple[str, Path]]:
    """Names the files of each dungeon, which comes as its title, its folder and their names."""
    taken: set[str] = set()
    for title, folder, files in dungeons:
        name, count = file_title(title, words), 1
        while name.casefold() in taken:
            count += 1
            name = f"{file_title(title, words)} ({count})"
        taken.add(name.casefold())
        for file in files:
            yield _sold_name(file, name, words), folder / file


def _sold_name(file: str, title: str, words: Words) -> str:
    for pattern, phrase in _FILES:
        if found := re.fullmatch(pattern, file):
            return words.say(f"book.shop.{phrase}", title=title, parts=found.groups(""))
    return f"{title} - {file.replace('/', ' ')}"
