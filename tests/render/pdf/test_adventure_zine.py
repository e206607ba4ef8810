"""The zine, booklet, handout and pocket zine of a second-edition site."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from pdf_reading import LONG_WORD, MARKUP, Reading, many_words, squeeze

import delvepress
from delvepress.content.system import bundled_systems, load_system
from delvepress.model.player import player_view
from delvepress.render.adventure import capital, key_entry, with_numbers
from delvepress.render.pdf.press import Press
from delvepress.render.templates import Templates
from render.wikis import packs

SIZES = {"a4": (148, 210), "letter": (140, 216)}
CASES = [
    ({}, "a4", "5e"),
    ({}, "letter", "none"),
    ({"scale": "region", "locations": 5}, "letter", "osr"),
    ({"locations": 3, "entrances": 2}, "a4", "cairn"),
]
FRONT, MAP, KEY, BACK = range(4)


@cache
def press_for(system):
    return Press(Templates(system=load_system(system)))


@pytest.fixture(scope="module", autouse=True)
def _free_presses():
    """WeasyPrint cannot free its fonts once Python has begun to exit."""
    yield
    press_for.cache_clear()


def rolled(seed, system="none", **options):
    """With its ranks as they are printed."""
    site = delvepress.roll_site(seed, theme="solis@2", **options)
    return with_numbers(site, load_system(system))


def with_texts(site, texts):
    """With other text in the entries that are named by number."""
    locations = (replace(at, text=texts.get(at.number, at.text)) for at in site.locations)
    return replace(site, locations=tuple(locations))


def assert_four_pages(site, zine, paper):
    assert [zine.size(n) for n in range(len(zine.pages))] == [SIZES[paper]] * 4
    zine.assert_printable()
    assert zine.lacks(*packs.adventure_prose(site)) == []
    assert {zine.page_of(text) for text in (site.title, site.hook, site.premise)} == {FRONT}
    assert {zine.page_of(at.seen) for at in site.locations} <= {MAP, KEY}
    assert {zine.page_of(step.text) for step in site.clock} == {BACK}
    assert {zine.page_of(text) for text in site.outcomes} == {BACK}


@pytest.fixture(scope="module", params=range(len(CASES)))
def printed(request):
    options, paper, system = CASES[request.param]
    site = rolled(f"folded-{request.param}", system, **options)
    return site, paper, system, Reading(press_for(system).zine(site, paper, "plan"))


def test_a_site_is_a_cover_a_map_facing_its_key_and_a_back_page(printed):
    site, paper, _, zine = printed
    assert_four_pages(site, zine, paper)
    assert zine.smallest_type(KEY) > 8.99
    assert max(zine.ink(KEY), zine.ink(BACK)) < 0.12


def test_numbers_are_in_the_entries_and_on_the_back_page(printed):
    site, _, system, zine = printed
    numbers, key = load_system(system), zine.pages[MAP] + zine.pages[KEY]
    assert zine.lacks(numbers.note) == []
    for member in site.cast:
        count = f"×{member.threat.number}" if member.threat.number > 1 else ""
        line = squeeze(f"{capital(member.name)} {count} ({numbers.describe(member.threat)})")
        assert line in zine.pages[BACK]
        assert line in key or not member.threat.rank
    for at in site.locations:
        room = key_entry(site, at).room
        if at.harm:
            assert squeeze(f"{room} If caught: {numbers.describe(at.harm)}.") in key
        if at.worth:
            assert squeeze(f"Treasure: {numbers.describe(at.worth)}.") in key


def test_it_is_one_sheet_to_fold(printed):
    site, paper, system, zine = printed
    booklet = Reading(press_for(system).booklet(site, zine.data, paper, "plan"))
    pages = booklet.folded()
    assert len(booklet.pages) == 2
    assert squeeze(site.hook) in pages[FRONT]
    assert squeeze(site.locations[-1].seen) in pages[KEY]
    assert squeeze(site.outcomes[-1]) in pages[BACK]


def test_each_location_has_one_bookmark_and_a_link_from_the_map(printed):
    site, _, _, zine = printed
    entries = [(f"{at.number} {at.name}", zine.page_of(at.seen)) for at in site.locations]
    assert [mark[1:] for mark in zine.bookmarks() if mark[0] == 2] == entries
    assert sorted(zine.links(MAP)) == [page for _, page in entries]


def test_an_entry_that_crosses_the_fold_is_headed_again(press):
    site = rolled("folded-long", locations=3)
    paragraphs = [many_words(tag, 50) for tag in "abcdefghijklmnop"]
    site = with_texts(site, {1: "\n\n".join(paragraphs), 2: "Bare.", 3: "Bare."})
    zine = Reading(press.zine(site, "a4", "diagram"))
    assert len(zine.pages) == 4
    assert {zine.page_of(text) for text in paragraphs} == {MAP, KEY}
    assert zine.page_of(f"{site.location(1).name} continued") == KEY


def test_each_nested_site_adds_a_spread_before_the_back_page(press):
    site = with_numbers(packs.adventure(), load_system())
    zine = Reading(press.zine(site, "letter", "diagram"))
    inner = list(site.sites())[1:]
    assert len(zine.pages) == 4 + 2 * len(inner) > 4
    zine.assert_printable()
    assert zine.lacks(*packs.adventure_prose(site)) == []
    for n, each in enumerate(inner):
        assert zine.page_of(each.premise) == 3 + 2 * n
        assert zine.page_of(f"{each.title}, page {4 + 2 * n}") in (MAP, KEY)
    pages = Reading(press.booklet(site, zine.data, "letter", "diagram")).folded()
    assert squeeze(site.outcomes[-1]) in pages[-1]


@pytest.fixture(scope="module")
def overlong():
    site = rolled("overlong", locations=3)
    site = with_texts(site, {1: many_words("a"), 2: f"{MARKUP}\n{LONG_WORD * 2}"})
    lists = {"outcomes": (many_words("o", 600),), "rumours": (LONG_WORD,)}
    return replace(site, title=f"{MARKUP} {LONG_WORD}", hook=many_words("h", 500), **lists)


def test_overlong_text_flows_on_and_none_is_lost(press, overlong):
    zine = Reading(press.zine(overlong, "letter", "diagram"))
    zine.assert_printable()
    for text in (overlong.hook, overlong.location(1).text, overlong.outcomes[0]):
        assert zine.lacks_words(text) is None
    assert zine.lacks(overlong.title, overlong.location(2).text) == []


def test_the_handout_has_the_hook_and_no_secret(press):
    site = rolled("folded-0")
    handout = Reading(press.handout(player_view(site), "letter", "plan"))
    assert len(handout.pages) == 1
    handout.assert_printable()
    assert handout.lacks(site.title, site.hook, site.teaser) == []
    public = f"{site.hook} {site.teaser}"
    secrets = [text for text in packs.adventure_prose(site) if text not in public]
    assert handout.lacks(*secrets) == secrets


def assert_playable_pocket(site, pocket, system):
    assert len(pocket.pages) == 1
    assert "…" not in pocket.text or "…" in "".join(packs.adventure_prose(site))
    needed = [site.premise, load_system(system).note, *site.rule.splitlines()]
    needed += [step.text for step in site.clock] + [member.manner for member in site.cast]
    needed += [key_entry(site, at).room for at in site.locations]
    # Text runs on from panel to panel, and those are not stored in the order of reading.
    assert pocket.lacks(*" ".join(needed).split()) == []


def test_a_pocket_zine_keeps_what_play_needs_and_says_what_it_left_out():
    site = rolled("folded-0", "cairn")
    pocket = Reading(press_for("cairn").pocket(site, "a4", "plan"))
    assert_playable_pocket(site, pocket, "cairn")
    assert bool(pocket.lacks(*site.rumours)) == (squeeze("zine.pdf: rumours") in pocket.text)


@pytest.mark.slow
def test_a_pocket_zine_cuts_overlong_text_short(press, overlong):
    pocket = Reading(press.pocket(overlong, "letter", "diagram"))
    assert len(pocket.pages) == 1
    assert pocket.lacks("a0 a1", "…", packs.TEMPLATES.words.say("zine.pocket.cut")) == []


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "system"), list(product(SIZES, bundled_systems())))
def test_default_sites_fit_four_pages_and_a_pocket(paper, system):
    press = press_for(system)
    for n in range(4):
        site = rolled(f"{paper}-{system}-{n}", system)
        assert_four_pages(site, Reading(press.zine(site, paper, "plan")), paper)
    assert_playable_pocket(site, Reading(press.pocket(site, paper, "plan")), system)


@pytest.mark.slow
@pytest.mark.parametrize("paper", SIZES)
def test_the_longest_sites_fit_four_pages(press, paper):
    sites = [rolled(f"long-{n}") for n in range(100)]
    for site in sorted(sites, key=lambda site: len("".join(packs.adventure_prose(site))))[-3:]:
        assert_four_pages(site, Reading(press.zine(site, paper, "plan")), paper)
