"""One dungeon's folder: what it still needs, and the storing of what a worker made."""

import errno
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from delvepress.build.disk import sha256
from delvepress.build.look import Look, code_digest
from delvepress.build.plan import Job
from delvepress.build.report import Built
from delvepress.build.shelf import Shelf, open_shelf
from delvepress.build.worker import Made, Order, Saved, ToRoll
from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.content.files import read_bytes
from delvepress.dice import digest
from delvepress.errors import DelvepressError, warn

OWN = "user"  # stands for the inputs of a dungeon.json that no seed or recipe gives


@dataclass(frozen=True, kw_only=True)
class Task:
    """An order, and where its result goes."""

    folder: Path
    order: Order
    inputs: str  # of its dungeon.json
    changed_by: str | None = None  # the recipe whose rerolls or edits it has
    replaces: str | None = None  # the hash of a dungeon.json that the user asked to have changed


def task_for(job: Job, out: Path, source: str, force: bool) -> Task | Built:
    """The work that a job needs, or the finished folder if it needs none."""
    shelf = Shelf(out / job.folder)
    have = {} if force else shelf.intact()
    inputs = digest(job.request.digest(job.theme), code_digest())
    rolled = shelf.manifest.products.get("json")
    changed_by = shelf.manifest.about.get("changed_by")
    # Another recipe's rerolls and edits are the user's work too.
    others = rolled and rolled.inputs != inputs and changed_by not in (None, source)
    path = shelf.folder / DUNGEON_FILE
    if rolled and not force and path.exists() and (others or holds_own_work(shelf)):
        warn(f"Kept {path}, which has your changes. --force rolls it afresh.")
        task = saved_task(shelf, Saved(read_bytes(path), str(path)), job.look, have)
        done = _is_done(shelf, task, job.request.kind)
        return replace(_built(shelf), kept=(DUNGEON_FILE,)) if done else task
    theme = job.theme.pickled if job.theme.digest else job.theme.name
    task = Task(
        folder=shelf.folder,
        order=Order(ToRoll(job.request, theme), job.look, have),
        inputs=inputs,
        changed_by=source if job.request.changes else None,
    )
    return _built(shelf) if _is_done(shelf, task, job.request.kind) else task


def holds_own_work(shelf: Shelf) -> bool:
    """Whether its dungeon.json was edited or rerolled, so that no build could make it again."""
    rolled = shelf.manifest.products.get("json")
    return shelf.is_users(DUNGEON_FILE) or (rolled is not None and rolled.inputs == OWN)


def saved_task(shelf: Shelf, saved: Saved, look: Look, have: dict[str, str]) -> Task:
    """Prints a dungeon as it stands. Unless it is just as it was rolled here, it is the user's."""
    rolled = shelf.manifest.products.get("json")
    same = rolled and rolled.files.get(DUNGEON_FILE) == sha256(saved.data)
    return Task(
        folder=shelf.folder,
        order=Order(saved, look, have),
        inputs=rolled.inputs if rolled and same else OWN,
        changed_by=shelf.manifest.about.get("changed_by") if same else None,
    )


def _is_done(shelf: Shelf, task: Task, kind: str) -> bool:
    about, order = shelf.manifest.about, task.order
    wanted = {"json": task.inputs, **order.look.inputs(kind, str(about.get("content")))}
    return not shelf.interrupted and wanted.items() <= order.have.items()


def store(task: Task, made: Made, force: bool) -> Built:
    for warning in made.warnings:
        warn(warning)
    if not made.products:
        return Built(folder=task.folder, error=made.error)
    try:
        with open_shelf(task.folder, force=force) as shelf:
            _put(shelf, task, made)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        return Built(folder=task.folder, error=unwritable(error, task.folder))
    except DelvepressError as error:
        return Built(folder=task.folder, error=error)
    return replace(_built(shelf), error=made.error)


def unwritable(error: OSError, folder: Path) -> DelvepressError:
    return DelvepressError(f"Cannot write to {error.filename or folder}: {error.strerror}.")


def _put(shelf: Shelf, task: Task, made: Made) -> None:
    look, about = task.order.look, shelf.manifest.about
    if task.replaces:
        shelf.claim(DUNGEON_FILE, task.replaces)
    shelf.put("json", task.inputs, made.products["json"].items())
    if shelf.folder / DUNGEON_FILE in shelf.kept:
        raise DelvepressError(f"{shelf.folder} holds another {DUNGEON_FILE}, so it was left alone.")
    wanted = look.inputs(made.summary["kind"], made.content)
    for name in sorted(wanted.keys() & made.products.keys()):
        shelf.put(name, wanted[name], made.products[name].items())
    if about.get("content") != made.content:
        # Formats that were not asked for this time would show the dungeon as it used to be.
        for name in sorted(shelf.manifest.products.keys() - made.products.keys()):
            if shelf.manifest.products[name].inputs != wanted.get(name):
                shelf.remove(name)
    shelf.manifest.about = {
        "dungeon": made.summary,
        "content": made.content,
        "changed_by": task.changed_by,
        "paper": look.paper,
        "map_style": look.map_style,
        "own_templates": look.templates.folder is not None,
    }


def _built(shelf: Shelf) -> Built:
    summary: dict[str, Any] = shelf.manifest.about.get("dungeon", {})

    def names(paths: list[Path]) -> tuple[str, ...]:
        return tuple(sorted(path.relative_to(shelf.folder).as_posix() for path in paths))

    return Built(
        folder=shelf.folder,
        title=summary.get("title", ""),
        command=summary.get("command", ""),
        difficulty=summary.get("difficulty"),
        written=names(shelf.written),
        kept=names(shelf.kept),
    )
