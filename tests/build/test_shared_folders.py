"""Output folders that people merge, rename, break, link and hold open."""

import errno
import shutil
import zipfile
from pathlib import Path

import pytest
from samples import HOME, LIGHT, QUICK, TINY, edit

import delvepress
from folders import contents, indexed, read_json, write

WIKI = Path("output/wiki/obsidian")
IN_WIKI = ("--wiki", "obsidian", "--map-style", "diagram", *QUICK)
CONFLICT = "<<<<<<< HEAD\n"


def listed_titles():
    index = (WIKI / "gm/index.md").read_text("utf-8")
    return [line.split("|")[1].split("]]")[0] for line in index.splitlines() if line[:4] == "- [["]


def title_in(folder):
    return read_json(Path(folder) / "dungeon.json")["title"]


@pytest.mark.parametrize("damage", [CONFLICT + "{}", "[" * 5000, '{"about": 3}', '{"about": {}}'])
def test_a_damaged_manifest_is_kept_and_its_dungeon_stays_in_the_pack(press, made, damage):
    recipe = write("r.yaml", "zip: true\ndungeons: {kind: site, seed: x, count: 2}")
    press("build", recipe, *LIGHT)
    whole = contents("output")
    write(HOME / "manifest.json", damage)
    for _ in range(2):
        made.clear()
        assert "manifest.json, which is not a manifest" in press("build", recipe, *LIGHT).err
        assert (HOME / "manifest.json").read_text() == damage
        assert indexed("output")[0]["folder"] == "site-x"
        assert "r/site-x/key.md" in zipfile.ZipFile("output/r.zip").namelist()
    assert made == []
    (HOME / "manifest.json").unlink()
    assert press("build", recipe, *LIGHT).err == ""
    assert contents("output") == whole


def test_a_wiki_with_a_damaged_manifest_remembers_what_is_added_to_it(press):
    write(WIKI / "wiki-manifest.json", CONFLICT)
    for seed in "ab":
        assert "not a manifest" in press("site", seed, *IN_WIKI).err
    assert listed_titles() == [title_in(f"output/site-{seed}") for seed in "ab"]


def test_a_renamed_folder_keeps_its_pages_and_its_place_in_one_wiki(press):
    press("site", "one", *IN_WIKI)
    Path("output/site-one").rename("output/crypt")
    assert press("site", "two", *IN_WIKI).err == ""
    Path("output/crypt").rename("output/vault")
    press("reroll", "output/vault", "title", *IN_WIKI)
    Path("output/vault").rename("output/site-of-mine")
    assert press("render", "output", *IN_WIKI).err == ""
    assert listed_titles() == [title_in("output/site-of-mine"), title_in("output/site-two")]
    assert list(Path("output").glob("*/wiki")) == []


def test_a_dungeon_outside_any_output_folder_has_a_wiki_of_its_own(press):
    press("site", "x", *QUICK)
    Path("desk").mkdir()
    press("render", HOME.rename("desk/crypt"), *IN_WIKI)
    assert list(Path().glob("**/wiki")) == [Path("desk/crypt/wiki")]


def test_a_deleted_dungeon_is_said_to_leave_the_wiki(press):
    press("site", "x", *IN_WIKI)
    shutil.rmtree(HOME)
    ran = press("site", "y", *IN_WIKI)
    assert "site-x has no dungeon.json any more" in ran.err
    assert f"Removed {WIKI / 'gm'}" in ran.out
    assert press("site", "y", *IN_WIKI).err == ""


def test_a_changed_page_that_leaves_the_index_is_named(press):
    press("build", write("r.yaml", "dungeons: {kind: site, seed: x, title: Old Mill}"), *IN_WIKI)
    page = write(WIKI / "gm/old-mill.md", "my note")
    write("r.yaml", "dungeons: {kind: site, seed: x, title: New Mill}")
    assert f"Kept {page}, which you changed. It has left" in press("build", "r.yaml", *IN_WIKI).err
    assert (page.read_text(), listed_titles()) == ("my note", ["New Mill"])


def test_the_report_lists_what_was_removed(press):
    press("site", "x", *LIGHT)
    assert "Removed map.svg, player/map.svg\n" in press("reroll", HOME, 3, "--format", "md").out
    recipe = write("r.yaml", "zip: true\nformats: json\ndungeons: {kind: site, count: 2}")
    assert delvepress.build_recipe(recipe).removed == []
    edit(recipe, "true", "false")
    assert delvepress.build_recipe(recipe).removed == [Path("output/r.zip")]


def test_one_broken_dungeon_is_reported_and_keeps_its_pages_while_the_rest_go_on(press):
    press("site", "x", "--count", 3, *IN_WIKI)
    titles, pages = listed_titles(), contents(WIKI / "gm")
    whole = (HOME / "dungeon.json").read_text("utf-8")
    write(HOME / "dungeon.json", CONFLICT + whole)
    ran = press("render", "output", *IN_WIKI, "--format", "md", code=2)
    assert f"Error: {HOME / 'dungeon.json'}, line 1: not valid JSON" in ran.err
    assert "2 written, 0 already up to date, 1 failed" in ran.out
    assert len(list(Path("output").glob("*/key.md"))) == 2
    press("site", "x", "--count", 3, *IN_WIKI, code=2)
    assert contents(WIKI / "gm") == pages
    assert "cannot bring site-x up to date" in press("site", "y", *IN_WIKI).err
    assert listed_titles() == [*titles, title_in("output/site-y")]


def test_pages_are_written_through_a_link_to_another_disk(press, monkeypatch):
    far, replace = Path("far").absolute(), Path.replace
    far.mkdir()
    WIKI.mkdir(parents=True)
    (WIKI / "gm").symlink_to(far, target_is_directory=True)

    def within_one_disk(self, target):
        if self.resolve().is_relative_to(far) != target.resolve().is_relative_to(far):
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", within_one_disk)
    for out in ("output", "near"):
        press("site", "x", "--out", out, *IN_WIKI)
        press("reroll", f"{out}/site-x", "title", *IN_WIKI)
    assert contents(far) == contents("near/wiki/obsidian/gm")


@pytest.fixture
def held(monkeypatch):
    """The names of files that a viewer has open, which Windows will neither replace nor delete."""
    names, replace, unlink = set(), Path.replace, Path.unlink

    def check(path):
        if path.name in names:
            raise PermissionError(errno.EACCES, "Access is denied", str(path))

    monkeypatch.setattr(Path, "replace", lambda self, to: check(to) or replace(self, to))
    monkeypatch.setattr(Path, "unlink", lambda self, **how: check(self) or unlink(self, **how))
    return names


@pytest.mark.parametrize("formats", ["md,svg", "svg"])
def test_a_file_held_open_stops_no_other_and_is_made_by_the_advised_command(press, held, formats):
    for out in ("output", "free"):
        press("site", "x", "--out", out, *LIGHT)
    press("reroll", "free/site-x", "title", 3, "--format", formats)
    held.add("key.md")
    ran = press("reroll", HOME, "title", 3, "--format", formats, code=1)
    assert f"Cannot change {HOME / 'key.md'}" in ran.err
    assert f"close it there. Then run: delvepress render {HOME}" in ran.err
    assert (HOME / "map.svg").read_bytes() == Path("free/site-x/map.svg").read_bytes()
    held.clear()
    assert press("render", HOME, "--format", formats).err == ""
    assert contents(HOME) == contents("free/site-x")


def test_a_dungeon_file_held_open_leaves_its_other_files_as_they_were(press, held):
    press("site", "x", *LIGHT)
    before = contents(HOME)
    held.add("dungeon.json")
    assert "close it there" in press("reroll", HOME, 3, code=1).err
    assert contents(HOME).items() >= before.items()


def test_an_index_held_open_does_not_stop_the_wiki(press, held):
    command = ("site", "x", "--theme", TINY, *IN_WIKI)
    press(*command, "--count", 2)
    held.add("index.csv")
    assert "For the rest: delvepress site x" in press(*command, "--count", 3, code=1).err
    assert len(listed_titles()) == len(indexed("output")) == 3
    held.clear()
    assert press(*command, "--count", 3).err == ""
    assert len(Path("output/index.csv").read_text("utf-8").splitlines()) == 4
