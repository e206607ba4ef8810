import json
from dataclasses import replace

import pytest

from delvepress import roll_labyrinth
from delvepress.cli.playtest import playtest_file
from delvepress.playtest.panel import Panellist
from delvepress.playtest.rating import deal, first_game, panel, rate, rate_by_panel
from delvepress.playtest.record import LOSSES
from delvepress.render.playtest import WIDTH, narrate, narration_text
from delvepress.render.templates import Templates
from playtest.tabletop import CACHE, PROWLER, RULES, SPIRIT, Table, labyrinth, rolled, room

WORDS = Templates().words


@pytest.fixture
def printed(capsys, monkeypatch):
    def run(book, games=10, show=False, as_json=False):
        monkeypatch.setattr("delvepress.cli.playtest.load_dungeon", lambda path: book)
        playtest_file(None, games=games, show=show, as_json=as_json, templates=None)
        return capsys.readouterr().out

    return run


def test_a_turn_is_told_in_the_books_text():
    table = Table(C4=room(SPIRIT, CACHE, CACHE, discord=8, biome="bone-market"))
    table.go("C4", 3, 4, PROWLER, CACHE, 9, scout=True, heal=False)
    assert narration_text(narrate(table.book, table.log, WORDS)[1:]).splitlines() == [
        "Turn 1. C4, entry 24: Room C4",
        "  Burn a candle. Discord +2 (die 8).",
        "    Discord rises to 4.",
        "    Threat is 4.",
        "  Bone-Market. The dead know you: SP −2 in Spirit events.",
        "  You reach C4.",
        "    Scout: 3 + 3 against 6: fails.",
        "  Size: Small.",
        "  Spirit (SP −2, or −1 HP and Shift). Printed 7.",
        "    SP: 4 + 0 against 4: fails.",
        "    Lose 1 HP, leaving 11.",
        "    Shift, and roll the remaining 2 events on the Biome’s table.",
        "    Discord rises to 5.",
        "  Prowler (1 HP, deals 1). Row 1.",
        "    Fight: 9 + 2 against 4: succeeds.",
        "    It is beaten. Surge, to lower Discord.",
        "    Discord falls to 4.",
        "  Cache (heal 1). Row 9.",
        "    Heal 1, to 12 HP.",
        "  Bearings: Wick 2, Key 4, Bell 4.",
        "  [HP 12 · Discord 4 · candles 16 · Charms 0]",
    ]


class Quitter(Panellist):
    """Loses every site, which the panel seldom does."""

    def enters(self, sheet, site):
        return True

    def site_step(self, sheet, visit):
        return "leave"


def test_every_beat_has_words_and_every_game_an_ending():
    kinds = set()
    for seed in range(12):
        book = rolled(seed)
        log = first_game(book)
        kinds |= {f"playtest.beat.{beat.kind}" for beat in log}
        lines = narration_text(narrate(book, log, WORDS)).splitlines()
        assert lines[-1].strip() == ("All is lost." if log[-1].facts["loss"] else "All is well.")
        assert max(map(len, lines)) <= WIDTH
    for seed in range(12):
        book = roll_labyrinth(f"told-{seed}", theme="solis@2", playtests=0)
        # With room for one Charm, some are dropped.
        book = replace(book, rules=replace(book.rules, charm_limit=1))
        guide, lost = book.rules.seekers["guide"], []
        next(deal(book, 1, guide, panel(book, guide, Quitter), lost)).play()
        for log in (lost, *(first_game(replace(book, seed=str(n))) for n in range(4))):
            told = {f"playtest.beat.{beat.kind}" for beat in log}
            if told - kinds:
                assert "Turn 1." in narration_text(narrate(book, log, WORDS))
            kinds |= told
    assert kinds == set(WORDS.under("playtest.beat"))


@pytest.mark.parametrize("key", ["playtest.lost_to", "playtest.report.cause"])
def test_every_loss_has_words(key):
    assert WORDS.under(key) == [f"{key}.{loss}" for loss in LOSSES]


def test_the_report_has_a_column_for_each_seeker(printed):
    lines = printed(labyrinth(replace(RULES, candles=2))).splitlines()
    rows = [" ".join(line.split()) for line in lines]
    assert rows[0] == "The Tabletop: 10 simulated games for each Seeker"
    assert rows[2:10] == [
        "Guide Duellist Pilgrim",
        "Wins 0% ±28 0% ±28 0% ±28",
        "Rating Hard Hard Hard",
        "Segments in a win – – –",
        "Segments in a loss 2.0 (2–2) 2.0 (2–2) 2.0 (2–2)",
        "",
        "Games lost to",
        "The last candle 10 10 10",
    ]
    assert "2 2.0 (10) 2.0 (10) 2.0 (10)" in rows


def test_json_matches_the_rating_and_may_hold_the_story(printed):
    book = rolled(3)
    found = json.loads(printed(book, as_json=True))
    assert found["win_rate"] == rate(book, 10).win_rate
    assert [seeker["id"] for seeker in found["seekers"]] == list(RULES.seekers)
    assert "turns" not in found
    panel = rate_by_panel(book, 10)
    assert found["panel"] == {"win_rate": panel.win_rate, "low": panel.low, "high": panel.high}
    assert json.loads(printed(book, show=True, as_json=True))["turns"][1][0].startswith("Turn 1.")


def test_a_users_text_stays_text(printed):
    title = "<b>*x*</b> [red] & {{ 7*7 }}"
    assert printed(replace(labyrinth(), title=title), games=1, show=True).count(title) == 2
