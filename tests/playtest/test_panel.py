import json
from dataclasses import replace

import pytest

from delvepress import roll_labyrinth
from delvepress.playtest.game import Book, Game
from delvepress.playtest.rating import deal, panel, rate, rate_by_panel
from delvepress.playtest.record import state_of
from delvepress.playtest.recording import record_games


@pytest.fixture(scope="module", params=["solis@1", "solis@2"])
def book(request):
    return roll_labyrinth("panel", theme=request.param, playtests=0)


def test_the_range_holds_the_rate_and_only_the_second_edition_prints_it(book):
    found = rate_by_panel(book, 40)
    assert found.low <= found.win_rate <= found.high
    assert found.low < found.high
    assert (rate(book, 40) == found) == (book.edition == 2)


def test_the_members_walk_different_routes(book):
    seeker = book.rules.seekers["guide"]
    routes = set()
    for game in deal(book, 16, seeker, panel(book, seeker)):
        game.play()
        routes.add(tuple(game.sheet.truths)[:3])
    assert len({route[0] for route in routes}) >= 3


def test_the_panel_knows_nothing_of_segments_that_it_has_not_entered(book):
    played = next(record_games(book, 1, "guide"))
    seen = {"D4", *played["end"]["entered"]}
    worst = max(book.segments, key=lambda segment: len(segment.events))
    segments = tuple(
        at if at.coordinate in seen else replace(worst, coordinate=at.coordinate, bearings={})
        for at in book.segments
    )
    assert next(record_games(replace(book, segments=segments), 1, "guide")) == played


class Replay:
    """Stands for both the dice and the player, and checks each recorded state."""

    def __init__(self, steps):
        self.steps, self.sheet = iter(steps), None

    def __getattr__(self, question):
        def answer(*_):
            step = next(self.steps)
            assert step["question"] == {"roll": "die"}.get(question, question)
            assert step["state"] == state_of(self.sheet)
            return step["answer"]

        return answer


def test_a_recording_is_plain_data_that_replays(book):
    for recorded in json.loads(json.dumps(list(record_games(book, 3, "pilgrim")))):
        replay = Replay(recorded["steps"])
        game = Game(Book(book), book.rules.seekers["pilgrim"], replay, replay)
        replay.sheet = game.sheet
        assert game.play().loss == recorded["loss"]
        assert state_of(game.sheet) == recorded["end"]
        assert next(replay.steps, None) is None
