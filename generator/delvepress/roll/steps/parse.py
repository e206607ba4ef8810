"""Reads a step as users type it, and writes it as it is logged: `4.2`, `expand 4 abbey`."""

import re
from dataclasses import dataclass

from delvepress.errors import InputError, suggest
from delvepress.model.grid import COORDINATES
from delvepress.model.record import as_id

TITLE, STORY = "title", "story"
ROOM = "room"  # the verb of a bare location or Segment
RUNNING = ("clock", "rumours", "wandering")
GROWING = ("expand", "entrance", "reveal")
_SPELLINGS = {"rumors": "rumours", "rumour": "rumours", "rumor": "rumours", "plot": STORY}
_LABEL = re.compile(r"[A-Z]?\d+(\.\d+)*")
_EXAMPLES = {"labyrinth": "C2 or C2.4", "site": "4 or 4.2"}


@dataclass(frozen=True)
class Step:
    verb: str
    place: str = ""  # a label or a coordinate; for a path, its first end
    other_end: str = ""
    ids: tuple[str, ...] = ()  # of frames, troubles or premises, any of which will do

    def __str__(self) -> str:
        if self.verb == ROOM:
            return self.place
        if self.verb in GROWING:
            words = [self.verb, "-".join(filter(None, [self.place, self.other_end]))]
        else:
            words = [".".join(filter(None, [self.place, self.verb]))]
        return " ".join([*words, *self.ids])


def as_label(typed: str) -> str:
    """`c2` and `4-2` are the labels C2 and 4.2."""
    return re.sub(r"[-_]", ".", typed.strip()).upper()


def parse_step(typed: str, kind: str) -> Step:
    """Raises for what is no step in this kind of dungeon. Its place is not yet checked."""
    first, *words = re.sub(r"\s*[-–—]\s*", "-", typed).split() or [""]
    if first.lower() in GROWING:
        step = _growing(first.lower(), words, kind)
    else:
        step = _reroll(first, tuple(map(as_id, words)), kind)
    if step.ids and step.verb not in (STORY, "expand"):
        raise InputError(f"'{typed}' is more than one step. Put a comma between steps.")
    return step


def _reroll(typed: str, ids: tuple[str, ...], kind: str) -> Step:
    label = as_label(typed)
    if _LABEL.fullmatch(label):
        return Step(ROOM, label, ids=ids)
    place, _, verb = label.rpartition(".")
    verb = _SPELLINGS.get(verb.lower(), verb.lower())
    of_a_site = verb in (STORY, *RUNNING)
    if not place and (verb in (TITLE, STORY) or (of_a_site and kind == "site")):
        return Step(verb, ids=ids)
    if of_a_site and kind == "labyrinth" and place in COORDINATES:
        return Step(verb, place, ids=ids)
    if of_a_site and kind == "labyrinth":
        advice = f"For that of a site in it, name the Segment too, as in C2.{verb}."
    elif of_a_site:
        advice = f"A nested site shares its parent's. Name just '{verb}'."
    else:
        named = [TITLE, STORY, *(RUNNING if kind == "site" else ())]
        advice = suggest(verb, named)
        if not advice.startswith("Did"):
            advice = f"Name one such as {', '.join(named)}, {_EXAMPLES[kind]}."
    raise InputError(f"a {kind} has no part '{typed}'. {advice}")


def _growing(verb: str, words: list[str], kind: str) -> Step:
    typed, *ids = words or [""]
    place, other_end = as_label(typed), ""
    if verb == "reveal" and typed.count("-") == 1:
        place, other_end = map(as_label, typed.split("-"))
        if "." in place and "." not in other_end:  # 4.3-5
            other_end = f"{place.rpartition('.')[0]}.{other_end}"
    if not all(_LABEL.fullmatch(label) for label in (place, other_end or place)):
        examples = _EXAMPLES[kind]
        if verb == "reveal":
            examples = "3-5, 4.3-4.5 or 3" if kind == "site" else "C2.3-C2.5 or C2.3"
        raise InputError(f"a {kind} has no '{typed}' for '{verb}'. Name one such as {examples}.")
    return Step(verb, place, other_end, tuple(map(as_id, ids)))
