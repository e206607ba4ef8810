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


def built(page, visit, do="build", **typed):
    page = page.submit("pack", do=do, **typed)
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


def test_a_wiki_is_built_without_the_book(pack, visit, client, out):
    assert "Choose" in pack.submit("pack", 422, do="wiki").faults["pack-wiki-fault"]
    page = built(pack, visit, "wiki", wiki="github")
    [link] = page.all("//div[@id='made']//a")
    names = zipfile.ZipFile(io.BytesIO(client.get(link.get("href")).data)).namelist()
    assert "gm/Home.md" in names and not page.faults
    assert not list(out.rglob("*.pdf"))


def test_a_discarded_pack_comes_back_beside_one_that_took_its_name(pack, visit, out):
    page = pack.submit("pack", do="discard", author="First")
    library = delvepress.Library(out)
    assert (library.packs.names(), len(library.dungeons.names())) == ([], 2)
    visit("/kept/site-a--locations3").submit("discard")
    page.submit("start", title="Salt")
    [name] = page.all("//button[@name='restore']/@value")
    back = page.submit("discarded", restore=name)
    assert (back.address, back.value("pack-author")) == ("/packs/salt-2", "First")
    assert back.text("contents").count("no longer kept") == 1
    assert "no longer" in page.submit("discarded", 404, restore=name).text("discarded")


def test_a_pack_that_cannot_be_read_can_be_discarded(pack, visit, out):
    (out / RECIPE).write_text("title: [")
    assert "salt" in visit("/packs").submit("packs", discard="salt").text("discarded")
    assert not (out / RECIPE).exists()


@pytest.mark.slow
def test_the_book_and_wiki_follow_their_dungeons(pack, visit, client):
    Image.new("RGB", (600, 900), "teal").save(picture := io.BytesIO(), "PNG")
    cover = (io.BytesIO(picture.getvalue()), "My Cover.PNG")
    page = built(pack, visit, author="Ada Quill", wiki="obsidian", print="true", cover=cover)
    assert not page.faults and "dpi" in page.text("made")
    assert client.get(page.all("//img/@src")[0]).data == picture.getvalue()
    visit("/kept/site-a--locations3").submit("rewrite-title", text="Brine Door")
    assert "marked Old" in visit("/packs/salt").text("made")
    book = client.get("/packs/salt/files/anthology.pdf").data
    page = built(visit("/packs/salt"), visit, "wiki")
    old = page.all("//li[b='Old']/a/text()")
    assert "The book" in old and "The wiki" not in old
    assert client.get("/packs/salt/files/anthology.pdf").data == book
    page = built(page, visit)
    assert "marked Old" not in page.text("made")
    files = {a.text: client.get(a.get("href")).data for a in page.all("//div[@id='made']//a")}
    book = pypdfium2.PdfDocument(files["The book"])
    assert book.get_metadata_value("Author") == "Ada Quill"
    assert "Brine Door" in [mark.get_title() for mark in book.get_toc()]
    assert files["Print shop: the cover"].startswith(b"%PDF")
    assert "gm/brine-door.md" in zipfile.ZipFile(io.BytesIO(files["The wiki"])).namelist()
