"""Faults and warnings in the rows that serve the second edition's house rules."""

from collections.abc import Collection, Iterator

from delvepress.content.theme.marks import read_event, split_effect, unread_marks
from delvepress.content.theme.schema import Theme
from delvepress.content.theme.walk import Keys, lines
from delvepress.errors import suggest
from delvepress.model.rules import ADDITIONS, EVENT_KINDS
from delvepress.model.saved import Fault

_NEEDS_SECOND = "this needs the second edition. Write 'extends: solis@2'."


def addition_faults(theme: Theme) -> Iterator[Fault]:
    rules = theme.rules
    if theme.format == 1:
        yield from ((("rules", name), _NEEDS_SECOND) for name in ADDITIONS if getattr(rules, name))
        if rules.rating.simulated_seeker != "sensible@1":
            yield ("rules", "rating", "simulated_seeker"), _NEEDS_SECOND
    for name, premise in theme.premises.items():
        for index, relic in enumerate(premise.relics):
            for key, row in (("power", relic.power), ("burden", relic.burden)):
                trail: Keys = ("premises", name, "relics", index, key)
                if row and theme.format == 1:
                    yield trail, _NEEDS_SECOND
                elif row and rules.carrying:
                    known = getattr(rules.carrying, f"{key}s")
                    yield from _unknown(trail, key, split_effect(row)[1], known)
        for index, character in enumerate(premise.characters):
            trail = ("premises", name, "characters", index, "errand")
            if character.errand and theme.format == 1:
                yield trail, _NEEDS_SECOND
            elif character.errand and character.errand.gain and rules.errands:
                gains = rules.errands.gains
                yield from _unknown((*trail, "gain"), "gain", character.errand.gain, gains)


def _unknown(trail: Keys, what: str, name: str | None, known: Collection[str]) -> Iterator[Fault]:
    if name is None:
        yield trail, f"end this with its effect in square brackets, one of: {', '.join(known)}."
    elif name not in known:
        yield trail, f"there is no {what} '{name}' in the rules. {suggest(name, known)}"


def weak_marks(theme: Theme) -> Iterator[Fault]:
    """Marks that would be printed as they stand, or would do nothing."""
    if not theme.rules.charms:
        return
    kinds = theme.rules.charms.kinds
    for trail, text, _ in lines(theme):
        if not is_event(trail):
            continue
        row = read_event(text, kinds)
        for mark in unread_marks(row.text):
            advice = f"A row takes one [KIND: words], of {', '.join(kinds)}, and a Spirit's "
            advice += "also one [pay hp|charm|candle for calm|scout|hint]."
            yield trail, f"{mark} will be printed as it stands. {advice}"
        if row.price and trail[-2] != "spirit":
            yield trail, "only a Spirit has a price, so this one is unused."
        if row.charm and trail[-2] == "cache":
            yield trail, "a Cache has no test, so its Charm is unused."


def is_event(trail: Keys) -> bool:
    return trail[0] in ("biomes", "tables") and trail[-2] in EVENT_KINDS
