"""What one player reads of a site's text, in print and in the browser alike.

A referee's notes tell of traps, treasure and rounds of a fight that no rule for one player acts on.
"""

import re
from dataclasses import dataclass, replace

from delvepress.model.ranks import with_marks_replaced
from delvepress.model.site import Location, Site
from delvepress.model.texts import with_prose_changed
from delvepress.render.adventure import key_entry, showdown

_NO_RANK = "\0"


@dataclass(frozen=True, kw_only=True)
class Room:
    text: str
    people: tuple[tuple[str, str], ...]  # each name and look
    lever: str


@dataclass(frozen=True, kw_only=True)
class SoloStory:
    premise: str
    rooms: dict[int, Room]
    showdown: str
    dilemma: str
    won: str
    lost: str


def solo_story(ranked: Site) -> SoloStory:
    site = for_one(ranked)
    # How a group wins or loses it, and what they face next, are left out: here one test ends it.
    beats = [line for beat, line in showdown(site) if beat in ("begins", "each_round", "")]
    return SoloStory(
        premise=" ".join((site.premise, *site.rule.splitlines()[:1])),
        rooms={at.number: _room(site, at) for at in site.locations},
        showdown=" ".join(beats),
        dilemma=site.dilemma,
        won=" ".join((*site.outcomes[:1], *site.outcomes[2:])),
        lost="".join(site.outcomes[1:2]),
    )


def for_one(site: Site) -> Site:
    """A site without its ranks, which mean nothing to a Seeker, or its secret address."""

    def change(text: str) -> str:
        text = re.sub(rf" ?\({_NO_RANK}\)", "", with_marks_replaced(text, lambda _: _NO_RANK))
        return text.replace(f"({site.address}.", "(")

    return replace(with_prose_changed(site, change), address="")


def _room(site: Site, location: Location) -> Room:
    entry = key_entry(site, location)
    added = [note.text for note in entry.notes if not note.part]
    edited = added or not entry.seen  # a user's text is all kept
    texts = (entry.seen, entry.room if edited or location.type == "danger" else "", *added)
    return Room(
        text=" ".join(filter(None, texts)),
        people=tuple((note.who, note.look or note.text) for note in entry.notes if note.who),
        lever=" ".join(note.text for note in entry.notes if note.part == "lever"),
    )
