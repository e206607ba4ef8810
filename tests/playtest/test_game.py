"""Each rule, with scripted dice. `go` fails unless the game rolls exactly the dice given."""

from dataclasses import replace

import pytest

from playtest.tabletop import (
    BRUTE,
    CACHE,
    HAZARD,
    PROWLER,
    RULES,
    SPIRIT,
    STEADY,
    STRANGER,
    Table,
    labyrinth,
    room,
)

SMALL = (CACHE,) * 3
STANDARD = (CACHE,) * 5


class TestMoving:
    def test_the_seeker_starts_in_the_garden_with_its_bearings(self):
        sheet = Table().sheet
        assert (sheet.at, sheet.hp, sheet.discord, sheet.candles) == ("D4", 12, 2, 17)
        assert sheet.bearings == {"D4": {"wick": 3, "key": 3, "bell": 3}}
        assert sheet.mapped == sheet.truths == {}

    @pytest.mark.parametrize("to", ["C3", "D4", "D6", "H4"])
    def test_moves_are_single_orthogonal_steps(self, to):
        with pytest.raises(ValueError, match="cannot move"):
            Table().go(to)

    def test_an_unmapped_segment_is_played_in_order(self):
        table = Table(labyrinth(relics={"wick": "C4"}))
        table.log.clear()
        sheet = table.go("C4", 9, scout=True)
        assert [beat.kind for beat in table.log] == [
            *("explore", "check", "threat", "arrival", "test", "size"),
            *("event", "heal", "relic", "discord", "bearings"),
        ]
        assert (sheet.candles, sheet.mapped) == (16, {"C4": "poi"})

    def test_the_last_candle_may_be_burnt_but_no_more(self):
        table = Table().having(candles=1)
        table.go("C4 D4")
        table.go("C4", 10)
        assert table.game.outcome is None
        table.go("C3")
        assert table.game.outcome.loss == "candles"
        with pytest.raises(ValueError, match="cannot move"):
            table.go("C4")


class TestDiscord:
    @pytest.mark.parametrize(("die", "after"), list(enumerate([4, 4, 5, 5, 6, 6, 6, 7, 7, 8], 1)))
    def test_the_printed_die_shifts_it(self, die, after):
        assert Table(C4=room(CACHE, discord=die)).having(discord=5).go("C4").discord == after

    @pytest.mark.parametrize(
        ("discord", "threat"), list(enumerate([3, 3, 4, 4, 5, 5, 6, 6, 6, 7, 7, 7], 1))
    )
    def test_it_sets_threat(self, discord, threat):
        assert Table().having(discord=discord).go("C4").threat == threat

    def test_the_modifier_follows_the_shift_and_holds_for_the_stay(self):
        table = Table(C4=room(SPIRIT, CACHE, CACHE, discord=5)).having(discord=3)
        sheet = table.go("C4", 1, HAZARD, CACHE, 2)
        assert (sheet.discord, table.facts("test", "target")) == (5, [4, 4])

    def test_it_never_falls_below_the_track(self):
        assert Table(C4=room(CACHE, discord=1)).having(discord=1).go("C4").discord == 1

    @pytest.mark.parametrize(("before", "hp"), [(9, 12), (10, 11), (12, 11)])
    def test_a_rise_past_the_top_costs_one_hp_however_far(self, before, hp):
        sheet = Table(C4=room(HAZARD, discord=10)).having(discord=before).go("C4", 10)
        assert (sheet.discord, sheet.hp) == (12, hp)

    def test_overflow_can_end_the_game(self):
        table = Table(C4=room(CACHE, discord=10)).having(discord=12, hp=1)
        table.go("C4")
        assert (table.game.outcome.loss, table.game.outcome.discords) == ("discord", (12,))


class TestTests:
    @pytest.mark.parametrize(("die", "hp"), [(2, 10), (3, 12)])
    def test_a_tie_fails(self, die, hp):
        assert Table(C4=room(HAZARD)).having(discord=5).go("C4", die).hp == hp

    def test_a_natural_one_fails_and_a_natural_ten_succeeds(self):
        assert Table(C4=room(HAZARD)).go("C4", 1).hp == 10
        table = Table()
        table.go("C4 D4")
        assert table.having(discord=12).go("C4", 10).hp == 12

    @pytest.mark.parametrize(("spend", "hp", "charms"), [(True, 12, 1), (False, 10, 2)])
    def test_a_charm_may_turn_a_failure(self, spend, hp, charms):
        sheet = Table(C4=room(HAZARD)).having(charms=[""] * 2).go("C4", 1, spend=spend)
        assert (sheet.hp, len(sheet.charms)) == (hp, charms)

    def test_a_success_spends_no_charm(self):
        assert Table(C4=room(HAZARD)).having(charms=[""]).go("C4", 9).charms == [""]


class TestScout:
    @pytest.mark.parametrize(
        ("printed", "size", "events"), [(STANDARD, "small", 3), (SMALL, "poi", 1)]
    )
    def test_success_drops_one_bracket_and_the_bearings(self, printed, size, events):
        table = Table(C4=room(*printed))
        sheet = table.go("C4", 4, scout=True)
        assert (sheet.mapped["C4"], len(table.met())) == (size, events)
        assert "C4" not in sheet.bearings

    def test_shrinking_drops_the_last_printed_events(self):
        table = Table(C4=room(CACHE, STRANGER, CACHE, BRUTE, BRUTE))
        table.go("C4", 4, scout=True)
        assert table.met() == ["Printed 9.", "Printed 10.", "Printed 9."]

    @pytest.mark.parametrize(("die", "shrink"), [(3, True), (4, False)])
    def test_failing_or_declining_changes_nothing(self, die, shrink):
        table = Table(C4=room(*STANDARD))
        sheet = table.go("C4", die, scout=True, shrink=shrink)
        assert (len(table.met()), sheet.hp, sheet.discord) == (5, 12, 2)
        assert sheet.bearings["C4"] == {"wick": 2, "key": 4, "bell": 4}

    def test_it_does_nothing_to_a_point_of_interest(self):
        table = Table()
        assert "C4" in table.go("C4", 10, scout=True).bearings
        assert len(table.met()) == 1


class TestEvents:
    @pytest.mark.parametrize(("event", "hp"), [(HAZARD, 10), (SPIRIT, 11)])
    def test_a_failed_check_hurts_and_rerolls_the_rest(self, event, hp):
        table = Table(C4=room(event, BRUTE, BRUTE))
        sheet = table.go("C4", 1, STRANGER, STRANGER, buy=False)
        assert (sheet.at, sheet.hp, sheet.discord) == ("C4", hp, 3)
        assert table.met() == [f"Printed {event}.", "Row 10.", "Row 10."]

    def test_hazards_test_pathfinding_and_spirits_test_spirit(self):
        table = Table(C4=room(HAZARD, SPIRIT, PROWLER))
        table.sheet.seeker = replace(table.sheet.seeker, fight=4)
        table.go("C4", 9, 9, 9)
        assert table.facts("test", "bonus") == [3, 2, 4]

    def test_a_shift_on_the_last_event_still_raises_discord(self):
        assert Table(C4=room(SPIRIT)).go("C4", 1).discord == 3

    def test_rerolled_events_can_shift_again(self):
        table = Table(C4=room(SPIRIT, CACHE, CACHE))
        assert table.go("C4", 1, SPIRIT, BRUTE, 1, CACHE).discord == 4
        assert table.met() == ["Printed 7.", "Row 7.", "Row 9."]

    @pytest.mark.parametrize(("before", "after"), [(5, 6), (12, 12)])
    def test_a_cache_heals_up_to_the_hard_cap(self, before, after):
        assert Table().having(hp=before).go("C4").hp == after

    @pytest.mark.parametrize(
        ("before", "after"), [((12, 0), (11, 1)), ((12, 3), (12, 3)), ((1, 0), (1, 0))]
    )
    def test_a_stranger_sells_up_to_three_charms_but_not_for_the_last_hp(self, before, after):
        sheet = Table(C4=room(STRANGER)).having(hp=before[0], charms=[""] * before[1]).go("C4")
        assert (sheet.hp, len(sheet.charms)) == after

    @pytest.mark.parametrize(
        ("event", "cause"),
        [(PROWLER, "prowler"), (BRUTE, "brute"), (HAZARD, "hazard"), (SPIRIT, "spirit")],
    )
    def test_the_game_ends_at_once_at_no_hp(self, event, cause):
        table = Table(C4=room(event, CACHE, CACHE)).having(hp=1)
        assert table.go("C4", 1).hp == 0
        assert table.game.outcome.loss == cause


class TestCombat:
    def test_a_brute_takes_three_blows_and_deals_two(self):
        assert Table(C4=room(BRUTE)).go("C4", 2, 1, 2, 2, heal=False).hp == 10

    @pytest.mark.parametrize(
        ("hp", "heal", "after"), [(5, True, (6, 4)), (12, True, (12, 4)), (5, False, (5, 3))]
    )
    def test_a_surge_heals_or_lowers_discord(self, hp, heal, after):
        sheet = Table(C4=room(PROWLER)).having(hp=hp, discord=4).go("C4", 9, heal=heal)
        assert (sheet.hp, sheet.discord) == after

    def test_fleeing_costs_damage_until_it_succeeds_and_then_shifts(self):
        table = Table(C4=room(BRUTE, BRUTE, BRUTE)).having(discord=10)
        sheet = table.go("C4", 1, 2, STRANGER, STRANGER, flee=True, buy=False)
        assert (sheet.at, sheet.hp, sheet.discord) == ("C4", 10, 11)
        assert table.facts("test", "target") == [4, 4]
        assert table.facts("surge", "heals") == []


class TestBacktracking:
    def mapped(self, *dice, **printed):
        table = Table(C4=room(*dice, **printed))
        table.go("C4 D4")
        table.log.clear()
        return table

    @pytest.mark.parametrize("printed", [SMALL, STANDARD])
    def test_it_unmaps_and_burns_no_candle(self, printed):
        table = self.mapped(*printed).having(discord=6)
        sheet = table.go("C4", 5)
        assert (sheet.mapped, sheet.candles, sheet.discord, table.met()) == ({}, 16, 6, [])

    def test_a_point_of_interest_needs_grace_but_stays_mapped(self):
        assert self.mapped(CACHE).go("C4 D4 C4", 9, 9).mapped == {"C4": "poi"}

    def test_a_shrunken_small_segment_stays_mapped(self):
        table = Table(C4=room(*SMALL))
        assert table.go("C4 D4 C4", 9, 9, scout=True).mapped == {"C4": "poi"}

    def test_failed_grace_raises_discord_and_an_ambush_meets_the_new_modifier(self):
        table = self.mapped(*SMALL).having(discord=6)
        sheet = table.go("C4", 4, 4, 5, heal=False)
        assert table.facts("test", "target") == [6, 6, 6]
        assert table.facts("ambush", "threat") == [6]
        assert (sheet.hp, sheet.discord, sheet.mapped) == (10, 6, {})

    def test_fleeing_an_ambush_shifts_with_nothing_to_reroll(self):
        sheet = self.mapped(*SMALL).go("C4", 1, 9, flee=True)
        assert (sheet.hp, sheet.discord) == (11, 4)

    @pytest.mark.parametrize(("hp", "dice"), [(1, [1]), (2, [1, 1])])
    def test_an_ambush_can_end_the_game(self, hp, dice):
        table = self.mapped(CACHE).having(hp=hp)
        table.go("C4", *dice)
        assert table.game.outcome.loss == "ambush"

    def test_a_return_rolls_discord_size_and_events_and_keeps_its_truth(self):
        table = self.mapped(*STANDARD, biome="salt-orchard").having(hp=1)
        sheet = table.go("C4 D4 C4", 9, 10, 2, CACHE, CACHE, STRANGER)
        assert table.met() == ["Row 9.", "Row 9.", "Row 10."]
        assert (sheet.discord, sheet.candles, sheet.hp) == (5, 15, 6)
        assert sheet.mapped == {"C4": "small"}

    def test_a_return_is_scouted_before_its_size_is_rolled(self):
        table = self.mapped(*SMALL)
        table.go("C4 D4", 9)
        assert table.go("C4", STEADY, 4, 7, *SMALL, scout=True).mapped == {"C4": "small"}


class TestTruths:
    @pytest.mark.parametrize(
        ("biome", "bonuses"),
        [
            ("plain", [3, 2, 2, 3, 2, 3]),
            ("moth-galleries", [1, 2, 2, 3, 2, 3]),
            ("root-stair", [5, 2, 2, 3, 2, 3]),
            ("bell-foundry", [3, 4, 2, 3, 2, 3]),
            ("bone-market", [3, 2, 0, 3, 2, 3]),
            ("stopped-clockworks", [3, 2, 2, 3, 4, 3]),
            ("drowned-archive", [3, 2, 2, 3, 2, 1]),
        ],
    )
    def test_a_bonus_touches_only_its_own_test(self, biome, bonuses):
        table = Table(C4=room(PROWLER, SPIRIT, HAZARD, biome=biome))
        table.go("C4 D4", 1, 10, 10, 10, scout=True)
        table.go("C4", 1, 10, flee=True)
        assert table.facts("test", "test") == [
            *("scout", "fight", "spirit", "hazard", "grace", "flee")
        ]
        assert table.facts("test", "bonus") == bonuses

    def test_a_truth_stays_in_its_biome(self):
        table = Table(C4=room(HAZARD, biome="glass-fen"), C3=room(HAZARD))
        table.go("C4 C3", 1, 1)
        assert table.facts("hurt", "amount") == [3, 2]

    def test_warmth_heals_after_the_last_event_and_not_in_passing(self):
        table = Table(C4=room(HAZARD, biome="ash-baths"))
        assert table.go("C4", 1).hp == 11
        assert table.go("D4 C4", 9).hp == 11

    def test_paired_prowlers_also_ambush(self):
        table = Table(C4=room(PROWLER, biome="frost-kennels"))
        table.go("C4 D4 C4", 9, 9, 1, 9, 9)
        assert table.facts("strike", "enemy_hp") == [1, 0, 1, 0]


class TestRelicsAndTheGarden:
    def near(self, rules=RULES, **rooms):
        return Table(labyrinth(rules, {"wick": "C4", "key": "C3", "bell": "E4"}, **rooms))

    def test_a_relic_survives_shrinking_and_shifts(self):
        sheet = self.near(C4=room(SPIRIT, CACHE, CACHE)).go("C4", 9, 1, scout=True)
        assert (sheet.carried, sheet.found, sheet.discord) == (["wick"], {"wick": "C4"}, 6)

    def test_a_relic_is_taken_once_and_bearings_keep_its_first_place(self):
        table = self.near(C4=room(*SMALL))
        sheet = table.go("C4 D4 C4 D4 C4", 10, STEADY, 1, CACHE)
        assert (sheet.carried, sheet.delivered, sheet.bearings["C4"]["wick"]) == ([], 1, 0)

    def test_an_empty_handed_visit_does_nothing(self):
        table = Table(C4=room(HAZARD)).having(hp=5, discord=9)
        sheet = table.go("C4 D4", 10)
        assert (sheet.hp, sheet.discord, sheet.candles) == (5, 9, 16)

    @pytest.mark.parametrize(
        ("route", "hp", "discord"), [("C4 D4", 4, 3), ("C4 C3 D3 D4", 8, 5), ("C4 D4 E4 D4", 7, 5)]
    )
    def test_deliveries_heal_and_calm(self, route, hp, discord):
        sheet = self.near().having(hp=1).go(route)
        assert (sheet.hp, sheet.discord) == (hp, discord)

    def test_the_garden_never_raises_discord(self):
        assert self.near(replace(RULES, garden_discord=(9, 9))).go("C4 D4").discord == 5

    def test_the_third_delivery_wins(self):
        table = self.near()
        table.go("C4 C3 D3 D4 E4")
        assert table.game.outcome is None
        table.go("D4")
        assert (table.game.outcome.won, table.game.outcome.segments) == (True, 4)


def test_pacing_for_ever_ends_the_game():
    table = Table(labyrinth(replace(RULES, candles=1)))
    table.script.dice = [10] * 1000
    table.script.step = lambda sheet: "C4" if sheet.at == "D4" else "D4"
    assert table.game.play().loss == "astray"


def test_a_theme_changes_the_numbers_played():
    track = replace(RULES.discord, flee_shift=3, surge=2, start=4)
    rules = replace(RULES, threat=7, spirit_damage=4, strike_damage=3, discord=track)
    table = Table(labyrinth(rules, C4=room(BRUTE, CACHE, SPIRIT)))
    sheet = table.go("C4", 5, 4, heal=False)
    assert (sheet.threat, sheet.hp, sheet.discord) == (6, 8, 5)
