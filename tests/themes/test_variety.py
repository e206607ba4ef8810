"""How seldom each bundled edition repeats itself. `-s` prints the shares."""

from statistics import mean

import pytest

from delvepress import roll_labyrinth, roll_site
from delvepress.content.theme.check import check_theme
from delvepress.content.theme.files import editions, find_theme
from prose import runs_of_five, sentences

# The most of a site that nine others may have, and the most that two labyrinths may share.
LIMITS = {"solis@1": (0.15, 0.25), "solis@2": (0.10, 0.25), "umbra@1": (0.25, 0.35)}


@pytest.fixture(scope="module", params=editions())
def edition(request):
    return request.param


@pytest.fixture(scope="module")
def sites(edition):
    return [roll_site(f"variety-{n}", theme=edition) for n in range(400)]


@pytest.fixture(scope="module")
def books(edition):
    return [roll_labyrinth(f"variety-{n}", playtests=0, theme=edition) for n in range(60)]


def share_seen(dungeons, group, pieces):
    """The mean share of a dungeon's pieces that are also in the rest of its group."""
    found = [pieces(dungeon) for dungeon in dungeons]
    shares = []
    for n, own in enumerate(found):
        first = n - n % group
        others = set().union(*(found[m] for m in range(first, first + group) if m != n))
        shares.append(mean(piece in others for piece in own))
    print(f"{pieces.__name__} seen among {group}: {mean(shares):.1%}")
    return mean(shares)


def test_check_has_no_warning(edition):
    assert check_theme(find_theme(edition))[1] == []


@pytest.mark.slow
def test_no_sentence_comes_twice_in_a_dungeon(edition, sites, books):
    deep = [
        roll_site(f"deep-{n}", depth=3, method=("321", "d6")[n % 2], entrances=3, theme=edition)
        for n in range(40)
    ]
    for dungeon in (*sites, *books, *deep):
        found = sentences(dungeon)
        assert len(set(found)) == len(found), [s for s in set(found) if found.count(s) > 1]


@pytest.mark.parametrize("pieces", [sentences, runs_of_five])
@pytest.mark.slow
def test_a_site_is_mostly_new_after_nine_others(edition, sites, pieces):
    assert share_seen(sites, 10, pieces) <= LIMITS[edition][0]


@pytest.mark.parametrize("pieces", [sentences, runs_of_five])
@pytest.mark.slow
def test_two_labyrinths_share_little(edition, books, pieces):
    assert share_seen(books, 2, pieces) <= LIMITS[edition][1]
