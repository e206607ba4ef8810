import re
from dataclasses import replace

import markdown
import pytest

import delvepress
from delvepress.render.markdown import key_markdown, map_name
from delvepress.render.rebuild import rebuild_command
from delvepress.render.rulebook import rules_of_play
from delvepress.render.templates import Templates
from render.wikis import packs
from render.wikis.packs import TEMPLATES, Html, gfm

both_kinds = pytest.mark.parametrize("roll", [packs.site, packs.labyrinth])


@pytest.fixture(scope="module")
def plain():
    return read(packs.saying("zzz"))


def read(dungeon, **options):
    return Html(gfm(key_markdown(dungeon, TEMPLATES, **options)))


def entries(dungeon):
    """What a reader sees under each heading."""
    parts = re.split(r"(?m)^## (\S*).*\n", key_markdown(dungeon, TEMPLATES))
    return {name: Html(gfm(body)).text for name, body in zip(parts[1::2], parts[2::2], strict=True)}


def in_order(text, *pieces):
    return re.search(".*".join(map(re.escape, pieces)), text, re.DOTALL)


@both_kinds
def test_all_the_prose_and_the_rebuild_command_are_there(roll):
    text = read(roll()).text
    for prose in (roll().premise, *packs.secrets(roll()), rebuild_command(roll())):
        assert prose in text


@both_kinds
def test_every_link_has_the_same_anchor_in_github_mkdocs_and_obsidian(roll):
    source = key_markdown(roll(), TEMPLATES)
    page = Html(gfm(source))
    in_mkdocs = Html(markdown.markdown(source, extensions=["toc", "tables"])).ids
    in_obsidian = [heading.lower() for heading in page.headings]
    assert len(page.links) > 50
    for link in set(page.links):
        assert link[1:] in page.github_anchors()
        assert link[1:] in in_mkdocs
        assert in_obsidian.count(link[1:]) == 1


@both_kinds
def test_headings_give_names_as_well_as_labels(roll):
    dungeon = roll()
    named = [(s.coordinate, s.name) for s in getattr(dungeon, "segments", ())]
    named += [(f"Biome-{biome.die}", biome.name) for biome in getattr(dungeon, "biomes", ())]
    for site in dungeon.sites():
        named += [(site.label(at.number), at.name) for at in site.locations]
        if site.address:
            named.append((f"Site-{site.address}", site.title))
    page = read(dungeon)
    for label, name in named:
        assert f"{label.replace('.', '-')} · {name}" in page.headings
        assert label.replace(".", "-").lower() in page.ids


@pytest.mark.parametrize("name", ["1", "חדר 1"])
def test_a_name_does_not_take_the_anchor_of_a_nested_location(name):
    source = key_markdown(packs.saying(name), TEMPLATES)
    assert "2-1" not in Html(markdown.markdown(source, extensions=["toc"])).ids
    assert f"## 2\n\n**{name}**" in source


def test_a_segment_reads_in_play_order():
    book = packs.labyrinth()
    found = entries(book)
    assert [name for name in found if re.fullmatch(r"[A-G]\d", name)] == [
        segment.coordinate for segment in book.entries()
    ]
    for segment in book.entries()[1:]:
        relic = book.relic_at(segment.coordinate)
        assert in_order(
            found[segment.coordinate],
            f"Entry {segment.entry}",
            f"(die {segment.discord_die})",
            book.biome_of(segment).name,
            segment.text,
            segment.story,
            "Scout?",
            *(event.text for event in segment.events),
            relic.scene if relic else "",
            *(f"{each.name} {segment.bearings[each.id]}" for each in book.relics),
        )


def test_exits_point_the_right_way():
    found = entries(packs.labyrinth())
    assert "north D3, west C4, east E4, south D5" in found["D4"]
    assert "Exits: east B1, south A2 " in found["A1"]


def test_the_rules_are_whole_and_take_their_numbers_from_the_dungeon():
    book = packs.with_candles(packs.labyrinth(), 23)
    text = read(book).text
    assert "23 candles" in text
    assert "58% of 200 simulated games" in text
    for section in rules_of_play(book.rules, book.garden.name, TEMPLATES.words):
        assert in_order(text, *section.paragraphs, *(step.text for step in section.steps))
    for biome in book.biomes:
        assert in_order(text, biome.blurb, *(event.text for event in biome.table))


def test_keys_clues_and_exits_are_in_the_entry_where_they_lie():
    found = entries(packs.site())
    for site in packs.site().sites():
        for path in site.paths:
            start, end = site.label(path.start), site.label(path.end)
            for here, there in ((start, end), (end, start)):
                assert in_order(found[here.replace(".", "-")], "Exits", there, path.text)
            if path.find:
                entry = found[site.label(path.find.at).replace(".", "-")]
                assert f"{start}–{end}. {path.find.text}" in entry


@both_kinds
def test_it_shows_a_map_for_every_site_or_none(roll):
    inner = [map_name(site.address) + ".png" for site in roll().sites() if site.address]
    assert read(roll(), map_suffix=".png").loads == ["map.png", *inner]
    assert read(roll(), map_suffix=None).loads == []


def test_map_names():
    assert [map_name(address) for address in ("", "4.2", "C2")] == ["map", "map-4-2", "map-c2"]


def test_a_blank_site_has_lines_to_write_on():
    blank = entries(delvepress.roll_site("a", theme="solis@1", blank=True))
    assert all(in_order(blank[n], "Name: ....", "Contents: ....") for n in "123456")
    assert "...." not in read(packs.site()).text


@pytest.mark.parametrize("text", packs.AWKWARD)
def test_awkward_text_stays_text(text, plain):
    page = read(packs.saying(text))
    assert page.text == plain.text.replace("zzz", text)
    assert (page.tags, page.links) == (plain.tags, plain.links)


def test_empty_text_leaves_no_markup_behind():
    assert "*" not in read(packs.saying("")).text


def test_paragraphs_and_line_breaks_are_kept():
    html = gfm(key_markdown(packs.saying("one\ntwo\n\nthree"), TEMPLATES))
    assert "<p>one<br>two</p>\n<p>three</p>" in html


@pytest.mark.parametrize(("title", "anchor"), [("1", "1"), ("D4!", "d4"), ("rules", "rules")])
def test_a_title_does_not_take_the_anchor_of_an_entry(title, anchor):
    dungeon = packs.site() if title == "1" else packs.labyrinth()
    page = read(replace(dungeon, title=title))
    assert page.github_anchors()[anchor] != page.headings[0]
    assert title in page.headings[0]


def test_a_translated_heading_leaves_no_dead_link(tmp_path):
    packs.save({"words/key.yaml": "heading: {rules: Règles du jeu}".encode()}, tmp_path)
    page = Html(gfm(key_markdown(packs.labyrinth(), Templates(tmp_path))))
    assert "Règles du jeu" in page.headings
    assert {link[1:] for link in page.links} <= set(page.github_anchors())
