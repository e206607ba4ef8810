from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.strategies import STRATEGIES, percent_won, shelf
from delvepress.dice import Dice, digest
from delvepress.model.grid import COORDINATES, GARDEN
from delvepress.model.rules import Enemy, Seeker
from delvepress.playtest.deduction import best_lead
from delvepress.playtest.game import Book, Game
from delvepress.playtest.rating import play
from delvepress.playtest.sensible import Sensible
from playtest.tabletop import BRUTE, CACHE, RULES, Table, labyrinth, rolled, room

PLAYER = Sensible()


def after(book, turns, player=PLAYER):
    game = Game(Book(book), RULES.seekers["guide"], player, Dice("unseen").stream())
    for _ in range(turns):
        if not game.outcome:
            game.move(player.step(game.sheet))
    return game.sheet


def with_the_unseen_changed(book, sheet):
    """Other dice in each unentered Segment, false unread Bearings, and the relics moved."""
    other = rolled("other")
    segments = []
    for segment, stranger in zip(book.segments, other.segments, strict=True):
        at = segment.coordinate
        kept = segment if at in sheet.truths or at == GARDEN else stranger
        false = dict.fromkeys(segment.bearings, 1)
        segments.append(replace(kept, bearings=segment.bearings if at in sheet.bearings else false))
    free = (at for at in COORDINATES if at not in sheet.truths and at != GARDEN)
    relics = [replace(r, coordinate=next(free)) if r.id in sheet.sought else r for r in book.relics]
    return replace(book, segments=tuple(segments), relics=tuple(relics))


@pytest.mark.parametrize("turns", [0, 1, 2, 5, 9, 14])
def test_what_it_has_not_seen_cannot_change_its_next_choice(turns):
    for seed in range(8):
        book = rolled(seed)
        sheet = after(book, turns)
        changed = with_the_unseen_changed(book, sheet)
        assert changed != book
        twin = after(changed, turns)
        assert twin == sheet
        assert PLAYER.step(twin) == PLAYER.step(sheet)


def test_it_scouts_before_seeing_size_and_shrinks_before_seeing_events():
    def seen(*events):
        table, sheets = Table(C4=room(*events)), {}
        table.script.scouts = lambda sheet: sheets.setdefault("scout", deepcopy(sheet))
        table.script.shrinks = lambda sheet, size: sheets.setdefault("shrink", deepcopy(sheet))
        table.script.dice = [10] * 20
        table.game.move("C4")
        return sheets

    assert seen(CACHE)["scout"] == seen(*[BRUTE] * 5)["scout"]
    assert seen(*[CACHE] * 5)["shrink"] == seen(*[BRUTE] * 5)["shrink"]


def test_it_deduces_a_relic_from_bearings():
    table = Table(labyrinth(relics={"wick": "B2"}))
    assert len(best_lead(table.sheet).places) == 12
    assert best_lead(table.go("C4")).places == ("C1", "B2", "A3", "A5", "B6", "C7")
    assert best_lead(table.go("C3 C2")).places == ("C1", "B2")


def test_it_knows_that_relics_lie_apart():
    sheet = Table().having(sought=["key"], found={"wick": "A4", "bell": "D1"}).sheet
    assert best_lead(sheet).places == ("F3", "G4", "F5", "C6", "E6", "D7")


def test_it_goes_home_by_the_mapped_way():
    table = Table(labyrinth(relics={"wick": "C3", "key": "G4"}))
    assert PLAYER.step(table.go("D3 C3")) == "D3"


def test_it_never_flees_into_a_fatal_overflow():
    sheet = Table().having(threat=7, discord=12, hp=2).sheet
    assert PLAYER.flees(sheet, RULES.brute, 3)
    sheet.hp = 1
    assert not PLAYER.flees(sheet, RULES.brute, 3)


def test_it_searches_when_edited_bearings_lie():
    book = labyrinth(replace(RULES, candles=99, ambush_damage=0))
    lying = [replace(s, bearings={"wick": 40, "key": 0}) for s in book.segments]
    assert any(outcome.won for outcome in play(replace(book, segments=tuple(lying)), 5))


def test_sensible_1_is_frozen():
    """`--difficulty` picks seeds by these games. Never update this: add a new player instead."""
    player = Sensible()
    outcomes = [
        (outcome.loss, outcome.discords)
        for seed in range(20)
        for seeker in RULES.seekers.values()
        for outcome in play(rolled(seed), 4, seeker, player)
    ]
    assert digest(repr(outcomes)) == "d716eedd0a3406b2a88b59f2dd9ba104"


_AMOUNT = st.sampled_from([0, 1, 3, 99])
_POSITIVE = st.sampled_from([1, 3, 99])
_BONUS = st.sampled_from([-99, 0, 5, 99])
_ENEMY = st.builds(Enemy, hp=_POSITIVE, damage=_POSITIVE)


def _varied(record, amounts, **others):
    return st.builds(replace, st.just(record), **dict.fromkeys(amounts.split(), _AMOUNT), **others)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(
    _varied(
        RULES,
        "surge_heal charm_limit charm_price hazard_damage spirit_damage cache_heal ambush_damage",
        candles=_POSITIVE,
        threat=_BONUS,
        flee_target=_BONUS,
        strike_damage=_POSITIVE,
        prowler=_ENEMY,
        brute=_ENEMY,
        garden_discord=st.tuples(_AMOUNT, _AMOUNT),
        relics=_varied(RULES.relics, "", apart=_POSITIVE),
        discord=_varied(
            RULES.discord,
            "overflow_damage flee_shift surge failed_grace relic",
            highest=st.sampled_from([2, 12, 99]),
        ),
    ),
    st.builds(
        Seeker, name=st.just(""), fight=_BONUS, pathfinding=_BONUS, spirit=_BONUS, hp=_POSITIVE
    ),
)
def test_games_end_on_the_track_whatever_the_numbers(rules, seeker):
    for outcome in play(rolled(0, rules), 2, seeker):
        assert outcome.loss != "astray"
        assert outcome.segments <= rules.candles
        assert all(1 <= value <= rules.discord.highest for value in outcome.discords)


def test_sensible_play_wins_most_games_and_each_choice_matters():
    books = shelf(60)
    sensible = percent_won(books, 6)
    assert 50 <= sensible <= 70
    for name in (
        "Never Scouts",
        "Never Flees",
        "Surge always heals",
        "Surge always lowers Discord",
    ):
        assert percent_won(books, 6, player=STRATEGIES[name]) <= sensible - 3, name
