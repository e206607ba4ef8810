"""A recipe's `saved` entries, and the API's rewriting and progress."""

import pytest

import delvepress


@pytest.fixture
def recipe(press, tmp_path):
    press("site", "a", "--format", "json", "--out", "mine")
    path = tmp_path / "pack.yaml"
    path.write_text("formats: json\ndungeons:\n- saved: mine/site-a\n- {kind: site, seed: b}\n")
    return path


def test_the_packs_copy_follows_the_original_until_it_is_changed_itself(press, recipe):
    press("build", recipe, "--jobs", 1)
    press("reroll", "mine/site-a", 2)
    press("build", recipe, "--jobs", 1)
    assert delvepress.load_dungeon("output/site-a") == delvepress.load_dungeon("mine/site-a")
    press("reroll", "output/site-a", 3)
    own = delvepress.load_dungeon("output/site-a")
    assert "has your changes" in press("build", recipe, "--jobs", 1).err
    assert delvepress.load_dungeon("output/site-a") == own


def test_a_pack_built_in_the_originals_folder_leaves_its_changes_the_users(press, recipe):
    press("reroll", "mine/site-a", 2)
    own = delvepress.load_dungeon("mine/site-a")
    press("build", recipe, "--jobs", 1, "--out", "mine")
    recipe.write_text("formats: json\ndungeons: [{kind: site, seed: a}]")
    press("build", recipe, "--out", "mine")
    assert delvepress.load_dungeon("mine/site-a") == own


def test_its_faults_are_told_together(press, recipe):
    recipe.write_text("dungeons:\n- {saved: mine/site-a, depth: 1}\n- saved: gone\n")
    told = press("build", recipe, code=2).err
    assert "line 2: depth: a saved dungeon is printed as it is" in told
    assert "line 3: saved:" in told and "no such file" in told


def test_progress_counts_each_dungeon(recipe):
    seen = []
    delvepress.build_recipe(recipe, progress=lambda built, *n: seen.append((built.folder.name, *n)))
    assert seen == [("site-a", 1, 2), ("site-b", 2, 2)]


def test_text_that_keeps_its_opening_keeps_its_ranks_and_plot(caplog):
    site = delvepress.roll_site("a")
    for old in site.locations:
        new = delvepress.rewrite(site, old.number, text=f"{old.text} More.").location(old.number)
        assert (new.seen, new.harm, new.worth) == (old.seen, old.harm, old.worth)
    assert not caplog.text
    danger = next(at.number for at in site.locations if at.harm)
    assert delvepress.rewrite(site, danger, text="Empty.").location(danger).harm is None


def test_the_seeds_are_those_of_a_pack(press, tmp_path):
    press("site", "a", "--count", 3, "--locations", 3, "--format", "json", "--jobs", 1)
    made = {delvepress.load_dungeon(path).seed for path in tmp_path.glob("output/site-*")}
    assert set(delvepress.choose_seeds("site", "a", 3, locations=3)) == made
