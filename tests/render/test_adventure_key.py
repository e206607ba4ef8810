"""key.md for a second-edition site."""

import json
import re
from dataclasses import replace

import markdown
import pytest

import delvepress
from delvepress.content.dungeon_file import parse_dungeon
from delvepress.content.system import bundled_systems, load_system
from delvepress.errors import warnings_sent_to
from delvepress.model.site import ClockStep
from delvepress.render.adventure import capital, with_numbers
from delvepress.render.markdown import key_markdown
from delvepress.render.templates import Templates
from render.wikis import packs
from render.wikis.packs import TEMPLATES, Html, gfm


@pytest.fixture(scope="module")
def sites():
    options = ({}, {}, {"locations": 3}, {"scale": "region"})
    rolled = [delvepress.roll_site(f"key-{n}", theme="solis@2", **o) for n, o in enumerate(options)]
    return [*rolled, packs.adventure()]


def read(site, templates=TEMPLATES):
    return Html(gfm(key_markdown(site, templates)))


def sections(site, templates=TEMPLATES):
    """The Markdown under each heading, by the heading's first word."""
    parts = re.split(r"(?m)^## (\S*).*\n", key_markdown(site, templates))
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_all_the_prose_is_there(sites):
    for site in sites:
        text, numbered = read(site).text, with_numbers(site, TEMPLATES.system)
        prose = (numbered.hook, *packs.adventure_prose(numbered))
        assert [piece for piece in prose if piece not in text] == []


@pytest.mark.parametrize("system", bundled_systems())
def test_the_source_is_clean_to_read(sites, system):
    templates = Templates(system=load_system(system))
    for site in sites:
        source = key_markdown(site, templates).partition("## Credits")[0]
        prose = re.sub(r"(?m)^\|.*|^ +- ", "", source)
        assert re.findall(r"&#\d+;|######|  |\. \(|\.\.|\[(?:harm|worth|threat) ", prose) == []


@pytest.mark.parametrize("system", bundled_systems())
def test_every_creature_danger_and_treasure_has_its_numbers_where_it_is_met(sites, system):
    numbers = load_system(system)
    templates = Templates(system=numbers)
    for site in sites:
        found = sections(site, templates)
        assert numbers.note in found["Cast"]
        for member in site.cast:
            line = rf"\*\*{re.escape(capital(member.name))}\*\*( ×\d+)? "
            line += re.escape(f"({numbers.describe(member.threat)})")
            assert re.search(line, found["Cast"])
            assert re.search(line, found[str(member.at)])
        for at in site.locations:
            if at.type == "danger":
                assert f"**If caught:** {numbers.describe(at.harm)}." in found[str(at.number)]
            if at.type == "opportunity":
                assert f"**Treasure:** {numbers.describe(at.worth)}." in found[str(at.number)]


def test_a_games_numbers_are_said_to_be_unplaytested():
    games = set(bundled_systems()) - {"none"}
    assert {name for name in games if "unplaytested" in load_system(name).note} == games


def test_only_what_players_may_hear_is_quoted(sites):
    for site in sites:
        numbered = with_numbers(site, TEMPLATES.system)
        safe = {numbered.hook, *(member.look for member in numbered.cast)}
        safe |= {at.seen for each in numbered.sites() for at in each.locations}
        assert set(re.findall(r"(?m)^> (.*)", key_markdown(site, TEMPLATES))) == safe - {""}


def test_the_clock_gives_times_and_says_who_is_where(sites):
    site = sites[0]
    member = site.cast[0]
    there = next(at for at in site.locations if at.number != member.at)
    clock = (
        ClockStep(turn=3, text="Nothing."),
        ClockStep(turn=7, text="Off.", moves={member.name: there.number}),
        ClockStep(turn=9, text="Away.", leaves=(member.name,)),
    )
    found = re.sub(" +", " ", sections(replace(site, clock=clock))["Clock"])
    assert "- **0:24.** Nothing.\n- **0:56.** Off.\n- **1:12.** Away." in found
    assert "| Start | 0:24 | 0:56 | 1:12 |" in found
    start = member.at
    assert f"| {capital(member.name)} | {start} | {start} | {there.number} | gone |" in found


@pytest.mark.parametrize(
    ("lines", "late", "order"),
    [("ABCDE", False, "XABCDE"), ("ABCDE", True, "ABCDXE"), ("ABCD", True, "ABCDX")],
)
def test_the_hard_choice_has_its_place_in_the_showdown(sites, lines, late, order):
    site = replace(sites[0], showdown="\n".join(lines), dilemma="X", late_dilemma=late)
    beats = re.findall(r"(?m)^- \*\*(.*)\.\*\* (.)$", sections(site)["The"])
    assert "".join(line for _, line in beats) == order
    assert {("It begins", "A"), ("If it goes wrong", "D"), ("The hard choice", "X")} < set(beats)


def test_the_table_of_locations_gives_the_cast_and_the_exits(sites):
    for site in sites:
        rows = re.findall(r"(?m)^\| (\d) .*?\|(.*?)\|.*?\|(.*?)\|", sections(site)["At"])
        assert [int(number) for number, _, _ in rows] == [at.number for at in site.locations]
        for number, cast, exits in rows:
            here = [capital(member.name) for member in site.cast if member.at == int(number)]
            assert cast.strip() == ", ".join(here)
            paths = site.exits(int(number))
            ways = ", ".join(f"{path.beyond(int(number))} ({path.type.title()})" for path in paths)
            assert exits.strip() == ways.replace(" (Normal)", "")


def test_every_link_has_an_anchor_in_github_and_mkdocs():
    source = key_markdown(packs.adventure(), TEMPLATES)
    page, in_mkdocs = Html(gfm(source)), Html(markdown.markdown(source, extensions=["tables"]))
    assert len(page.links) > 20
    assert {link[1:] for link in page.links} <= set(page.ids) & set(in_mkdocs.ids)


@pytest.mark.parametrize("text", packs.AWKWARD)
def test_awkward_text_stays_text(text):
    plain, page = (read(packs.adventure_saying(each)) for each in ("zzz", text))
    assert page.text == plain.text.replace("Zzz", capital(text)).replace("zzz", text)
    assert (page.tags, page.links) == (plain.tags, plain.links)


def test_an_edited_entry_is_printed_whole_and_its_cast_is_not_lost(sites):
    site = sites[0]
    locations = tuple(replace(at, text=f"Bare {at.number}.\n\nDusty.") for at in site.locations)
    edited = with_numbers(replace(site, locations=locations), TEMPLATES.system)
    found = sections(edited)
    for at in site.locations:
        assert re.search(rf"(?s)Bare {at.number}\..*Dusty\.", found[str(at.number)])
        assert at.seen not in found[str(at.number)]
    member = edited.cast[0]
    assert re.search(f"{re.escape(member.look)}.*{re.escape(member.manner)}", found["Cast"])


def test_an_added_paragraph_leaves_the_cast_in_their_entry(sites):
    site = sites[0]
    locations = tuple(replace(at, text=f"{at.text}\n\nA pit [worth 4].") for at in site.locations)
    found = sections(replace(site, locations=locations))
    for member in site.cast:
        assert f"**{capital(member.name)}**" in found[str(member.at)]
        assert "- A pit (a fortune)." in found[str(member.at)]


def test_an_edit_that_outdates_what_is_read_aloud_is_warned_of(sites):
    saved = json.loads(delvepress.render_dungeon(sites[0], formats=["json"])["dungeon.json"])
    saved["locations"][1]["seen"] = "Something else."
    warnings = []
    with warnings_sent_to(warnings.append):
        parse_dungeon(json.dumps(saved).encode(), "dungeon.json")
    assert len(warnings) == 1
    assert 'the "text" of 2 does not begin' in warnings[0]
