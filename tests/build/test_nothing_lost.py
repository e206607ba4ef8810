import errno
from pathlib import Path

import pytest
from samples import HOME, LIGHT, edit, own_theme

from delvepress.outputs.renderer import Renderer
from delvepress.store import disk
from folders import contents, identities, indexed, read_json, rewritten, write


def test_an_unchanged_pack_is_left_untouched(press, made):
    command = ("site", "x", "--count", 3, "--wiki", "github", *LIGHT)
    press(*command)
    before = identities("output")
    made.clear()
    assert "3 already up to date" in press(*command).out
    assert (made, identities("output")) == ([], before)


def test_changed_and_added_files_survive_until_forced(press):
    press("site", "x", "--format", "md")
    write(HOME / "key.md", "my notes")
    write(HOME / "map.svg", "my map")
    write(HOME / "notes.txt", "mine")
    for _ in range(2):
        ran = press("site", "x", *LIGHT)
        assert "key.md" in ran.err
        assert "--force" in ran.err
        assert [(HOME / n).read_text() for n in ("key.md", "map.svg")] == ["my notes", "my map"]
    press("site", "x", *LIGHT, "--force")
    press("site", "x", *LIGHT, "--out", "clean")
    assert contents(HOME) == {**contents("clean/site-x"), "notes.txt": b"mine"}


def test_a_strangers_files_are_not_taken_for_ours(press):
    write(HOME / "dungeon.json", "{}")
    write(HOME / "manifest.json", "mine")
    assert "not a saved dungeon" in press("site", "x", *LIGHT, code=2).err
    assert contents(HOME) == {"dungeon.json": b"{}", "manifest.json": b"mine"}


def test_a_manifest_cannot_make_us_delete_outside_its_folder(press):
    press("site", "x", *LIGHT)
    diary = write("diary.txt", (HOME / "key.md").read_text("utf-8"))
    edit(HOME / "manifest.json", '"key.md"', '"../../diary.txt"')
    press("site", "x", *LIGHT, "--force")
    assert diary.exists()


def test_a_missing_file_is_made_again_alone(press, made):
    press("site", "x", *LIGHT)
    whole = contents(HOME)
    (HOME / "key.md").unlink()
    made.clear()
    press("site", "x", *LIGHT)
    assert (made, contents(HOME)) == ([("x", "md")], whole)


def test_an_edited_dungeon_is_rendered_with_no_theme_and_outlives_a_build(press):
    own_theme()
    press("site", "x", "--theme", "mine", *LIGHT)
    [home] = Path("output").iterdir()
    edit(home / "dungeon.json", '"Stair"', '"Net Loft"')
    edited = (home / "dungeon.json").read_bytes()
    Path("mine").rename("away")
    press("render", home / "dungeon.json", "--format", "svg,md")
    Path("away").rename("mine")
    assert "your changes" in press("site", "x", "--theme", "mine", *LIGHT).err
    assert (home / "dungeon.json").read_bytes() == edited
    assert all("Net Loft" in (home / file).read_text("utf-8") for file in ("key.md", "map.svg"))


def test_a_rerolled_dungeon_is_the_users_and_its_recipe_makes_it_again(press):
    press("site", "x", *LIGHT)
    first = contents(HOME)
    assert f"build {HOME}/recipe.yaml" in press("reroll", HOME / "dungeon.json", 3, "title").out
    rerolled = contents(HOME)
    assert rerolled.keys() == {*first, "recipe.yaml"}
    assert rerolled["key.md"] != first["key.md"]
    press("site", "x", *LIGHT)
    assert contents(HOME) == rerolled
    press("build", HOME / "recipe.yaml", "--out", "again", *LIGHT)
    assert {**contents("again/site-x"), "manifest.json": b""} == {**rerolled, "manifest.json": b""}
    press("site", "x", *LIGHT, "--force")
    assert contents(HOME) == first


def test_a_copy_is_not_written_over_the_users_version(press):
    press("site", "x", *LIGHT)
    press("site", "x", "--out", "plain", *LIGHT)
    press("reroll", HOME, 3)
    before = contents(HOME)
    press("render", "plain/site-x", "--out", "output", *LIGHT, code=2)
    assert contents(HOME) == before


def test_a_recipes_edits_can_change_but_a_plain_roll_does_not_undo_them(press):
    for title in ("First", "Second"):
        press(
            "build", write("r.yaml", f"dungeons: {{kind: site, seed: x, title: {title}}}"), *LIGHT
        )
    press("site", "x", *LIGHT)
    assert read_json(HOME / "dungeon.json")["title"] == "Second"


def test_reroll_warns_of_a_changed_theme_and_needs_to_be_told_of_one(press):
    own_theme()
    press("site", "x", "--theme", "mine", *LIGHT)
    [home] = Path("output").iterdir()
    assert "--theme" in press("reroll", home, 2, code=2).err
    assert press("reroll", home, 2, "--theme", "mine").err == ""
    own_theme("world: Elsewhere")
    assert "differs" in press("reroll", home, 2, "--theme", "mine").err


def test_formats_that_would_show_an_old_dungeon_are_removed(press):
    press("site", "x", *LIGHT)
    press("site", "x", "--format", "json")
    assert (HOME / "map.svg").exists()
    press("reroll", HOME, 2, "--format", "md")
    assert contents(HOME).keys() == {"dungeon.json", "key.md", "manifest.json", "recipe.yaml"}


def test_only_what_an_option_affects_is_made_and_only_changed_bytes_are_written(press, made):
    press("site", "x", *LIGHT)
    before = identities(HOME)
    made.clear()
    press("site", "x", *LIGHT, "--paper", "letter")
    assert made == []
    press("site", "x", "--format", "svg,md")
    assert made == [("x", "svg")]
    write("look/markdown/adventure-key.md", "# {{ site.title }}")
    press("site", "x", "--format", "svg,md", "--templates", "look")
    assert made == [("x", "svg"), ("x", "svg"), ("x", "md")]
    assert rewritten(HOME, before) == {"map.svg", "player/map.svg", "key.md", "manifest.json"}


def test_a_changed_theme_reprints_only_the_dungeons_that_it_changes(press, made):
    frame = "{openings: Dry., feature: [{name: A, text: A.}], danger: [{name: B, text: B.}], %s}"
    frame %= "opportunity: [{name: C, text: C.}]"
    command = ("site", "x", "--count", 3, "--theme", "mine", *LIGHT)
    own_theme(f"frames: {{{', '.join(f'{name}: {frame}' for name in 'abcde')}}}", "base")
    write("mine/theme.yaml", "extends: ../base")
    press(*command)
    row = indexed("output")[1]
    write("mine/theme.yaml", f"extends: ../base\nframes: {{{row['frame']}: {{openings: Damp.}}}}")
    made.clear()
    press(*command)
    assert made == [(row["seed"], "svg"), (row["seed"], "md")]


def test_one_failure_does_not_stop_the_rest(press, monkeypatch):
    make = Renderer.render

    def failing(self, name, dungeon, options):
        if dungeon.seed == "x" and name != "json":
            raise RuntimeError("out of ink")
        return make(self, name, dungeon, options)

    with monkeypatch.context() as patch:
        patch.setattr(Renderer, "render", failing)
        ran = press("site", "x", "--count", 3, *LIGHT, code=1)
    assert "site-x: RuntimeError: out of ink" in ran.err
    assert len(list(Path("output").glob("*/key.md"))) == 2
    assert "1 written" in press("site", "x", "--count", 3, *LIGHT).out


@pytest.mark.parametrize("writes", [0, 2, 4, 7, 11])
def test_after_a_full_disk_the_next_run_finishes(press, monkeypatch, writes):
    command = ("site", "x", "--count", 2, "--locations", 3)
    press(*command, *LIGHT, "--out", "whole")
    write("look/words/game.yaml", "credits: Other\nlocation: {feature: Other}")
    publish, allowed = disk.publish, iter(range(writes))

    def filling(draft, path):
        if next(allowed, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")
        publish(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "publish", filling)
        # With other words, so that what it leaves is neither in a manifest nor what comes next.
        ran = press(*command, *LIGHT, "--templates", "look", code=1)
    assert "No space left" in ran.err
    assert not list(Path("output").rglob(disk.DRAFT))
    assert press(*command, *LIGHT).err == ""
    assert contents("output") == contents("whole")
