from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from delvepress import roll_labyrinth
from odds import assert_odds

SIZES = {1: ("poi", 1), **dict.fromkeys(range(2, 7), ("small", 3))}
SPAWN = ["enemy"] * 4 + ["hazard"] * 2 + ["spirit"] * 2 + ["cache", "stranger"]
D10 = dict.fromkeys(range(1, 11), 1)


@pytest.fixture(scope="module")
def books():
    return [roll_labyrinth(f"book-{n}", playtests=0) for n in range(60)]


@pytest.fixture(scope="module")
def unknown(books):
    return [s for book in books for s in book.segments if s.coordinate != "D4"]


def apart(one, other):
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True))


def test_the_grid_is_seven_by_seven_round_the_garden(books):
    for book in books:
        coordinates = sorted(segment.coordinate for segment in book.segments)
        assert coordinates == ["".join(pair) for pair in product("ABCDEFG", "1234567")]
        garden = book.segment("D4")
        assert garden.name == "Celestial Garden"
        assert (garden.discord_die, garden.biome_die, garden.size_die) == (None, None, None)
        assert garden.events == ()


def test_each_segment_follows_from_its_dice(books, unknown):
    biomes = {biome.die: biome.id for biome in books[0].biomes}
    assert (biomes[1], biomes[2], biomes[10]) == (
        "salt-orchard",
        "drowned-archive",
        "frost-kennels",
    )
    for segment in unknown:
        assert (segment.size, len(segment.events)) == SIZES.get(segment.size_die, ("standard", 5))
        assert segment.biome == biomes[segment.biome_die]
        for event in segment.events:
            assert event.category == SPAWN[event.die - 1]
            assert event.enemy == {1: "prowler", 2: "prowler", 3: "brute", 4: "brute"}.get(
                event.die
            )


@pytest.mark.parametrize("die", ["discord_die", "biome_die", "size_die"])
def test_dice_are_fair(unknown, die):
    assert_odds((getattr(segment, die) for segment in unknown), D10)


def test_sizes_and_events_come_at_the_sources_odds(unknown):
    assert_odds((segment.size for segment in unknown), {"poi": 1, "small": 5, "standard": 4})
    assert_odds((event.die for segment in unknown for event in segment.events), D10)


def test_dice_are_independent_of_each_other_and_of_neighbours(unknown):
    pairs = dict.fromkeys(product(D10, D10), 1)
    assert_odds(((s.discord_die, s.biome_die) for s in unknown), pairs)
    assert_odds(((s.size_die, s.events[0].die) for s in unknown), pairs)
    assert_odds(((a.biome_die, b.biome_die) for a, b in pairwise(unknown)), pairs)


def test_there_are_no_biome_quotas(books):
    commonest = [Counter(s.biome for s in book.segments).most_common(1)[0][1] for book in books]
    assert max(commonest) >= 11


def test_relics_lie_far_apart_and_bearings_are_true(books):
    for book in books:
        places = {relic.id: relic.coordinate for relic in book.relics}
        assert len(places) == 3
        assert all(apart(place, "D4") in (3, 4) for place in places.values())
        assert all(apart(*pair) >= 4 for pair in combinations(places.values(), 2))
        for segment in book.segments:
            assert segment.bearings == {i: apart(segment.coordinate, p) for i, p in places.items()}


def test_entries_are_shuffled(books):
    orders = {tuple(segment.entry for segment in book.segments) for book in books}
    assert len(orders) == len(books)
    assert all(sorted(order) == list(range(1, 50)) for order in orders)


def test_points_of_interest_open_into_sites_that_suit_their_biome(books, solis):
    for book in books:
        holders = [segment for segment in book.segments if segment.site]
        assert len(holders) == min(2, sum(segment.size == "poi" for segment in book.segments))
        assert len({s.site.frame for s in holders}) == len({s.site.trouble for s in holders})
        for segment in holders:
            assert (segment.size, segment.site.address) == ("poi", segment.coordinate)
            assert segment.biome in solis.frames[segment.site.frame].biomes


def test_the_number_of_sites_changes_no_segment():
    none, all_ = (roll_labyrinth("x", sites=sites, playtests=0) for sites in (0, 48))
    assert [(s.text, s.events) for s in none.segments] == [
        (s.text, s.events) for s in all_.segments
    ]
    assert not list(none.sites())
    assert len(list(all_.sites())) == sum(segment.size == "poi" for segment in all_.segments) > 2


def test_the_premise_returns_in_one_entry_in_five(books):
    for book in books:
        stories = [segment.story for segment in book.segments if segment.story]
        assert len(stories) == 10
        assert all(relic.name.lower() in book.premise.lower() for relic in book.relics)


def test_each_biome_has_a_live_table_by_spawn_die(books):
    for biome in books[0].biomes:
        assert [(row.die, row.category) for row in biome.table] == list(enumerate(SPAWN, 1))
        assert len({row.text for row in biome.table}) == 10
