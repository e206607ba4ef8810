"""What is made again, what is not, and what is cleared away."""

import errno
import zipfile
from pathlib import Path

import pytest
from samples import HOME, LIGHT, QUICK, edit

from delvepress.store import disk
from folders import contents, identities, indexed, read_json, rewritten, write


@pytest.mark.parametrize("name", ["art/seal.svg", "words/pack.yaml", "markdown/credits.md"])
def test_any_changed_template_renders_again_and_rewrites_nothing_that_is_the_same(
    press, made, name
):
    command = ("site", "x", *LIGHT, "--templates", "look")
    write(f"look/{name}", "{# one #}" if name.endswith(".md") else "untitled: One")
    press(*command)
    before = identities(HOME)
    made.clear()
    press(*command)
    assert made == []
    edit(f"look/{name}", "ne", "ther")
    press(*command)
    assert made == [("x", "svg"), ("x", "md")]
    assert rewritten(HOME, before) == {"manifest.json"}


def test_naming_the_default_map_style_makes_nothing_stale(press, made):
    command = ("site", "x", "--locations", 3, "--format", "svg", "--theme", "solis@1")
    press(*command)
    before = identities("output")
    press(*command, "--map-style", "ink")
    assert (made, identities("output")) == ([("x", "svg")], before)


@pytest.mark.parametrize("left", [[disk.LOCK], [disk.LOCK, disk.DRAFT]])
def test_what_a_killed_run_left_in_a_finished_folder_is_cleared(press, left):
    press("site", "x", *QUICK)
    for name in left:
        write(HOME / name, "")
    press("site", "x", *QUICK)
    assert contents(HOME).keys() == {"dungeon.json", "manifest.json"}


def test_what_a_stopped_run_left_over_never_passes_for_the_users(press, monkeypatch):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("delvepress.store.disk.write_whole", full)
        press("site", "x", *LIGHT, code=1)
    press("site", "x", *QUICK)
    assert contents(HOME).keys() == {"dungeon.json", "manifest.json"}


def test_a_zip_follows_its_own_recipe_and_no_other(press):
    def zips(name, top):
        press("build", write(name, f"{top}\ndungeons: {{kind: site, count: 2}}"), *QUICK)
        return {path.name for path in Path("output").glob("*.zip")}

    assert zips("a.yaml", "title: Draft\nzip: yes") == {"draft.zip"}
    assert zips("a.yaml", "title: Final\nzip: yes") == {"final.zip"}
    assert zips("b.yaml", "zip: yes") == {"final.zip", "b.zip"}
    assert zips("a.yaml", "title: Final") == {"b.zip"}


def test_a_deleted_file_leaves_the_index_and_the_zip(press):
    recipe = write("r.yaml", "zip: yes\ndungeons: {kind: site, seed: x}")
    press("build", recipe, "--format", "md")
    (HOME / "key.md").unlink()
    press("build", recipe, *QUICK)
    assert indexed("output")[0]["files"] == ["dungeon.json"]
    with zipfile.ZipFile("output/r.zip") as archive:
        assert "r/site-x/key.md" not in archive.namelist()


def test_a_pack_that_shrinks_to_one_has_an_index_of_one(press):
    for count in (2, 1):
        press("build", write("r.yaml", f"dungeons: {{kind: site, count: {count}}}"), *QUICK)
    assert len(indexed("output")) == 1


def test_a_wiki_has_the_templates_of_the_entry_that_asks_for_it(press):
    write("look/wiki/foot.md", "Printed at home")
    entries = "[{kind: site}, {kind: site, wiki: github, templates: look}]"
    press("build", write("r.yaml", f"map_style: diagram\ndungeons: {entries}"), *QUICK)
    assert b"Printed at home" in b"".join(contents("output/wiki").values())


def test_a_run_that_needs_no_paper_leaves_the_folders_paper(press):
    press("labyrinth", "x", "--playtests", 0, "--format", "dice", "--paper", "letter")
    press("labyrinth", "x", "--playtests", 0, "--format", "md")
    assert read_json("output/labyrinth-x/manifest.json")["about"]["paper"] == "letter"


def test_a_folder_that_cannot_be_read_does_not_stop_the_rest(press):
    (HOME / "manifest.json").mkdir(parents=True)
    assert "1 failed" in press("site", "x", "--count", 2, *QUICK, code=1).out


def test_a_read_only_folder_is_refused_before_any_work(press, made, monkeypatch):
    monkeypatch.setattr(disk.os, "access", lambda *_: False)  # root may write anywhere
    assert "read-only" in press("site", "x", *LIGHT, code=1).err
    assert made == []
