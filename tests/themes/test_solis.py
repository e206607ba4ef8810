"""The bundled tables: how much there is, and how seldom it repeats. `-s` prints the shares."""

from collections import Counter
from statistics import mean

import pytest

from delvepress import roll_labyrinth, roll_site
from delvepress.content.theme.check import check_theme
from delvepress.content.theme.files import find_theme
from delvepress.content.theme.walk import lines
from prose import runs_of_five, sentences, sentences_in


@pytest.fixture(scope="module")
def sites():
    return [roll_site(f"variety-{n}") for n in range(400)]


@pytest.fixture(scope="module")
def books():
    return [roll_labyrinth(f"variety-{n}", playtests=0) for n in range(60)]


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


def test_check_has_no_warning():
    assert check_theme(find_theme("solis@1"))[1] == []


def test_no_sentence_is_written_twice(solis):
    prose = (text for _, text, _ in lines(solis) if text.endswith((".", "!", "?", '"', "”")))
    written = Counter(sentences_in(prose))
    assert [" ".join(words) for words, times in written.items() if times > 1] == []


def test_no_sentence_comes_twice_in_a_dungeon(sites, books):
    deep = [
        roll_site(f"deep-{n}", depth=3, method=("321", "d6")[n % 2], entrances=3) for n in range(40)
    ]
    for dungeon in (*sites, *books, *deep):
        found = sentences(dungeon)
        assert len(set(found)) == len(found), [s for s in set(found) if found.count(s) > 1]


@pytest.mark.parametrize("pieces", [sentences, runs_of_five])
def test_a_site_is_mostly_new_after_nine_others(sites, pieces):
    assert share_seen(sites, 10, pieces) <= 0.15


@pytest.mark.parametrize("pieces", [sentences, runs_of_five])
def test_two_labyrinths_share_little(books, pieces):
    assert share_seen(books, 2, pieces) <= 0.25


def test_there_is_enough_for_labyrinths(solis):
    assert len(solis.premises) >= 16
    assert all(len(premise.characters) == 3 for premise in solis.premises.values())
    floors = {"prowler": 14, "brute": 14, "hazard": 14, "spirit": 14, "cache": 7, "stranger": 7}
    for biome in solis.biomes.values():
        assert len(biome.places) >= 20
        assert all(len(getattr(biome, kind)) >= floor for kind, floor in floors.items())
    assert sum(len(getattr(solis.tables, kind)) for kind in floors) >= 60


def test_there_is_enough_for_sites(solis):
    assert len(solis.frames_at("place")) >= 18
    assert len(solis.frames_at("region")) >= 6
    for frame in solis.frames.values():
        assert min(map(len, (frame.feature, frame.danger, frame.opportunity))) >= 8
        assert min(map(len, (frame.normal, frame.blocked, frame.hidden))) >= 6
        assert len(frame.openings) >= 3
        assert frame.home
    assert len(solis.troubles) >= 30
    for trouble in solis.troubles.values():
        assert len(trouble.signs) >= 16
        assert [(len(p.levers), len(p.secrets)) for p in trouble.plots.rows] == [(2, 2)] * 3
    shared = solis.tables
    assert sum(map(len, (shared.normal, shared.blocked, shared.hidden))) >= 45
    assert len(shared.treasure) >= 150
    assert len(solis.named["name"]) >= 200
    homes = (shared, *solis.frames.values(), *solis.troubles.values())
    assert sum(len(home.wandering) for home in homes) >= 240
