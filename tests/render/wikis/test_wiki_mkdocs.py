from urllib.parse import unquote

import pytest

from delvepress.render.markdown import key_markdown, map_name
from render.wikis import packs
from render.wikis.exports import build_mkdocs, edition, exported
from render.wikis.packs import Html


@pytest.fixture(scope="module", params=["gm", "player"])
def built(request, tmp_path_factory):
    files = edition(exported("mkdocs"), request.param)
    site = build_mkdocs(packs.save(files, tmp_path_factory.mktemp("mkdocs")))
    pages = (path for path in site.glob("*.html") if path.name != "404.html")
    return site, {path.name: Html(path.read_text(encoding="utf-8")) for path in pages}


def test_every_link_resolves_even_inside_maps(built):
    site, pages = built
    for name, page in pages.items():
        for link in set(page.links) - {"https://www.mkdocs.org/"}:
            target, _, anchor = unquote(link).partition("#")
            assert (site / (target or name)).is_file(), (name, link)
            assert not anchor or anchor in pages[target or name].ids, (name, link)


def test_nothing_is_loaded_from_another_host(built):
    site, pages = built
    loads = {unquote(address) for page in pages.values() for address in page.loads}
    assert "assets/delvepress.css" in loads
    assert all((site / address).is_file() for address in loads)


def test_maps_are_inline_described_and_bring_no_id_to_clash(built):
    site, pages = built
    for name in ("low-lantern.html", "the-salt-door.html"):
        assert {"svg", "title", "desc"} <= pages[name].tags
        source = (site / name).read_text(encoding="utf-8")
        assert Html(source[source.index("<svg") : source.index("</svg>")]).ids == []


def test_awkward_titles_stay_text_in_pages_and_menus(built):
    _, pages = built
    headings = {page.headings[0] for page in pages.values()}
    assert all(any(text in heading for heading in headings) for text in packs.AWKWARD)
    menu = pages["low-lantern.html"]
    assert all(text in menu.text for text in packs.AWKWARD)
    assert not any("b" in page.tags for page in pages.values())


def test_keys_build_as_they_stand(tmp_path):
    files = {"mkdocs.yml": b"site_name: Keys\nvalidation: {anchors: warn}\n"}
    for dungeon in (packs.site(), packs.labyrinth()):
        files[f"docs/{dungeon.kind}/key.md"] = key_markdown(dungeon, packs.TEMPLATES).encode()
        for address in {"", *(site.address for site in dungeon.sites())}:
            files[f"docs/{dungeon.kind}/{map_name(address)}.svg"] = b"<svg/>"
    site = build_mkdocs(packs.save(files, tmp_path))
    assert "d4" in Html((site / "labyrinth/key/index.html").read_text(encoding="utf-8")).ids


def test_only_the_gms_edition_holds_a_labyrinth_to_play_and_links_to_it():
    files = exported("mkdocs")
    assert [name for name in files if "/play/" in name] == ["gm/docs/play/low-lantern.html"]
    assert b"](play/low-lantern.html)" in files["gm/docs/low-lantern.md"]
    assert b"<title>Low Lantern</title>" in files["gm/docs/play/low-lantern.html"]
