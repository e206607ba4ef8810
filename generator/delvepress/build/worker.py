"""What a worker does: an order in, bytes out. It writes no output, so it may be on any machine."""

import atexit
import gc
import logging
import pickle
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from delvepress.build.fingerprints import TemplateSet, code_digest
from delvepress.build.look import Look
from delvepress.build.products import Workshop
from delvepress.build.rolling import Request
from delvepress.content.dungeon_file import DUNGEON_FILE, parse_dungeon
from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.schema import Theme
from delvepress.dice import digest
from delvepress.errors import DelvepressError, InputError
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.origin import Origin
from delvepress.model.saved import to_json
from delvepress.render.rebuild import RECIPE, rebuild_command, rebuild_recipe
from delvepress.render.templates import Templates


@dataclass(frozen=True)
class ToRoll:
    request: Request
    theme: str | bytes  # an edition's name, or a user's theme, pickled


@dataclass(frozen=True)
class Saved:
    data: bytes
    name: str


@dataclass(frozen=True)
class Order:
    source: ToRoll | Saved
    look: Look
    have: dict[str, str]  # the inputs of products that need not be made again
    template_files: dict[str, bytes] | None = None  # for a worker that cannot see their folder
    code: str = field(default_factory=code_digest)


@dataclass
class Made:
    content: str = ""  # a digest of all that can be printed
    summary: dict[str, Any] = field(default_factory=dict)
    products: dict[str, dict[str, bytes]] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    error: DelvepressError | None = None


def fulfil(order: Order) -> Made:
    """Never raises: one failed dungeon must not stop the rest."""
    made = Made()
    try:
        with _collecting(made.warnings):
            _make(order, made)
    except InputError as error:
        return Made(error=error, warnings=made.warnings)
    except DelvepressError as error:
        made.error = error  # without Pango, say, the other formats still stand
    except Exception as error:
        made.error = DelvepressError(f"{type(error).__name__}: {error}")
    return made


def _make(order: Order, made: Made) -> None:
    if order.code != code_digest():
        raise DelvepressError("A worker has a different version of Delvepress. Install the same.")
    if isinstance(source := order.source, Saved):
        dungeon, data = parse_dungeon(source.data, source.name), source.data
    else:
        dungeon = source.request.roll(_theme(source.theme))
        data = to_json(dungeon)
    made.content, made.summary = _content(dungeon), _summary(dungeon)
    recipe = rebuild_recipe(dungeon)
    made.products["json"] = {DUNGEON_FILE: data} | ({RECIPE: recipe.encode()} if recipe else {})
    for name, inputs in order.look.inputs(dungeon.kind, made.content).items():
        if order.have.get(name) != inputs:
            workshop = workshop_for(order.look.templates, order.template_files)
            made.products[name] = workshop.make(name, dungeon, order.look)


def _content(dungeon: Dungeon) -> str:
    """Leaves out what is never printed, so a change to a theme reprints only what it reaches."""
    origin = dungeon.origin or Origin()
    printed = Origin(theme_digest=origin.theme_digest and "user", changes=origin.changes)
    return digest(to_json(replace(dungeon, origin=printed)))


def _summary(dungeon: Dungeon) -> dict[str, Any]:
    """A dungeon's row in a pack's index."""
    rating = dungeon.rating if isinstance(dungeon, Labyrinth) else None
    return {
        "kind": dungeon.kind,
        "title": dungeon.title,
        "seed": dungeon.seed,
        "theme": dungeon.theme,
        "frame": None if isinstance(dungeon, Labyrinth) else dungeon.frame,
        "trouble": None if isinstance(dungeon, Labyrinth) else dungeon.trouble,
        "difficulty": rating.label if rating else None,
        "win_rate": rating.win_rate if rating else None,
        "premise": dungeon.premise,
        "command": rebuild_command(dungeon),
    }


@lru_cache(maxsize=4)
def _theme(sent: str | bytes) -> Theme:
    # The bytes come from the process that gave the order, never from a file.
    theme: Theme = load_theme(sent) if isinstance(sent, str) else pickle.loads(sent)
    return theme


_workshops: dict[str, Workshop] = {}
_unpacked: list[tempfile.TemporaryDirectory[str]] = []  # removed when the process ends


@atexit.register
def _close_workshops() -> None:
    """While WeasyPrint can still remove its temporary fonts, which it cannot once Python exits."""
    if _workshops:
        _workshops.clear()
        gc.collect()


def workshop_for(templates: TemplateSet, files: dict[str, bytes] | None = None) -> Workshop:
    key = repr(templates)
    if key not in _workshops:
        folder = templates.folder
        if files is not None:
            _unpacked.append(tempfile.TemporaryDirectory(prefix="delvepress-templates-"))
            folder = Path(_unpacked[-1].name)
            for name, data in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(data)
        _workshops[key] = Workshop(Templates(folder))
    return _workshops[key]


@contextmanager
def _collecting(warnings: list[str]) -> Iterator[None]:
    """Warnings travel back with the result, since nobody reads a worker's log."""

    def keep(record: logging.LogRecord) -> bool:
        warnings.append(record.getMessage())
        return False

    logger = logging.getLogger("delvepress")
    logger.addFilter(keep)
    try:
        yield
    finally:
        logger.removeFilter(keep)
