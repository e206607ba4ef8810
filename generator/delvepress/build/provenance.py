"""Whose work a dungeon.json is, and so who may replace it."""

from dataclasses import dataclass

from delvepress.build.disk import sha256
from delvepress.build.shelf import Shelf
from delvepress.content.dungeon_file import DUNGEON_FILE

USER = "(user)"


@dataclass(frozen=True)
class Provenance:
    inputs: str  # a digest of what gave it
    changed_by: str | None = None  # USER, or the name of the file that holds its changes
    edited: bool = False  # as text, so that no seed or recipe gives it


def provenance_of(shelf: Shelf, data: bytes) -> Provenance:
    """What a folder knows of these bytes. Any that it did not record are the user's."""
    saved, about = shelf.manifest.products.get("json"), shelf.manifest.about
    if saved and saved.files.get(DUNGEON_FILE) == sha256(data):
        return Provenance(saved.inputs, about.get("changed_by"), bool(about.get("edited")))
    return Provenance(sha256(data), USER, edited=True)


def holds_other_work(shelf: Shelf, changed_by: str | None) -> bool:
    """Only a file may change its own changes. Nothing replaces the user's."""
    if not (shelf.folder / DUNGEON_FILE).exists():
        return False
    author = USER if shelf.is_users(DUNGEON_FILE) else shelf.manifest.about.get("changed_by")
    return author == USER or author not in (None, changed_by)
