"""Prepares a second-edition site for its templates: ranks as numbers, and entries in pieces."""

from dataclasses import dataclass, replace
from functools import partial

from delvepress.content.system import System
from delvepress.model.labyrinth import Dungeon
from delvepress.model.player import PlayerSite, PlayerView
from delvepress.model.ranks import with_marks_replaced
from delvepress.model.site import CAST_PARTS, CastMember, ClockStep, Location, Site, SitePath
from delvepress.model.texts import with_prose_changed

_MINUTES_IN_A_TURN = 8  # at the table, so that twenty turns leave time for the outcomes
_BEATS = ("begins", "each_round", "won", "lost", "after")


@dataclass(frozen=True)
class Note:
    """One paragraph of an entry. `part` is empty where it is not known what the paragraph is."""

    part: str
    text: str
    who: str = ""  # a member of the cast
    look: str = ""  # theirs, to read aloud
    member: CastMember | None = None

    @property
    def labelled(self) -> bool:
        """Whether the key says what it is, with the phrase `adventure.part.PART`."""
        return self.part in ("lever", "secret", "proof", "use", "upheaval", "ploy", "goal")


@dataclass(frozen=True)
class KeyEntry:
    seen: str  # to read aloud
    room: str
    notes: tuple[Note, ...]


def key_entry(site: Site, location: Location) -> KeyEntry:
    """Splits a location's text. All of it is kept, however a user has edited it."""
    # The text is the whole entry, so an edit of it outdates `seen`.
    seen = location.seen if location.text.startswith(location.seen) else ""
    room, *rest = location.text.removeprefix(seen).split("\n\n")
    parts: tuple[str, ...] = location.parts
    if len(parts) != len(rest):
        parts = ("",) * len(rest)
    notes = (_note(site, location, part, text) for part, text in zip(parts, rest, strict=True))
    return KeyEntry(seen, room.strip(), tuple(note for note in notes if note.text or note.who))


def _note(site: Site, location: Location, part: str, text: str) -> Note:
    if part and part not in CAST_PARTS:
        return Note(part, text)
    for member in site.cast:
        name = capital(member.name)
        if text.startswith(f"{name}."):
            text = text.removeprefix(f"{name}.").strip()
            look = member.look if text.startswith(member.look) else ""
            return Note("cast", text.removeprefix(look).strip(), name, look, member)
    # Someone with no look, as in a first-edition plot, is named only within their paragraph.
    here = [member for member in site.cast if member.at == location.number and not member.look]
    places = {member: text.lower().find(member.name.lower()) for member in here}
    if part and (named := [member for member in here if places[member] >= 0]):
        member = min(named, key=places.__getitem__)
        return Note("cast", text.strip(), capital(member.name), member=member)
    return Note(part, text.strip())


def keyed_cast(site: Site) -> list[CastMember]:
    """The members of the cast who have a paragraph in some entry."""
    notes = (note for at in site.locations for note in key_entry(site, at).notes)
    return [note.member for note in notes if note.member]


def holdings(site: Site, location: Location) -> list[str]:
    """What a GM should not overlook in a location, as keys of the phrases `adventure.glance`."""
    parts = {note.part for note in key_entry(site, location).notes}
    found = {
        "entrance": location.entrance,
        "danger": location.type == "danger",
        **{part: part in parts for part in ("lever", "proof", "secret", "goal", "upheaval")},
        "key": any(path.key and not path.gate for path in site.finds(location.number)),
        "treasure": location.worth,
        "nested": location.site,
    }
    return [name for name, present in found.items() if present]


def time_of(step: ClockStep) -> str:
    """How far into the evening a step of the clock falls, as hours and minutes."""
    hours, minutes = divmod(step.turn * _MINUTES_IN_A_TURN, 60)
    return f"{hours}:{minutes:02}"


def showdown(site: Site) -> list[tuple[str, str]]:
    """Its lines and the dilemma in the order of play, each with its key in `adventure.beat`.

    The showdown's own lines have no key if a user has changed how many there are.
    """
    lines = [line for line in site.showdown.splitlines() if line]
    keys = _BEATS if len(lines) in (len(_BEATS) - 1, len(_BEATS)) else ("",) * len(lines)
    beats = list(zip(keys, lines, strict=False))
    if site.dilemma:
        beats.insert(_BEATS.index("after") if site.late_dilemma else 0, ("dilemma", site.dilemma))
    return beats


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """Ends a phrase with a full stop, unless it has its own."""
    return text if text.rstrip("\"'’”").endswith((".", "!", "?", "…")) else f"{text}."


def paths_from(site: Site, location: Location) -> list[SitePath]:
    """The paths that an entry describes. Each is described once, at the end that is met first."""

    def near_end(path: SitePath) -> int:
        if path.find and path.find.at in (path.start, path.end):
            return path.find.at
        return path.start

    return [path for path in site.exits(location.number) if near_end(path) == location.number]


def with_numbers(dungeon: Dungeon, system: System) -> Dungeon:
    """Replaces the ranks that are marked in a dungeon's sites with a system's numbers."""
    if dungeon.edition == 1:
        return dungeon
    change = partial(with_marks_replaced, describe=system.describe)
    if isinstance(dungeon, Site):
        return with_prose_changed(dungeon, change)
    segments = tuple(
        replace(segment, site=segment.site and with_prose_changed(segment.site, change))
        for segment in dungeon.segments
    )
    return replace(dungeon, segments=segments)


def cut_short(site: Site, most: int) -> Site:
    """Cuts each name and paragraph to so many letters, and long lists to a few rows."""
    rows = 3 + most // 20

    def cut(text: str) -> str:
        return text if len(text) <= most else f"{text[:most].rstrip()}…"

    site = with_prose_changed(site, lambda text: "\n\n".join(map(cut, text.split("\n\n")[:rows])))
    locations = tuple(
        replace(at, name=cut(at.name), site=at.site and cut_short(at.site, most))
        for at in site.locations
    )
    cast = tuple(replace(member, name=cut(member.name)) for member in site.cast[:rows])
    clock = site.clock[:rows]
    return replace(site, title=cut(site.title), locations=locations, cast=cast, clock=clock)


def template_stem(subject: Dungeon | PlayerView) -> str:
    """The name of the templates that print a dungeon or a player's view of one.

    Second-edition content has its own, so that a user's first-edition template cannot hide it.
    """
    if isinstance(subject, PlayerSite):
        return "adventure" if subject.hook else "site"
    if isinstance(subject, Site):
        return "adventure" if subject.edition > 1 and not subject.blank else "site"
    return "labyrinth-2" if subject.edition > 1 else "labyrinth"


# What the templates of a second-edition site can call, in Markdown and in print.
TEMPLATE_FUNCTIONS = {
    "capital": capital,
    "cut_short": cut_short,
    "holdings": holdings,
    "key_entry": key_entry,
    "keyed_cast": keyed_cast,
    "paths_from": paths_from,
    "showdown": showdown,
    "stopped": stopped,
    "time_of": time_of,
}
