"""What is dealt for the second edition's house rules."""

from collections import Counter

import pytest

from delvepress import reroll, roll_labyrinth
from delvepress.model.grid import GARDEN, steps


@pytest.fixture(scope="module")
def books():
    return [roll_labyrinth(f"more-{n}", theme="solis@2", playtests=0, sites=0) for n in range(20)]


@pytest.fixture(scope="module")
def events(books):
    return [event for book in books for at in book.segments for event in at.events]


def test_every_stranger_names_a_charm_and_about_half_of_the_tests_call_for_one(events):
    assert all(event.charm for event in events if event.kind == "stranger")
    tests = [event for event in events if event.kind not in ("stranger", "cache")]
    calls = Counter(event.charm for event in tests)
    assert 0.4 < calls.pop(None) / len(tests) < 0.6
    assert len(calls) == 4
    assert max(calls.values()) < 1.5 * min(calls.values())
    assert all(event.cue in event.text and "[" not in event.text for event in events)


def test_every_spirit_and_nothing_else_has_a_bargain(events):
    assert all(bool(event.price) == (event.kind == "spirit") for event in events)
    assert len({(event.price, event.boon) for event in events if event.price}) == 9


def assert_errands_fit(book):
    errands = book.errands().values()
    places = [there for errand in errands for there in (errand.met, errand.goal)]
    places += [relic.coordinate for relic in book.relics]
    assert len(set(places)) == 2 * len(book.characters) + 3
    assert min(steps(GARDEN, errand.met) for errand in errands) == 1
    for errand in errands:
        assert not book.segment(errand.met).story
        for relic in book.relics:
            by_the_goal = steps(GARDEN, errand.goal) + steps(errand.goal, relic.coordinate)
            assert by_the_goal > steps(GARDEN, relic.coordinate)


def test_errands_are_met_near_the_garden_and_lead_off_the_short_routes(books):
    for book in books:
        assert_errands_fit(book)


def test_relics_have_a_power_and_a_burden_and_endings_name_nobody(books):
    for book in books:
        assert all(relic.power.text and relic.burden.text for relic in book.relics)
        for who in book.characters:
            assert who.name not in book.endings.win + book.endings.lose


def test_a_new_story_brings_its_own_errands_and_powers(books):
    for before in books[:3]:
        after = reroll(before, "story")
        fresh = roll_labyrinth(before.seed, theme="solis@2", premise=after.premise_id, playtests=0)
        assert (after.relics, after.characters) == (fresh.relics, fresh.characters)
        assert not after.errands().keys() & before.errands().keys()
        assert_errands_fit(after)
