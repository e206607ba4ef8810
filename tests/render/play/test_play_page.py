"""What can be told of play.html without a browser."""

import io
import json
import re
from base64 import b64decode
from dataclasses import replace

import pytest
from fontTools.ttLib import TTFont

import delvepress
from delvepress.errors import InputError
from delvepress.render.play import play_page
from delvepress.render.play.script import bundle, inline
from delvepress.render.templates import Templates
from render.play.books import TEMPLATES, book
from render.wikis.packs import TITLE, Html, secrets


def data_of(page):
    return json.loads(b64decode(re.search(r'id="book">(.*?)<', page)[1]))


def templates_with(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Templates(folder)


@pytest.mark.parametrize("edition", [1, 2])
def test_it_is_one_small_file_that_loads_nothing_and_spoils_nothing(edition):
    labyrinth = book("page", edition)
    files = delvepress.render_dungeon(labyrinth, formats=["play"])
    assert set(files) == {"dungeon.json", "play.html"}
    assert len(files["play.html"]) < 1_000_000
    page = files["play.html"].decode()
    read = Html(page)
    addresses = [*read.loads, *read.links, *re.findall(r'url\("?(.{5})', page)]
    assert len(addresses) >= 7
    assert all(address.startswith("data:") for address in addresses)
    assert not any(text in read.text for text in secrets(labyrinth) if len(text) > 30)
    assert data_of(page)["rules"]["candles"] == labyrinth.rules.candles


def test_a_title_stays_text_and_its_letters_are_in_the_fonts():
    title = f"{TITLE} Łódź"
    page = play_page(replace(book("page", 2), title=title), TEMPLATES).decode()
    assert title in Html(page).headings
    fonts = [TTFont(io.BytesIO(b64decode(it))) for it in re.findall(r'woff;base64,(.*?)"', page)]
    assert len(fonts) == 4
    assert all(ord("Ł") in font.getBestCmap() for font in fonts)


def test_a_translation_of_the_books_words_reaches_the_script(tmp_path):
    words = {"words/game.yaml": "size: {small: Klein}\nevent: {hazard: Gefahr}\n"}
    data = data_of(play_page(book("page", 2), templates_with(tmp_path, words)).decode())
    assert data["words"]["size.small"] == "Klein"
    assert data["biomes"][0]["labels"]["hazard"]["term"] == "Gefahr"
    assert data["key"] == data_of(play_page(book("page", 2), TEMPLATES).decode())["key"]


def test_relics_with_one_initial_get_different_letters():
    base = book("page", 2)
    names = ("Bell", "Book", "B")
    relics = tuple(replace(it, name=name) for it, name in zip(base.relics, names, strict=True))
    data = data_of(play_page(replace(base, relics=relics), TEMPLATES).decode())
    assert [relic["letter"] for relic in data["relics"]] == ["B", "O", "X"]


def test_a_site_has_no_such_page(press, tmp_path):
    ran = press("site", "x", "--format", "play")
    assert "only a labyrinth has it" in ran.err
    assert not list(tmp_path.rglob("play.html"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\nexport default 1;", r"main\.js, line 2: write import"),
        ('import * as all from "./rules/grid.js";', r"main\.js, line 1: write import"),
        ('import { a } from "./gone.js";', r"no template file 'play/gone\.js'"),
        ('import { a } from "./main.js";', "imports itself"),
    ],
)
def test_a_module_that_cannot_be_inlined_is_refused(tmp_path, source, message):
    with pytest.raises(InputError, match=message):
        bundle("play/main.js", templates_with(tmp_path, {"play/main.js": source}))


def test_a_damaged_font_is_named(tmp_path):
    templates = templates_with(tmp_path, {"fonts/Alegreya-Regular.ttf": "not a font at all"})
    with pytest.raises(InputError, match=r"Alegreya-Regular\.ttf: this is not a font"):
        play_page(book("page", 2), templates)


def test_a_script_cannot_close_its_own_element():
    assert inline('say("</SCRIPT>")', "script") == r'say("<\/SCRIPT>")'
