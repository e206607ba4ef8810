from statistics import mean

import pytest

from delvepress.content.theme.deck import Table
from delvepress.dice import Dice
from delvepress.model.origin import Origin
from delvepress.roll.decks import Decks


def deal(seed, slots, *tables):
    decks = Decks(Dice(seed), Origin())
    return [decks.deal(str(slot), "row", *tables) for slot in range(slots)]


def rows(count):
    return Table(f"row {n}" for n in range(count))


def test_a_deck_is_dealt_out_before_any_card_comes_again():
    dealt = deal("x", 9, rows(3))
    assert [len(set(dealt[n : n + 3])) for n in (0, 3, 6)] == [3, 3, 3]


def test_the_second_table_is_for_when_the_first_runs_out():
    dealt = deal("x", 4, Table("ab"), Table("cd"))
    assert (sorted(dealt[:2]), sorted(dealt[2:])) == (["a", "b"], ["c", "d"])


def test_adding_a_row_changes_few_slots():
    pairs = [
        zip(deal(str(s), 49, rows(60)), deal(str(s), 49, rows(61)), strict=True) for s in range(30)
    ]
    assert mean(sum(a != b for a, b in pair) for pair in pairs) < 3


def test_unequal_odds_are_rolled_with_replacement():
    assert deal("x", 1200, Table(["rat", "wyrm"], [5, 1])).count("rat") == pytest.approx(
        1000, abs=50
    )


def test_a_second_table_keeps_its_odds():
    dealt = deal("x", 601, Table(["own"]), Table(["rat", "wyrm"], [5, 1]))
    assert (dealt.count("own"), dealt.count("rat")) == (1, pytest.approx(500, abs=40))


def test_a_part_gets_its_oldest_card_once_the_deck_is_spent():
    decks, table = Decks(Dice("x"), Origin()), rows(4)
    neighbours = decks.deal("other", "row", table)
    had = []
    for _ in range(6):
        had.append(decks.deal("part", "row", table))
        decks.discard("part")
        decks = Decks(Dice("x"), decks.origin())
    assert len({neighbours, *had[:3]}) == 4
    assert had[3:] == had[:3]
