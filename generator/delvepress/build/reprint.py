"""Turns dungeons that already exist into jobs: saved, edited, rerolled or held in memory."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from delvepress.build.recipe import DEFAULT_OUT, Entry, Settings
from delvepress.build.recipe_loader import from_options
from delvepress.build.report import Built
from delvepress.build.workers.job import Job
from delvepress.content.dungeon_file import DUNGEON_FILE, dungeon_path, parse_dungeon
from delvepress.content.files import read_bytes
from delvepress.content.system import OWN_SYSTEM
from delvepress.errors import InputError, as_typed, warn
from delvepress.generate.request import is_as_rolled, reroll_parts
from delvepress.model.imprint import NO_IMPRINT, Imprint
from delvepress.model.labyrinth import Dungeon
from delvepress.model.origin import SiteOptions
from delvepress.model.saved import to_json
from delvepress.outputs.formats import DEFAULT_FORMATS, warn_of_skipped
from delvepress.outputs.options import RenderOptions
from delvepress.outputs.renderer import TemplateFolder
from delvepress.store.disk import sha256, unwritable
from delvepress.store.dungeon_folder import USER, DungeonFolder, Provenance, edition_in, refusal
from delvepress.store.manifest import AboutDungeon, read_manifest
from delvepress.store.names import folder_name


@dataclass(frozen=True, kw_only=True)
class Saved:
    read: Callable[[], bytes]  # when its turn comes, so that a big pack is never held whole
    kind: str
    theme: str
    name: str  # of the folder that a build gives it
    provenance: Provenance
    home: Path | None = None  # the folder in which it is printed by default
    rerolled_from: str | None = None  # the hash of the file as it was
    in_pack: bool = False  # whether it was found in a folder of dungeons

    def folder(self, out: Path | None) -> Path:
        if self.home and (out is None or out.resolve() == self.home.resolve()):
            return self.home
        return (out or DEFAULT_OUT) / self.name


def from_memory(dungeon: Dungeon, data: bytes) -> Saved:
    return Saved(
        read=lambda: data,
        kind=dungeon.kind,
        theme=dungeon.theme,
        name=folder_name(dungeon.seed, dungeon.theme, dungeon.options or SiteOptions()),
        provenance=Provenance(sha256(data), USER),
    )


def from_paths(paths: Iterable[Path]) -> list[Saved | Built]:
    """Opens each dungeon.json, its folder, or a folder of such folders.

    Among several, one that cannot be read is given as a failed Built, so that the rest go on.
    """
    in_pack: dict[Path, bool] = {}
    for path in paths:
        inner = sorted(path.glob(f"*/{DUNGEON_FILE}"))
        if inner and not dungeon_path(path).exists():
            in_pack |= dict.fromkeys(inner, True)
        else:
            in_pack.setdefault(dungeon_path(path), False)
    dungeons: list[Saved | Built] = []
    for file in in_pack:
        try:
            dungeons.append(replace(_open(file, read_bytes(file))[0], in_pack=in_pack[file]))
        except (InputError, OSError) as error:
            if len(in_pack) == 1:
                raise
            cause = error if isinstance(error, InputError) else unwritable(error, file.parent)
            dungeons.append(Built(folder=file.parent, error=cause))
    return dungeons


def changed(file: Path, before: bytes, data: bytes, edited: bool) -> Saved:
    """Other bytes for a saved dungeon, which may replace `before` and nothing else."""
    provenance = Provenance(sha256(data), USER, edited)
    saved = _open(file, data)[0]
    return replace(saved, read=lambda: data, provenance=provenance, rerolled_from=sha256(before))


def jobs_for_saved(
    entry: Entry, options: RenderOptions, recipe: str, out: Path, taken: set[str]
) -> Iterator[Job]:
    """Yields the job of a recipe's `saved` entry: a copy that follows the original."""
    file = dungeon_path(Path(str(entry.saved)))
    data = read_bytes(file)
    saved = _open(file, data)[0]
    name = saved.name
    while name in taken:
        name += "-again"
    taken.add(name)
    provenance = saved.provenance
    if saved.home is None or saved.home.resolve() != (out / name).resolve():
        provenance = Provenance(sha256(data), recipe, provenance.edited)
    yield Job(
        folder=str(out / name),
        source=data,
        theme=saved.theme,
        edition_named=True,
        recipe=recipe,
        options=options,
        wikis=entry.wiki or (),
        provenance=provenance,
    )


def rerolled(path: Path, parts: Sequence[str], theme: str | None) -> Saved:
    before = read_bytes(file := dungeon_path(path))
    saved, dungeon = _open(file, before)
    data = to_json(reroll_parts(dungeon, parts, theme))
    provenance = Provenance(sha256(data), USER, saved.provenance.edited)
    return replace(saved, read=lambda: data, provenance=provenance, rerolled_from=sha256(before))


def _open(file: Path, data: bytes) -> tuple[Saved, Dungeon]:
    dungeon = parse_dungeon(data, str(file))
    if file.name == DUNGEON_FILE:
        home, provenance = file.parent, DungeonFolder(file.parent).provenance_of(data)
    else:
        home = file.with_name(f"{file.stem}-printed")
        provenance = Provenance(sha256(data), file.name, edited=True)
    saved, read = from_memory(dungeon, data), partial(read_bytes, file)
    return replace(saved, read=read, home=home, provenance=provenance), dungeon


def plan_reprint(
    dungeons: Sequence[Saved],
    settings: Settings,
    out: Path | None,
    force: bool,
    templates: TemplateFolder | None = None,
) -> Iterator[Job]:
    """Returns the jobs, read lazily. It raises at once if any would lose work."""
    templates = templates or TemplateFolder.read(settings.templates)
    if len({saved.folder(out).resolve() for saved in dungeons}) < len(dungeons):
        raise InputError("Two of these dungeons would share a folder. Render them one at a time.")
    for kind in sorted({saved.kind for saved in dungeons}):
        warn_of_skipped(kind, settings.formats)
    jobs = [
        Job(
            folder=str(saved.folder(out)),
            usual_name="" if saved.in_pack else saved.name,
            source=b"",
            theme_folder=settings.theme,
            options=_as_before(saved, settings).render_options(templates.under(_imprint(saved))),
            wikis=settings.wiki or (),
            provenance=saved.provenance,
            replaces=None if force else _replaceable(saved, saved.folder(out)),
        )
        for saved in dungeons
    ]
    return (replace(job, source=saved.read()) for job, saved in zip(jobs, dungeons, strict=True))


def _imprint(saved: Saved) -> Imprint:
    """That of the book that the dungeon was last printed for, so that it keeps its credits."""
    before = read_manifest(saved.home, AboutDungeon).about.imprint if saved.home else None
    return before or NO_IMPRINT


def _as_before(saved: Saved, settings: Settings) -> Settings:
    """Fills in the options that were not given from the dungeon's own folder."""
    if not saved.home:
        return settings
    before = read_manifest(saved.home, AboutDungeon)
    if before.about.own_templates and not settings.templates:
        advice = f"Give {as_typed('templates')} to use them again."
        warn(f"{saved.home} was printed with your templates. {advice}")
    if before.about.system == OWN_SYSTEM:
        before.about.system = None
        if not settings.system:
            advice = f"Give {as_typed('system')} to use it again."
            warn(f"{saved.home} was printed with your system file. {advice}")
    # A reroll renews only the formats that are there.
    added = () if saved.rerolled_from and before.products else DEFAULT_FORMATS
    usual = from_options(Settings, {**vars(before.about), "formats": [*before.products, *added]})
    return replace(usual, **settings.given())


def _replaceable(saved: Saved, folder: Path) -> str | None:
    """The hash of the dungeon.json that is there. Raises if replacing it would lose work."""
    path = folder / DUNGEON_FILE
    if not path.exists():
        return None
    data = read_bytes(path)
    if sha256(data) == saved.rerolled_from or data == saved.read():
        return sha256(data)
    if (held := edition_in(folder)) and held != saved.theme:
        raise refusal(folder, f"this dungeon from {held}, not {saved.theme}")
    if not DungeonFolder(folder).holds_other_work(saved.provenance.changed_by):
        return sha256(data)
    with suppress(InputError):
        if is_as_rolled(parse_dungeon(data, str(path))):
            return sha256(data)
    raise refusal(folder, "a version of this dungeon with your changes")
