import io
import re
import zipfile

import pytest

import delvepress
from delvepress.outputs.formats import FORMATS
from delvepress.web.downloads import DOWNLOADS

SITE = "/site?seed=tin&locations=4"
NAME = "site-tin--locations4"
AWKWARD = '<script>x</script> *a* & {{ 7*7 }} "q" <a id="b">'


@pytest.fixture
def site():
    return delvepress.roll_site("tin", locations=4)


def test_a_change_keeps_the_dungeon_and_can_be_undone_and_redone(visit, out, site):
    page = visit(SITE)
    assert [it.get("href") for it in page.all("//svg//a")] == ["#1", "#2", "#3", "#4"]
    assert not out.exists()
    page = page.submit("reroll-2-2")
    assert delvepress.load_dungeon(out / NAME) == (rerolled := delvepress.reroll(site, 2))
    assert rerolled.location(2).name in page.text("2")
    assert visit(SITE).address == page.address == f"/kept/{NAME}"
    page = page.submit("undo")
    assert delvepress.load_dungeon(out / NAME) == site
    assert not (out / NAME / "recipe.yaml").exists()
    assert "nothing to undo" in page.submit("undo", 422).faults["undo--fault"]
    page.submit("redo")
    assert delvepress.load_dungeon(out / NAME) == rerolled


@pytest.mark.slow
def test_the_command_line_carries_on_and_its_change_can_be_undone(visit, press, out, tmp_path):
    visit(SITE).submit("rewrite-3", name="Net Loft").submit("rewrite-3", text="Nets.\r\n\r\nMore.")
    ours = delvepress.load_dungeon(out / NAME)
    assert (ours.location(3).name, ours.location(3).text) == ("Net Loft", "Nets.\n\nMore.")
    press("build", out / NAME / "recipe.yaml", "--format", "json", "--out", tmp_path / "again")
    assert delvepress.load_dungeon(tmp_path / "again" / NAME) == ours
    press("reroll", out / NAME, "1")
    assert "outside this page" in visit(SITE).submit("undo").text("notes")
    assert delvepress.load_dungeon(out / NAME) == ours


def test_an_edit_by_hand_comes_back_byte_for_byte(visit, out, site):
    delvepress.write_dungeon(site, out, formats=["json"])
    file = out / NAME / "dungeon.json"
    file.write_bytes(mine := file.read_bytes().replace(site.title.encode(), b"Mine") + b"\n\n")
    page = visit(SITE).submit("reroll-2-2")
    assert page.title == "Mine"
    page.submit("undo")
    assert file.read_bytes() == mine


def test_a_folder_is_printed_again_after_a_change_but_not_over_a_users_file(visit, out, site):
    delvepress.write_dungeon(site, out, formats=["md", "svg"])
    (out / NAME / "map.svg").write_text("mine")
    assert "map.svg" in visit(SITE).submit("rewrite-title", text="New Title").text("notes")
    delvepress.Library(out).dungeons.print_again(NAME)
    assert (out / NAME / "key.md").read_text("utf-8").startswith("# New Title")
    assert (out / NAME / "map.svg").read_text() == "mine"
    assert not delvepress.Library(out).dungeons.open(NAME).to_print


@pytest.mark.parametrize("kept_first", [True, False])
def test_a_second_tab_is_told_and_loses_nothing(visit, out, kept_first):
    one = two = visit(SITE).submit("keep") if kept_first else visit(SITE)
    one.submit("rewrite-2", text="From the first tab.")
    two = two.submit("rewrite-2", 409, text="From the second.")
    assert "another tab" in two.faults["rewrite-2--fault"]
    assert two.value("rewrite-2-text") == "From the second."
    assert "From the first tab." in two.text("2")
    assert delvepress.load_dungeon(out / NAME).location(2).text == "From the first tab."
    two.submit("rewrite-2")
    assert delvepress.load_dungeon(out / NAME).location(2).text == "From the second."


def test_bad_input_comes_back_beside_its_field_and_keeps_nothing(visit, out):
    page = visit(SITE).submit("rewrite-2", 422, name=" ", text="A long tale.")
    assert list(page.faults) == ["rewrite-2-name-fault"]
    assert page.value("rewrite-2-text") == "A long tale."
    assert page.all("//details[@id='rewrite-2-panel'][@open]")
    assert not out.exists()


def test_users_text_stays_text(visit):
    page = visit(SITE).submit("rewrite-title", text=AWKWARD)
    page = page.submit("rewrite-2", name=AWKWARD, text=f"{AWKWARD}\n\n## 3\n\n{AWKWARD}")
    assert page.title == page.value("rewrite-2-name") == AWKWARD
    assert page.text("2").count(AWKWARD) == 5  # its heading, its field, and its paragraphs
    for shown in (page, visit("/kept"), visit(f"{page.address}?show=players")):
        assert AWKWARD in shown.text() and not shown.all("//main//script | //a[@id='b']")


@pytest.mark.slow
def test_players_see_a_hidden_path_only_once_it_is_revealed(visit):
    seed, site, path = next(
        (site.seed, site, path)
        for site in map(delvepress.roll_site, "abcdefghijklmnop")
        for path in site.paths
        if path.type == "hidden" and path.start == 1
    )
    players, drawn = f"/site?seed={seed}&show=players", f"//g[@data-label='1-{path.end}']"
    page = visit(players)
    assert site.hook in page.text() and not page.all(drawn)
    assert not [at.name for at in site.locations if at.name in page.response.text]
    visit(f"/site?seed={seed}").submit(f"reveal-1-{path.end}-1")
    assert visit(players).all(drawn)


@pytest.mark.slow
def test_a_site_grows(visit, out, site):
    page = visit(SITE).submit("entrance-3-3").submit("reveal-3-3")
    page = page.submit("expand-2", frame="catacombs")
    grown = delvepress.reveal(delvepress.entrance(site, 3), 3)
    grown = delvepress.expand(grown, 2, frame="catacombs")
    assert delvepress.load_dungeon(out / NAME) == grown
    assert page.title == grown.location(2).site.title
    assert page.all(f"//div[@class='key']//a[@href='/kept/{NAME}?inside=#2']")
    assert page.submit("undo").title == site.title


@pytest.mark.slow
def test_another_edition_on_disk_is_left_alone(visit, press, out):
    press("site", "tin", "--theme", "solis@1", "--format", "json", "--out", out)
    assert visit("/site?seed=tin").submit("keep").address == "/kept/solis-2/site-tin"
    assert delvepress.load_dungeon(out / "site-tin").theme == "solis@1"


def test_a_discarded_dungeon_can_be_brought_back(visit, out, site):
    page = visit(SITE).submit("keep").submit("discard")
    assert not page.cards and not (out / NAME).exists()
    page.submit("discarded", restore=page.all("//button[@name='restore']/@value")[0])
    assert delvepress.load_dungeon(out / NAME) == site


def test_every_format_is_offered():
    assert {name for it in DOWNLOADS.values() for name in it.formats} == set(FORMATS)


def test_a_download_has_the_bytes_of_a_build(client, site):
    files = delvepress.render_dungeon(site, formats=["svg"], map_style="diagram")
    response = client.get(f"{SITE}&get=drawings&map_style=diagram")
    archive = zipfile.ZipFile(io.BytesIO(response.data))
    assert {name: archive.read(name) for name in archive.namelist()} == {
        name: files[name] for name in ("map.svg", "player/map.svg")
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "address",
    [
        "/site?seed=a&depth=1&locations=3",
        "/site?seed=a&theme=solis@1&locations=3",
        "/site?seed=a&blank=true&locations=3",
        "/site?seed=a&theme=umbra&scale=region&locations=3",
    ],
)
def test_each_kind_of_button_and_every_link_of_a_site_works(visit, address):
    page = visit(address).submit("keep")
    for link in page.all("//nav[@class='sites']/a/@href")[:2] or [page.address]:
        page = visit(link)
        assert {to[1:] for to in page.all("//@href") if to[0] == "#"} <= set(page.all("//@id"))
        forms = page.all("//div[@class='spread']//form/@id")
        for form in {re.sub(r"[\d.-]", "", form): form for form in forms}.values():
            if not form.startswith("reveal"):  # a path may have to wait for another
                typed = {"text": "New."} if form.startswith("rewrite") else {}
                page.submit(form, **typed).submit("undo")


@pytest.mark.slow
def test_every_download_of_a_site_is_sent(visit, client):
    for link in set(visit("/site?seed=a&locations=3").all("//a[@data-download]/@href")):
        assert "attachment" in client.get(link).headers["Content-Disposition"], link


@pytest.mark.slow
def test_a_labyrinth_and_a_site_in_it_are_changed(visit, out):
    book = delvepress.roll_labyrinth("a")
    page, inner = visit("/labyrinth?seed=a"), next(book.sites()).address
    assert {to[1:] for to in page.all("//@href") if to[0] == "#"} <= set(page.all("//@id"))
    assert len(page.all("//section[@class='entry']")) == 49
    for form in page.all("//section[@id='d4']//form/@id"):
        page = page.submit(form, text="Home.")
    page = page.submit("reroll-C2-c2").submit("story", premise="the-lure")
    page.submit(page.all("//form[starts-with(@id, 'expand')]/@id")[0])
    visit(f"{page.address}?inside={inner}").submit("story").submit(f"reroll-{inner}.clock-clock")
    changed = delvepress.load_dungeon(out / "labyrinth-a")
    assert changed.premise_id == "the-lure" and len(list(changed.sites())) == 3
    assert changed.origin.changes.rerolls[-2:] == (f"{inner}.story", f"{inner}.clock")


def test_trying_again_keeps_what_another_tab_did_to_the_other_field(visit, out):
    page = visit("/site?seed=a&locations=3").submit("keep")
    page.submit("rewrite-2", name="Net Loft")
    page.submit("rewrite-2", 409, text="Nets.").submit("rewrite-2")
    room = delvepress.load_dungeon(out / "site-a--locations3").location(2)
    assert (room.name, room.text) == ("Net Loft", "Nets.")
