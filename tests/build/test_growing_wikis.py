"""A wiki is brought up to date by making only the pages that change."""

from pathlib import Path

import pytest
from samples import QUICK, TINY, own_theme

from delvepress.build import wikis
from delvepress.render.wikis import mediawiki
from delvepress.render.wikis.export import TARGETS
from folders import contents, write


@pytest.fixture
def loaded(monkeypatch):
    """The folders whose dungeons a wiki read."""
    folders, load = set(), wikis.load_dungeon
    monkeypatch.setattr(
        wikis, "load_dungeon", lambda file: folders.add(file.parent.name) or load(file)
    )
    monkeypatch.setattr(mediawiki, "to_png", lambda drawing, *_, **__: drawing.svg().encode())
    return folders


def site(seed, title):
    return f"{{kind: site, seed: {seed}, locations: 3, title: {title}}}"


def build(press, target, entries, *options):

    recipe = f"theme: {TINY}\nmap_style: diagram\ndungeons: [{', '.join(entries)}]"
    press("build", write("r.yaml", recipe), "--wiki", target, *QUICK, *options)
    return contents(f"output/wiki/{target}")


@pytest.mark.parametrize("target", TARGETS)
def test_only_new_and_renamed_pages_are_made_and_the_bytes_are_a_whole_exports(
    press, loaded, target
):
    def seeds_read(entries):
        loaded.clear()
        grown = build(press, target, entries)
        seeds = "".join(sorted(name.split("-")[1] for name in loaded))
        assert grown == build(press, target, entries, "--force")
        return seeds

    entries = [site("a", "Mill"), site("b", "Mill"), site("c", "Well")]
    build(press, target, entries)
    assert seeds_read([*entries, site("d", "Mill")]) == "d"
    assert seeds_read([site("a", "Weir"), *entries[1:]]) == "ab"  # b is no longer "mill-2"
    next(Path("output/wiki", target, "gm").rglob("map-well.svg")).unlink()
    assert seeds_read([site("a", "Weir"), *entries[1:]]) == "c"


def test_a_lost_dump_is_made_whole(press, loaded):
    whole = build(press, "mediawiki", [site("a", "Mill"), site("b", "Well")])
    Path("output/wiki/mediawiki/gm/dump.xml").unlink()
    assert build(press, "mediawiki", [site("a", "Mill"), site("b", "Well")]) == whole


def test_labyrinths_keep_the_right_page_of_rules_as_others_come_and_go(press, loaded):
    def book(seed, theme):
        return f"{{kind: labyrinth, seed: {seed}, sites: 0, playtests: 0, theme: {theme}}}"

    usual, other = book("a", TINY), book("b", own_theme("garden: Orchard"))
    build(press, "github", [usual, other])
    for entries in ([usual, other, site("c", "Well")], [other, usual]):
        grown = build(press, "github", entries)
        assert "gm/rules-of-play-2.md" in grown
        assert grown == build(press, "github", entries, "--force")


def test_a_users_template_that_lists_earlier_dungeons_follows_them(press):
    write("look/wiki/foot.md", "After {{ edition.dungeons[0].title }}")
    for title in ("Mill", "Weir"):
        pages = build(press, "github", [site("a", title), site("b", "Well")], "--templates", "look")
    assert b"After Weir" in pages["gm/well.md"]
