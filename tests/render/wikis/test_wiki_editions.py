"""What holds for every target."""

import gc
import html
import re
import weakref
from dataclasses import replace

import pytest

from delvepress.errors import InputError
from delvepress.render.adventure import with_numbers
from delvepress.render.wikis import mediawiki
from delvepress.render.wikis.export import TARGETS, export_wiki
from delvepress.render.wikis.reuse import Member, Memory
from render.wikis import packs
from render.wikis.exports import edition, export, exported

every_target = pytest.mark.parametrize("target", TARGETS)


@pytest.fixture
def legible_pictures(monkeypatch):
    """In place of each PNG, the drawing that it would be made from, whose text can be searched."""
    monkeypatch.setattr(mediawiki, "to_png", lambda drawing, *_, **__: drawing.svg().encode())


def everything(files):
    """Names and contents, with entities undone: twice, for wikitext inside XML."""
    text = "\n".join(name + content.decode(errors="ignore") for name, content in files.items())
    return html.unescape(html.unescape(text))


@every_target
def test_players_get_no_secret_and_no_seed(target, legible_pictures):
    dungeons = [packs.site(), packs.labyrinth()]
    files = export(target, dungeons) if target == "mediawiki" else exported(target)
    gm, players = (everything(edition(files, name)) for name in ("gm", "player"))
    public = " ".join(f"{biome.name} {biome.blurb}" for biome in packs.labyrinth().biomes)
    # A reference such as "(4)" is a link in the GM's edition.
    hidden = {text.split("(")[0] for dungeon in dungeons for text in packs.secrets(dungeon)}
    hidden = {text for text in hidden if len(text) > 11 and text not in public}
    assert len(hidden) > 250
    for secret in (*hidden, packs.SEED):
        assert secret in gm
        assert secret not in players
    assert packs.SEED not in " ".join(files)
    for dungeon in dungeons:
        assert dungeon.art_key not in gm + players


@every_target
def test_players_of_a_second_edition_site_get_its_hook_and_no_secret(target, legible_pictures):
    site = with_numbers(packs.adventure(), packs.TEMPLATES.system)
    files = export(target, [site])
    gm, players = (everything(edition(files, name)) for name in ("gm", "player"))
    public = f"{site.hook} {site.teaser}"
    hidden = {text.split("(")[0] for text in packs.adventure_prose(site)}
    hidden = {text for text in hidden if len(text) > 11 and text not in public}
    assert len(hidden) > 50
    for secret in (*hidden, packs.SEED):
        assert secret in gm
        assert secret not in players
    assert site.hook in gm
    assert site.hook in players


@every_target
def test_changing_secrets_changes_no_byte_for_players(target, legible_pictures):
    site = packs.small_site("Door")
    other = replace(
        site,
        seed="other",
        premise="Other.",
        trouble="other",
        locations=tuple(replace(at, name="X", type="danger", site=None) for at in site.locations),
        paths=tuple(path for path in site.paths if path.type != "hidden"),
    )
    assert edition(export(target, [site]), "player") == edition(export(target, [other]), "player")


@every_target
def test_headings_give_names(target, legible_pictures):
    site = packs.small_site("Door")
    text = everything(edition(export(target, [site]), "gm"))
    for at in site.locations:
        assert re.search(rf"(?m)^(##|==) (<.*>)?{at.number} · {re.escape(at.name)}", text)


def test_mediawiki_gets_a_png_with_no_seed_in_it():
    picture = export("mediawiki", [packs.small_site("A")])["player/images/player-map-a.png"]
    assert picture.startswith(b"\x89PNG")
    assert packs.SEED.encode() not in picture


def test_the_shared_rules_give_way_to_those_of_a_second_edition_site():
    sites = (packs.small_site("A"), packs.adventure_saying("A"))
    pages = [export("github", [site])["gm/rules-of-play.md"] for site in sites]
    assert [b"follow that instead" in page for page in pages] == [False, True]


def test_two_dungeons_with_one_title_get_two_pages():
    assert {"gm/the-salt-door.md", "gm/the-salt-door-2.md"} <= set(exported("github"))


def test_a_dungeon_added_at_the_end_changes_only_the_shared_pages():
    first = [packs.small_site("Hall"), packs.small_site("Door")]
    before = export("github", first)
    after = export("github", [*first, packs.labyrinth(), packs.small_site("Door")])
    changed = {name.split("/")[1] for name in before if before[name] != after[name]}
    assert changed == {"Home.md", "_Sidebar.md", "dungeon-tags.md", "rules-of-play.md"}


def test_labyrinths_share_a_page_of_rules_only_if_theirs_are_the_same():
    book = replace(packs.labyrinth(), title="Book")
    book = replace(book, segments=tuple(replace(each, site=None) for each in book.segments))
    files = export("github", [book, packs.with_candles(book, 23), book])
    for name in ("gm", "player"):
        pages = edition(files, name)
        assert b"17 candles" in pages["rules-of-play.md"]
        assert b"23 candles" in pages["rules-of-play-2.md"]
        assert b"(book-2)" in pages["rules-of-play-2.md"]
        uses_second = [b"(rules-of-play-2" in pages[f"book{n}.md"] for n in ("", "-2", "-3")]
        assert uses_second == [False, True, False]


def test_a_nested_site_and_its_parent_link_to_each_other():
    pages = edition(exported("github"), "gm")
    for site in list(packs.site().sites())[1:]:
        *outer, _ = parts = site.address.split(".")
        child = "-".join(["the-salt-door-site", *parts])
        parent = "-".join(["the-salt-door-site", *outer]) if outer else "the-salt-door"
        assert f"({child})" in pages[f"{parent}.md"].decode()
        assert f"({parent}#{'-'.join(parts)})" in pages[f"{child}.md"].decode()


def test_a_reference_becomes_a_link_only_if_there_is_such_an_entry():
    page = export("github", [replace(packs.small_site("A"), premise="Oda (3), aged (9).")])
    assert b"Oda ([3](#3)), aged (9)." in page["gm/a.md"]


@every_target
def test_dungeons_are_not_all_held(target, legible_pictures):
    seen, most = [], 0

    def load():
        dungeon = packs.small_site("Door")
        seen.append(weakref.ref(dungeon))
        return dungeon

    members = [Member(name, "", load) for name in "abcd"]
    for _, content in export_wiki(target, None, members, packs.TEMPLATES, "diagram", Memory()):
        for _ in [content] if isinstance(content, bytes) else content:
            gc.collect(1)
            most = max(most, sum(dungeon() is not None for dungeon in seen))
    assert 1 <= most <= 2


def test_an_unknown_target_is_refused_with_the_nearest():
    with pytest.raises(InputError, match="obsidian"):
        export("obsidain", [])
