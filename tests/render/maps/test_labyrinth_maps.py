"""The labyrinth's drawings, read back from their SVG."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, cycle
from typing import get_args
from xml.etree import ElementTree

import pytest
import shapely
from map_reading import (
    AWKWARD,
    MARKUP,
    SVG,
    WORDS,
    area,
    assert_apart_and_on_paper,
    assert_survives_wikis,
    having,
    hull,
    lines,
    parse,
    printed,
    text_box,
)

import delvepress
from delvepress.dice import Dice
from delvepress.model.grid import COORDINATES, GARDEN, NEIGHBOURS
from delvepress.model.player import player_labyrinth
from delvepress.model.saved import to_json
from delvepress.model.scenery import Motif
from delvepress.render.maps.cover import cover_art
from delvepress.render.maps.cover.maze import carve
from delvepress.render.maps.labyrinth import fog_map, labyrinth_map
from delvepress.render.maps.labyrinth.cells import cells_of
from delvepress.render.maps.labyrinth.chambers import make_chamber
from delvepress.render.maps.motifs import biome_emblem

SEEDS = [str(n) for n in range(1, 5)]  # in "4", two passages overlap inside a chamber


@cache
def rolled(seed):
    return delvepress.roll_labyrinth(seed, theme="solis@1", playtests=0)


@cache
def drawn(seed, style, on_page):
    return labyrinth_map(rolled(seed), WORDS, style=style, on_page=on_page)


def segments(root):
    return {group.get("data-label"): group for group in having(root, "segment")}


def glyphs(path):
    """Each mark's shape, wherever it lies, in reading order."""
    marks = sorted(lines(path), key=min)
    return [tuple((round(x - m[0][0], 1), round(y - m[0][1], 1)) for x, y in m) for m in marks]


def ink_box(text):
    """Bold text here is figures and capitals, which have no descenders."""
    return text_box(text, above=0.7, below=0.05 if text.get("font-weight") else 0.22)


def after_sample(legend, sample):
    """The first words that follow a sample in the legend."""
    things = list(legend.iter())
    return next(t.text for t in things[things.index(sample) :] if t.tag == f"{SVG}text")


def renamed(labyrinth, text):
    return replace(
        labyrinth,
        title=text,
        world=text,
        relics=tuple(replace(relic, name=text) for relic in labyrinth.relics),
        biomes=tuple(replace(biome, name=text) for biome in labyrinth.biomes),
        segments=tuple(replace(segment, name=text) for segment in labyrinth.segments),
    )


def assert_labels_clear(drawing):
    root = parse(drawing)
    labels = [ink_box(text) for text in root.iter(f"{SVG}text")]
    labels += [hull(path) for name in ("events", "relic", "site") for path in having(root, name)]
    assert_apart_and_on_paper(drawing, labels)


@pytest.mark.parametrize("style", ["ink", "diagram"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_map_agrees_with_the_model(seed, style):
    labyrinth, drawing = rolled(seed), drawn(seed, style, True)
    root = parse(drawing)
    [legend] = having(root, "legend")
    meaning = {glyphs(path)[0]: after_sample(legend, path) for path in having(legend, "events")}
    assert len(meaning) == 6
    assert [group.get("data-label") for group in having(root, "segment")] == list(COORDINATES)
    assert not having(legend, "segment")
    groups, areas = segments(root), {"poi": [], "small": [], "standard": []}
    for segment, region in zip(labyrinth.segments, drawing.regions, strict=True):
        group = groups[segment.coordinate]
        cell = area(region)
        [entry] = having(group, "entry")
        assert (region.label, entry.text) == (segment.coordinate, str(segment.entry))
        assert cell.contains(ink_box(entry))
        marks = [meaning[glyph] for path in having(group, "events") for glyph in glyphs(path)]
        assert marks == [WORDS.say(f"game.event.{event.kind}") for event in segment.events]
        assert bool(having(group, "relic")) == bool(labyrinth.relic_at(segment.coordinate))
        assert bool(having(group, "site")) == bool(segment.site)
        if segment.coordinate == GARDEN:
            continue
        biome = labyrinth.biome_of(segment)
        assert group.get("class") == f"segment {biome.motif} {segment.size}"
        if style == "diagram":
            assert [die.text for die in having(group, "biome")] == [str(biome.die)]
        areas[segment.size].append(hull(having(group, "chamber")[0]).area)
    for smaller, larger in combinations(areas.values(), 2):
        assert max(smaller, default=0) * 1.2 < min(larger, default=9999)
    words = " ".join(text.text for text in legend.iter(f"{SVG}text"))
    assert all(biome.name in words for biome in labyrinth.biomes)
    assert all(f"{relic.coordinate}: {relic.name}" in words for relic in labyrinth.relics)
    assert all(float(text.get("font-size")) >= 10 for text in root.iter(f"{SVG}text"))
    assert_labels_clear(drawing)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_passage_joins_every_pair_of_neighbours_through_open_doorways(seed):
    root = parse(drawn(seed, "ink", True))
    walls = {at: having(group, "chamber")[0] for at, group in segments(root).items()}
    floors = shapely.STRtree([hull(wall) for wall in walls.values()])
    courses = list(lines(having(root, "passages")[0]))
    joined = [
        tuple(COORDINATES[floors.nearest(shapely.Point(end))] for end in (course[0], course[-1]))
        for course in courses
    ]
    assert sorted(joined) == sorted((a, b) for a in COORDINATES for b in NEIGHBOURS[a] if a < b)
    stones = [shapely.LineString(line) for wall in walls.values() for line in lines(wall)]
    blocked = shapely.STRtree(stones).query(list(map(shapely.LineString, courses)), "intersects")
    assert blocked.size == 0


def test_each_motif_builds_its_own_chamber():
    cell = cells_of(rolled(SEEDS[0]))[0]
    floors = {
        make_chamber(replace(cell, motif=motif), Dice("key")).floor for motif in get_args(Motif)
    }
    assert len(floors) == 20


def test_biomes_that_share_a_motif_show_their_dice():
    labyrinth = rolled(SEEDS[0])
    alike = replace(labyrinth, biomes=tuple(replace(b, motif="moths") for b in labyrinth.biomes))
    drawing = labyrinth_map(alike, WORDS, on_page=True)
    groups = segments(parse(drawing))
    for segment in labyrinth.segments:
        dice = [int(die.text) for die in having(groups[segment.coordinate], "biome")]
        assert dice == ([labyrinth.biome_of(segment).die] if segment.biome else [])
    assert_labels_clear(drawing)


@pytest.mark.parametrize("style", ["ink", "diagram"])
def test_crowded_chambers_keep_their_marks_apart(style):
    labyrinth = rolled(SEEDS[1])
    site = next(labyrinth.sites())
    event = next(event for segment in labyrinth.segments for event in segment.events)
    # The three relics' chambers come first, so that each count falls both with and without one.
    order = sorted(set(COORDINATES) - {GARDEN}, key=lambda at: (not labyrinth.relic_at(at), at))
    counts = dict(zip(order, cycle((0, 1, 9))))
    crowded = tuple(
        replace(s, size="poi", site=site, events=(event,) * counts[s.coordinate]) if s.size else s
        for s in labyrinth.segments
    )
    drawing = labyrinth_map(replace(labyrinth, segments=crowded), WORDS, style=style, on_page=True)
    groups = segments(parse(drawing))
    for at, count in counts.items():
        assert sum(len(glyphs(path)) for path in having(groups[at], "events")) == count
    assert_labels_clear(drawing)


@pytest.mark.parametrize("text", AWKWARD.values(), ids=AWKWARD)
def test_awkward_names_stay_text_and_keep_clear(text):
    labyrinth = renamed(rolled(SEEDS[0]), text)
    view = player_labyrinth(labyrinth)
    for on_page in (False, True):
        full = labyrinth_map(labyrinth, WORDS, on_page=on_page)
        for drawing in (full, fog_map(view, WORDS, on_page=on_page)):
            assert_labels_clear(drawing)
            assert_survives_wikis(drawing)
            assert (parse(drawing)[0].text or "") == " ".join(text.replace("\x00", "").split())


def test_only_the_standalone_map_prints_its_title():
    labyrinth = replace(rolled(SEEDS[0]), title=MARKUP)
    assert printed(labyrinth_map(labyrinth, WORDS), "title") == [MARKUP]
    on_page = labyrinth_map(labyrinth, WORDS, on_page=True)
    assert not having(parse(on_page), "title")
    assert (on_page.width, on_page.height) == (453, 642)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_fog_map_shows_each_entry_in_its_cell_and_no_more(seed):
    view = player_labyrinth(rolled(seed))
    drawing = fog_map(view, WORDS, on_page=True)
    root = parse(drawing)
    for region, entry in zip(drawing.regions, having(root, "entry"), strict=True):
        corner = shapely.box(region.x, region.y, region.x + 25, region.y + 20)
        assert corner.contains(ink_box(entry))
        assert entry.text == str(view.entries[region.label])
    others = [text.text for text in root.iter(f"{SVG}text") if text.get("class") != "entry"]
    assert sorted(others) == list("1234567ABCDEFG")
    assert_labels_clear(drawing)


def test_only_the_standalone_gm_map_prints_the_rebuild_command():
    labyrinth = replace(rolled("1"), seed="heron")
    command = f"delvepress labyrinth heron --playtests 0 --theme {labyrinth.theme}"
    assert printed(labyrinth_map(labyrinth, WORDS), "rebuild") == [command]
    assert "heron" not in labyrinth_map(labyrinth, WORDS, on_page=True).svg()
    assert not re.search("heron|delvepress", fog_map(player_labyrinth(labyrinth), WORDS).svg())


def test_covers_differ_and_come_from_the_art_key_alone():
    view, other = (player_labyrinth(rolled(seed)) for seed in SEEDS[:2])
    covers = [cover_art(replace(view, art_key=f"key-{n}"), WORDS) for n in range(8)]
    assert len({cover.svg() for cover in covers}) == 8
    assert len({parse(cover).find(f"{SVG}g").get("class") for cover in covers}) == 4
    for cover in covers:
        assert_survives_wikis(cover)
        assert "key-" not in cover.svg()
    assert cover_art(replace(other, art_key="key-0", title=view.title), WORDS) == covers[0]


def test_the_hearth_has_covers_of_its_own():
    view = replace(player_labyrinth(rolled("1")), art="hearth")
    covers = [cover_art(replace(view, art_key=f"key-{n}"), WORDS) for n in range(6)]
    names = {parse(cover).find(f"{SVG}g").get("class") for cover in covers}
    assert names == {"cover-chimney", "cover-stones", "cover-turf"}
    for cover in covers:
        assert_survives_wikis(cover)


def test_a_theme_chooses_its_art_and_the_saved_dungeon_keeps_it(tmp_path):
    (tmp_path / "theme.yaml").write_text("extends: solis@1\nart: hearth\n")
    book = delvepress.roll_labyrinth("1", theme=tmp_path, playtests=0)
    for dungeon in (book, delvepress.roll_site("1", theme=tmp_path)):
        assert json.loads(to_json(dungeon))["art"] == "hearth"
    sunny = replace(book, art="sun")
    for style in ("ink", "diagram"):
        assert labyrinth_map(book, WORDS, style=style) != labyrinth_map(sunny, WORDS, style=style)
    assert fog_map(player_labyrinth(book), WORDS) != fog_map(player_labyrinth(sunny), WORDS)


def test_a_maze_has_one_way_between_any_two_cells():
    cells = [(x, y) for x in range(6) for y in range(6)]
    near = {a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in cells}
    openings, reached = carve(near, Dice("maze").stream()), {cells[-1]}
    for _ in cells:
        reached |= {there for here, there in openings if here in reached}
    assert reached == set(cells)
    assert len(openings) == 2 * (len(cells) - 1)


def test_each_motif_has_its_own_emblem():
    emblems = [biome_emblem(motif) for motif in get_args(Motif)]
    assert len({ElementTree.tostring(parse(emblem)[3]) for emblem in emblems}) == 20
    for emblem in emblems:
        assert_survives_wikis(emblem)
        assert "".join(parse(emblem).itertext()) == ""
        wall = hull(parse(emblem)[3][-1])
        scale = float(re.findall(r"[\d.]+", parse(emblem)[3].get("transform"))[-1])
        assert max(map(abs, wall.bounds)) * scale < emblem.width / 2 - 1
