"""Deals a labyrinth another premise, and keeps its Segments and their dice."""

from dataclasses import replace

from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.labyrinth import Labyrinth, bearings_from
from delvepress.roll.asking import check_ids
from delvepress.roll.labyrinth import roll_labyrinth
from delvepress.roll.prose import Writer


def reroll_premise(
    dice: Dice, writer: Writer, labyrinth: Labyrinth, asked: tuple[str, ...]
) -> Labyrinth:
    """`asked` has the premises to choose among, if the user named any."""
    theme, decks, old = writer.theme, writer.decks, labyrinth.premise_id
    check_ids(theme, "premise", asked)
    if not (names := [name for name in asked or theme.premises if name != old]):
        raise InputError(f"This labyrinth's premise is '{old}' already. Another is needed.")

    def merit(name: str) -> tuple[bool, bool, int]:
        return name in labyrinth.options.premise, not decks.had("story", name), dice.score(name)

    options = replace(labyrinth.options, premise=(max(names, key=merit),))
    fresh = roll_labyrinth(labyrinth.seed, theme, options)
    dealt = old in theme.premises and writer.of("title").draw("title", theme.premises[old].titles)
    for part in ("story", "title"):
        decks.exchange(part, fresh.origin.cards[part])
    relics = tuple(
        replace(relic, coordinate=before.coordinate)
        for relic, before in zip(fresh.relics, labyrinth.relics, strict=True)
    )
    segments = tuple(
        replace(
            segment,
            story=fresh.segment(segment.coordinate).story,
            bearings=bearings_from(segment.coordinate, relics),
        )
        for segment in labyrinth.segments
    )
    return replace(
        labyrinth,
        title=fresh.title if labyrinth.title == dealt else labyrinth.title,
        premise=fresh.premise,
        premise_id=fresh.premise_id,
        relics=relics,
        characters=fresh.characters,
        endings=fresh.endings,
        segments=segments,
    )
