"""What one dungeon's folder still needs."""

from dataclasses import dataclass
from pathlib import Path

from delvepress.build.disk import file_hash
from delvepress.build.fingerprints import code_digest, editions_digest
from delvepress.build.plan import Job
from delvepress.build.provenance import Provenance, holds_other_work, provenance_of
from delvepress.build.shelf import Shelf
from delvepress.build.worker import Order, Saved, ToRoll
from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.content.files import read_bytes
from delvepress.dice import digest
from delvepress.errors import warn
from delvepress.model.saved import to_json


@dataclass(frozen=True, kw_only=True)
class Task:
    """An order, and where its result goes."""

    folder: Path
    order: Order
    provenance: Provenance
    replaces: str | None = None  # the hash of the one dungeon.json that it may replace
    theme_folder: str | None = None  # of a user's theme
    kept: tuple[str, ...] = ()


def task_for(job: Job, shelf: Shelf, source: str, force: bool) -> Task:
    """`source` is the recipe's file name."""
    have = {} if force else shelf.intact()
    inputs = digest(job.request.digest(job.theme), code_digest(), editions_digest())
    path = shelf.folder / DUNGEON_FILE
    if not force and have.get("json") != inputs and holds_other_work(shelf, source):
        data = read_bytes(path)
        if data != to_json(job.request.roll(job.theme)):
            warn(f"Kept {path}, which has your changes. --force rolls it afresh.")
            return Task(
                folder=shelf.folder,
                order=Order(Saved(data, str(path)), job.look, have),
                provenance=provenance_of(shelf, data),
                theme_folder=job.theme_folder,
                kept=(DUNGEON_FILE,),
            )
    theme = job.theme.pickled if job.theme.digest else job.theme.name
    return Task(
        folder=shelf.folder,
        order=Order(ToRoll(job.request, theme), job.look, have),
        provenance=Provenance(inputs, source if job.request.changes else None),
        replaces=None if have.get("json") == inputs else file_hash(path),
        theme_folder=job.theme_folder,
    )


def is_done(task: Task, shelf: Shelf) -> bool:
    about, order = shelf.manifest.about, task.order
    if shelf.interrupted or "dungeon" not in about:
        return False
    wanted = order.look.inputs(about["dungeon"]["kind"], about["content"])
    return {"json": task.provenance.inputs, **wanted}.items() <= order.have.items()
