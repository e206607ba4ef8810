"""The second edition's five house rules, one at a time, with numbers of their own."""

from dataclasses import replace

import pytest

from delvepress.model.additions import BargainRules, CharmRules, Deed, Effect, SoloRules
from delvepress.model.labyrinth import Character, Errand, Trait
from delvepress.model.solo import SoloSite
from playtest import tabletop
from playtest.tabletop import CACHE, HAZARD, PROWLER, SPIRIT, STRANGER, Table, room

DEED = Deed(test="spirit", text="Talk it round")
RULES = replace(
    tabletop.RULES,
    charms=CharmRules(kinds={"edge": "Edge", "light": "Light", "word": "Word"}, bonus=3),
    bargains=BargainRules(hp=2, candles=1, calm=4),
    solo=SoloRules(turns=4, harder=2, damage=3, danger_discord=1, candles=4, calm=0, deed=DEED),
)


def book(**rooms):
    return replace(tabletop.labyrinth(RULES, **rooms), format=2)


def meeting(die, **marks):
    """A table where C4 holds one marked event. Threat there is 3."""
    place = room(die)
    return Table(book(C4=place | {"events": (replace(place["events"][0], **marks),)}))


class TestCharms:
    @pytest.mark.parametrize(("held", "bonus"), [([], 3), (["light"], 3), (["edge", "edge"], 6)])
    def test_holding_the_kind_called_for_adds_to_the_test_once(self, held, bonus):
        table = meeting(HAZARD, charm="edge").having(charms=list(held))
        assert table.go("C4", 9).charms == held
        assert table.facts("test", "bonus") == [bonus]

    @pytest.mark.parametrize(("flee", "bonus"), [(False, 5), (True, 6)])
    def test_it_helps_to_fight_and_to_flee(self, flee, bonus):
        table = meeting(PROWLER, charm="edge").having(charms=["edge"])
        table.go("C4", 9, flee=flee)
        assert table.facts("test", "bonus") == [bonus]

    def test_any_kind_may_be_spent(self):
        table = meeting(HAZARD, charm="edge").having(charms=["edge", "word"])
        sheet = table.go("C4", 1, parts_with="word")
        assert (sheet.hp, sheet.charms) == (12, ["edge"])

    def test_a_fourth_forces_a_choice(self):
        table = meeting(STRANGER, charm="word").having(charms=["light", "edge", "light"])
        sheet = table.go("C4", parts_with="edge")
        assert (sheet.hp, sheet.charms) == (11, ["light", "light", "word"])


class TestSpirits:
    @pytest.mark.parametrize(
        ("price", "left"), [("hp", (10, 1, 16)), ("charm", (12, 0, 16)), ("candle", (12, 1, 15))]
    )
    def test_agreeing_pays_the_price_and_rolls_nothing(self, price, left):
        table = meeting(SPIRIT, price=price, boon="calm").having(charms=["edge"], discord=7)
        sheet = table.go("C4")
        assert (sheet.hp, len(sheet.charms), sheet.candles, sheet.discord) == (*left, 3)

    def test_refusing_is_the_old_test(self):
        sheet = meeting(SPIRIT, price="hp", boon="calm").go("C4", 1, agree=False)
        assert (sheet.hp, sheet.discord) == (11, 3)

    @pytest.mark.parametrize(
        ("price", "has"), [("hp", {"hp": 2}), ("charm", {}), ("candle", {"candles": 1})]
    )
    def test_a_price_that_cannot_be_paid_is_refused(self, price, has):
        assert not meeting(SPIRIT, price=price, boon="scout").having(**has).go("C4", 9).sure_scouts

    def test_a_hint_is_true(self):
        assert meeting(SPIRIT, price="hp", boon="hint").go("C4").hints == {("bell", "row"): "1"}

    def test_a_sure_scout_shrinks_and_keeps_the_bearings(self):
        table = Table(book(C4=room(CACHE, HAZARD, HAZARD))).having(sure_scouts=1)
        sheet = table.go("C4")
        assert (sheet.mapped["C4"], sheet.sure_scouts, "C4" in sheet.bearings) == ("poi", 0, True)


def test_a_printed_point_of_interest_has_no_scout():
    table = Table(book())
    table.go("C4", scout=True)
    assert table.facts("test", "test") == []


def test_a_power_and_a_burden_hold_only_while_the_relic_is_carried():
    plain = book()
    traits = {"power": Trait(effect=Effect(heal=2)), "burden": Trait(effect=Effect(discord=1))}
    wick = replace(plain.relics[0], coordinate="C4", **traits)
    table = Table(replace(plain, relics=(wick, *plain.relics[1:]))).having(hp=1)
    assert (table.go("C4").hp, table.sheet.discord) == (2, 5)
    assert (table.go("C3").hp, table.sheet.discord) == (5, 6)
    assert (table.go("D3 D4").hp, table.sheet.discord) == (10, 3)
    assert (table.go("E4").hp, table.sheet.discord) == (11, 3)


class TestErrands:
    @pytest.fixture
    def table(self):
        errand = Errand(met="C4", goal="D3", ask="", done="", ending="", gain=Effect(hp=3, fight=1))
        return Table(replace(book(), characters=(Character(name="Hob", text="", errand=errand),)))

    def test_one_is_done_after_it_is_asked_and_pays_once(self, table):
        assert table.go("D3 D4 C4 C3").seeker.hp == 12
        assert table.go("D3", 9).done == ["Hob"]
        sheet = table.go("D4 C4 D4 D3", 9, 9)
        assert (sheet.hp, sheet.seeker.hp, sheet.terms("fight")[0]) == (15, 15, 3)

    @pytest.mark.parametrize(("route", "named"), [("C4 C3 D3 D4", ["Hob"]), ("C4 D4", [])])
    def test_the_ending_names_only_those_helped(self, table, route, named):
        table.go(route[:-3])
        table.having(carried=list(table.sheet.sought), sought=[]).go("D4")
        assert table.game.outcome.won
        assert table.facts("epilogue", "who") == named


class TestSites:
    """The door is 1, the lever is the Danger 2, and the deed is at 3, by a Blocked path."""

    @pytest.fixture
    def table(self):
        paths = {1: {2: "normal", 3: "hidden"}, 2: {1: "normal", 3: "blocked"}}
        paths[3] = {1: "hidden", 2: "blocked"}
        site = SoloSite(levers=(2,), deep=3, deed=DEED, turns=4, dangers=(2,), paths=paths)
        table = Table(book())
        entries = table.game._book.entries
        entries["C4"] = replace(entries["C4"], site=site)
        return table

    def test_the_deed_pays_in_candles_and_a_charm(self, table):
        sheet = table.go("C4", 9, 9, 4, route=[2, 3, "deed"])
        assert (sheet.candles, sheet.charms, sheet.discord) == (19, ["word"], 2)
        assert table.facts("test", "test") == ["hazard", "fight", "spirit"]
        assert table.facts("test", "target") == [3, 3, 5]

    def test_failures_cost_hp_discord_and_turns(self, table):
        sheet = table.go("C4", 1, 1, 9, 3, route=[2, 3, 3, "deed"])
        assert (sheet.hp, sheet.discord, sheet.candles, sheet.charms) == (6, 4, 15, [])

    def test_leaving_pays_nothing_and_there_is_no_second_try(self, table):
        table.go("C4", route=["leave"])
        sheet = table.go("D4 C4", 9)
        assert (sheet.candles, sheet.discord, sheet.charms) == (15, 3, [])

    @pytest.mark.parametrize(
        ("dice", "route", "after"),
        [((9, 9, 9), [2, 3, "deed"], (17, 17)), ((), ["leave"], (7, 12))],
    )
    def test_a_stake_is_won_or_lost(self, table, dice, route, after):
        entries = table.game._book.entries
        staked = replace(RULES, solo=replace(RULES.solo, stake=5))
        entries["C4"] = replace(entries["C4"], rules=staked)
        sheet = table.go("C4", *dice, route=route)
        assert (sheet.hp, sheet.seeker.hp) == after

    def test_the_deed_needs_the_lever(self, table):
        with pytest.raises(ValueError, match="deed cannot be tried"):
            table.go("C4", 9, route=[3, "deed"])

    def test_entering_needs_a_candle(self, table):
        assert table.having(candles=1).go("C4").tried == []
