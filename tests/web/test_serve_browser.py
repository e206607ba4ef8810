"""`delvepress serve` in Chromium."""

import pypdfium2
import pytest

import delvepress
from serving import serving

pytestmark = pytest.mark.play


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(out := tmp_path_factory.mktemp("out")) as process:
        process.out = out
        yield process


@pytest.fixture
def tab(browser, server):
    """Opens tabs. Any error in a script fails the test, as does a request to another host."""
    contexts, faults = [], []

    def open_at(path, **options):
        contexts.append(context := browser.new_context(base_url=server.address, **options))
        context.set_default_timeout(90_000)
        context.on("weberror", lambda error: faults.append(error.error.message))
        context.on("console", lambda said: "Security" in said.text and faults.append(said.text))
        ours = (server.address, f"blob:{server.address}", "data:")
        context.on("request", lambda it: it.url.startswith(ours) or faults.append(it.url))
        (page := context.new_page()).goto(path)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []


def noted(page, words):
    page.locator("#notes", has_text=words).wait_for(state="attached")


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name).first.click()


def tab_to(page, selector):
    for _ in range(120):
        if page.evaluate("it => document.activeElement.matches(it)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"The Tab key never reaches {selector}.")


def test_from_the_first_screen_to_a_book(tab):
    page = tab("/")
    assert page.locator(".card svg").count() == 12
    page.click("#narrow-frame")
    with page.expect_navigation(url="**/*batch=*"):
        page.select_option("#narrow-frame", "abbey")
    page.locator(".card", has_text="Abbey").first.click()
    page.click("svg a[href='#3']")
    name, top = page.inner_text(".chosen h2"), page.locator(".entry.chosen").bounding_box()["y"]
    press(page, "Reroll", ".entry.chosen")
    noted(page, "Rerolled 3")
    assert page.inner_text(".chosen h2") != name
    assert page.locator(".entry.chosen").bounding_box()["y"] == pytest.approx(top, abs=2)
    title = page.inner_text("h1")
    with page.expect_download() as saved:
        page.click("#print")
    assert len(pypdfium2.PdfDocument(saved.value.path())) == 2
    page.click("#pack-opener")
    page.fill("#new-pack-title", "Bells")
    press(page, "Start it")
    page.get_by_role("link", name="Open the pack").click()
    page.get_by_label("Author").fill("Ada Quill")
    press(page, "Build the book")
    page.wait_for_selector("progress")
    assert page.request.get("/site?seed=meanwhile").ok
    with page.expect_download() as saved:
        page.get_by_role("link", name="The book").click()
    book = pypdfium2.PdfDocument(saved.value.path())
    assert book.get_metadata_value("Author") == "Ada Quill"
    assert title in [mark.get_title() for mark in book.get_toc()]


def test_by_keyboard_alone(tab, server):
    page = tab("/?seed=keys&kind=site")
    tab_to(page, ".card a")
    page.keyboard.press("Enter")
    page.wait_for_selector(".spread")
    for selector in ("svg a[href='#2']", "#rewrite-2-opener"):
        tab_to(page, selector)
        page.keyboard.press("Enter")
    page.wait_for_selector("#rewrite-2-name:focus")
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("Net Loft\n")
    noted(page, "Rewrote 2")
    assert page.evaluate("document.activeElement.id") == "rewrite-2-opener"
    assert delvepress.load_dungeon(server.out / "site-keys").location(2).name == "Net Loft"


def test_typing_outlasts_another_change_and_another_tab(tab):
    one, two = tab("/site?seed=tabs"), tab("/site?seed=tabs")
    for page, text in ((one, "First."), (two, "Second.")):
        page.click("#rewrite-2-opener")
        page.fill("#rewrite-2-text", text)
    press(one, "Reroll 4")
    noted(one, "Rerolled 4")
    press(one, "Save", "#rewrite-2")
    noted(one, "Rewrote 2")
    press(two, "Save", "#rewrite-2")
    two.wait_for_selector("#rewrite-2 .fault:focus")
    assert two.input_value("#rewrite-2-text") == "Second."
    assert "First." in two.inner_text("[id='2'] .text")
    press(two, "Reroll 5")
    noted(two, "Rerolled 5")
    assert two.input_value("#rewrite-2-text") == "Second."
    two.click("#expand-3-opener")
    asked = []
    two.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    press(two, "Make it a site", "#expand-3")
    assert "not saved" in asked[0] and two.input_value("#rewrite-2-text") == "Second."


def test_back_shows_a_list_as_it_is_now(tab, server):
    delvepress.Library(server.out).dungeons.keep(delvepress.roll_site("back", locations=3))
    page = tab("/kept?words=site-back")
    page.click(".card")
    page.click("#rewrite-title-opener")
    page.fill("#rewrite-title-text", "Brine Door")
    press(page, "Save", "#rewrite-title")
    noted(page, "Rewrote")
    page.go_back()
    assert page.text_content(".card h2") == "Brine Door"


def test_it_works_without_scripts(tab):
    page = tab("/site?seed=plain", java_script_enabled=False)
    press(page, "Reroll 2")
    page.wait_for_url("**/kept/site-plain#2")
    press(page, "Undo")
    noted(page, "Undone")


def test_a_dropped_table_is_read(tab):
    page = tab("/tables")
    files = page.evaluate_handle(
        """() => { const files = new DataTransfer();
        files.items.add(new File(["d2,Finds\\n1,A bell\\n2,A key"], "finds.csv"));
        return files; }"""
    )
    page.dispatch_event(".drop", "drop", {"dataTransfer": files})
    page.get_by_role("cell", name="A bell").wait_for()
    page.go_back()
    page.wait_for_selector(".drop")


def test_a_labyrinth_is_played_there_and_then(tab):
    page = tab("/labyrinth?seed=game")
    with page.expect_popup() as opened:
        page.get_by_role("link", name="Play", exact=True).click()
    opened.value.click("#begin")
    opened.value.wait_for_selector("#choices button")


def test_every_page_fits_a_phone_in_the_dark(tab, server):
    library = delvepress.Library(server.out)
    site = delvepress.rewrite(delvepress.roll_site("phone", depth=1), "title", text="w" * 60)
    library.packs.add(library.packs.start("Phone", {}), name := library.dungeons.keep(site)[0])
    page = tab("/packs", viewport={"width": 320, "height": 640}, color_scheme="dark")
    for path in ("/?batch=a", "/kept", f"/kept/{name}", "/packs/phone", "/tables"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == 320, path
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(19, 19, 19)"
