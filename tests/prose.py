"""A dungeon's dealt prose: all but rules, Biome tables, labels, Bearings and exit lists."""

import re

from delvepress import Labyrinth


def passages(dungeon):
    if isinstance(dungeon, Labyrinth):
        yield from (dungeon.premise, dungeon.endings.win, dungeon.endings.lose)
        for relic in dungeon.relics:
            yield from (relic.text, relic.scene, relic.homecoming)
        yield from (character.text for character in dungeon.characters)
        for segment in dungeon.segments:
            yield from filter(None, (segment.text, segment.story))
            yield from (event.text for event in segment.events)
    for site in dungeon.sites():
        yield from (site.premise, *site.rumours, *site.wandering)
        yield from (step.text for step in site.clock)
        yield from filter(
            None, (site.hook, site.rule, site.solution, site.showdown, site.dilemma, *site.outcomes)
        )
        for member in site.cast:
            # Its look is in the text of its location.
            wants = member.wants and f"Wants {member.wants}."
            yield from filter(None, (wants, member.manner, member.threat.special))
        for location in site.locations:
            yield from filter(None, (location.text, location.opens))
        for path in site.paths:
            yield from (path.text, *([path.find.text] if path.find else []))


def sentences(dungeon):
    return sentences_in(passages(dungeon))


def sentences_in(texts):
    """Those of four or more words, as tuples of words, without locations' numbers or ranks."""
    text = re.sub(r" \([a-g]?[\d.]+\)| \[[\w ]+\]", "", "\n".join(texts).lower())
    split = (tuple(re.findall(r"[\w'’-]+", s)) for s in re.split(r"[.!?][\"”’]?\s|\n", text))
    return [words for words in split if len(words) >= 4]


def runs_of_five(dungeon):
    return [words[n : n + 5] for words in sentences(dungeon) for n in range(len(words) - 4)]
