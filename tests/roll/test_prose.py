from dataclasses import replace
from pathlib import Path

import pytest

from delvepress.content.theme.deck import Table
from delvepress.content.theme.loader import load_theme
from delvepress.dice import Dice
from delvepress.errors import InputError
from delvepress.model.origin import Origin
from delvepress.roll.decks import Decks
from delvepress.roll.mentions import Mention
from delvepress.roll.prose import writer_for


@pytest.fixture(scope="module")
def writer():
    tiny = load_theme(Path(__file__).parents[1] / "content" / "tiny")

    def writer(**tables):
        theme = replace(tiny, named={name: Table(rows) for name, rows in tables.items()})
        return writer_for(theme, Decks(Dice("seed"), Origin()))

    return writer


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("<beast> guarding <loot>", "A wolf guarding a ring"),
        ("Run. <Beast> waits! “<beast>,” she says.", "Run. A wolf waits! “A wolf,” she says."),
        ("She says <cry>. Then <cry>... no.", "She says Go! Then Go!... no."),
        ("<<beast> and 1 < 2 <3", "<beast> and 1 < 2 <3"),
        ("<tool> in the <garden>", "A spade in the Yard"),
        ("<3d1>, <d1+4>, <2D1 - 3>, <2d1x10>, <2d1*5>", "3, 5, -1, 20, 10"),
    ],
)
def test_a_row_expands(writer, row, text):
    assert writer(beast=["a wolf"], loot=["<treasure>"], cry=["Go!"]).sentence("slot", row) == text


def test_a_phrase_keeps_its_small_letter(writer):
    assert writer().phrase("slot", "<treasure>") == "a ring"


def test_a_table_named_twice_gives_two_rows(writer):
    assert sorted(writer(pet=["cat", "dog"]).phrase("slot", "<pet> <pet>").split()) == [
        "cat",
        "dog",
    ]


def test_each_roll_is_its_own_and_has_the_curve_of_its_dice(writer):
    totals = [int(total) for total in writer().sentence("slot", "<2d6> " * 720).split()]
    assert set(totals) == set(range(2, 13))
    assert totals.count(7) > 3 * totals.count(2)
    assert 470_000 < int(writer().sentence("slot", "<1000d1000>")) < 530_000


def test_a_mention_gives_its_number_once_in_a_line(writer):
    knowing = writer().with_words({"foe": Mention("the king", "4")})
    assert (
        knowing.sentence("slot", "<foe> sleeps. Rob <foe>.") == "The king (4) sleeps. Rob the king."
    )


def test_tables_go_sixteen_deep_and_no_deeper(writer):
    tables = {f"t{n}": [f"<t{n + 1}>"] for n in range(16)} | {"t16": ["end"]}
    assert writer(**tables).phrase("slot", "<t1>") == "end"
    with pytest.raises(InputError, match="limit of 16 deep: t0 → t1"):
        writer(**tables).phrase("slot", "<t0>")


def test_an_expansion_is_limited_whether_it_comes_from_tables_or_words(writer):
    knowing = writer(big=["x" * 5000]).with_words({"word": "x" * 5000})
    assert len(knowing.sentence("slot", "<big><word>")) == 10_000
    for row in ("!<word><big>", "!<big><word>"):
        with pytest.raises(InputError, match="limit of 10,000 characters"):
            knowing.sentence("slot", row)
