"""Prints dungeons that already exist: saved, edited, rerolled or held in memory."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from delvepress.build.disk import sha256
from delvepress.build.folder import Task, holds_own_work, saved_task
from delvepress.build.look import DEFAULT_FORMATS, Look, TemplateSet
from delvepress.build.names import folder_name
from delvepress.build.pipeline import DEFAULT_OUT, Run, perform, writing_to
from delvepress.build.plan import note_skipped
from delvepress.build.report import Report
from delvepress.build.rolling import reroll_parts
from delvepress.build.shelf import MANIFEST, Manifest, Shelf, read_manifest
from delvepress.build.wikis import write_wiki
from delvepress.build.worker import Saved
from delvepress.content.dungeon_file import DUNGEON_FILE, dungeon_path, parse_dungeon
from delvepress.content.files import read_bytes
from delvepress.content.recipe import Settings, from_options
from delvepress.errors import InputError, warn
from delvepress.model.labyrinth import Dungeon
from delvepress.model.origin import SiteOptions
from delvepress.model.saved import to_json


@dataclass(frozen=True)
class Copy:
    """A dungeon to print, and the folder that it came from, if any."""

    saved: Saved
    kind: str
    folder_name: str
    home: Path | None = None
    replaces: str | None = None


def copy_of(dungeon: Dungeon, saved: Saved | None = None, home: Path | None = None) -> Copy:
    name = folder_name(dungeon.seed, dungeon.theme, dungeon.options or SiteOptions())
    return Copy(saved or Saved(to_json(dungeon), DUNGEON_FILE), dungeon.kind, name, home)


def open_copies(paths: Iterable[Path]) -> list[Copy]:
    """Each path is a dungeon.json, its folder, or a folder of such folders."""
    files: list[Path] = []
    for path in paths:
        inner = sorted(path.glob(f"*/{DUNGEON_FILE}")) if path.is_dir() else []
        files += inner if inner and not dungeon_path(path).exists() else [dungeon_path(path)]
    copies = []
    for file in dict.fromkeys(files):
        saved = Saved(read_bytes(file), str(file))
        copies.append(copy_of(parse_dungeon(saved.data, saved.name), saved, _home(file)))
    return copies


def rerolled_copy(path: Path, parts: Sequence[str], theme: str | None) -> Copy:
    file = dungeon_path(path)
    data = read_bytes(file)
    dungeon = reroll_parts(parse_dungeon(data, str(file)), parts, theme)
    return replace(copy_of(dungeon, home=_home(file)), replaces=sha256(data))


def _home(file: Path) -> Path:
    """A file under another name has no folder of its own yet; it gets one beside itself."""
    return file.parent if file.name == DUNGEON_FILE else file.parent / f"{file.stem}-printed"


def reprint(copies: Sequence[Copy], settings: Settings, run: Run) -> Report:
    """Options that are not given stay as the dungeon's folder last had them."""
    templates = TemplateSet.read(settings.templates)
    tasks = [_task(copy, settings, templates, run) for copy in copies]
    if len({task.folder.resolve() for task in tasks}) < len(tasks):
        raise InputError("Two of these dungeons would share a folder. Render them one at a time.")
    note_skipped({(copy.kind, name) for copy in copies for name in settings.formats or ()})
    with writing_to(tasks[0].folder):
        report = Report(dungeons=perform(tasks, len(tasks), run))
        outs: dict[Path, list[str]] = {}
        for copy, built in zip(copies, report.dungeons, strict=True):
            if built.command:
                # A wiki lies beside the dungeons of an output folder, but inside any other folder.
                name = built.folder.resolve().name
                if name.startswith(copy.folder_name):
                    above = (
                        built.folder.parent if built.folder.name == name else built.folder / ".."
                    )
                    outs.setdefault(above, []).append(name)
                else:
                    outs.setdefault(built.folder, []).append(".")
        report.extras = [
            write_wiki(target, out, folders, tasks[0].order.look, force=run.force)
            for target in dict.fromkeys(settings.wiki or ())
            for out, folders in outs.items()
        ]
    return report


def _task(copy: Copy, settings: Settings, templates: TemplateSet, run: Run) -> Task:
    home = copy.home
    in_place = home and (run.out is None or run.out.resolve() == home.resolve())
    shelf = Shelf(home if home and in_place else (run.out or DEFAULT_OUT) / copy.folder_name)
    before = read_manifest(home / MANIFEST) if home else Manifest()
    if before.about.get("own_templates") and not settings.templates:
        warn(f"{home} was printed with your templates. Give --templates to use them again.")
    had = [name for name in before.products if name != "json"]
    usual = from_options(
        Settings,
        {
            "formats": [*had, *DEFAULT_FORMATS] if not copy.replaces else had or _bare(before),
            "paper": before.about.get("paper"),
            "map_style": before.about.get("map_style"),
        },
    )
    look = Look.of(replace(usual, **settings.given()), templates)
    task = saved_task(shelf, copy.saved, look, {} if run.force else shelf.intact())
    if not in_place and not run.force and _holds_other_work(shelf, copy):
        raise InputError(
            f"{shelf.folder} holds a version of this dungeon with your changes. "
            "Give another --out, or --force to replace it."
        )
    return replace(task, replaces=copy.replaces)


def _bare(before: Manifest) -> Sequence[str]:
    """A reroll renews the formats that are there, which may be none."""
    return ["json"] if before.products else DEFAULT_FORMATS


def _holds_other_work(shelf: Shelf, copy: Copy) -> bool:
    path = shelf.folder / DUNGEON_FILE
    if not path.exists() or read_bytes(path) == copy.saved.data:
        return False
    return holds_own_work(shelf)
