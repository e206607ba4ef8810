"""How a dungeon is printed, and what each of its files therefore depends on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from delvepress.content.recipe import Format, MapStyle, Paper, Settings
from delvepress.dice import digest
from delvepress.render.templates import Templates

DEFAULT_FORMATS: tuple[Format, ...] = ("svg", "md", "pdf")
ONLY_FOR = {"pocket": "site", "dice": "labyrinth"}

_MAP = ("fonts", "words/game", "words/site_map", "words/labyrinth_map")
_PAGE = (*_MAP, "zine", "words/rules", "words/zine")
_KEY = ("markdown", "words/game", "words/rules", "words/key")
# By product: the starts of the names of the template files that it reads.
_READS = {
    "svg": _MAP,
    "png": _MAP,
    "md": _KEY,
    "pdf": _PAGE,
    "pocket": _PAGE,
    "dice": _PAGE,
    "anthology": _PAGE,
    "index": ("pack", "words/game", "words/pack"),
    "wiki": (*_MAP, *_KEY, "wiki", "words/wiki"),
}


@cache
def code_digest() -> str:
    """Changes with every upgrade, whether or not the version number does."""
    package = Path(__file__).resolve().parent.parent
    sources = sorted(package.rglob("*.py"), key=Path.as_posix)
    return digest(*(path.read_bytes() for path in sources))


@dataclass(frozen=True)
class TemplateSet:
    """A folder of templates as it stood when the run began."""

    folder: Path | None
    digests: dict[str, str]  # by product

    @staticmethod
    def read(folder: str | None) -> "TemplateSet":
        templates = Templates(Path(folder) if folder else None)
        files = {name: digest(templates.find(name).read_bytes()) for name in templates.names("")}
        bundled = Templates().names("")
        # A file of the user's own may be read by any template.
        extra = [name for name in files if name not in bundled]

        def of(names: Iterable[str]) -> str:
            return digest(code_digest(), *(name + files[name] for name in (*names, *extra)))

        return TemplateSet(
            templates.folders[0] if folder else None,
            {key: of(n for n in bundled if n.startswith(reads)) for key, reads in _READS.items()},
        )


@dataclass(frozen=True)
class Look:
    formats: tuple[Format, ...]
    paper: Paper
    map_style: MapStyle
    templates: TemplateSet

    @staticmethod
    def of(settings: Settings, templates: TemplateSet) -> "Look":
        formats = tuple(sorted(set(settings.formats or DEFAULT_FORMATS)))
        return Look(formats, settings.paper or "a4", settings.map_style or "ink", templates)

    @property
    def map_suffix(self) -> str | None:
        """Of the picture that a key or an index can show."""
        return next((f".{name}" for name in ("svg", "png") if name in self.formats), None)

    def inputs(self, kind: str, content: str) -> dict[str, str]:
        """For each wanted format but json, a digest of all that its files depend on."""
        options = {
            "svg": (self.map_style,),
            "png": (self.map_style,),
            "md": (self.map_suffix or "",),
            "pdf": (self.map_style, self.paper),
            "pocket": (self.map_style, self.paper),
            "dice": (self.paper,),
        }
        return {
            name: digest(content, self.templates.digests[name], *options[name])
            for name in options
            if name in self.formats and ONLY_FOR.get(name, kind) == kind
        }
