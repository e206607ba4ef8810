"""All that rolls or renders, as calls of the API. Each runs in a worker."""

import gc
from dataclasses import dataclass, field
from typing import Any

from delvepress import api
from delvepress.build.workers.pool import report_progress
from delvepress.content.theme.files import DEFAULT_THEME
from delvepress.errors import InputError
from delvepress.library.dungeons import Kept, check_version
from delvepress.library.packs import BOOK
from delvepress.library.root import FieldError
from delvepress.model.labyrinth import Dungeon, Labyrinth
from delvepress.model.site import Site

Choices = dict[str, dict[str, str]]  # what each id is about, by frames, troubles and premises


@dataclass(frozen=True)
class Source:
    """A kept dungeon, by its name; or else one to roll."""

    library: api.Library
    kept: str = ""
    kind: str = ""
    seed: str = ""
    theme: str = ""
    options: dict[str, Any] = field(default_factory=dict)

    def roll(self, **more: Any) -> Dungeon:
        roll: Any = api.roll_site if self.kind == "site" else api.roll_labyrinth
        dungeon: Dungeon = roll(
            self.seed, theme=self.library.themes.find(self.theme), **self.options | more
        )
        return dungeon

    def open(self) -> tuple[Dungeon, Kept | None]:
        """A dungeon that has been kept since it was rolled is opened as it is now."""
        dungeons, name = self.library.dungeons, self.kept
        if not name and not dungeons.has(name := dungeons.name_for(rolled := self.roll())):
            return rolled, None
        kept = dungeons.open(name)
        return kept.dungeon, kept


@dataclass(frozen=True)
class Card:
    view: api.View
    kind: str
    notes: tuple[str, ...]  # ids, such as its frame and trouble
    kept: bool


@dataclass(frozen=True)
class Opened:
    dungeon: Dungeon
    kept: Kept | None
    view: api.View
    printing: dict[str, str]
    choices: Choices
    locked: str  # why it cannot be changed here, if it cannot


def warm_up() -> None:
    api.view_dungeon(api.roll_site("warm"))
    gc.freeze()  # or each full collection would search the whole theme


def choices(library: api.Library, theme: str) -> Choices:
    return _choices(library.themes.find(theme))


def _choices(theme: str) -> Choices:
    return {
        what: {choice.id: choice.about for choice in api.list_choices(what, theme=theme)}
        for what in ("frames", "troubles", "premises")
    }


def seeds(first: Source, count: int) -> list[str]:
    theme = first.library.themes.find(first.theme)
    return api.choose_seeds(first.kind, first.seed, count, theme=theme, **first.options)


def card(source: Source, system: str | None) -> Card:
    dungeons = source.library.dungeons
    if source.kept:
        dungeon = dungeons.open(source.kept).dungeon
    else:  # a rating would take longer than all the rest
        dungeon = source.roll(**{"playtests": 0} if source.kind == "labyrinth" else {})
    if isinstance(dungeon, Site):
        notes: tuple[str, ...] = (dungeon.frame, dungeon.trouble)
    else:
        notes = (dungeon.rating.label,) if dungeon.rating else ()
    view = api.view_dungeon(dungeon, show="map", system=system)
    kept = not source.kept and dungeons.has(dungeons.name_for(dungeon))
    return Card(view, dungeon.kind, notes, kept)


def _printing(
    dungeon: Dungeon, kept: Kept | None, asked: dict[str, str], usual: dict[str, str]
) -> dict[str, Any]:
    """The paper, system and map style: as asked, or as its folder has, or as is usual."""
    # Every folder remembers a paper, even if nobody chose it.
    chosen = usual | (kept.options if kept else {}) | {"paper": usual["paper"]} | asked
    if dungeon.edition == 1:  # its page offers no system, and should not warn of one
        chosen.pop("system", None)
    return chosen


def opened(
    source: Source, inside: str, show: Any, link: str, asked: dict[str, str], usual: dict[str, str]
) -> Opened:
    dungeon, kept = source.open()
    printing = _printing(dungeon, kept, asked, usual)
    # An undo can take away the site that was on show.
    while inside and inside not in (site.address for site in dungeon.sites()):
        inside = inside.rpartition(".")[0]
    style, system = printing.get("map_style"), printing.get("system")
    view = api.view_dungeon(dungeon, inside, show=show, link=link, map_style=style, system=system)
    try:
        found, locked = _choices(_theme_of(source, dungeon)), ""
    except InputError as error:
        found, locked = _choices(DEFAULT_THEME), str(error)
    return Opened(dungeon, kept, view, printing | {"inside": inside}, found, locked)


def _theme_of(source: Source, dungeon: Dungeon) -> str:
    """The user's folder, or else its edition. That is checked, as a file could name any path."""
    if own := source.library.themes.of(dungeon):
        return own
    if dungeon.theme not in source.library.themes.bundled():
        raise InputError(f"There is no theme '{dungeon.theme}' here, so this cannot be changed.")
    return dungeon.theme


def rendered(
    source: Source, formats: tuple[str, ...], asked: dict[str, str], usual: dict[str, str]
) -> tuple[str, dict[str, bytes]]:
    """A dungeon's title and files."""
    dungeon, kept = source.open()
    printing = _printing(dungeon, kept, asked, usual)
    return dungeon.title, api.render_dungeon(dungeon, formats=formats, **printing)


def keep(source: Source) -> str:
    return source.kept or source.library.dungeons.keep(source.roll())[0]


def change(source: Source, version: str, step: dict[str, str]) -> tuple[str, str]:
    """Takes a step, and keeps the dungeon if it is not yet. Returns its name and what was done."""
    dungeons, name = source.library.dungeons, source.kept
    if name:
        kept = dungeons.open(name)
        check_version(version, kept.version)
    before = kept.dungeon if name else source.roll()
    after, done = _changed(source, before, step)
    if not name:
        name, version = dungeons.keep(before)
    dungeons.change(name, version, after, done)
    return name, done


def _changed(source: Source, dungeon: Dungeon, step: dict[str, str]) -> tuple[Dungeon, str]:
    verb, part = step.get("do"), step.get("part", "")
    if verb == "reveal":
        return api.reveal(dungeon, part), f"Revealed {part.replace('-', '–')}"
    theme = _theme_of(source, dungeon)
    if verb == "expand":
        frame = step.get("frame") or None
        return api.expand(dungeon, part, frame=frame, theme=theme), f"Expanded {part}"
    if verb == "entrance":
        return api.entrance(dungeon, part, theme=theme), f"Added an entrance at {part}"
    named = part if part[-1:].isdigit() else f"the {part.rpartition('.')[2]}"
    if verb == "reroll":
        story = {key: step.get(key) or None for key in ("trouble", "premise")}
        return api.reroll(dungeon, part, theme=theme, **story), f"Rerolled {named}"
    if verb == "rewrite":
        new = _differences(dungeon, part, step)
        return api.rewrite(dungeon, part, theme=theme, **new), f"Rewrote {named}"
    raise InputError(f"There is no such change as '{verb}'.")


def _differences(dungeon: Dungeon, part: str, step: dict[str, str]) -> dict[str, str]:
    """The name and text that were typed, less any that is unchanged."""
    places: dict[str, Any] = {s.label(at.number): at for s in dungeon.sites() for at in s.locations}
    if isinstance(dungeon, Labyrinth):
        places |= {segment.coordinate: segment for segment in dungeon.segments}
    old = vars(places[part]) if part in places else {"text": dungeon.title}
    new: dict[str, str] = {key: step[key].strip() for key in ("name", "text") if key in step}
    new = {key: text for key, text in new.items() if text != old.get(key, "").strip()}
    if empty := [key for key, text in new.items() if not text]:
        raise FieldError.of(empty[0], "This is empty. Fill it in.")
    if not new:
        raise FieldError.of("text", "This is just as it was.")
    return new


def build(library: api.Library, name: str, wikis_only: bool) -> list[str]:
    """Builds a pack in its own folder. Returns what went wrong with any of its dungeons."""
    recipe, inputs = library.packs.recipe_to_build(name), library.packs.inputs(name)
    pack = library.packs.open(name)
    report_progress((0, len(pack.members)))
    report = api.build_recipe(
        recipe,
        recipe.parent,
        progress=lambda built, done, total: report_progress((done, total)),
        wikis_only=wikis_only,
    )
    if not report.failed:
        library.packs.note_built(name, pack.wikis if wikis_only else [BOOK, *pack.wikis], inputs)
    return [f"{built.title or built.folder.name}: {built.error}" for built in report.failed]
