"""The dungeons in an output folder, each known by its folder's path from there."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from delvepress.build.pipeline import Run, reprint
from delvepress.build.recipe import Settings
from delvepress.build.reprint import Saved, changed, from_memory, from_paths
from delvepress.content.dungeon_file import DUNGEON_FILE, parse_dungeon
from delvepress.content.files import MAX_BYTES, read_bytes
from delvepress.content.system import OWN_SYSTEM
from delvepress.errors import InputError, warn, warnings_sent_to
from delvepress.library.discards import Discards
from delvepress.library.history import HISTORY, History
from delvepress.library.root import ConflictError, MissingError, Root
from delvepress.model.labyrinth import Dungeon
from delvepress.model.saved import to_json
from delvepress.outputs.renderer import TemplateFolder
from delvepress.store.disk import locked, sha256, writing_to
from delvepress.store.dungeon_folder import DungeonFolder, edition_in
from delvepress.store.manifest import AboutDungeon, Summary, read_manifest
from delvepress.store.names import slug

_FILES = (f"*/{DUNGEON_FILE}", f"*/*/{DUNGEON_FILE}")
_QUICK_FORMATS = ["svg", "md"]


@dataclass(frozen=True, kw_only=True)
class Kept:
    name: str
    dungeon: Dungeon
    version: str  # to give back with a change, which is refused if the dungeon has another by then
    undoes: str  # this and `redoes` say what change, if there is one
    redoes: str
    to_print: bool  # whether its folder waits for `print_again`
    options: dict[str, str]  # the paper, map style and system that its folder remembers


class Dungeons:
    def __init__(self, root: Root) -> None:
        self._root, self._discards = root, Discards(root)

    def names(self, words: str = "") -> list[str]:
        """Those in the folder and one below, the latest first, narrowed by their words."""
        files = self._root.find(*_FILES)
        files.sort(key=lambda file: -file.stat().st_mtime_ns)
        names = [self._root.name_of(file.parent) for file in files]
        for word in words.casefold().split():
            names = [name for name in names if word in self._words(name)]
        return names

    def _words(self, name: str) -> str:
        about = self.summary(name)
        return (f"{name} {about.title} {about.premise}" if about else name).casefold()

    def summary(self, name: str) -> Summary | None:
        """What its manifest says, which is quicker to read than the dungeon."""
        with suppress(InputError, OSError):
            return read_manifest(self._root.folder(name), AboutDungeon).about.dungeon
        return None

    def open(self, name: str) -> Kept:
        folder, data, history = self._read(name)
        about = read_manifest(folder, AboutDungeon).about
        options = {key: getattr(about, key) for key in ("paper", "map_style", "system")}
        return Kept(
            name=name,
            dungeon=parse_dungeon(data, f"{name}/{DUNGEON_FILE}"),
            version=sha256(data),
            undoes=history.undoes,
            redoes=history.redoes,
            to_print=bool(history.log.to_print),
            options={key: it for key, it in options.items() if it not in (None, OWN_SYSTEM)},
        )

    def name_for(self, dungeon: Dungeon) -> str:
        """Where it is, or would be, kept. Where another edition has its folder, it is set apart."""
        name = from_memory(dungeon, b"").name
        if edition_in(self._root.folder(name)) in (None, dungeon.theme):
            return name
        return f"{slug(dungeon.theme)}/{name}"

    def has(self, name: str) -> bool:
        return os.path.isfile(self._root.at(name, DUNGEON_FILE))  # noqa: PTH113 - Path's can raise

    def keep(self, dungeon: Dungeon) -> tuple[str, str]:
        """Writes a dungeon, unless some version of it is there. Returns its name and version."""
        name, data = self.name_for(dungeon), to_json(dungeon)
        folder = self._root.folder(name)
        with writing_to(folder), locked(folder / HISTORY):
            if not self.has(name):
                _write(from_memory(dungeon, data), ["json"], folder.parent)
                history = History(folder, data, edited=False)
                history.log.to_print = _QUICK_FORMATS
                history.save_versions()
                history.save_log()
        return name, sha256(data)

    def change(self, name: str, version: str, dungeon: Dungeon, change: str) -> None:
        """Replaces a version. `change` says how they differ, as in "Rerolled 4"."""
        if len(data := to_json(dungeon)) > MAX_BYTES:
            raise InputError(f"That would put it over the limit of {MAX_BYTES // 1_000_000} MB.")
        self._move(name, version, lambda now: now.add(data, change, now.log.past[-1].edited))

    def undo(self, name: str, version: str) -> None:
        self._move(name, version, History.undo)

    def redo(self, name: str, version: str) -> None:
        self._move(name, version, History.redo)

    def _move(self, name: str, version: str, step: Callable[[History], None]) -> None:
        """Writes only the dungeon.json, to be quick. That removes the files that it outdates."""
        with writing_to(folder := self._folder(name)), locked(folder / HISTORY):
            _, before, history = self._read(name)
            check_version(version, sha256(before))
            step(history)
            data, log = history.present(), history.log
            history.save_versions()
            manifest = read_manifest(folder, AboutDungeon)
            if manifest.about.own_templates or manifest.about.system == OWN_SYSTEM:
                warn(
                    "It was printed with your own templates or system file, which only the command "
                    f"line can read. To print it so again, give them to: delvepress render {folder}"
                )
            else:
                log.to_print = sorted({*log.to_print, *manifest.products} - {"json"})
            _write(changed(folder / DUNGEON_FILE, before, data, log.past[-1].edited), ["json"])
            history.save_log()

    def print_again(self, name: str) -> None:
        """Makes the files that changes have outdated. It gives way to any change meanwhile."""
        folder, before, history = self._read(name)
        if not history.log.to_print:
            return
        [saved] = from_paths([folder])
        assert isinstance(saved, Saved)
        _write(saved, history.log.to_print)
        with locked(folder / HISTORY):
            _, data, history = self._read(name)
            if data == before:
                history.log.to_print = []
                history.save_versions()
                history.save_log()

    def discard(self, name: str, version: str) -> None:
        """Moves its folder to a hidden one, from which `restore` brings it back."""
        check_version(version, sha256(self._read(name)[1]))
        self._discards.put(name)

    def discarded(self) -> list[str]:
        return self._discards.find(*_FILES)

    def restore(self, discarded: str) -> str:
        if discarded not in self.discarded():
            raise MissingError("That dungeon is no longer among the discarded.")
        if self._root.at(name := Discards.old_name(discarded)).exists():
            raise InputError("Another version of it is kept now. Discard that one first.")
        self._discards.restore(discarded, name)
        return name

    def _folder(self, name: str) -> Path:
        if "/." in f"/{name}" or not self.has(name):
            raise MissingError(f"There is no dungeon '{name}' in the output folder.")
        return self._root.folder(name)

    def _read(self, name: str) -> tuple[Path, bytes, History]:
        data = read_bytes((folder := self._folder(name)) / DUNGEON_FILE)
        return folder, data, History(folder, data, DungeonFolder(folder).provenance_of(data).edited)


def check_version(expected: str, found: str) -> None:
    if expected != found:
        raise ConflictError(
            "This was changed in another tab, or on the command line, so nothing was done. "
            "The page now shows it as it is. Try again if you still want to."
        )


def _write(saved: Saved, formats: list[str], out: Path | None = None) -> None:
    run = Run(out=out, jobs=1, templates=TemplateFolder.bundled())
    with warnings_sent_to(lambda _: None):  # they repeat those of opening it, or name flags
        [built] = reprint([saved], Settings(formats=tuple(formats)), run).dungeons
    if built.error:
        raise built.error
    for file in built.kept:
        warn(f"{file} in its folder has changes of yours, so it was left as it is.")
