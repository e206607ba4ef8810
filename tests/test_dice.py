from hashlib import blake2b

import pytest

from delvepress import InputError, seeds
from delvepress.dice import Dice


def test_a_roll_is_blake2b_of_the_length_prefixed_seed_and_path():
    address = b"\0\0\0\x01x" + b"\0\0\0\x07segment" + b"\0\0\0\x02C2" + b"\0\0\0\0"
    number = int.from_bytes(blake2b(address, digest_size=16).digest(), "big")
    assert Dice("x").at("segment", "C2").roll(1000) == number % 1000 + 1


def test_paths_that_join_to_the_same_text_differ():
    assert Dice("ab", "c").score() != Dice("a", "bc").score()


def test_adding_an_item_keeps_the_order_of_the_rest():
    longer = Dice("x").shuffle(range(21))
    assert [n for n in longer if n < 20] == Dice("x").shuffle(range(20)) != list(range(20))


def test_weights_are_odds():
    picks = [Dice("x", n).pick("ab", [5, 1]) for n in range(3000)]
    assert picks.count("a") == pytest.approx(2500, abs=80)


@pytest.mark.parametrize("typed", ["Amber Heron", "AMBER__heron", " amber - heron\t"])
def test_a_seed_typed_back_from_paper_works(typed):
    assert seeds.normalise(typed) == "amber-heron"


def test_a_seed_is_text():
    assert seeds.normalise("007") == "007"
    assert seeds.normalise("Cafe\u0301") == "café"


@pytest.mark.parametrize(
    ("typed", "cause"), [("x" * 201, "200"), (" _", "empty"), ("a\0", "print")]
)
def test_bad_seeds(typed, cause):
    with pytest.raises(InputError, match=cause):
        seeds.normalise(typed)


def test_invented_seeds_differ_and_need_no_normalising():
    invented = {seeds.invent() for _ in range(50)}
    assert len(invented) == 50
    assert all(seeds.normalise(seed) == seed for seed in invented)
