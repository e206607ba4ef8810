"""Resolves every link the way that GitHub's wiki and Obsidian are documented to."""

import re
from urllib.parse import unquote

import pytest
import yaml

from render.wikis.exports import edition, exported
from render.wikis.packs import AWKWARD, Html, gfm

editions = pytest.mark.parametrize("name", ["gm", "player"])
WIKILINK = re.compile(r"\[\[([^]|\\]*)\\?\|([^]]*)]]")


def reachable(links, start):
    found = [start]
    for page in found:
        found += sorted(links[page] - set(found))
    return set(found)


def notes(name):
    """Each Obsidian note's properties and body."""
    files = edition(exported("obsidian"), name)
    split = {p: c.decode().split("---\n", 2) for p, c in files.items() if p.endswith(".md")}
    return {path: (yaml.safe_load(head), body) for path, (_, head, body) in split.items()}


@editions
def test_github_links_resolve_and_lead_everywhere_and_back(name):
    files = edition(exported("github"), name)
    pages = {p[:-3]: Html(gfm(c.decode())) for p, c in files.items() if p.endswith(".md")}
    anchors = {path: {*page.github_anchors(), *page.ids} for path, page in pages.items()}
    assert not [path for path in files if "/" in path]
    links = {path: set() for path in pages}
    for path, page in pages.items():
        assert set(map(unquote, page.loads)) <= set(files)
        for link in page.links:
            target, _, anchor = unquote(link).partition("#")
            links[path].add(target or path)
            assert (target or path) in pages
            assert not anchor or anchor in anchors[target or path], (path, link)
    assert reachable(links, "Home") == set(pages) - {"_Sidebar"} == links["_Sidebar"]
    assert all("Home" in targets for path, targets in links.items() if path != "Home")


@editions
def test_obsidian_links_are_relative_and_resolve(name):
    files = edition(exported("obsidian"), name)
    pages = {path: (body, Html(gfm(body))) for path, (_, body) in notes(name).items()}
    links = {path: set() for path in pages}
    for path, (body, page) in pages.items():
        assert {unquote(picture).removeprefix("./") for picture in page.loads} <= set(files)
        wikilinks = [found[1] for found in WIKILINK.finditer(body)]
        assert len(wikilinks) == body.count("[[")
        for link in wikilinks + [unquote(link).replace(".md", "") for link in page.links]:
            assert link.startswith(("./", "#"))
            note, _, heading = link.removeprefix("./").partition("#")
            target = f"{note}.md" if note else path
            links[path].add(target)
            assert not heading or pages[target][1].headings.count(heading) == 1, (path, link)
    assert reachable(links, "index.md") == set(pages)


def test_obsidian_tables_keep_their_wikilinks_whole():
    html = gfm(notes("gm")["low-lantern.md"][1])
    assert len(re.findall(r"<td>\[\[#[A-G]\d\|[A-G]\d]] \d+</td>", html)) == 49


def test_obsidian_folds_the_endings_and_tags_each_dungeon():
    properties, body = notes("gm")["low-lantern.md"]
    assert "> [!note]- If you win\n> " in body
    assert properties["tags"] == ["delvepress/labyrinth", "delvepress/fair"]


@editions
def test_awkward_titles_stay_text(name):
    assert set(AWKWARD) <= {properties["title"] for properties, _ in notes(name).values()}
    for index in (
        edition(exported("github"), name)["Home.md"].decode(),
        notes(name)["index.md"][1],
    ):
        page = Html(gfm(index))
        assert all(text in page.text for text in AWKWARD)
        assert not page.tags & {"b", "script", "em", "code"}
        assert gfm(index).count("<img") == 1
        assert "cover-" in page.loads[0]
