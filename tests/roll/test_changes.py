from dataclasses import replace

import pytest

from delvepress import InputError, rate, reroll, roll_labyrinth, roll_site
from delvepress.content.theme.files import editions
from delvepress.content.theme.loader import load_theme
from delvepress.model.origin import Changes, Edit
from delvepress.roll.changes import apply_changes
from delvepress.roll.story import recall_story
from prose import sentences


def located(dungeon):
    return {
        s.label(at.number): replace(at, site=None) for s in dungeon.sites() for at in s.locations
    }


def hearsay(site):
    return "\n".join((*site.rumours, *site.wandering))


@pytest.mark.parametrize("seed", range(8))
def test_a_rerolled_location_changes_alone(seed, solis):
    before = roll_site(f"reroll-{seed}", depth=1, entrances=2, theme="solis@1")
    old = located(before)
    for label, was in old.items():
        after = reroll(before, label)
        new = located(after)
        now = new[label]
        assert now.name != was.name
        assert replace(now, name=was.name, text=was.text, props=was.props) == was
        assert {**new, label: was} == old
        assert [(s.paths, s.premise, s.clock) for s in after.sites()] == [
            (s.paths, s.premise, s.clock) for s in before.sites()
        ]
        assert hearsay(after) == hearsay(before).replace(
            f"{was.name} ({label})", f"{now.name} ({label})"
        )
        assert len(set(sentences(after))) == len(sentences(after))
        treasures = [
            [t for t in solis.tables.treasure.rows if t[1:] in at.text] for at in (was, now)
        ]
        assert treasures[0] == treasures[1]
        # Only the room's own cards are given up, so its sign, lever or secret is the same row.
        kept = {k: v for k, v in before.origin.cards[label].items() if not k.startswith("room")}
        assert kept.items() <= after.origin.cards[label].items()


def test_rerolls_go_through_the_free_rooms_before_repeating():
    site = roll_site("x")
    kind = site.location(3).type
    free = 9 - sum(at.type == kind for at in site.locations)
    names = [reroll(site, *["3"] * times).location(3).name for times in range(free + 1)]
    assert len(set(names[:-1])) == free
    assert names[-1] == names[0]


def test_a_rerolled_segment_keeps_its_entry_and_relic_and_is_rated_again():
    before = roll_labyrinth("reroll", playtests=60)
    place = before.relics[0].coordinate
    after = reroll(before, place.lower(), place)
    was, now = before.segment(place), after.segment(place)
    assert (now.entry, now.bearings, after.relics) == (was.entry, was.bearings, before.relics)
    assert now.name != was.name
    assert (now.discord_die, now.biome_die, now.size_die) != (
        was.discord_die,
        was.biome_die,
        was.size_die,
    )
    assert [s for s in after.segments if s != now] == [s for s in before.segments if s != was]
    assert after.rating == rate(after, 60) != before.rating
    assert len(set(sentences(after))) == len(sentences(after))


def test_a_segment_that_holds_a_site_keeps_its_biome_and_size():
    before = roll_labyrinth("x", playtests=0)
    for was in (segment for segment in before.segments if segment.site):
        now = reroll(before, was.coordinate).segment(was.coordinate)
        assert (now.biome, now.size, now.site) == (was.biome, "poi", was.site)
        assert now.name != was.name
        inner = reroll(before, f"{was.coordinate}.2").segment(was.coordinate)
        assert replace(inner, site=was.site) == was
        assert inner.site.location(2).name != was.site.location(2).name


@pytest.mark.parametrize(
    "dungeon",
    [
        lambda: roll_site("x"),
        lambda: roll_site("x", blank=True),
        lambda: roll_labyrinth("x", playtests=0),
    ],
)
def test_a_rerolled_title(dungeon):
    before = dungeon()
    after = reroll(before, "Title")
    assert after.title != before.title
    assert replace(after, title=before.title, origin=before.origin) == before


@pytest.mark.parametrize("edition", editions())
def test_the_log_replays_rerolls_and_edits_made_in_any_order(edition):
    site, solis = roll_site("x", depth=1, theme=edition), load_theme(edition)
    edits = {"2": Edit(name="Net Loft"), "3": Edit(text="<b> & <foe>")}
    edited = apply_changes(site, solis, Changes(rerolls=("5",), title="Mine", edits=edits))
    assert (edited.title, edited.location(3).text) == ("Mine", "<b> & <foe>")
    final = reroll(edited, "2", "title", "5")
    assert final.origin.changes == Changes(
        rerolls=("5", "2", "title", "5"), edits={"3": edits["3"]}
    )
    assert apply_changes(site, solis, final.origin.changes) == final


def test_an_edited_name_changes_its_mentions(solis):
    site = roll_site("x", theme="solis@1")
    lever = next(at for at in site.locations if "lever" in at.parts)
    edited = apply_changes(site, solis, Changes(edits={str(lever.number): Edit(name="Net Loft")}))
    assert f"Net Loft ({lever.number})" in hearsay(edited)
    assert f"{lever.name} ({lever.number})" not in hearsay(edited)


def test_an_unknown_part_lists_the_real_ones():
    with pytest.raises(InputError, match=r"no part '7'.*title, 1, 2, 3, 4, 5, 6"):
        reroll(roll_site("x"), "7")
    with pytest.raises(InputError, match="blank"):
        reroll(roll_site("x", blank=True), "2")


@pytest.mark.parametrize("edition", editions())
def test_text_that_replaces_someone_says_who_was_there(edition, caplog):
    site, theme = roll_site("x", theme=edition), load_theme(edition)
    if site.cast:
        name, number = site.cast[0].name, site.cast[0].at
    else:
        name = recall_story(theme, site).plot.foe.who
        number = next(at.number for at in site.locations if "foe" in at.parts)
    apply_changes(site, theme, Changes(edits={str(number): Edit(text=f"Bones, and {name}.")}))
    assert name not in caplog.text
    apply_changes(site, theme, Changes(edits={str(number): Edit(text="Bones line the walls.")}))
    assert f"The new text of {number} replaces {name}" in caplog.text


def test_a_users_text_is_not_rewritten_when_a_room_that_it_names_changes():
    site = roll_site("x")
    text = f"A chute leads to the {site.location(3).name} (3)."
    edited = apply_changes(site, load_theme(), Changes(edits={"2": Edit(text=text)}))
    assert reroll(edited, "3").location(2).text == text
