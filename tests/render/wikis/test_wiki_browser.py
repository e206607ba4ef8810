"""Uses the built MkDocs site in headless Chromium, straight from disk."""

import pytest

from render.wikis import packs
from render.wikis.exports import build_mkdocs, edition, export, whole_pack

pytestmark = pytest.mark.wikis
PHONE = {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def files():
    return edition(export("mkdocs", whole_pack()[:2], style="ink"), "gm")


@pytest.fixture(scope="module")
def site(files, tmp_path_factory):
    return build_mkdocs(packs.save(files, tmp_path_factory.mktemp("browser"))).as_uri()


@pytest.fixture
def page(browser):
    """Fails its test on a script error, or on a request for anything but a file."""
    page, faults = browser.new_page(reduced_motion="reduce"), []
    page.route("http*://**", lambda route: (faults.append(route.request.url), route.abort()))
    page.on("pageerror", lambda error: faults.append(error.message))
    yield page
    page.close()
    # Search runs in a Worker, which browsers refuse to a page opened from disk.
    assert [fault for fault in faults if "Worker" not in fault] == []


def click(page, kind, label):
    """Where the thing is drawn, as a reader would, not on its link."""
    drawn = page.locator(f'.delvepress-map g.{kind}[data-label="{label}"]')
    drawn.evaluate("group => group.scrollIntoView({block: 'center', behavior: 'instant'})")
    box = drawn.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("phone", [False, True])
def test_clicking_a_segment_arrives_at_its_entry(page, site, phone):
    if phone:
        page.set_viewport_size(PHONE)
    page.goto(f"{site}/low-lantern.html")
    click(page, "segment", "C2")
    page.wait_for_url("**/low-lantern.html#c2")
    page.wait_for_function(
        """() => {
            const top = document.getElementById('c2').getBoundingClientRect().top;
            return top >= document.querySelector('.navbar').offsetHeight - 1 && top < 200;
        }"""
    )
    assert packs.labyrinth().segment("C2").name in page.inner_text("h2:has(#c2)")


def test_clicking_a_nested_site_arrives_at_its_page_which_leads_back(page, site):
    holder = next(at for at in packs.site().locations if at.site)
    page.goto(f"{site}/the-salt-door.html")
    click(page, "nested", holder.number)
    page.wait_for_url(f"**/the-salt-door-site-{holder.number}.html")
    assert page.inner_text("h1") == holder.site.title
    page.locator("p", has_text="Entered from").first.locator("a").click()
    page.wait_for_url(f"**/the-salt-door.html#{holder.number}")


def test_a_nested_site_is_found_on_a_site_with_directory_urls(page, files, tmp_path):
    settings = files["mkdocs.yml"].replace(b"directory_urls: false", b"directory_urls: true")
    site = build_mkdocs(packs.save(files | {"mkdocs.yml": settings}, tmp_path))
    page.goto((site / "the-salt-door/index.html").as_uri())
    holder = next(at for at in packs.site().locations if at.site)
    link = page.locator('.delvepress-map a[href*="site"]').first
    assert link.get_attribute("href") == f"../the-salt-door-site-{holder.number}/"
    assert (site / f"the-salt-door-site-{holder.number}/index.html").is_file()


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("name", ["index", "low-lantern", "the-salt-door", "rules-of-play"])
def test_pages_fit_a_phone_in_light_and_dark(page, site, name, scheme):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{site}/{name}.html")
    assert page.get_attribute("html", "data-bs-theme") == scheme
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_labyrinths_page_leads_to_its_game(page, site):
    page.goto(f"{site}/low-lantern.html")
    page.get_by_role("link", name="Play this book in your browser").click()
    page.get_by_role("button", name="Begin").click()
    assert packs.labyrinth().garden.text in page.inner_text("#story")
