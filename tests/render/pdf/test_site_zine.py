import os
import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest
from pdf_reading import LONG_WORD, MARKUP, Reading, many_words, site_texts, squeeze

import delvepress
from delvepress.render.rebuild import rebuild_command

SIZES = {"a4": (148, 210), "letter": (140, 216)}
CREDIT = "Made with Delvepress; its bundled tables are model-written."
CASES = [
    *(({}, paper, "ink") for paper in ("a4", "letter") * 2),
    ({"scale": "region"}, "letter", "ink"),
    ({"method": "d6", "entrances": 3}, "a4", "diagram"),
    ({"locations": 3}, "letter", "diagram"),
]


@pytest.fixture(scope="module", params=range(len(CASES)))
def printed(request, press):
    options, paper, style = CASES[request.param]
    site = delvepress.roll_site(f"spread-{request.param}", theme="solis@1", **options)
    return site, paper, Reading(press.zine(site, paper, style))


@pytest.fixture(scope="module")
def nested(press):
    site = delvepress.roll_site("nest", theme="solis@1", depth=1, locations=4)
    return site, Reading(press.zine(site, "a4", "diagram"))


def test_a_site_is_two_printable_pages(printed):
    _, paper, zine = printed
    assert [zine.size(n) for n in range(len(zine.pages))] == [SIZES[paper]] * 2
    zine.assert_printable()
    assert zine.ink(1) < 0.12
    assert zine.smallest_type(1) > 8.99


def test_every_text_is_on_its_own_side(printed):
    site, _, zine = printed
    left, right = site_texts(site)
    for page, texts in zip(
        zine.pages, ([*left, rebuild_command(site), CREDIT], right), strict=True
    ):
        assert [text for text in texts if squeeze(text) not in page] == []


def test_the_key_gives_each_type_exit_and_find_as_the_map_has_them(printed):
    site, _, zine = printed
    key = zine.pages[1]
    starts = [key.index(squeeze(f"{at.name} {at.type.title()}")) for at in site.locations]
    assert starts == sorted(starts)
    for at, start, end in zip(site.locations, starts, [*starts[1:], None], strict=True):
        entry = key[start:end]
        exits = (f"{p.beyond(at.number)}({p.type})" for p in site.exits(at.number))
        assert f"To{';'.join(exits).replace('(normal)', '')}{squeeze(at.text)}" in entry
        assert (",entrance·" in entry) == at.entrance
        for path in site.finds(at.number):
            verb = "Opens" if path.type == "blocked" else "Betrays"
            assert squeeze(f"{verb} {path.start}–{path.end}. {path.find.text}") in entry
    for path in site.paths:
        assert squeeze(f"{path.start}–{path.end} {path.type.title()}. {path.text}") in key


def test_it_is_titled_tagged_and_linked(printed):
    site, _, zine = printed
    root = zine.file.Root
    assert (str(zine.file.docinfo.Title), str(root.Lang)) == (site.title, "en")
    assert root.MarkInfo.Marked and len(root.StructTreeRoot.K[0].K)
    assert zine.links(0) == [1] * len(site.locations)
    marks = [(1, f"{at.number} {at.name}", 1) for at in site.locations]
    assert zine.bookmarks() == [(0, site.title, 0), *marks]


def test_each_nested_site_adds_a_spread_that_its_location_points_to(nested):
    site, zine = nested
    sites = list(site.sites())
    assert len(zine.pages) == 2 * len(sites) > 2
    for n, inner in enumerate(sites[1:], 1):
        assert zine.page_of(inner.premise) == 2 * n
        assert {zine.page_of(at.text) for at in inner.locations} == {2 * n + 1}
        assert zine.page_of(f"{inner.title}, page {2 * n + 1}") == 1
        assert zine.within(2 * n, 0, 0, 0.15, 0.062) == str(2 * n + 1)
        assert 2 * n in zine.links(1)


def test_a_lone_spread_is_one_side_of_one_sheet(press, printed):
    site, paper, zine = printed
    sheet = Reading(press.booklet(site, zine.data, paper, "ink"))
    assert len(sheet.pages) == 1
    assert sheet.size() == {"a4": (297, 210), "letter": (279, 216)}[paper]
    assert squeeze(site.premise) in sheet.within(0, 0, 0, 0.5, 1)
    assert squeeze(site.locations[0].text) in sheet.within(0, 0.5, 0, 1, 1)


def test_spreads_still_face_each_other_in_a_folded_booklet(press, nested):
    site, zine = nested
    booklet = Reading(press.booklet(site, zine.data, "a4", "diagram"))
    booklet.assert_printable()
    pages = booklet.folded()
    assert squeeze(site.teaser) in pages[0]
    for n, inner in enumerate(site.sites()):
        assert squeeze(inner.premise) in pages[2 * n + 1]
        assert squeeze(inner.locations[0].text) in pages[2 * n + 2]
    assert squeeze("flipping on the short edge") in pages[-1]


def test_a_blank_site_has_lines_to_write_on(press):
    zine = Reading(
        press.zine(delvepress.roll_site("empty", theme="solis@1", blank=True), "a4", "diagram")
    )
    assert len(zine.pages) == 2
    zine.assert_printable()
    picture = zine.viewer[1].render(2, grayscale=True).to_pil()
    margin = [picture.getpixel((picture.width - 80, y)) < 250 for y in range(picture.height)]
    assert sum(now and not before for before, now in pairwise(margin)) >= 20


def test_overlong_text_flows_on_and_none_is_lost(press):
    site = delvepress.roll_site("overlong", theme="solis@1")
    first, second, *rest = site.locations
    site = replace(
        site,
        title=f"{MARKUP} {LONG_WORD}",
        rumours=(many_words("r", 300), LONG_WORD),
        locations=(
            replace(first, name=LONG_WORD, text=many_words("a")),
            replace(second, name="", text=f"{MARKUP}\n{LONG_WORD * 2}"),
            *rest,
        ),
    )
    zine = Reading(press.zine(site, "letter", "diagram"))
    zine.assert_printable()
    assert zine.lacks_words(many_words("a")) is None
    assert zine.lacks_words(many_words("r", 300)) is None
    for text in (site.title, site.locations[1].text, *(at.text for at in rest)):
        zine.page_of(text)
    assert str(zine.file.docinfo.Title) == site.title


@pytest.mark.parametrize(("words", "first_page"), [(1500, 1), (650, 2)])
def test_an_entry_moves_to_a_new_page_only_if_it_will_fit_there(press, words, first_page):
    site = delvepress.roll_site("overlong", theme="solis@1")
    *rest, last = site.locations
    site = replace(site, locations=(*rest, replace(last, text=many_words("a", words))))
    zine = Reading(press.zine(site, "a4", "diagram"))
    assert zine.page_of("a0 a1 a2") == first_page
    assert zine.lacks_words(many_words("a", words)) is None


def test_a_warm_press_gives_the_bytes_that_a_new_process_does(press, nested):
    site = delvepress.roll_site("twice", theme="solis@1", locations=3)
    script = (
        "import pickle, sys\n"
        "from delvepress.render.pdf.press import Press\n"
        "from delvepress.render.templates import Templates\n"
        "press, site = Press(Templates()), pickle.load(sys.stdin.buffer)\n"
        "zine = press.zine(site, 'a4', 'ink')\n"
        "sys.stdout.buffer.write(zine + press.booklet(site, zine, 'a4', 'ink'))"
    )
    cold = subprocess.run(
        [sys.executable, "-c", script],
        input=pickle.dumps(site),
        env={**os.environ, "PYTHONHASHSEED": "99", "TZ": "Asia/Tokyo"},
        capture_output=True,
        check=True,
    )
    zine = press.zine(site, "a4", "ink")
    assert cold.stdout == zine + press.booklet(site, zine, "a4", "ink")
