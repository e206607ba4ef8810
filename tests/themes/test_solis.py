"""The tables of solis: how much there is in each edition."""

from collections import Counter

from delvepress.content.theme.loader import load_theme
from delvepress.content.theme.walk import lines
from prose import sentences_in


def test_no_sentence_is_written_twice(solis):
    prose = (text for _, text, _ in lines(solis) if text.endswith((".", "!", "?", '"', "”")))
    written = Counter(sentences_in(prose))
    assert [" ".join(words) for words, times in written.items() if times > 1] == []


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


def test_the_second_edition_keeps_every_plot_and_adds_forty(solis):
    second = load_theme("solis@2")
    homes = [plot for frame in second.frames.values() for plot in frame.homes.rows]
    others = [plot for trouble in second.troubles.values() for plot in trouble.plots.rows]
    titles = {title for plot in (*homes, *others) for title in plot.titles.rows}
    first = [plot for trouble in solis.troubles.values() for plot in trouble.plots.rows]
    first += [frame.home for frame in solis.frames.values()]
    assert all(titles & set(plot.titles.rows) for plot in first)
    assert all(plot.pieces for plot in (*homes, *others))
    assert len(homes) >= 2 * len(solis.frames)
    assert len(homes) + len(others) >= len(first) + 40
