"""The search for a difficulty, and the warning about a book that is almost never won."""

from dataclasses import replace
from itertools import islice

import pytest
from samples import QUICK, own_theme

from delvepress import roll_labyrinth
from delvepress.build.workers.rating import WorkerRater
from delvepress.content.theme.loader import load_theme
from delvepress.generate.search import Ratings, choose_seeds
from delvepress.model.labyrinth import Rating
from delvepress.model.origin import LabyrinthOptions
from delvepress.playtest.rating import warn_if_hopeless
from folders import contents


def test_the_second_editions_search_rates_the_book_as_it_is_printed(monkeypatch):
    """Its sites are part of the game."""
    rated = []

    def rate(labyrinth, games):
        rated.append(labyrinth)
        return Rating(win_rate=0.5, games=games, label="fair")

    monkeypatch.setattr("delvepress.generate.request.rate", rate)
    roll_labyrinth("searched", theme="solis@2", difficulty="fair", sites=1)
    searched, printed = rated
    assert searched == printed
    assert len(list(searched.sites())) == 1


def test_a_rater_changes_neither_the_seeds_nor_the_saved_ratings(monkeypatch):
    def rate(labyrinth, games):
        label = "hard" if labyrinth.segment("A1").discord_die > 6 else "easy"
        return Rating(win_rate=0.5, games=games, label=label)

    class Forgetful:
        width, batches = 4, 0

        def labels(self, requests, theme):
            self.batches += 1
            assert len({request.seed for request in requests}) == self.width
            return [*(request.roll(theme).rating.label for request in requests[:-1]), None]

    monkeypatch.setattr("delvepress.generate.request.rate", rate)
    theme, found = load_theme("solis@1"), []
    for ratings in (Ratings(), Ratings(rater=(rater := Forgetful()))):
        chosen = choose_seeds("s", theme, LabyrinthOptions(), "hard", ratings)
        found.append((list(islice(chosen, 4)), ratings.used))
    assert found[0] == found[1]
    assert 0 < rater.batches < len(found[0][1]) / 2


@pytest.mark.slow
def test_workers_rate_the_candidates_and_choose_the_same_books(press, monkeypatch):
    labels, ask = [], WorkerRater.labels

    def watched(self, requests, theme):
        labels.extend(found := ask(self, requests, theme))
        return found

    monkeypatch.setattr(WorkerRater, "labels", watched)
    command = ("labyrinth", "s", "--difficulty", "hard", "--count", 2, "--format", "json")
    press(*command, "--jobs", 1, "--out", "one")
    assert not labels
    press(*command, "--jobs", 2, "--out", "two")
    assert len(labels) >= 2 and all(labels)
    assert contents("one") == contents("two")


def test_a_book_that_is_almost_never_won_gets_a_warning(press):
    grim = own_theme("rules: {candles: 4}")
    ran = press("labyrinth", "s", "--theme", grim, "--playtests", 20, *QUICK)
    assert "almost never won: 0% of 20" in ran.err
    assert (
        "almost never won" in press("playtest", "output/labyrinth-s--theme-mine", "--games", 20).out
    )


def test_one_unlucky_route_is_no_reason_to_warn(caplog):
    book = roll_labyrinth("amber-heron", theme="solis@1", playtests=0)
    warn_if_hopeless(replace(book, rating=Rating(win_rate=0.02, games=40, label="hard")))
    assert not caplog.text
