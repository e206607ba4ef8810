"""Whose work a folder's dungeon.json is, and so what may replace it."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.content.files import read_text
from delvepress.errors import DelvepressError, InputError, as_typed
from delvepress.store.disk import file_hash, held_open, sha256
from delvepress.store.folder import Folder
from delvepress.store.manifest import AboutDungeon, read_manifest
from delvepress.store.names import has_plain_name

USER = "(user)"


@dataclass(frozen=True)
class Provenance:
    inputs: str  # a digest of what gave it
    changed_by: str | None = None  # USER, or the name of the file that holds its changes
    edited: bool = False  # as text, so that no seed or recipe gives it


class DungeonFolder(Folder[AboutDungeon]):
    def __init__(self, path: Path, force: bool = False) -> None:
        super().__init__(path, AboutDungeon, force)

    def provenance_of(self, data: bytes) -> Provenance:
        """What the folder knows of these bytes. Any that it did not record are the user's."""
        saved, about = self.manifest.products.get("json"), self.manifest.about
        if saved and saved.files.get(DUNGEON_FILE) == sha256(data):
            return Provenance(saved.inputs, about.changed_by, about.edited)
        return Provenance(sha256(data), USER, edited=True)

    def holds_other_work(self, changed_by: str | None) -> bool:
        """Whether its dungeon has changes by the user, or by another file than `changed_by`."""
        if self.force or not (self.path / DUNGEON_FILE).exists():
            return False
        author = USER if self.is_users(DUNGEON_FILE) else self.manifest.about.changed_by
        return author == USER or author not in (None, changed_by)

    def put_dungeon(self, files: dict[str, bytes], made: Provenance, replaces: str | None) -> None:
        """Writes the json format. `replaces` is the hash of the one dungeon.json that may go."""
        # Checked again under the lock, for it may have been rerolled or edited meanwhile.
        found = file_hash(self.path / DUNGEON_FILE)
        if not self.force and found not in (None, replaces, sha256(files[DUNGEON_FILE])):
            raise DelvepressError(
                f"Its {DUNGEON_FILE} is a link, or changed during this run, so it was left alone."
            )
        if found:
            self._ours.add((DUNGEON_FILE, found))  # the user asked for just this to be replaced
        if made.changed_by == USER:
            self._disowned.add(DUNGEON_FILE)  # so that it is theirs even if this run is stopped
        self.put("json", made.inputs, files.items())
        if DUNGEON_FILE in self.held:  # the other formats would show a dungeon that is not saved
            raise held_open([self.path / DUNGEON_FILE])


def edition_in(path: Path) -> str | None:
    """The edition of solis that made the dungeon in a folder, if one did and it can be read."""
    with suppress(OSError, InputError, ValueError, LookupError, TypeError, RecursionError):
        summary = read_manifest(path, AboutDungeon).about.dungeon
        theme = summary.theme if summary else json.loads(read_text(path / DUNGEON_FILE))["theme"]
        if has_plain_name(theme):
            return str(theme)
    return None


def format_in(path: Path) -> object:
    """The format of the theme that made a folder's dungeon, if there is one that can be read."""
    with suppress(InputError, ValueError, LookupError, TypeError, RecursionError):
        saved = json.loads(read_text(path / DUNGEON_FILE))
        if saved["format"] == 2 and saved.get("first_edition"):
            return 1
        return saved["format"]
    return None


def refusal(path: Path, holds: str) -> InputError:
    advice = f"Give another {as_typed('out')}, or {as_typed('force', True)} to replace it."
    return InputError(f"{path} holds {holds}. {advice}")
