"""What is made again, what is not, and what is cleared away."""

import errno
import shutil
import zipfile
from pathlib import Path

import pytest
from samples import HOME, LIGHT, QUICK, own_theme

from delvepress.build import disk
from delvepress.build.fingerprints import READS, TemplateSet, group_of
from delvepress.build.look import Look
from delvepress.build.products import Workshop
from delvepress.build.rolling import Request
from delvepress.content.theme.loader import load_theme
from delvepress.model.origin import LabyrinthOptions, SiteOptions
from delvepress.render.templates import Templates
from delvepress.render.words import Words
from delvepress.resources import bundled
from folders import contents, indexed, read_json, write


@pytest.mark.parametrize(
    ("options", "product"),
    [
        *((SiteOptions(locations=3), name) for name in ("svg", "md", "pdf", "pocket")),
        *((LabyrinthOptions(sites=0), name) for name in ("svg", "md", "dice")),
    ],
)
def test_the_table_lists_all_that_a_renderer_reads(press, monkeypatch, options, product):
    dungeon = Request("x", options, playtests=0).roll(load_theme(own_theme()))
    look = Look((product,), "a4", "diagram", TemplateSet(None, {}))
    read, find, say = set(), Templates.find, Words.say

    def finding(self, name):
        read.add(group_of(name))
        return find(self, name)

    def saying(self, key, /, **context):
        read.add(f"words/{key.partition('.')[0]}")
        return say(self, key, **context)

    monkeypatch.setattr(Templates, "find", finding)
    monkeypatch.setattr(Words, "say", saying)
    Workshop(Templates()).make(product, dungeon, look)
    assert set() < read <= set(READS[product])


PAGES = {"pdf", "pocket", "dice", "anthology"}


@pytest.mark.parametrize(
    ("files", "affected"),
    [
        ({"README.txt": ""}, set()),
        ({"fonts/Mine.ttf": ""}, {*PAGES, "png", "wiki"}),
        ({"zine/pocket.css": ""}, {"pocket"}),
        ({"words/pack.yaml": ""}, {"index", "anthology"}),
        ({"zine/custom.css": "url(../art/seal.svg)", "art/seal.svg": ""}, PAGES),
        ({"pack/index.md": "{{ say('playtest.x') }}", "words/playtest.yaml": ""}, {"index"}),
    ],
)
def test_a_changed_template_reaches_just_what_reads_it(tmp_path, files, affected):
    shutil.copytree(bundled("templates"), tmp_path, dirs_exist_ok=True)
    for name, text in files.items():
        last = write(tmp_path / name, text)
    before = TemplateSet.read(str(tmp_path)).digests
    write(last, "changed")
    after = TemplateSet.read(str(tmp_path)).digests
    assert {product for product in after if after[product] != before[product]} == affected


def test_what_a_stopped_run_left_over_never_passes_for_the_users(press, monkeypatch):
    def full(path, content):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("delvepress.build.shelf.write_whole", full)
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
