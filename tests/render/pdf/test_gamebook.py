"""The zine and the handout of a second-edition labyrinth."""

import re
from dataclasses import replace

import pytest
from pdf_reading import LONG_WORD, MARKUP, Reading, many_words, squeeze

import delvepress
from delvepress.model.labyrinth import Rating
from delvepress.model.player import player_view
from delvepress.render import rulebook
from delvepress.render.look_up import LookUp
from delvepress.render.solo_story import for_one
from delvepress.render.templates import Templates

WORDS = Templates().words


@pytest.fixture(scope="module")
def book():
    rolled = delvepress.roll_labyrinth("amber-heron", theme="solis@2", playtests=0)
    return replace(rolled, rating=Rating(win_rate=0.58, games=200, label="fair", low=0.5, high=0.7))


@pytest.fixture(scope="module")
def zine(press, book):
    return Reading(press.zine(book, "letter", "diagram"))


@pytest.fixture(scope="module")
def entries(zine, book):
    """The text of all the entries, without the running heads and feet."""
    pages = range(zine.page_of(book.garden.text), zine.page_of("Read only your line"))
    return "".join(zine.within(page, 0, 0.065, 1, 0.925) for page in pages)


def spread(zine, text):
    return (zine.page_of(text) + 1) // 2


def test_it_has_forty_full_pages_and_a_range(zine, book):
    assert len(zine.pages) == 40
    zine.assert_printable()
    last_entries = zine.page_of("Read only your line") - 1
    for page in range(zine.page_of(book.garden.text), last_entries):
        assert zine.within(page, 0, 0.065, 1, 0.22), f"the foot of page {page + 1} is empty"
        assert zine.smallest_type(page) > 8.99
    assert squeeze("Notes") not in zine.pages
    assert squeeze("58% of 200 simulated games, from 50% to 70%") in zine.pages[-1]


def test_the_rules_take_three_pages_and_mark_the_house_rules(zine, book):
    sections = rulebook.rules_of_play(book.rules, book.garden.name, WORDS, look_up=True)
    rules = "".join(zine.within(page, 0, 0, 1, 0.925) for page in (3, 4, 5))
    for section in sections:
        for text in (section.heading, *section.paragraphs, *(step.text for step in section.steps)):
            assert squeeze(text) in rules
    source = {section.id for section in sections if "†" not in section.heading}
    assert source == {"entering", "events", "backtracking", "returns"}


def test_entries_are_in_the_order_of_play_with_a_scout_only_where_it_can_shrink(entries, book):
    secrets, at = LookUp(book), 0
    for segment in book.entries()[1:]:
        texts = [f"{segment.entry} {segment.name}", "Discord", segment.text, segment.story]
        texts += [event.text for event in segment.events]
        for text in (*texts, f"Note {secrets.note(segment.coordinate)}"):
            at = entries.index(squeeze(text), at)
    shrinkable = [at for at in book.segments if at.size in ("small", "standard")]
    assert entries.count("Scout?(") == len(shrinkable)
    assert "(die" not in entries
    events = [event for at in book.segments for event in at.events]
    assert entries.count("Oragree:") == sum(event.kind == "spirit" for event in events)
    calls = sum(bool(event.charm) and event.kind != "stranger" for event in events)
    assert len(re.findall(r";(?:Edge|Warmth|Light|Word)\+3\)", entries)) == calls


def test_a_page_says_where_the_notes_are_and_whether_its_last_entry_goes_on(zine, book):
    notes, secrets, parted = zine.page_of("Read only your line"), LookUp(book), []
    for page in range(zine.page_of(book.garden.text), notes):
        assert f"Notesareonpage{notes + 1}" in zine.pages[page]
        parted += map(int, re.findall(r"Entry(\d+)goeson", zine.pages[page]))
    assert parted
    assert parted == [
        at.entry
        for at in book.entries()[1:]
        if zine.page_of(at.text) != zine.page_of(f"Note {secrets.note(at.coordinate)}")
    ]


def test_no_entry_shows_a_find_or_its_bearings(entries, book):
    for relic in book.relics:
        assert squeeze(relic.scene) not in entries
        assert len(re.findall(rf"{squeeze(relic.name)}\d", entries)) == 1  # the Garden's
    for errand in book.errands().values():
        assert squeeze(errand.ask) not in entries
        assert squeeze(errand.done) not in entries


def test_every_note_and_passage_is_printed(zine, book):
    secrets, notes = LookUp(book), zine.pages[zine.page_of("Read only your line")]
    for note in secrets.notes:
        steps = "".join(map(str, note.bearings)) or "···"
        assert f"{note.number}{steps}{''.join(note.passages) or '·'}" in notes
    passages = zine.pages[zine.page_of("Read only the one")]
    for relic in book.relics:
        assert squeeze(secrets.letter("find", relic.id) + relic.scene) in passages
    for who, errand in book.errands().items():
        ask = f"{errand.ask} If you like, visit {errand.goal}"
        assert squeeze(secrets.letter("ask", who) + ask) in passages
        assert squeeze(secrets.letter("done", who) + errand.done) in passages


def test_the_endings_face_neither_each_other_nor_a_page_used_in_play(zine, book):
    lose, win = spread(zine, book.endings.lose), spread(zine, book.endings.win)
    assert spread(zine, "Spoilers overleaf") == lose == win - 1
    assert zine.page_of(book.endings.lose) % 2 == 1
    assert all(spread(zine, errand.ending) == win for errand in book.errands().values())


def test_a_site_is_a_spread_for_one_player_that_hides_where_it_is(zine, book):
    for site in book.sites():
        left = zine.page_of(site.premise[:40])
        text = zine.pages[left] + zine.pages[left + 1]
        assert left % 2 == 1
        assert all(squeeze(at.name) in text for at in site.locations)
        assert text.count("Danger,once") == sum(at.type == "danger" for at in site.locations)
        assert "Leftundone" in text
        told = for_one(site)
        for line in (*told.showdown.splitlines()[:2], told.dilemma, *told.outcomes):
            assert line
            assert squeeze(line) in text
        assert not re.search(rf"\[|{site.address}\.\d", text)


def test_the_handout_is_one_sheet_with_every_table(press, book):
    handout = Reading(press.handout(player_view(book), "letter", "ink"))
    assert len(handout.pages) == 2
    handout.assert_printable()
    summary = rulebook.turn_summary(book.rules, book.garden.name, WORDS, look_up=True)
    assert not handout.lacks(
        *(step.text for step in summary.steps),
        *(event.text for biome in book.biomes for event in biome.table),
        "Discord −1 0 +1 +2 +3",
        "Size Point of Interest Small Standard",
        "Sure Scouts",
        "Hard Cap",
        *(relic.name for relic in book.relics),
        *(rulebook.effect_text(relic.effect, WORDS)[1:] for relic in book.relics),
    )
    assert handout.text.count("Oragree:") == 20


@pytest.mark.slow
def test_edited_text_and_fewer_rules_lose_nothing(press, book):
    edits = {5: {"text": many_words("a")}, 6: {"name": LONG_WORD, "text": MARKUP}}
    segments = tuple(replace(s, **edits.get(s.entry, {})) for s in book.segments)
    relics = (replace(book.relics[0], name=MARKUP, scene=many_words("r")), *book.relics[1:])
    rules = replace(book.rules, solo=None, errands=None)
    edited = replace(book, segments=segments, relics=relics, rules=rules, characters=())
    zine = Reading(press.zine(edited, "a4", "diagram"))
    zine.assert_printable()
    assert zine.lacks_words(many_words("a")) is None
    assert zine.lacks_words(many_words("r")) is None
    assert not zine.lacks(MARKUP, "optional detour", *(site.cast[0].wants for site in book.sites()))
    assert zine.text.count("Thehardchoice") == zine.text.count("Eachround.") == 2
