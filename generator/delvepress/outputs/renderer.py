"""Renders formats with one set of templates, and keeps the latest renderers warm."""

import atexit
import gc
import tempfile
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from delvepress.content.system import System
from delvepress.dice import digest
from delvepress.model.imprint import NO_IMPRINT, Imprint
from delvepress.model.labyrinth import Dungeon
from delvepress.outputs.options import RenderOptions
from delvepress.render.templates import Templates
from delvepress.resources import bundled

if TYPE_CHECKING:
    from delvepress.render.pdf.press import Press


@cache
def code_digest() -> str:
    """A digest of the code and bundled themes, which changes even if the version does not."""
    paths = [*Path(__file__).parents[1].rglob("*.py"), *bundled("seeds", "themes").rglob("*.yaml")]
    return digest(*sorted(digest(path.read_bytes()) for path in paths))


@dataclass(frozen=True)
class TemplateFolder:
    """A user's templates as they stood when a run began. With no path, the bundled ones."""

    path: str | None
    digest: str  # of every template, and of the code that runs them
    files: dict[str, bytes] | None = field(default=None, compare=False)  # for another machine
    imprint: Imprint = NO_IMPRINT  # which their credits print

    @staticmethod
    @cache
    def bundled() -> "TemplateFolder":
        """Ours, read only once."""
        return TemplateFolder.read(None)

    @staticmethod
    def read(path: str | None) -> "TemplateFolder":
        templates = Templates(Path(path) if path else None)
        files = (digest(name, templates.find(name).read_bytes()) for name in templates.names(""))
        return TemplateFolder(path and str(templates.folders[0]), digest(code_digest(), *files))

    def under(self, imprint: Imprint) -> "TemplateFolder":
        """The same templates, for a book. Whatever they printed for another is then stale."""
        if imprint == self.imprint:
            return self
        return replace(self, imprint=imprint, digest=digest(self.digest, repr(imprint)))


class Renderer:
    def __init__(self, source: TemplateFolder, system: System | None) -> None:
        folder = source.path
        if source.files is not None:
            self._unpacked = tempfile.TemporaryDirectory(prefix="delvepress-templates-")
            folder = self._unpacked.name
            for name, data in source.files.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(data)
        self.templates = Templates(Path(folder) if folder else None, system, source.imprint)

    @cached_property
    def press(self) -> "Press":
        from delvepress.render.pdf.engine import require_pdf
        from delvepress.render.pdf.press import Press

        require_pdf()
        return Press(self.templates)

    def render(self, name: str, dungeon: Dungeon, options: RenderOptions) -> dict[str, bytes]:
        """The files of one format. Its module is imported when it is first needed."""
        module = import_module(f"delvepress.outputs.formats.{name}")
        files: dict[str, bytes] = module.files(dungeon, options, self)
        return files


_renderers = lru_cache(maxsize=4)(Renderer)


def renderer_for(options: RenderOptions) -> Renderer:
    return _renderers(options.templates, options.system.numbers if options.system else None)


def render_files(dungeon: Dungeon, options: RenderOptions) -> dict[str, bytes]:
    """The files of every wanted format, by name."""
    options = options.for_dungeon(dungeon)
    renderer, files = renderer_for(options), {}
    for name in ("json", *options.formats_for(dungeon.kind)):
        files.update(renderer.render(name, dungeon, options))
    return files


@atexit.register
def _drop_renderers() -> None:
    """Frees them while WeasyPrint can still remove its temporary fonts."""
    if _renderers.cache_info().currsize:
        _renderers.cache_clear()
        gc.collect()
