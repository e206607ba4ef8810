"""Puts what a worker made into a dungeon's folder, and says what came of it."""

import errno
from dataclasses import replace
from pathlib import Path
from typing import Any

from delvepress.build.disk import file_hash, sha256, unwritable
from delvepress.build.provenance import USER
from delvepress.build.report import Built
from delvepress.build.shelf import Shelf, open_shelf
from delvepress.build.tasks import Task
from delvepress.build.worker import Made
from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.errors import DelvepressError, warn
from delvepress.render.rebuild import command, located_command


def store(task: Task, made: Made, force: bool) -> Built:
    """Raises only for a full disk, which would fail every other dungeon too."""
    for warning in made.warnings:
        warn(warning)
    if not made.products:
        return Built(folder=task.folder, error=made.error)
    try:
        with open_shelf(task.folder, force=force) as shelf:
            _put_dungeon(shelf, task, made.products["json"])
            _put_formats(shelf, task, made)
            shelf.manifest.about = _about(task, made, shelf.manifest.about)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        return Built(folder=task.folder, error=unwritable(error, task.folder))
    except DelvepressError as error:
        return Built(folder=task.folder, error=error)
    return replace(outcome(task, shelf), error=made.error)


def _put_dungeon(shelf: Shelf, task: Task, files: dict[str, bytes]) -> None:
    # Looked at again under the lock, for it may have been rerolled or edited meanwhile.
    found = file_hash(shelf.folder / DUNGEON_FILE)
    if not shelf.force and found not in (None, task.replaces, sha256(files[DUNGEON_FILE])):
        raise DelvepressError(
            f"Its {DUNGEON_FILE} is a link, or changed during this run, so it was left alone."
        )
    if found:
        shelf.claim(DUNGEON_FILE, found)
    if task.provenance.changed_by == USER:
        shelf.disown(DUNGEON_FILE)
    shelf.put("json", task.provenance.inputs, files.items())


def _put_formats(shelf: Shelf, task: Task, made: Made) -> None:
    wanted = task.order.look.inputs(made.summary["kind"], made.content)
    for name in sorted(wanted.keys() & made.products.keys()):
        shelf.put(name, wanted[name], made.products[name].items())
    if shelf.manifest.about.get("content") != made.content:
        # Formats that were not asked for this time would show the dungeon as it used to be.
        for name in sorted(shelf.manifest.products.keys() - made.products.keys()):
            if shelf.manifest.products[name].inputs != wanted.get(name):
                shelf.remove(name)


def _about(task: Task, made: Made, before: dict[str, Any]) -> dict[str, Any]:
    look = task.order.look
    # A run that printed nothing on paper says nothing of the paper that the folder has.
    options = {
        name: value if look.uses(name) else before.get(name, value)
        for name, value in (("paper", look.paper), ("map_style", look.map_style))
    }
    return {
        "dungeon": made.summary,
        "content": made.content,
        "changed_by": task.provenance.changed_by,
        "edited": task.provenance.edited,
        **options,
        "own_templates": look.templates.folder is not None,
    }


def outcome(task: Task, shelf: Shelf) -> Built:
    def names(paths: list[Path]) -> tuple[str, ...]:
        return tuple(sorted(path.relative_to(shelf.folder).as_posix() for path in paths))

    summary = shelf.manifest.about["dungeon"]
    if task.provenance.edited:
        again = command("render", [shelf.folder / DUNGEON_FILE], {})
    else:
        again = located_command(summary["command"], shelf.folder, task.theme_folder)
    return Built(
        folder=shelf.folder,
        title=summary["title"],
        command=again,
        difficulty=summary["difficulty"],
        written=names(shelf.written),
        kept=(*task.kept, *names(shelf.kept)),
    )
