"""How a dungeon is printed, and what each of its files therefore depends on."""

from dataclasses import dataclass

from delvepress.build.fingerprints import TemplateSet
from delvepress.content.recipe import Format, MapStyle, Paper, Settings
from delvepress.dice import digest

DEFAULT_FORMATS: tuple[Format, ...] = ("svg", "md", "pdf")
ONLY_FOR = {"pocket": "site", "dice": "labyrinth"}
# By format: the attributes of a Look that show in it.
_OPTIONS = {
    "svg": ("map_style",),
    "png": ("map_style",),
    "md": ("map_suffix",),
    "pdf": ("map_style", "paper"),
    "pocket": ("map_style", "paper"),
    "dice": ("paper",),
}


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

    def uses(self, option: str) -> bool:
        return any(option in _OPTIONS.get(name, ()) for name in self.formats)

    def inputs(self, kind: str, content: str) -> dict[str, str]:
        """For each wanted format but json, a digest of all that its files depend on."""
        return {
            name: digest(
                content, self.templates.digests[name], *(getattr(self, o) or "" for o in options)
            )
            for name, options in _OPTIONS.items()
            if name in self.formats and ONLY_FOR.get(name, kind) == kind
        }
