"""Rolls a labyrinth. Its dice are independent and uniform: no quotas, no clustering."""

from dataclasses import replace

from delvepress.content.theme.deck import Table
from delvepress.content.theme.schema import Premise, Theme, of_kind
from delvepress.dice import Dice
from delvepress.model.grid import COORDINATES, GARDEN, relic_layouts, steps
from delvepress.model.labyrinth import (
    Biome,
    Character,
    Endings,
    Event,
    Labyrinth,
    Relic,
    Segment,
    bearings_from,
)
from delvepress.model.origin import LabyrinthOptions, Origin, SiteOptions
from delvepress.model.record import as_id
from delvepress.model.saved import in_format_2
from delvepress.roll.additions import traffic, with_errands, with_marks_read, with_traits
from delvepress.roll.decks import Decks
from delvepress.roll.prose import Writer, writer_for
from delvepress.roll.site import roll_story_site
from delvepress.roll.story import SiteDeal


def deal_premise(writer: Writer, asked: tuple[str, ...]) -> tuple[str, str]:
    """Which premise, and the book's title."""
    name = writer.decks.deal("story", "premise", Table(asked or writer.theme.premises))
    return name, writer.of("title").draw("title", writer.theme.premises[name].titles)


def roll_labyrinth(seed: str, theme: Theme, options: LabyrinthOptions) -> Labyrinth:
    dice = Dice(seed, "labyrinth")
    decks = Decks(dice, Origin(theme_digest=theme.digest))
    writer = writer_for(theme, decks).of("story")
    premise_id, title = deal_premise(writer, options.premise)
    premise = theme.premises[premise_id]
    relics = _hide_relics(dice.at("relics"), writer, premise)
    relics = with_traits(dice.at("traits"), writer, premise, relics)
    characters = tuple(
        Character(
            name=writer.sentence(f"character/{n}/name", character.name),
            text=writer.sentence(f"character/{n}/text", character.text),
        )
        for n, character in enumerate(premise.characters)
    )
    characters = with_errands(dice.at("errands"), writer, premise, characters, relics)
    taken = {relic.coordinate for relic in relics}
    taken |= {character.errand.met for character in characters if character.errand}
    stories = _scatter_story(dice.at("story"), writer, premise, taken)
    unknown = [coordinate for coordinate in COORDINATES if coordinate != GARDEN]
    entries = [GARDEN, *dice.at("entries").shuffle(unknown)]
    segments = {
        coordinate: roll_segment(
            dice.at("segment", coordinate),
            writer.of(coordinate),
            Segment(
                coordinate=coordinate,
                entry=entries.index(coordinate) + 1,
                name=theme.garden,
                text="",
                story=stories.get(coordinate, ""),
                bearings=bearings_from(coordinate, relics),
            ),
        )
        for coordinate in COORDINATES
    }
    points = [coordinate for coordinate in unknown if segments[coordinate].size == "poi"]
    points = dice.at("sites").shuffle(points)
    if theme.rules.solo:  # a site is part of the game, so it goes where it will be met
        points.sort(key=lambda coordinate: -traffic(coordinate, relics))
    for coordinate in points[: options.sites]:
        segment = segments[coordinate]
        site = roll_story_site(
            seed, dice, SiteDeal(writer, SiteOptions(), coordinate, segment.biome)
        )
        segments[coordinate] = replace(segment, site=site)
    labyrinth = Labyrinth(
        format=theme.format,
        seed=seed,
        theme=theme.name,
        language=theme.language,
        world=theme.world,
        title=title,
        premise=writer.sentence("opening", premise.opening),
        premise_id=premise_id,
        art_key=dice.at("art").key(),
        art=theme.art or "sun",
        relics=relics,
        characters=characters,
        endings=Endings(
            win=writer.sentence("win", premise.win), lose=writer.sentence("lose", premise.lose)
        ),
        segments=tuple(segments.values()),
        biomes=tuple(_biome(writer, die) for die in range(1, 11)),
        rules=theme.rules,
        options=options,
        origin=decks.origin(),
    )
    return in_format_2(labyrinth) if options.premise or theme.art else labyrinth


def roll_segment(dice: Dice, writer: Writer, segment: Segment) -> Segment:
    """Discord, Biome, size and events, in the order of play. A site keeps its Biome and size."""
    theme, rules = writer.theme, writer.theme.rules
    if segment.coordinate == GARDEN:
        return replace(segment, text=writer.draw("arrival", theme.tables.garden_arrival))
    discord_die = dice.at("discord").roll(10)
    biome_die = (segment.site and segment.biome_die) or dice.at("biome").roll(10)
    size_die = (segment.site and segment.size_die) or dice.at("size").roll(10)
    biome = theme.biomes[theme.biome_at(biome_die)]
    size = rules.sizes[size_die - 1]
    events = []
    for number in range(1, rules.events.of(size) + 1):
        die = dice.at("event", number).roll(10)
        kind = rules.spawn[die - 1]
        text = writer.draw(f"event/{number}", of_kind(biome, kind), of_kind(theme.tables, kind))
        events.append(with_marks_read(Event.of(kind, die, text), rules))
    place = writer.decks.deal(writer.part, "place", biome.places, theme.tables.place)
    bearings = writer.decks.deal(writer.part, "bearings", biome.bearings) if biome.bearings else ""
    return replace(
        segment,
        name=writer.sentence("place/name", place.name),
        text=writer.sentence("place/text", place.text),
        discord_die=discord_die,
        biome_die=biome_die,
        biome=theme.biome_at(biome_die),
        size_die=size_die,
        size=size,
        events=tuple(events),
        bearings_text=writer.phrase("bearings", bearings),
    )


def _hide_relics(dice: Dice, writer: Writer, premise: Premise) -> tuple[Relic, ...]:
    spacing = writer.theme.rules.relics
    layout = dice.pick(relic_layouts(spacing.nearest, spacing.farthest, spacing.apart))
    return tuple(
        Relic(
            id=as_id(relic.name),
            name=writer.sentence(f"relic/{n}/name", relic.name),
            coordinate=coordinate,
            text=writer.sentence(f"relic/{n}/text", relic.text),
            scene=writer.sentence(f"relic/{n}/scene", relic.scene),
            homecoming=writer.sentence(f"relic/{n}/homecoming", relic.homecoming),
        )
        for n, (relic, coordinate) in enumerate(
            zip(premise.relics, dice.at("order").shuffle(layout), strict=True)
        )
    )


def _scatter_story(dice: Dice, writer: Writer, premise: Premise, taken: set[str]) -> dict[str, str]:
    """Scenes and echoes, kept out of the far corners, where few Seekers go."""
    dealing = writer.theme.dealing
    decks = [(character.scenes, dealing.scenes_per_character) for character in premise.characters]
    lines = [
        writer.draw(f"scene/{n}/{turn}", table)
        for n, (table, wanted) in enumerate([*decks, (premise.echoes, dealing.echoes)])
        for turn in range(min(wanted, len(table)))
    ]
    reach = writer.theme.rules.relics.farthest
    places = dice.shuffle(there for there in COORDINATES if there not in (GARDEN, *taken))
    places.sort(key=lambda there: steps(GARDEN, there) > reach)
    return dict(zip(places, lines, strict=False))


def _biome(writer: Writer, die: int) -> Biome:
    name = writer.theme.biome_at(die)
    biome, spawn = writer.theme.biomes[name], writer.theme.rules.spawn
    writer = writer.of(f"biome/{die}")
    table = []
    for face, kind in enumerate(spawn, 1):
        rows = of_kind(biome.table, kind).rows
        row = rows[spawn[: face - 1].count(kind) % len(rows)]
        event = Event.of(kind, face, writer.sentence(f"table/{face}", row))
        table.append(with_marks_read(event, writer.theme.rules))
    return Biome(
        id=name,
        die=die,
        name=writer.sentence("name", biome.name),
        blurb=writer.sentence("blurb", biome.blurb),
        motif=biome.motif,
        truth=biome.truth,
        table=tuple(table),
    )
