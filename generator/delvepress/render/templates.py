"""Finds and runs templates: the user's folder first, then the bundled one."""

import traceback
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from delvepress.content.files import files_below, read_text
from delvepress.content.system import System, load_system
from delvepress.errors import InputError
from delvepress.model.imprint import NO_IMPRINT, Imprint
from delvepress.render.words import Words
from delvepress.resources import bundled


class Templates:
    """One set of templates. Keep it for the life of a process: it caches what it compiles."""

    def __init__(
        self,
        folder: Path | None = None,
        system: System | None = None,
        imprint: Imprint = NO_IMPRINT,
    ) -> None:
        if folder and not folder.is_dir():
            raise InputError(f"{folder}: there is no such folder of templates.")
        self.folders = tuple(path.resolve() for path in (folder, bundled("templates")) if path)
        self.system = system or load_system()
        self.imprint = imprint
        self._environment = cache(self._new_environment)

    def find(self, name: str) -> Path:
        """The file for a name such as `zine/site.html`."""
        for folder in self.folders:
            if (folder / name).is_file():
                return folder / name
        raise InputError(f"There is no template file '{name}'.")

    def names(self, subfolder: str) -> list[str]:
        """Every file below a subfolder, bundled or the user's."""
        found = {Path(subfolder, n) for f in self.folders for n in files_below(f / subfolder)}
        return sorted(name for name in map(Path.as_posix, found) if "/." not in f"/{name}")

    @cached_property
    def words(self) -> Words:
        return Words([folder / "words" for folder in self.folders], self.imprint)

    def render(
        self, name: str, context: Mapping[str, Any], escape: Callable[[Any], Any] | None = None
    ) -> str:
        """Runs a template, with `say` for its words, `system` for its numbers, and the `imprint`.

        Every `{{ value }}` is escaped as HTML or, if `escape` is given, passed through that.
        """
        try:
            template = self._environment(escape).get_template(name)
            shared = {"say": self.words.say, "system": self.system, "imprint": self.imprint}
            return template.render(context, **shared)
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"{error.filename}, line {error.lineno}: {error.message}") from None
        except Exception as error:
            # Jinja leaves the template's file and line in the traceback.
            roots = tuple(map(str, self.folders))
            frames = traceback.extract_tb(error.__traceback__)
            inside = [frame for frame in frames if frame.filename.startswith(roots)]
            if not inside:
                raise
            raise InputError(f"{inside[-1].filename}, line {inside[-1].lineno}: {error}") from error

    def _new_environment(self, escape: Callable[[Any], Any] | None) -> jinja2.Environment:
        return SandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            undefined=jinja2.StrictUndefined,
            autoescape=escape is None,
            finalize=escape,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )

    def _load(self, name: str) -> tuple[str, str, None]:
        path = self.find("/".join(jinja2.loaders.split_template_path(name)))
        return read_text(path), str(path), None
