"""What the templates of a second-edition labyrinth call `gamebook`: its labels and look-ups."""

import re
from dataclasses import dataclass

from delvepress.model.additions import Effect
from delvepress.model.labyrinth import Event, Labyrinth
from delvepress.model.rules import Rules, Truth
from delvepress.model.site import Site
from delvepress.model.solo import SoloSite, solo_site
from delvepress.render import rulebook
from delvepress.render.look_up import LookUp
from delvepress.render.solo_story import SoloStory, for_one, solo_story
from delvepress.render.words import Words


@dataclass(frozen=True)
class EventText:
    """An event as it is printed. Its prose is `before`, then `cue` in bold, then `after`."""

    term: str
    rule: str
    call: str  # the kind of Charm that helps, and by how much
    before: str
    cue: str
    after: str
    bargain: str


class Gamebook:
    def __init__(self, words: Words) -> None:
        self._words = words

    def event(self, event: Event, rules: Rules, truth: Truth) -> EventText:
        say, label = self._words.say, rulebook.event_label(event.kind, rules, truth, self._words)
        rule, call, bargain = label.text, "", ""
        if event.charm and rules.charms:
            kind = rules.charms.kinds[event.charm]
            if event.kind == "stranger":
                rule = say("gamebook.event.stranger", kind=kind, rules=rules)
            elif event.kind != "cache":
                call = say("gamebook.event.call", kind=kind, rules=rules)
        if event.price and rules.bargains:
            bargain = say("gamebook.event.bargain", event=event, terms=rules.bargains)
        return EventText(label.term, rule, call, *_split(event.text, event.cue), bargain)

    def effect(self, effect: Effect) -> str:
        return rulebook.effect_text(effect, self._words)

    def discord(self, die: int, rules: Rules) -> str:
        """The first words of an entry: "Discord +2"."""
        return self._words.say("gamebook.entry.discord", shift=rules.discord.shifts[die - 1])

    def advice(self, rules: Rules) -> rulebook.Section:
        return rulebook.advice(rules, self._words)

    def look_up(self, labyrinth: Labyrinth) -> LookUp:
        return LookUp(labyrinth)

    def solo(self, site: Site, rules: Rules) -> SoloSite | None:
        return solo_site(site, rules.solo) if rules.solo else None

    def for_one(self, site: Site) -> Site:
        return for_one(site)

    def story(self, site: Site) -> SoloStory:
        return solo_story(site)


def _split(text: str, cue: str) -> tuple[str, str, str]:
    """Parts prose round its cue, as whole words if they are there. An edit may have removed it."""
    found = cue and re.search(rf"(?<!\w){re.escape(cue)}(?!\w)", text)
    if found:
        return text[: found.start()], cue, text[found.end() :]
    return text.partition(cue) if cue else (text, "", "")
