"""How a dungeon is rendered, and what each format's files therefore depend on."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from delvepress.dice import digest
from delvepress.errors import warn
from delvepress.outputs.formats import DEFAULT_FORMATS, FORMATS
from delvepress.render.maps.style import Style, default_style

if TYPE_CHECKING:
    from delvepress.content.system import ChosenSystem
    from delvepress.model.labyrinth import Dungeon
    from delvepress.outputs.renderer import TemplateFolder

Paper = Literal["a4", "letter"]
MapStyle = Style
Wiki = Literal["mkdocs", "obsidian", "github", "mediawiki"]


@dataclass(frozen=True, kw_only=True)
class RenderOptions:
    templates: "TemplateFolder"
    formats: tuple[str, ...] = DEFAULT_FORMATS
    paper: Paper = "a4"
    map_style: MapStyle | None = None  # None leaves it to the dungeon: read it with style()
    system: "ChosenSystem | None" = None  # None prints ranks in plain words

    def style(self, dungeon: "Dungeon") -> MapStyle:
        """The map style that was asked for, or else this dungeon's default."""
        return self.map_style or default_style(dungeon)

    def for_dungeon(self, dungeon: "Dungeon") -> "RenderOptions":
        """Drops what does not change this dungeon's files, so that naming it makes none stale."""
        options = self
        if replace(self, map_style=None).style(dungeon) == self.map_style:
            options = replace(options, map_style=None)
        if self.system and dungeon.edition == 1:
            warn("A game system has no effect on a first-edition dungeon, which has no ranks.")
            options = replace(options, system=None)
        return options

    def remembered(self, dungeon: "Dungeon") -> dict[str, str | None]:
        """The options that a folder's manifest keeps, for `render` and `reroll` to use again."""
        system = self.system.name if self.system else None
        return {"paper": self.paper, "map_style": self.style(dungeon), "system": system}

    @property
    def map_suffix(self) -> str | None:
        """The suffix of the maps that a key can show, if there are any."""
        return next((f".{name}" for name in ("svg", "png") if name in self.formats), None)

    def uses(self, option: str) -> bool:
        return any(option in FORMATS[name].options for name in self.formats)

    def formats_for(self, kind: str) -> list[str]:
        """The wanted formats that this kind of dungeon has, but json, which is always made."""
        wanted = (name for name in FORMATS if name in self.formats and name != "json")
        return [name for name in wanted if kind in FORMATS[name].kinds]

    def inputs(self, kind: str, content: str) -> dict[str, str]:
        """For each of those formats, a digest of all that its files depend on."""
        inputs = {}
        for name in self.formats_for(kind):
            values = (str(getattr(self, option) or "") for option in FORMATS[name].options)
            inputs[name] = digest(content, self.templates.digest, *values)
        return inputs
