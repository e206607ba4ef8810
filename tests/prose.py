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
        for location in site.locations:
            yield from filter(None, (location.text, location.opens))
        for path in site.paths:
            yield from (path.text, *([path.find.text] if path.find else []))


def sentences(dungeon):
    return sentences_in(passages(dungeon))


def sentences_in(texts):
    """Those of four or more words, as tuples of words, with locations' numbers left out."""
    text = re.sub(r" \([A-G]?[\d.]+\)", "", "\n".join(texts).lower())
    split = (tuple(re.findall(r"[\w'’-]+", s)) for s in re.split(r"[.!?][\"”’]?\s|\n", text))
    return [words for words in split if len(words) >= 4]


def runs_of_five(dungeon):
    return [words[n : n + 5] for words in sentences(dungeon) for n in range(len(words) - 4)]
