import re
from dataclasses import replace

import pytest
from pdf_reading import LONG_WORD, MARKUP, Reading, many_words, site_texts, squeeze

import delvepress
from delvepress.model.labyrinth import Rating
from delvepress.model.player import player_view
from delvepress.render import rulebook
from delvepress.render.rebuild import rebuild_command
from delvepress.render.templates import Templates


@pytest.fixture(scope="module")
def book():
    rolled = delvepress.roll_labyrinth("amber-heron", theme="solis@1", playtests=0)
    return replace(rolled, rating=Rating(win_rate=0.58, games=200, label="fair"))


@pytest.fixture(scope="module")
def zine(press, book):
    return Reading(press.zine(book, "a4", "ink"))


def entry_texts(book, segment):
    """In the order of play."""
    texts = [f"{segment.entry} {segment.name}"]
    if segment.biome:
        texts += [f"(die {segment.discord_die})", book.biome_of(segment).name]
    texts += [segment.text, segment.story]
    if segment.biome:
        size = {"poi": "Point of Interest"}.get(segment.size, segment.size.title())
        texts += ["Scout?", f"Then: {size}", *(event.text for event in segment.events)]
    if relic := book.relic_at(segment.coordinate):
        texts.append(relic.scene)
    texts += ["Bearings", *(f"{r.name} {segment.bearings[r.id]}" for r in book.relics)]
    return [*texts, segment.site.title] if segment.site else texts


def assert_whole_and_in_order(zine, texts):
    page, at = zine.pages[zine.page_of(texts[0])], 0
    for text in texts:
        at = page.find(squeeze(text), at)
        assert at >= 0, text


def test_it_is_printable_and_at_most_forty_pages(zine, book):
    assert len(zine.pages) <= 40
    zine.assert_printable()
    for page in range(zine.page_of(book.garden.text), zine.page_of(book.relics[0].homecoming)):
        assert zine.ink(page) < 0.12
        assert zine.smallest_type(page) > 8.99


def test_every_entry_is_whole_on_one_page_in_the_order_of_play(zine, book):
    for segment in book.segments:
        assert_whole_and_in_order(zine, entry_texts(book, segment))


def test_no_event_leaves_its_label_alone_on_a_line(zine):
    pages = (page.get_textpage().get_text_range() for page in zine.viewer)
    firsts = [line for page in pages for line in re.findall(r"(?m)^\d\s*\w+\s*\(.*", page)]
    assert len(firsts) > 100
    assert [line for line in firsts if not re.search(r"\)\.\s*\S", line)] == []


def test_running_heads_give_the_range_of_entries_and_the_true_page(zine, book):
    entries = {}
    for segment in book.entries():
        entries.setdefault(zine.page_of(segment.text), []).append(segment.entry)
    for page, numbers in entries.items():
        assert zine.within(page, 0.2, 0.925, 0.8, 1) == f"Entries{numbers[0]}–{numbers[-1]}"
    for page in range(1, zine.page_of(book.relics[0].homecoming) + 1):
        outer = (0, 0.925, 0.15, 1) if page % 2 else (0.85, 0.925, 1, 1)
        assert zine.within(page, *outer) == str(page + 1)


def test_the_rules_are_whole_on_two_facing_pages(zine, book):
    sections = rulebook.rules_of_play(book.rules, book.garden.name, Templates().words)
    texts = [text for s in sections for text in (*s.paragraphs, *(step.text for step in s.steps))]
    assert {zine.page_of(text) + 1 for text in texts} == {4, 5}


def test_the_parts_come_in_order_with_the_spoilers_overleaf(zine, book):
    sites = list(book.sites())
    firsts = [
        book.premise,
        book.relics[0].text,
        book.garden.text,
        book.biomes[0].table[0].text,
        *(site.premise for site in sites),
        book.endings.win,
        "Spoilers overleaf",
    ]
    pages = [zine.page_of(text) for text in firsts]
    assert sites and pages == sorted(set(pages))
    assert pages[-1] % 2 == 0  # a right-hand page
    assert squeeze("The full map") in zine.pages[pages[-1] + 1]
    assert not zine.lacks(
        book.endings.lose,
        *(text for relic in book.relics for text in (relic.text, relic.homecoming)),
        *(character.text for character in book.characters),
        *(event.text for biome in book.biomes for event in biome.table),
    )
    for text in ("58% of 200 simulated games", "not affiliated", rebuild_command(book)):
        assert squeeze(text) in zine.pages[-1]


def test_a_site_faces_its_key_with_the_players_map_and_is_pointed_to(zine, book):
    for segment in book.segments:
        if site := segment.site:
            page = zine.page_of(site.premise)
            left, right = site_texts(site)
            assert page % 2 == 1
            assert all(squeeze(text) in zine.pages[page] for text in left)
            assert all(squeeze(text) in zine.pages[page + 1] for text in right)
            assert "Opportunity" not in zine.pages[page]
            entry = zine.page_of(segment.text)
            assert squeeze(f"{site.title}, page {page + 1}") in zine.pages[entry]
            assert page in zine.links(entry)
            assert zine.page_of(f"{site.address} {site.title}") > zine.page_of("Spoilers overleaf")


def test_links_contents_and_bookmarks_lead_to_their_pages(zine, book):
    homes = [zine.page_of(segment.text) for segment in book.segments]
    assert sorted(zine.links(5)) == sorted(homes)
    listed = re.findall(r"\d+", zine.within(1, 0, 0, 1, 0.9).partition("Contents")[2])
    assert [int(number) - 1 for number in listed] == sorted(set(zine.links(1)))
    marks = {title: page for _, title, page in zine.bookmarks()}
    assert [marks[str(segment.entry)] for segment in book.segments] == homes
    assert (marks[book.title], marks["Endings"]) == (0, zine.page_of(book.endings.win))
    assert (str(zine.file.docinfo.Title), str(zine.file.Root.Lang)) == (book.title, "en")
    assert zine.file.Root.MarkInfo.Marked


def test_the_booklet_folds_into_the_zine(press, zine, book):
    booklet = Reading(press.booklet(book, zine.data, "a4", "ink"))
    pages, count = booklet.folded(), len(zine.pages)
    assert count <= len(pages) < count + 4
    assert list(map(sorted, [*pages[: count - 1], pages[-1]])) == list(map(sorted, zine.pages))
    assert all(pages)
    assert booklet.file.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"


def test_the_dice_page_lists_every_die(press, book):
    page = Reading(press.dice(book, "letter"))
    assert len(page.pages) == 1
    page.assert_printable()
    for s in book.segments:
        dice = (s.entry, s.discord_die, s.biome_die, s.size_die, *(e.die for e in s.events))
        assert (s.coordinate + "".join(map(str, dice)) in page.text) == bool(s.biome)


def test_the_handout_is_one_sheet_with_all_that_play_needs_and_no_secret(press, book):
    handout = Reading(press.handout(player_view(book), "letter", "ink"))
    assert len(handout.pages) == 2
    handout.assert_printable()
    summary = rulebook.turn_summary(book.rules, book.garden.name, Templates().words)
    assert not handout.lacks(
        *(step.text for step in summary.steps),
        *(event.text for biome in book.biomes for event in biome.table),
        "Candles" + "".join(map(str, range(1, book.rules.candles + 1))),
    )
    other = replace(
        book,
        seed="other",
        premise="Other.",
        relics=tuple(replace(r, name="Other", coordinate="A1") for r in book.relics),
        segments=tuple(replace(s, text="Other.", events=(), site=None) for s in book.segments),
    )
    assert press.handout(player_view(other), "letter", "ink") == handout.data


@pytest.mark.slow
def test_overlong_text_flows_on_and_other_entries_stay_whole(press, book):
    edits = {
        5: {"text": many_words("a")},
        6: {"name": LONG_WORD, "text": f"{MARKUP}\n{LONG_WORD * 2}"},
        7: {"name": MARKUP, "text": ""},
    }
    short = {"events": (), "site": None, "text": "", "story": ""}
    segments = tuple(replace(s, **short | edits.get(s.entry, {})) for s in book.segments)
    edited = replace(
        book, title=MARKUP, segments=segments, endings=replace(book.endings, win=many_words("w"))
    )
    zine = Reading(press.zine(edited, "letter", "diagram"))
    zine.assert_printable()
    assert zine.lacks_words(many_words("a")) is None
    assert zine.lacks_words(many_words("w")) is None
    assert zine.page_of(MARKUP) == 0
    for segment in segments:
        if segment.entry != 5:
            assert_whole_and_in_order(zine, entry_texts(edited, segment))
