"""New stories, nested sites, entrances and revealed secrets, alone and in random sequences."""

import random
import re
from dataclasses import replace
from functools import partial

import pytest
from site_samples import reach

from delvepress import InputError, entrance, expand, reroll, reveal, roll_labyrinth, roll_site
from delvepress.content.dungeon_file import parse_dungeon
from delvepress.content.theme.files import editions
from delvepress.content.theme.loader import load_theme
from delvepress.generate.request import Request
from delvepress.model.origin import Changes, Edit
from delvepress.model.player import player_site
from delvepress.model.saved import to_json
from delvepress.model.site import Site, with_location
from delvepress.render.maps.plan.layout import gm_layout, player_layout
from delvepress.roll.changes import apply_changes
from delvepress.roll.steps.parse import parse_step
from delvepress.roll.steps.places import places_in
from prose import passages, sentences


@pytest.fixture(scope="module", params=list(editions()))
def edition(request):
    return request.param


def unlogged(dungeon):
    return replace(dungeon, origin=None)


def drawing(site):
    """All of a site and its nested sites that a map shows."""
    return [
        (
            [(at.anchor, at.type, at.entrance, at.name, at.shape, at.props) for at in s.locations],
            [(p.start, p.end, p.state, p.find and p.find.at) for p in s.paths],
        )
        for s in site.sites()
    ]


def hidden(site):
    return [f"{site.label(p.start)}-{site.label(p.end)}" for p in site.paths if p.state == "hidden"]


def assert_sound(dungeon, renamed=()):
    assert parse_dungeon(to_json(dungeon), "dungeon.json") == dungeon
    places = places_in(dungeon)
    names = {label: place.location.name for label, place in places.items()}
    for passage in passages(dungeon):
        assert "<" not in passage
        assert set(re.findall(r"\(((?:[A-G]\d\.)?\d[\d.]*)\)", passage)) <= names.keys()
    for site in dungeon.sites():
        assert reach(site, lambda path, met: not path.find or path.find.at in met) == {
            at.number for at in site.locations
        }
        for path in (path for path in site.paths if path.key and not path.gate):
            assert f"({site.label(path.key.at)})" in path.text
        for rumour in site.rumours:
            assert any(f"{name} ({label})" in rumour for label, name in names.items()), rumour
        for member in site.cast:
            assert member.look in site.location(member.at).text or site.label(member.at) in renamed
    for label, place in places.items():
        at = place.location
        assert label.removeprefix(f"{place.top.address}.").count(".") <= 3
        assert bool(at.opens) == (at.entrance and at.number != 1)
        assert not at.entrance or at.number == 1 or place.site is place.top
        assert (place.site.trouble, place.site.plot) == (place.top.trouble, place.top.plot)
        assert not at.site or at.site.scale == "place"


def random_step(dice, dungeon):
    places = places_in(dungeon)
    label = dice.choice(list(places))
    top = places[label].top
    prefix = f"{top.address}." if top.address else ""
    secrets = [name for site in dungeon.sites() for name in hidden(site)]
    return dice.choice(
        [
            label,
            "title",
            "story",
            f"{prefix}story",
            f"{prefix}{dice.choice(['clock', 'rumours', 'wandering'])}",
            f"expand {label}",
            f"expand {label}",
            f"entrance {label}",
            f"reveal {label}",
            f"reveal {dice.choice([*secrets, label])}",
        ]
    )


def walk(dice, dungeon, steps, edited=()):
    for _ in range(steps):
        try:
            dungeon = reroll(dungeon, random_step(dice, dungeon))
        except InputError:
            continue
        assert_sound(dungeon, edited)
    return dungeon


def replayed(dungeon):
    request = Request(dungeon.seed, dungeon.options, dungeon.origin.changes, playtests=0)
    return request.roll(load_theme(dungeon.theme))


@pytest.mark.parametrize("seed", range(12))
def test_random_steps_keep_a_site_sound_and_are_replayed(edition, seed):
    dice = random.Random(seed)
    site = roll_site(
        f"walk-{seed}",
        locations=dice.randint(3, 6),
        method=dice.choice(["321", "d6"]),
        depth=dice.randint(0, 2),
        scale=dice.choice(["place", "place", "region"]),
        theme=edition,
    )
    edits = {"2": Edit(name="Den"), "3": Edit(text="Bare.")} if seed % 3 == 0 else {}
    changes = Changes(edits=edits, title="Mine" if edits else None)
    site = walk(dice, apply_changes(site, load_theme(edition), changes), 10, edits)
    assert len(site.origin.changes.rerolls) >= 4
    assert replayed(site) == site


@pytest.mark.parametrize("seed", range(2))
def test_random_steps_keep_a_labyrinth_sound_and_are_replayed(edition, seed):
    book = roll_labyrinth(f"walk-{seed}", playtests=0, theme=edition)
    book = walk(random.Random(seed), book, 10)
    assert len(book.origin.changes.rerolls) >= 4
    assert replayed(book) == book


@pytest.mark.parametrize("seed", range(10))
def test_a_new_story_keeps_the_map_and_leaves_nothing_of_the_old(edition, seed):
    before = roll_site(f"story-{seed}", depth=seed % 3, theme=edition)
    after = reroll(before, "story")
    assert (after.trouble != before.trouble, after.title != before.title) == (True, True)
    assert drawing(after) == drawing(before)
    assert_sound(after)
    assert len(set(sentences(after))) == len(sentences(after))
    assert [at.seen for at in after.locations] == [at.seen for at in before.locations]
    said = "\n".join(passages(after))
    assert not any(step.text in said for step in before.clock)
    assert not any(member.look in said for member in before.cast if member.look)
    for site in after.sites():
        assert site is after or after.edition == 1 or f"({site.address}." in site.premise


def test_stories_do_not_repeat_until_they_run_out():
    site, plots = roll_site("x", frame="mint", trouble="heist", theme="solis@1"), []
    for _ in range(3):
        plots.append(site.plot)
        site = reroll(site, "story")
        assert site.trouble == "heist"
    assert len(set(plots)) == 3
    assert reroll(site, "story", trouble="swarm").origin.changes.rerolls[-1] == "story swarm"
    assert reroll(site, "story", trouble="swarm").trouble == "swarm"


def test_a_new_story_keeps_what_the_user_wrote(edition, caplog):
    site = roll_site("x", theme=edition)
    one, two = (at for at in site.locations if at.parts and at.number in (2, 3))
    site = with_location(site, "2", replace(one, text=f"{one.text} The floor is wet."))
    site = with_location(site, "3", replace(two, text="My own room.", seen=""))
    after = reroll(replace(site, title="My Title"), "story")
    assert after.location(2).text.endswith("The floor is wet.")
    assert one.text not in after.location(2).text
    assert after.location(3).text.startswith("My own room.")
    assert after.title == "My Title"
    assert "3 has your own text" in caplog.text


def test_a_labyrinth_takes_another_premise_and_keeps_its_dice(edition):
    before = roll_labyrinth("x", playtests=0, theme=edition)
    name = next(name for name in load_theme(edition).premises if name != before.premise_id)
    after = reroll(before, "story", premise=name)
    assert (after.premise_id, after.format) == (name, before.format)
    assert after.title != before.title
    assert [r.coordinate for r in after.relics] == [r.coordinate for r in before.relics]
    bare = partial(replace, story="", bearings={})
    assert list(map(bare, after.segments)) == list(map(bare, before.segments))
    assert not {s.story for s in after.segments if s.story} & {s.story for s in before.segments}


def test_another_premise_brings_its_own_errands_and_powers():
    before = roll_labyrinth("x", playtests=0, theme="solis@2", premise="the-bower")
    after = reroll(before, "story", premise="aground")
    asked = roll_labyrinth("x", playtests=0, theme="solis@2", premise="aground")
    assert (after.errands(), after.relics) == (asked.errands(), asked.relics)
    assert len(after.errands()) == len(after.characters) > 0
    assert not any(who in repr(replace(after, origin=None)) for who in before.errands())


@pytest.mark.parametrize("part", ["clock", "rumours", "wandering"])
def test_a_running_note_is_rerolled_alone(edition, part):
    for n in range(6):
        before = roll_site(f"note-{n}", theme=edition)
        for _ in range(2):
            after = reroll(before, part)
            assert set(map(repr, getattr(after, part))) != set(map(repr, getattr(before, part)))
            assert len(getattr(after, part)) == len(getattr(before, part))
            assert unlogged(replace(after, **{part: getattr(before, part)})) == unlogged(before)
            assert len(set(sentences(after))) == len(sentences(after))
            before = after
        turns = [step.turn for step in after.clock]
        assert turns == sorted(set(turns))


def test_expanding_adds_a_site_and_a_way_in_and_nothing_else(edition):
    before = roll_site("grow", theme=edition)
    frame = next(f for f in load_theme(edition).frames_at("place") if f != before.frame)
    for was in before.locations:
        after = expand(before, was.number, frame=frame)
        now = after.location(was.number)
        assert (now.site.frame, now.site.address, now.type) == (frame, str(was.number), was.type)
        assert now.text.startswith(was.text) and now.text != was.text
        locations = tuple(was if at is now else at for at in after.locations)
        assert unlogged(replace(after, locations=locations)) == unlogged(before)
        assert_sound(after)


def test_each_expansion_has_its_own_part_in_the_plot():
    site = roll_site("grow", trouble="feud", depth=1, theme="solis@2")
    for number in (at.number for at in site.locations if not at.site and at.number > 2):
        site = expand(site, number)
    goals = [at for inner in site.sites() for at in inner.locations if "goal" in at.parts]
    assert len(goals) == len(list(site.sites())) - 1 >= 4
    assert len(set(sentences(site))) == len(sentences(site))


def test_a_point_of_interest_becomes_a_site(edition):
    before = roll_labyrinth("grow", sites=0, playtests=20, theme=edition)
    point = next(segment.coordinate for segment in before.segments if segment.size == "poi")
    after = expand(expand(before, point.lower()), f"{point}.2")
    assert [site.address for site in after.sites()] == [point, f"{point}.2"]
    assert after.segment(point).site.clock
    assert after.rating.games == 20
    assert_sound(after)
    plain = next(segment.coordinate for segment in before.segments if segment.size == "small")
    with pytest.raises(InputError, match=f"not a Point of Interest.*{point}"):
        expand(before, plain)


def test_a_blank_site_grows_too():
    site = entrance(expand(roll_site("x", blank=True), 3), 4)
    site = reveal(site, 4, *hidden(site))
    assert site.location(3).site.blank and site.location(4).known
    assert not any(passages(site))
    with pytest.raises(InputError, match="blank"):
        reroll(site, "story")


def test_an_entrance_is_secret_until_it_is_revealed(edition):
    before = roll_site("x", theme=edition)
    after = entrance(before, 4)
    assert after.location(4).opens
    assert unlogged(with_location(after, "4", before.location(4))) == unlogged(before)
    assert player_site(after) == player_site(before)
    known = player_site(reveal(after, 4))
    assert [at.number for at in known.locations if at.entrance] == [1, 4]


def with_unseen_rooms(count):
    sites = (roll_site(f"unseen-{n}", method="d6", entrances=2) for n in range(500))
    found = (site for site in sites if len(player_site(site).locations) < 6)
    return [next(found) for _ in range(count)]


def test_revealing_shows_what_lies_beyond_and_moves_no_room():
    for site in with_unseen_rooms(6):
        first = set(player_layout(player_site(site)).rooms)
        while len(player_site(site).locations) < 6:
            seen = {at.number for at in player_site(site).locations}
            path = next(p for p in site.paths if len({p.start, p.end} & seen) == 1)
            site = reveal(site, f"{path.end}–{path.start}")
            view = player_site(site)
            assert {path.start, path.end} <= {at.number for at in view.locations}
            assert sum(p.type == "hidden" for p in view.paths) == sum(p.found for p in site.paths)
            assert first <= set(player_layout(view).rooms) <= set(gm_layout(site).rooms)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("expand 9", "has no part '9'"),
        ("expand 2.1", "has no part '2.1'"),
        ("expand 3 marsh", "is a region"),
        ("expand 3 mnit", "nearest are: mint"),
        ("expand 4", "a site already"),
        ("expand 4.2.2.2", "too deep"),
        ("entrance 1", "an entrance already"),
        ("entrance 4.2", "nested site"),
        ("reveal 1", "know the entrance"),
        ("reveal 3", "not an entrance. Still secret here: the path"),
        ("reveal 1-2", "not Hidden"),
        ("reveal 1-4.2", "No path joins"),
        ("4.clock", "shares its parent's"),
        ("stroy", "Did you mean 'story'"),
        ("story wolf", "nearest are: werewolf"),
        ("clock 3", "more than one step"),
    ],
)
def test_a_step_that_cannot_be_taken_says_why(step, reason):
    site = reroll(roll_site("x", theme="solis@1"), "expand 4", "expand 4.2", "expand 4.2.2")
    with pytest.raises(InputError, match=reason):
        reroll(site, step)


@pytest.mark.parametrize(
    ("kind", "typed", "logged"),
    [
        ("site", " 4-2 ", "4.2"),
        ("site", "Rumors", "rumours"),
        ("site", "Reveal 4.3 – 5", "reveal 4.3-4.5"),
        ("site", "expand 4_2 Hollow_Tree", "expand 4.2 hollow-tree"),
        ("labyrinth", "c2.Story rat-court", "C2.story rat-court"),
    ],
)
def test_a_step_is_read_as_people_type_it(kind, typed, logged):
    assert str(parse_step(typed, kind)) == logged
    assert parse_step(logged, kind) == parse_step(typed, kind)


def test_only_revealing_needs_format_2():
    site = reroll(roll_site("x", theme="solis@1"), "story", "expand 3", "entrance 2", "clock")
    assert isinstance(site, Site) and site.format == 1
    grown = expand(reveal(site, 2), 5)
    assert {(inner.format, inner.edition) for inner in grown.sites()} == {(2, 1)}
