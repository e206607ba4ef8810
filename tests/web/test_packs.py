import io
import time
import zipfile

import pypdfium2
import pytest
from PIL import Image

import delvepress

RECIPE = "packs/salt/pack.yaml"


@pytest.fixture
def pack(visit, out):
    """The page of a pack with two sites."""
    library = delvepress.Library(out)
    name = library.packs.start("Salt", {"book": {}})
    for seed in "ab":
        library.packs.add(name, library.dungeons.keep(delvepress.roll_site(seed, locations=3))[0])
    return visit("/packs/salt")


def built(page, visit, **typed):
    page = page.submit("pack", do="build", **typed)
    while page.all("//progress"):
        time.sleep(0.05)
        page = visit(page.address)
    return page


def test_the_form_writes_a_recipe_that_the_command_line_checks(pack, press, out):
    title = 'no: "Salt" #3 <b>'
    page = pack.submit("pack", title=title, author="010", seeds=None, blurb="One.\r\n\r\nTwo.")
    page = page.submit("pack", do="up 1")
    assert (page.title, page.value("pack-author")) == (title, "010")
    recipe = delvepress.Library(out).packs.open("salt").recipe
    assert recipe["book"] == {"author": "010", "blurb": "One.\n\nTwo.", "seeds": "false"}
    assert [it["saved"] for it in recipe["dungeons"]] == [
        f"../../site-{s}--locations3" for s in "ba"
    ]
    press("check", out / RECIPE)
    assert len(page.submit("pack", do="remove 0").all("//ol/li")) == 1


def test_a_dungeon_is_added_from_its_page_and_cannot_then_be_discarded(visit, out):
    page = visit("/site?seed=a&locations=3").submit("new-pack", title="CON")
    assert delvepress.Library(out).packs.open("con-pack").members == ["site-a--locations3"]
    assert "Take it out" in page.submit("discard", 422).faults["discard--fault"]


def test_each_fault_is_beside_its_field_and_nothing_is_written(pack, out):
    before = {path: path.read_bytes() for path in (out / "packs/salt").iterdir()}
    page = pack.submit("pack", 422, author="Me", blurb="x" * 1501, trim="a3")
    assert set(page.faults) == {"pack-blurb-fault", "pack-trim-fault"}
    assert (page.value("pack-author"), page.value("pack-blurb")) == ("Me", "x" * 1501)
    page = pack.submit("pack", 422, author="Me", cover=(io.BytesIO(b"words"), "cover.png"))
    assert "not a picture" in page.faults["pack-cover-fault"]
    assert {path: path.read_bytes() for path in (out / "packs/salt").iterdir()} == before


def test_a_second_tab_cannot_overwrite_the_first_unawares(pack, out):
    pack.submit("pack", author="First")
    page = pack.submit("pack", 409, blurb="Second")
    assert (page.value("pack-author"), page.value("pack-blurb")) == ("First", "Second")
    assert "Second" not in (out / RECIPE).read_text()
    page.submit("pack")
    book = delvepress.Library(out).packs.open("salt").recipe["book"]
    assert book == {"author": "First", "blurb": "Second"}


def test_a_recipe_written_by_hand_keeps_its_keys_and_a_copy_of_its_comments(pack, visit, out):
    mine = "# mine\nwiki: [github, obsidian]\nzip: yes\n"
    mine += "dungeons:\n- {kind: site, edits: {4.2: {name: X}}}\n"
    (out / RECIPE).write_text(mine)
    visit("/packs/salt").submit("pack", title="Salt")
    recipe = delvepress.Library(out).packs.open("salt").recipe
    assert (recipe["wiki"], recipe["zip"]) == (["github", "obsidian"], "yes")
    assert recipe["dungeons"] == [{"kind": "site", "edits": {"4.2": {"name": "X"}}}]
    assert [path.read_text() for path in (out / "packs/salt").glob("pack-as-*")] == [mine]


@pytest.mark.slow
def test_the_book_and_wiki_follow_their_dungeons(pack, visit, client):
    Image.new("RGB", (600, 900), "teal").save(picture := io.BytesIO(), "PNG")
    cover = (io.BytesIO(picture.getvalue()), "My Cover.PNG")
    page = built(pack, visit, author="Ada Quill", wiki="obsidian", print="true", cover=cover)
    assert not page.faults and "dpi" in page.text("made")
    assert client.get(page.all("//img/@src")[0]).data == picture.getvalue()
    visit("/kept/site-a--locations3").submit("rewrite-title", text="Brine Door")
    assert "since these were built" in visit("/packs/salt").text("made")
    page = built(visit("/packs/salt"), visit)
    assert "since these were built" not in page.text("made")
    files = {a.text: client.get(a.get("href")).data for a in page.all("//div[@id='made']//a")}
    book = pypdfium2.PdfDocument(files["The book"])
    assert book.get_metadata_value("Author") == "Ada Quill"
    assert "Brine Door" in [mark.get_title() for mark in book.get_toc()]
    assert files["Print shop: the cover"].startswith(b"%PDF")
    assert "gm/brine-door.md" in zipfile.ZipFile(io.BytesIO(files["The wiki"])).namelist()
