import pytest
from site_samples import near, of_every_shape, reach, with_defaults

from odds import assert_odds


@pytest.fixture(scope="module")
def tops():
    return of_every_shape("solis@1")


@pytest.fixture(scope="module")
def defaults():
    return with_defaults("solis@1")


def holder(site, part):
    [location] = [location for location in site.locations if part in location.parts]
    return location


def test_want_and_lever_can_be_reached_without_passing_the_foe(tops, defaults):
    for top in (*tops, *defaults):
        foe = holder(top, "foe").number
        safe = reach(top, lambda path, _, foe=foe: foe not in (path.start, path.end))
        assert {holder(top, "want").number, holder(top, "lever").number} <= safe
        assert foe not in near(top) or len(near(top)) == len(top.locations)
        assert all(at.parts for at in top.locations)
        assert "ploy" not in top.locations[0].parts


def test_every_opportunity_has_a_treasure(defaults, solis):
    for location in (at for site in defaults for at in site.locations if at.type == "opportunity"):
        assert any(treasure[1:] in location.text for treasure in solis.tables.treasure.rows)


def test_one_site_in_four_has_its_home_plot(defaults):
    assert_odds((site.plot == "home" for site in defaults), {True: 1, False: 3})


def test_a_home_plot_gets_its_centrepiece_and_no_plot_a_frame_that_it_avoids(defaults, solis):
    centred = avoiding = 0
    for site in defaults:
        frame = solis.frames[site.frame]
        if site.plot != "home":
            plot = solis.troubles[site.trouble].plots.cards[site.plot]
            assert site.frame not in plot.avoid
            assert set(plot.avoid) <= solis.frames.keys()
            avoiding += len(plot.avoid)
        elif frame.home.centrepiece:
            assert frame.home.centrepiece in [location.name for location in site.locations]
            centred += 1
    assert centred > 10
    assert avoiding > 100


def test_the_want_cites_the_foe_and_the_tables_are_full(tops):
    for top in tops:
        assert f"({holder(top, 'foe').number})" in holder(top, "want").text
        assert (len(top.clock), len(top.wandering)) == (3, 4)


def test_nested_sites_have_signs_and_the_spare_lever(tops):
    for top in tops:
        for child in list(top.sites())[1:]:
            parts = [part for at in child.locations for part in at.parts]
            assert parts.count("sign") + parts.count("lever") >= 2
            assert "ploy" not in parts
        levers = [at for site in top.sites() for at in site.locations if "lever" in at.parts]
        assert len(levers) == min(2, 1 + top.options.depth)
