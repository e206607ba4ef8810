"""Prints dungeons that already exist, in their own folders or in new ones."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from delvepress.build.copies import Copy
from delvepress.build.disk import sha256, writing_to
from delvepress.build.fingerprints import TemplateSet
from delvepress.build.look import DEFAULT_FORMATS, Look
from delvepress.build.pipeline import DEFAULT_OUT, Run, perform
from delvepress.build.plan import note_skipped
from delvepress.build.provenance import holds_other_work
from delvepress.build.report import Report
from delvepress.build.rolling import is_as_rolled
from delvepress.build.shelf import MANIFEST, Manifest, Shelf, read_manifest
from delvepress.build.tasks import Task
from delvepress.build.wikis import write_wiki
from delvepress.build.worker import Order, Saved
from delvepress.content.dungeon_file import DUNGEON_FILE, parse_dungeon
from delvepress.content.files import read_bytes
from delvepress.content.recipe import Settings
from delvepress.content.recipe_loader import from_options
from delvepress.errors import InputError, warn


def reprint(copies: Sequence[Copy], settings: Settings, run: Run) -> Report:
    """Options that are not given stay as the dungeon's folder last had them."""
    templates = TemplateSet.read(settings.templates)
    folders = [_folder(copy, run.out) for copy in copies]
    if len({folder.resolve() for folder in folders}) < len(folders):
        raise InputError("Two of these dungeons would share a folder. Render them one at a time.")
    note_skipped({(copy.kind, name) for copy in copies for name in settings.formats or ()})
    with writing_to(folders[0]):
        looks = [_look(copy, settings, templates) for copy in copies]
        old = [None if run.force else _replaceable(*p) for p in zip(copies, folders, strict=True)]
        tasks = (
            Task(
                folder=folder,
                order=Order(
                    Saved(copy.read(), str(copy.file or DUNGEON_FILE)),
                    look,
                    {} if run.force else Shelf(folder).intact(),
                ),
                provenance=copy.provenance,
                replaces=replaces,
                theme_folder=settings.theme,
            )
            for copy, folder, look, replaces in zip(copies, folders, looks, old, strict=True)
        )
        report = Report(dungeons=perform(tasks, len(copies), run))
        outs: dict[Path, list[str]] = {}
        for copy, built in zip(copies, report.dungeons, strict=True):
            if built.command:
                out, name = _place_in_wiki(copy, built.folder)
                outs.setdefault(out, []).append(name)
        report.extras = [
            write_wiki(target, out, names, looks[0], force=run.force)
            for target in dict.fromkeys(settings.wiki or ())
            for out, names in outs.items()
        ]
    return report


def _folder(copy: Copy, out: Path | None) -> Path:
    if copy.home and (out is None or out.resolve() == copy.home.resolve()):
        return copy.home
    return (out or DEFAULT_OUT) / copy.folder_name


def _look(copy: Copy, settings: Settings, templates: TemplateSet) -> Look:
    before = read_manifest(copy.home / MANIFEST) if copy.home else Manifest()
    if before.about.get("own_templates") and not settings.templates:
        warn(f"{copy.home} was printed with your templates. Give --templates to use them again.")
    # A reroll renews only the formats that are there.
    added = () if copy.rerolled_from and before.products else DEFAULT_FORMATS
    options = {name: before.about.get(name) for name in ("paper", "map_style")}
    usual = from_options(Settings, {"formats": [*before.products, *added], **options})
    return Look.of(replace(usual, **settings.given()), templates)


def _replaceable(copy: Copy, folder: Path) -> str | None:
    """The hash of the dungeon.json that is there. Raises if replacing it would lose work."""
    path = folder / DUNGEON_FILE
    if not path.exists():
        return None
    data = read_bytes(path)
    same = sha256(data) == copy.rerolled_from or data == copy.read()
    if same or not holds_other_work(Shelf(folder), copy.provenance.changed_by):
        return sha256(data)
    with suppress(InputError):
        if is_as_rolled(parse_dungeon(data, str(path))):
            return sha256(data)
    raise InputError(
        f"{folder} holds a version of this dungeon with your changes. "
        "Give another --out, or --force to replace it."
    )


def _place_in_wiki(copy: Copy, folder: Path) -> tuple[Path, str]:
    """A wiki lies beside the dungeons of an output folder, but inside any other folder."""
    name = folder.resolve().name
    if not name.startswith(copy.folder_name):
        return folder, "."
    return (folder.parent if folder.name == name else folder / ".."), name
