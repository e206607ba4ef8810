"""Compares a job with its folder, and puts its result there."""

import errno
from dataclasses import replace
from pathlib import Path

from delvepress.build.editions import warn_of_kept
from delvepress.build.report import Built
from delvepress.build.workers.job import Job, Result
from delvepress.content.dungeon_file import DUNGEON_FILE
from delvepress.content.files import read_bytes
from delvepress.errors import DelvepressError, as_typed, warn
from delvepress.generate.request import Request
from delvepress.model.imprint import NO_IMPRINT
from delvepress.model.saved import to_json
from delvepress.render.rebuild import command
from delvepress.render.shell import for_this_system
from delvepress.store.disk import UnwritableError, file_hash, held_open, unwritable
from delvepress.store.dungeon_folder import DungeonFolder, edition_in, refusal
from delvepress.store.folder import stale
from delvepress.store.manifest import AboutDungeon


def prepare(job: Job, force: bool) -> Job:
    """Tells a job what its folder has already, and settles it if there is nothing to do."""
    try:
        folder = DungeonFolder(Path(job.folder), force)
        job = replace(job, intact=folder.intact())
        from_pack = isinstance(job.source, Request) or job.recipe
        if from_pack and stale({"json": job.provenance.inputs}, job.intact):
            job = _roll_or_keep(job, folder)
        about = folder.manifest.about
        if folder.interrupted or not about.dungeon:
            return job
        wanted = job.options.inputs(about.dungeon.kind, about.content)
        if stale({"json": job.provenance.inputs, **wanted}, job.intact):
            return job
        return replace(job, outcome=_outcome(job, folder))
    except (OSError, DelvepressError) as error:
        return replace(job, outcome=_failure(job, error))


def _roll_or_keep(job: Job, folder: DungeonFolder) -> Job:
    """Prints the folder's own dungeon instead, if rolling would lose changes or its edition."""
    path, held = folder.path / DUNGEON_FILE, edition_in(folder.path)
    # A recipe's copy of a saved dungeon follows the original, whatever its edition.
    is_copy = isinstance(job.source, bytes) and folder.manifest.about.changed_by == job.recipe
    changes_edition = held and held != job.theme and not is_copy
    if changes_edition and job.edition_named and not folder.force:
        raise refusal(folder.path, f"this dungeon from {held}, not {job.theme!s}")
    if changes_edition and not job.edition_named and path.exists():
        warn_of_kept(folder.path, str(held), str(job.theme))
    elif folder.holds_other_work(job.recipe) and read_bytes(path) != _wanted(job):
        warn(f"Kept {path}, which has your changes. {as_typed('force', True)} rolls it afresh.")
    else:
        return replace(job, replaces=file_hash(path))
    data = read_bytes(path)
    return replace(job, source=data, provenance=folder.provenance_of(data), kept=(DUNGEON_FILE,))


def _wanted(job: Job) -> bytes:
    return job.source if isinstance(job.source, bytes) else to_json(job.dungeon())


def store(job: Job, result: Result, force: bool) -> Built:
    """Writes a result. It raises only for a full disk, which would fail every other job too."""
    for warning in result.warnings:
        warn(warning)
    if not result.files:
        return Built(folder=Path(job.folder), error=result.error)
    try:
        with DungeonFolder.open(Path(job.folder), force=force) as folder:
            folder.put_dungeon(result.files["json"], job.provenance, job.replaces)
            _put_formats(folder, result)
            _describe(folder.manifest.about, job, result)
    except (OSError, DelvepressError) as error:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise
        return _failure(job, error)
    return replace(_outcome(job, folder), error=result.error or _held(folder))


def _held(folder: DungeonFolder) -> DelvepressError | None:
    if not folder.held:
        return None
    # Not the same command again, which after a reroll would roll once more.
    again = for_this_system(command("render", [folder.path], {}))
    error = held_open(folder.path / name for name in sorted(set(folder.held)))
    return UnwritableError(f"{error} Then run: {again}")


def _put_formats(folder: DungeonFolder, result: Result) -> None:
    for name in sorted(result.inputs.keys() & result.files.keys()):
        folder.put(name, result.inputs[name], result.files[name].items())
    if folder.manifest.about.content != result.content:
        # Formats that were not made this time would show the dungeon as it used to be.
        for name in sorted(folder.manifest.products.keys() - result.files.keys()):
            if folder.manifest.products[name].inputs != result.inputs.get(name):
                folder.remove(name)


def _describe(about: AboutDungeon, job: Job, result: Result) -> None:
    about.dungeon, about.content = result.summary, result.content
    about.changed_by, about.edited = job.provenance.changed_by, job.provenance.edited
    about.own_templates = job.options.templates.path is not None
    imprint = job.options.templates.imprint
    about.imprint = None if imprint == NO_IMPRINT else imprint
    for name, value in result.options.items():
        # A run that printed nothing on paper says nothing of the paper that the folder has.
        if job.options.uses(name) or getattr(about, name) is None:
            setattr(about, name, value)


def _outcome(job: Job, folder: DungeonFolder) -> Built:
    summary = folder.manifest.about.dungeon
    assert summary
    return Built(
        folder=folder.path,
        title=summary.title,
        command=for_this_system(job.command()),
        difficulty=summary.difficulty,
        written=tuple(sorted(folder.written)),
        kept=(*job.kept, *sorted(folder.kept)),
        removed=tuple(sorted(folder.removed)),
    )


def _failure(job: Job, error: OSError | DelvepressError) -> Built:
    if isinstance(error, OSError):
        error = unwritable(error, Path(job.folder))
    return Built(folder=Path(job.folder), error=error)
