"""A dungeon that the user changed, wherever it lies and whatever is run on it."""

import errno
import shlex
import shutil
from pathlib import Path

import pytest
from samples import HOME, LIGHT, QUICK, edit, own_theme

import delvepress
from delvepress.outputs.renderer import Renderer
from delvepress.store import disk
from folders import contents, indexed, read_json, write

SAVED = HOME / "dungeon.json"


def retitle(path, title="Net Loft"):
    edit(path, f'"{read_json(path)["title"]}"', f'"{title}"')


def printed(ran):
    return shlex.split(ran.out.split("again: ")[-1])[1:]


def test_a_reroll_that_fills_the_disk_keeps_earlier_edits(press, monkeypatch):
    press("site", "x", *LIGHT)
    retitle(SAVED)
    publish = disk.publish

    def filling(draft, path):
        if path.name != "dungeon.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        publish(draft, path)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "publish", filling)
        assert "rest: delvepress render" in press("reroll", HOME, 3, code=1).err
    press("site", "x", *LIGHT)
    assert "Net Loft" in (HOME / "key.md").read_text("utf-8")


def test_a_reroll_made_while_a_build_runs_survives_it(press, monkeypatch):
    press("site", "x", *QUICK)
    make = Renderer.render

    def meanwhile(self, name, *arguments):
        if name == "md":
            press("reroll", HOME, 3)
        return make(self, name, *arguments)

    monkeypatch.setattr(Renderer, "render", meanwhile)
    assert "left alone" in press("site", "x", "--format", "md", code=1).err
    assert read_json(SAVED)["origin"]["changes"]["rerolls"] == ["3"]


def test_a_file_under_another_name_replaces_only_its_own_printing(press):
    press("site", "x", *QUICK)
    shutil.copy(SAVED, "mine.json")
    for title in ("First", "Second"):
        retitle("mine.json", title)
        press("render", "mine.json", *QUICK)
    assert read_json("mine-printed/dungeon.json")["title"] == "Second"
    press("reroll", "mine-printed", 3)
    before = contents("mine-printed")
    press("render", "mine.json", *QUICK, code=2)
    press("reroll", "mine.json", 4, code=2)
    assert contents("mine-printed") == before


def test_a_copy_is_not_written_over_a_recipes_edits(press):
    press("build", write("r.yaml", "dungeons: {kind: site, seed: x, title: Mine}"), *QUICK)
    press("site", "x", "--out", "plain", *QUICK)
    press("render", "plain/site-x", "--out", "output", *QUICK, code=2)
    assert read_json(SAVED)["title"] == "Mine"


def test_rerolls_add_up_however_the_folder_is_named(press, monkeypatch):
    press("site", "x", *QUICK)
    press("reroll", HOME, 1)
    press("reroll", HOME, 2, "--out", "output")
    monkeypatch.chdir(HOME.rename("renamed"))
    press("reroll", "dungeon.json", 3)
    press("reroll", ".", 4, "--out", ".")
    assert read_json("dungeon.json")["origin"]["changes"]["rerolls"] == ["1", "2", "3", "4"]


def test_without_its_manifest_an_edited_dungeon_stays_in_its_pack(press):
    press("site", "x", "--count", 2, *QUICK)
    retitle(SAVED)
    for manifest in Path("output").rglob("manifest.json"):
        manifest.unlink()
    assert press("site", "x", "--count", 2, *QUICK).err.count("your changes") == 1
    assert indexed("output")[0]["title"] == "Net Loft"


def test_a_recipe_takes_over_a_reroll_that_is_written_into_it(press):
    press("site", "x", *QUICK)
    press("reroll", HOME, 3)
    for rerolls in ("[3]", "[3, 4]"):
        recipe = write("r.yaml", f"dungeons: {{kind: site, seed: x, rerolls: {rerolls}}}")
        assert press("build", recipe, *QUICK).err == ""
    assert read_json(SAVED)["origin"]["changes"]["rerolls"] == ["3", "4"]


def test_python_replaces_an_untouched_dungeon_but_not_a_changed_one(press):
    site = delvepress.roll_site("x", depth=1)
    delvepress.write_dungeon(site, formats=["json"])
    delvepress.write_dungeon(delvepress.reroll(site, 3), formats=["json"])
    with pytest.raises(delvepress.InputError, match="your changes"):
        delvepress.write_dungeon(site, formats=["json"])
    with pytest.raises(delvepress.InputError, match="inside another"):
        delvepress.write_dungeon([*site.sites()][-1], "inner", formats=["json"])


def test_each_printed_command_runs_from_where_it_was_printed(press):
    def check(ran, out):
        press(*printed(ran), "--out", out, *QUICK)
        assert (Path(out) / saved.parent.name / saved.name).read_bytes() == saved.read_bytes()

    theme = own_theme("name: Other Name", "my themes/one")
    ran = press("site", "x", "--theme", theme, "--locations", 4, *QUICK)
    [saved] = Path("output").glob("*/dungeon.json")
    check(ran, "rolled")
    check(press("reroll", saved, 2, "--theme", theme), "rerolled")
    retitle(saved)
    check(press("reroll", saved, 3, "--theme", theme), "edited")


def test_the_command_for_a_whole_pack_has_every_option(press):
    ran = press("labyrinth", "x", "--count", 2, "--playtests", 0, "--out", "a b", *QUICK)
    assert "2 already up to date" in press(*printed(ran)).out
