"""The source's rules for sites, which every edition keeps."""

import re
from collections import Counter
from itertools import combinations, product
from math import cos, radians, sin

import pytest
from shapely import LineString, Point
from site_samples import near, of_every_shape, reach, with_defaults

from delvepress import roll_site
from delvepress.content.theme.files import editions
from delvepress.roll.drawings import drawings
from odds import assert_odds
from prose import passages

CORNERS = ["n", "ne", "se", "s", "sw", "nw"]
POINTS = {name: (sin(radians(60 * n)), cos(radians(60 * n))) for n, name in enumerate(CORNERS)}
POINTS["centre"] = (0, 0)
SPLITS = {3: [1, 1, 1], 4: [2, 1, 1], 5: [2, 2, 1], 6: [3, 2, 1]}


@pytest.fixture(scope="module", params=list(editions()))
def edition(request):
    return request.param


@pytest.fixture(scope="module")
def tops(edition):
    return of_every_shape(edition)


@pytest.fixture(scope="module")
def every(tops):
    return [site for top in tops for site in top.sites()]


@pytest.fixture(scope="module")
def defaults(edition):
    return with_defaults(edition)


def test_the_known_number_of_drawings():
    assert [len(drawings(n, n)) for n in range(3, 7)] == [32, 279, 1302, 3311]


def test_no_path_crosses_another_or_runs_through_a_location(every):
    for site in every:
        points = {at.number: POINTS[at.anchor] for at in site.locations}
        assert len(set(points.values())) == len(site.locations)
        lines = {(p.start, p.end): LineString([points[p.start], points[p.end]]) for p in site.paths}
        assert len(lines) == len(site.paths)
        assert not any(one.crosses(other) for one, other in combinations(lines.values(), 2))
        for (ends, line), number in product(lines.items(), points):
            assert number in ends or line.distance(Point(points[number])) > 0.4


def test_the_keys_and_clues_met_so_far_open_every_path(every):
    for site in every:
        reached = reach(site, lambda path, met: not path.find or path.find.at in met)
        assert reached == {location.number for location in site.locations}
        for path in site.paths:
            assert (bool(path.key), bool(path.clue)) == (
                path.type == "blocked",
                path.type == "hidden",
            )
            if path.clue:
                assert path.clue.at in (path.start, path.end)
            if path.gate:
                assert path.key.at in (path.start, path.end)
            elif path.key:
                assert f"({site.label(path.key.at)})" in path.text


def test_what_only_a_hidden_path_reaches_is_numbered_last(every):
    visible = [reach(site, lambda path, _: path.type != "hidden") for site in every]
    assert all(numbers == set(range(1, len(numbers) + 1)) for numbers in visible)
    assert any(len(v) < len(site.locations) for v, site in zip(visible, every, strict=True))


def test_321_splits_types_and_hides_a_path_on_the_loop(tops):
    for top in (top for top in tops if top.options.method == "321"):
        split = SPLITS[top.options.locations]
        for site in top.sites():
            assert sorted(Counter(at.type for at in site.locations).values())[::-1] == split
            paths = Counter(path.type for path in site.paths)
            assert [paths["normal"], paths["blocked"], paths["hidden"]] == split
            assert len(reach(site, lambda path, _: path.type != "hidden")) == sum(split)


def test_any_type_may_be_commonest_and_an_opportunity_lies_inside(defaults):
    commonest = (Counter(at.type for at in s.locations).most_common(1)[0][0] for s in defaults)
    assert_odds(commonest, {"feature": 1, "danger": 1, "opportunity": 1})
    inside = [
        any(at.type == "opportunity" and at.number not in near(site) for at in site.locations)
        for site in defaults
    ]
    assert sum(inside) >= 0.95 * len(defaults)


def test_d6_dice_stand_as_they_fall(edition):
    sites = [roll_site(f"d6-{n}", method="d6", blank=True, theme=edition) for n in range(400)]
    assert_odds((len(site.paths) for site in sites), {5: 1, 6: 1, 7: 1})
    types = ("feature", "danger", "opportunity")
    assert_odds((at.type for site in sites for at in site.locations), dict.fromkeys(types, 1))
    assert_odds((site.locations[0].type for site in sites), dict.fromkeys(types, 1))
    assert_odds((p.type for s in sites for p in s.paths), {"hidden": 1, "normal": 1, "blocked": 1})


def test_entrances(tops):
    for top in tops:
        entrances = [location for location in top.locations if location.entrance]
        assert len(entrances) == top.options.entrances
        assert entrances[0].number == 1
        assert entrances[0].anchor != "centre"
        assert [at for at in top.locations if at.opens] == entrances[1:]


def test_nesting(tops):
    widths = set()
    for top in tops:
        depth, (_, *children) = top.options.depth, top.sites()
        widths.add(sum(1 for at in top.locations if at.site))
        assert len(children) == depth * sum(1 for at in top.locations if at.site)
        assert max(len(site.label(1).split(".")) for site in top.sites()) == depth + 1
        assert len({site.frame for site in top.sites()}) == 1 + len(children)
        assert top.scale == top.options.scale
        for child in children:
            assert (child.trouble, child.scale) == (top.trouble, "place")
            assert [at.number for at in child.locations if at.entrance] == [1]
    assert widths == {0, 1, 2}


def test_every_cross_reference_is_to_what_was_placed(tops):
    for top in tops:
        names = {site.label(at.number): at.name for site in top.sites() for at in site.locations}
        for passage in passages(top):
            assert set(re.findall(r"\(([\d.]+)\)", passage)) <= names.keys()
        for rumour in top.rumours:
            assert any(f"{name} ({label})" in rumour for label, name in names.items()), rumour
        assert top.rumours


def test_a_blank_site_has_a_map_and_no_words():
    top = roll_site("x", blank=True, depth=2)
    assert len(list(top.sites())) > 2
    assert not any(passages(top))
    assert not any(at.name or at.props for site in top.sites() for at in site.locations)
