"""What a page template calls `draw`: every drawing that it can ask for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from delvepress.model.labyrinth import Labyrinth
from delvepress.model.player import PlayerLabyrinth, PlayerSite
from delvepress.model.scenery import Motif
from delvepress.model.site import LocationType, PathType, Site
from delvepress.render.maps.canvas import Drawing, Region
from delvepress.render.maps.cover import cover_art
from delvepress.render.maps.cover.doorway import doorway_art
from delvepress.render.maps.labyrinth import fog_map, labyrinth_map
from delvepress.render.maps.motifs import biome_emblem
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.maps.site.chart import Spot
from delvepress.render.maps.style import Style
from delvepress.render.pdf import marks
from delvepress.render.pdf.splice import SplitDrawing, split_drawing
from delvepress.render.words import Words


@dataclass(frozen=True)
class Figure:
    """A drawing for an <img>. Its regions are in per cent of its size, for links laid over it."""

    url: str
    alt: str
    regions: tuple[Region, ...]
    width: int  # px
    height: int


class Figures:
    """Draws the figures of one PDF, each once however often the pages are laid out."""

    def __init__(self, words: Words, style: Style) -> None:
        self._words = words
        self._style = style
        self._figures: dict[Hashable, Figure] = {}
        self.plates: dict[str, SplitDrawing] = {}  # by URL; templates know it by this name

    def site(self, site: Site) -> Figure:
        draw = partial(site_map, site, self._words, style=self._style, on_page=True)
        return self._figure(("site", site.address, site.art_key), draw)

    def player_site(self, view: PlayerSite) -> Figure:
        draw = partial(player_site_map, view, self._words, style=self._style, on_page=True)
        return self._figure(view, draw)

    def pocket(self, site: Site) -> Figure:
        about = self._words.say("zine.pocket.map")
        return self._figure("pocket", lambda: marks.pocket_map(site, about, self._style))

    def labyrinth(self, labyrinth: Labyrinth) -> Figure:
        draw = partial(labyrinth_map, labyrinth, self._words, style=self._style, on_page=True)
        return self._figure("labyrinth", draw)

    def fog(self, view: PlayerLabyrinth) -> Figure:
        return self._figure("fog", lambda: fog_map(view, self._words, on_page=True))

    def cover(self, view: PlayerLabyrinth) -> Figure:
        return self._figure("cover", lambda: cover_art(view, self._words))

    def doorway(self, site: Site, shape: float) -> Figure:
        """A site's cover art. Its shape is its height over its width."""
        height, about = int(WIDTH * shape), self._words.say("adventure_pages.art")
        return self._figure(("doorway", height), lambda: doorway_art(site, height, about))

    def hexagons(self, title: str) -> Figure:
        about = self._words.say("zine.anthology.art")
        return self._figure("hexagons", lambda: marks.hexagons(title, about))

    def emblem(self, motif: Motif) -> Figure:
        return self._figure(motif, lambda: biome_emblem(motif))

    def symbol(
        self, kind: LocationType, label: str = "", entrance: bool = False, nested: bool = False
    ) -> Figure:
        spot = Spot(label, "centre", entrance, kind, nested)
        about = f"{label} {self._words.say(f'game.location.{kind}')}".strip()
        return self._figure(spot, lambda: marks.symbol(spot, about))

    def line(self, kind: PathType) -> Figure:
        return self._figure(kind, lambda: marks.line(kind, self._words.say(f"game.path.{kind}")))

    def drawing(self, drawing: Drawing) -> Figure:
        """One that the page was handed, or that a function of its own made."""
        return self._figure(drawing, lambda: drawing)

    def _figure(self, key: Hashable, make: Callable[[], Drawing]) -> Figure:
        if key not in self._figures:
            drawing = make()
            split = split_drawing(drawing)
            url = f"drawing:{split.number}"
            self.plates[url] = split
            across, down = 100 / drawing.width, 100 / drawing.height
            regions = tuple(
                Region(r.label, r.x * across, r.y * down, r.width * across, r.height * down)
                for r in drawing.regions
            )
            self._figures[key] = Figure(
                url, split.description, regions, drawing.width, drawing.height
            )
        return self._figures[key]
