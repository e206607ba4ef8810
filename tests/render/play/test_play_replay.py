"""Holds the page's rules to the playtester's: the same answers must give the same states."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from delvepress.playtest.record import LOSSES
from delvepress.playtest.sheet import Player
from render.play.books import Erratic, book, recorded, renumbered, save_page

pytestmark = pytest.mark.play
HARNESS = Path(__file__).with_name("replay.js").read_text("utf-8")


def samples():
    for edition, books in ((1, 3), (2, 8)):
        for number in range(books):
            labyrinth = book(f"replay {number}", edition)
            yield labyrinth, recorded(labyrinth, 10) + recorded(labyrinth, 8, Erratic)
        labyrinth = renumbered(edition)
        yield labyrinth, recorded(labyrinth, 20) + recorded(labyrinth, 20, Erratic)


@pytest.fixture(scope="module")
def replayed(browser, tmp_path_factory):
    """Pairs of a recorded game and its replay, and every text that the page had for them."""
    page, pairs, said = browser.new_page(), [], set()
    for labyrinth, games in samples():
        page.goto(save_page(labyrinth, tmp_path_factory.mktemp("replay")))
        page.evaluate(HARNESS)
        # The page is given only the answers, never the states.
        sent = [
            {"seeker": game["seeker"], "answers": [step["answer"] for step in game["steps"]]}
            for game in games
        ]
        result = json.loads(page.evaluate("json => replayAll(json)", json.dumps(sent)))
        pairs += zip(json.loads(json.dumps(games)), result["games"], strict=True)
        said.update(result["said"])
    return pairs, said


def test_every_step_of_500_games_leaves_the_same_state(replayed):
    pairs, _ = replayed
    assert len(pairs) >= 500
    for number, (python, script) in enumerate(pairs):
        for index, (ours, theirs) in enumerate(zip(python["steps"], script["steps"], strict=True)):
            assert theirs == ours, f"game {number}, step {index}"
        assert script["over"]
        assert (script["end"], script["loss"]) == (python["end"], python["loss"])
    print(len(pairs), "games,", sum(len(game["steps"]) for game, _ in pairs), "steps")


def test_those_games_ask_every_question_and_end_in_every_way(replayed):
    games = [game for game, _ in replayed[0]]
    asked = Counter(step["question"] for game in games for step in game["steps"])
    assert set(asked) == {"die", *(name for name in vars(Player) if not name.startswith("_"))}
    assert min(asked.values()) >= 20
    # Only a simulated Seeker is stopped for going in circles.
    assert {game["loss"] for game in games} == {None, *LOSSES} - {"astray"}


def test_the_odds_shown_before_each_test_are_its_true_odds(replayed):
    promises = [promise for _, script in replayed[0] for promise in script["promises"]]
    assert len(promises) > 10_000
    assert [it for it in promises if it[0] is None or (it[1] > 10 - it[0] / 10) != it[2]] == []


def test_no_phrase_is_left_with_a_gap(replayed):
    _, said = replayed
    assert len(said) > 2000
    assert [text for text in said if re.search(r"[{}]|undefined|\bnull\b|NaN|\[object", text)] == []
