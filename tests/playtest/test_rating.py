from dataclasses import replace

import pytest

from delvepress.errors import InputError
from delvepress.model.rules import Seeker
from delvepress.playtest.rating import first_game, play, rate
from delvepress.playtest.record import Outcome
from delvepress.playtest.report import DiscordAt, Segments, report, summarise
from playtest.tabletop import RULES, labyrinth, rolled


def test_a_gentle_labyrinth_is_easy_and_a_dark_one_hard():
    gentle, dark = rate(labyrinth(), 20), rate(labyrinth(replace(RULES, candles=5)), 20)
    assert (gentle.label, gentle.games) == ("easy", 20)
    assert (dark.label, dark.win_rate) == ("hard", 0)


def test_games_depend_on_the_seed_and_not_the_prose():
    book = rolled(1)
    segments = [
        replace(s, name="", text="", events=tuple(replace(e, text="") for e in s.events))
        for s in book.segments
    ]
    games = list(play(book, 10))
    assert list(play(replace(book, title="", segments=tuple(segments)), 20))[:10] == games
    assert list(play(replace(book, seed="another"), 10)) != games


def test_the_rating_is_the_first_seekers_and_the_report_agrees():
    frail = Seeker(name="Frail", fight=0, pathfinding=0, spirit=0, hp=1)
    book = rolled(1, replace(RULES, seekers={"guide": RULES.seekers["guide"], "frail": frail}))
    guide, other = report(book, 30)
    assert rate(book, 30).win_rate == guide.win_rate > other.win_rate == 0


def test_the_game_shown_is_the_first_game_rated():
    book = rolled(2)
    log, outcome = first_game(book), next(play(book, 1))
    assert tuple(beat.discord for beat in log if beat.kind == "threat") == outcome.discords
    assert log[-1].facts == {"loss": outcome.loss}


def test_no_games_is_bad_input():
    with pytest.raises(InputError, match="at least 1 game, not 0"):
        rate(labyrinth(), 0)


def test_a_report_adds_up():
    outcomes = [Outcome(None, (2, 4, 9)), Outcome("brute", (3,)), *[Outcome("ambush", (1, 1))] * 2]
    found = summarise("guide", "Guide", outcomes, RULES.rating)
    assert (found.wins, found.win_rate, found.label) == (1, 0.25, "hard")
    assert list(found.losses.items()) == [("ambush", 2), ("brute", 1)]
    assert found.segments_won == Segments(mean=3, fewest=3, most=3)
    assert found.segments_lost == Segments(mean=1.67, fewest=1, most=2)
    assert found.discord == (
        DiscordAt(segment=1, mean=1.75, games=4),
        DiscordAt(segment=2, mean=2, games=3),
        DiscordAt(segment=3, mean=9, games=1),
    )


@pytest.mark.parametrize(("wins", "margin"), [(100, 0.0686), (0, 0.0188), (200, 0.0188)])
def test_the_margin_is_wilsons(wins, margin):
    outcomes = [Outcome(None if n < wins else "brute", ()) for n in range(200)]
    assert summarise("", "", outcomes, RULES.rating).margin == margin
