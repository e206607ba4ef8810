"""Which wiki a dungeon belongs to, whatever its owner has called its folder."""

import re
from contextlib import suppress
from pathlib import Path

from delvepress.build.recipe import DEFAULT_OUT
from delvepress.content.dungeon_file import DUNGEON_FILE, load_dungeon
from delvepress.errors import InputError, warn, warnings_sent_to
from delvepress.model.origin import SiteOptions
from delvepress.store.manifest import AboutDungeon, AboutPack, AboutWiki, is_inside
from delvepress.store.names import folder_name

_USUAL_STARTS = ("site-", "labyrinth-")
_SECOND_VERSION = re.compile(r"--[0-9a-f]{6}(-again)*$")  # of one dungeon, in one pack


def place_of(folder: Path, usual_name: str, target: str) -> tuple[Path, str]:
    """The folder that has a dungeon's wiki, and the dungeon's name from there.

    That is the output folder around it. A dungeon that lies in none has a wiki of its own.
    """
    name = folder.resolve().name
    if not usual_name:
        return folder.parent, folder.name
    around = folder.parent if name == folder.name else folder / ".."
    if name.startswith(usual_name) or _has_wiki(around, target):
        return around, name
    if _has_wiki(folder, target) or not _is_output_folder(around):
        return folder, "."
    return around, name


def _has_wiki(folder: Path, target: str) -> bool:
    return (folder / "wiki" / target / AboutWiki.FILE).exists()


def _is_output_folder(folder: Path) -> bool:
    marks = [AboutPack.FILE, f"wiki/*/{AboutWiki.FILE}"]
    marks += [f"{start}*/{AboutDungeon.FILE}" for start in _USUAL_STARTS]
    has_mark = any(any(folder.glob(mark)) for mark in marks)
    return has_mark or folder.resolve().name == DEFAULT_OUT.name


def follow_renames(about: AboutWiki, out: Path, wiki: Path) -> None:
    """Gives each folder that is missing its new name, or else drops it with a warning."""
    listed = [name for names in about.sources.values() for name in names if is_inside(name)]
    missing = [name for name in listed if not (out / name / DUNGEON_FILE).exists()]
    new_names: dict[str, str | None] = {name: name for name in listed}
    found = _by_usual_name(out, about) if missing else {}
    for name in dict.fromkeys(missing):
        usual = about.usual_names.get(name) or _SECOND_VERSION.sub("", name)
        new_names[name] = found[usual].pop(0) if found.get(usual) else None
        if not new_names[name]:
            warn(f"{out / name} has no {DUNGEON_FILE} any more, so its pages leave {wiki}.")
    for source, names in about.sources.items():
        about.sources[source] = list(dict.fromkeys(filter(None, map(new_names.get, names))))
    # Noted now, since once a folder is renamed again nothing else says what it held.
    about.usual_names = {
        name: usual_name
        for name in filter(None, new_names.values())
        if not name.startswith(_USUAL_STARTS) or name not in listed or name in about.usual_names
        if (usual_name := about.usual_names.get(name) or _usual_name(out / name))
    }


def _by_usual_name(out: Path, about: AboutWiki) -> dict[str, list[str]]:
    """The renamed folders that the wiki has no pages for, by the names that a build gave them."""
    found: dict[str, list[str]] = {}
    for folder in sorted(file.parent for file in out.glob(f"*/{DUNGEON_FILE}")):
        if f"gm/{folder.name}" in about.pages:
            continue
        if (usual := _usual_name(folder)) and usual != folder.name:
            found.setdefault(usual, []).append(folder.name)
    return found


def _usual_name(folder: Path) -> str | None:
    with suppress(InputError), warnings_sent_to(lambda warning: None):
        dungeon = load_dungeon(folder)
        return folder_name(dungeon.seed, dungeon.theme, dungeon.options or SiteOptions())
    return None
