"""The second edition's sites."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from site_samples import of_every_shape, with_defaults

from delvepress import InputError, reroll, roll_labyrinth, roll_site
from delvepress.content.dungeon_file import parse_dungeon
from delvepress.content.theme.loader import load_theme
from delvepress.model.saved import to_json
from delvepress.model.site import CAST_PARTS, distances
from delvepress.roll.story import recall_story
from odds import assert_odds
from prose import passages, sentences


@pytest.fixture(scope="module")
def theme():
    return load_theme("solis@2")


@pytest.fixture(scope="module")
def tops():
    return of_every_shape("solis@2")


@pytest.fixture(scope="module")
def defaults():
    return with_defaults("solis@2")


def holding(site, part):
    return [at for at in site.locations if part in at.parts]


def test_every_site_has_all_that_an_evening_needs(tops, defaults):
    for site in (*tops, *defaults):
        assert site.format == 2
        assert all((site.hook, site.rule, site.solution, site.dilemma, site.tick))
        assert 3 <= len(site.cast) <= 5
        assert all(member.look and member.wants for member in site.cast)
        assert len(holding(site, "use")) >= 3
        assert holding(site, "lever")
        assert holding(site, "secret")
        assert len(site.outcomes) >= 3
        assert not re.search(r"\(\d|\[", site.hook)


def test_the_cast_moves_as_the_clock_runs(defaults):
    for site in defaults:
        assert sum(bool(step.moves) for step in site.clock) >= 2, site.title
        for member in site.cast:
            assert set(site.whereabouts(member)) <= {None, 1, 2, 3, 4, 5, 6}


def test_an_entry_has_a_paragraph_for_each_part_and_starts_with_what_is_seen(tops):
    for site in (site for top in tops for site in top.sites()):
        for at in site.locations:
            assert at.seen
            assert at.text.startswith(at.seen)
            assert len(at.text.split("\n\n")) == 1 + len(at.parts)
            assert "[" not in at.seen
            assert (at.harm is not None, at.worth is not None) == (
                at.type == "danger",
                at.type == "opportunity",
            )
            assert at.shape or site.scale == "region"
        for member in site.cast:
            assert member.look in site.location(member.at).text


def test_seats_are_named_from_the_map(defaults):
    on_the_way = 0
    for site in defaults:
        seats = site.seats
        assert sorted(seats.values()) == [1, 2, 3, 4, 5, 6]
        links = [(path.start, path.end) for path in site.paths if path.type != "hidden"]
        inward, back = distances(links), distances(links, seats["deep"])
        by_any_path = distances((path.start, path.end) for path in site.paths)
        farthest = max((by_any_path[number], inward[number]) for number in inward)
        assert seats["door"] == 1
        assert (by_any_path[seats["deep"]], inward[seats["deep"]]) == farthest
        on_the_way += inward[seats["hub"]] + back[seats["hub"]] == inward[seats["deep"]]
    assert on_the_way >= 0.95 * len(defaults)


def test_a_small_site_keeps_its_cast_as_far_apart_as_it_can(tops, theme):
    for site in tops:
        seats = {piece.at for piece in recall_story(theme, site).plot.pieces.values()}
        occupied = [at for at in site.locations if set(at.parts) & set(CAST_PARTS)]
        assert len(occupied) >= min(len(seats), len(site.locations) - 1)


def test_the_plots_gate_is_the_blocked_path_nearest_the_deepest_room(defaults, theme):
    for site in defaults:
        away = distances(((path.start, path.end) for path in site.paths), site.seats["deep"])
        blocked = [path for path in site.paths if path.type == "blocked"]
        nearest = min(blocked, key=lambda path: away[path.start] + away[path.end])
        assert nearest.gate
        assert recall_story(theme, site).plot.gate.text.split("<")[0] in nearest.text


def test_treasure_is_the_frames_own(defaults, theme):
    for site in defaults:
        loot = [row.partition(" [")[0][1:] for row in theme.frames[site.frame].loot.rows]
        for at in (at for at in site.locations if at.type == "opportunity"):
            assert any(phrase in at.text for phrase in loot)


def test_two_sites_in_five_have_a_home_plot(defaults):
    assert_odds((site.plot.startswith("home") for site in defaults), {True: 2, False: 3})


def test_a_home_plot_always_has_its_centrepiece_deepest(tops, defaults, theme):
    centred = Counter()
    for site in (*tops, *defaults):
        if room := getattr(recall_story(theme, site).plot, "centrepiece", None):
            assert site.location(site.seats["deep"]).name == room
            centred[site.options.method] += 1
    assert min(centred["321"], centred["d6"]) > 10


def test_no_shape_makes_more_than_a_third_of_all_sites(defaults):
    shapes = Counter(site.shape for site in defaults)
    assert len(shapes) >= 5
    assert max(shapes.values()) <= len(defaults) / 3


def test_every_nested_site_holds_a_goal_of_the_plot_or_the_way_to_one(tops):
    for top in (top for top in tops if top.options.depth):
        for child in list(top.sites())[1:]:
            deep = child.location(child.seats["deep"])
            assert ("door" if deep.site else "goal") in deep.parts
            assert f"{deep.name} ({child.label(deep.number)})" in child.premise
        goals = [at for site in top.sites() for at in holding(site, "goal")]
        assert len(goals) == len(holding(top, "door"))


def test_a_labyrinths_sites_are_of_the_same_edition():
    book = roll_labyrinth("x", playtests=0, theme="solis@2")
    assert book.format == 2
    assert [bool(site.cast) for site in book.sites()] == [True, True]


@pytest.mark.parametrize("seed", range(8))
def test_a_rerolled_room_keeps_its_parts_and_is_renamed_everywhere(seed):
    before = roll_site(f"reroll-{seed}", depth=1, entrances=2, theme="solis@2")
    for site in before.sites():
        for was in site.locations:
            label = site.label(was.number)
            after = reroll(before, label)
            now = next(s for s in after.sites() if s.address == site.address).location(was.number)
            assert now.name != was.name
            assert (now.parts, now.type, now.worth) == (was.parts, was.type, was.worth)
            old, new = f"{was.name} ({label})", f"{now.name} ({label})"
            expected = [text.replace(old, new) for text in passages(before) if text != was.text]
            assert [text for text in passages(after) if text != now.text] == expected
            assert [m.at for m in after.cast] == [m.at for m in before.cast]
            assert len(set(sentences(after))) == len(sentences(after))


def test_a_dungeon_is_not_rerolled_with_another_edition():
    with pytest.raises(InputError, match="another edition"):
        reroll(roll_site("x", theme="solis@1"), "2", theme="solis@2")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda site: {"cast": (replace(site.cast[0], at=9), *site.cast[1:])}, "no location 9"),
        (lambda site: {"clock": (replace(site.clock[0], moves={"Zed": 2}),)}, "has no 'Zed'"),
        (lambda site: {"cast": (*site.cast, site.cast[0])}, "is used twice"),
    ],
)
def test_an_edit_that_breaks_the_cast_is_refused(defaults, change, message):
    site = defaults[0]
    with pytest.raises(InputError, match=message):
        parse_dungeon(to_json(replace(site, **change(site))), "dungeon.json")
