"""Imports both editions into a real MediaWiki on SQLite. No server is started."""

import json
import os
import re
import secrets
import subprocess
from dataclasses import replace
from html import unescape
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from delvepress.render.maps.labyrinth import labyrinth_map
from delvepress.render.markdown import key_markdown
from render.wikis import packs
from render.wikis.exports import exported
from render.wikis.packs import Html

pytestmark = pytest.mark.wikis
INSTALL = Path(os.environ.get("MW_INSTALL_PATH", "/usr/share/mediawiki"))
SETTINGS = """
$wgEnableUploads = true;
$wgUploadDirectory = __DIR__ . '/uploads';
$wgFileExtensions[] = 'svg';
$wgSVGConverter = 'rsvg';
$wgUseImageMagick = false;
$wgCacheDirectory = __DIR__ . '/cache';
$wgArticlePath = '/wiki/$1';
"""


@pytest.fixture(scope="module")
def wiki(tmp_path_factory):
    home = packs.save(exported("mediawiki"), tmp_path_factory.mktemp("mediawiki"))
    settings = home / "LocalSettings.php"
    variables = os.environ | {"MW_CONFIG_FILE": str(settings), "MW_INSTALL_PATH": str(INSTALL)}

    def php(script, *arguments):
        command = ["php", INSTALL / "maintenance" / script, *arguments]
        done = subprocess.run(command, env=variables, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    php(
        "install.php",
        *("--dbtype", "sqlite", "--dbpath", home / "data", "--confpath", home),
        *("--server", "http://127.0.0.1", "--scriptpath", "", "--extensions", "ImageMap"),
        *("--pass", secrets.token_hex(16), "Test", "Admin"),
    )
    settings.write_text(settings.read_text() + SETTINGS)
    for edition in ("gm", "player"):
        php("importImages.php", home / edition / "images")
        php("importDump.php", home / edition / "dump.xml")
    return json.loads(php(Path(__file__).with_name("inspect.php"), *home.glob("*/images")))


def test_every_page_arrives_under_its_own_title(wiki):
    dumps = (exported("mediawiki")[f"{edition}/dump.xml"] for edition in ("gm", "player"))
    titles = [t.text for dump in dumps for t in ElementTree.fromstring(dump).findall(".//{*}title")]
    articles = [title for title in titles if not title.startswith("Category:")]
    assert len(articles) == len(set(articles))
    assert set(wiki["pages"]) == {title[0].upper() + title[1:] for title in titles}


def test_every_picture_passes_the_upload_checks(wiki):
    pictures = [Path(path).name for path in exported("mediawiki") if "/images/" in path]
    assert wiki["uploads"] == {name: {"status": 0} for name in pictures}


def test_no_link_is_red_and_every_anchor_exists(wiki):
    pages = {title: Html(page["html"]) for title, page in wiki["pages"].items()}
    for title, page in wiki["pages"].items():
        assert not re.search(r'redlink=1|class="(new|error)"', page["html"]), title
        # MediaWiki reports a missing picture or a broken map as a category of its own.
        assert all(f"Category:{name.replace('_', ' ')}" in pages for name in page["categories"])
        for link in pages[title].links:
            target, _, anchor = unquote(link).removeprefix("/wiki/").partition("#")
            if not target.startswith("File:"):
                there = pages[target.replace("_", " ") or title]
                assert not anchor or anchor in there.ids, (title, link)


def test_a_heading_gives_the_name_and_keeps_the_anchor_of_the_label(wiki):
    page = Html(wiki["pages"]["Low Lantern"]["html"])
    for segment in packs.labyrinth().segments:
        assert f"{segment.coordinate} · {segment.name}" in page.headings
        assert page.ids.count(segment.coordinate) == 1


def test_the_map_leads_to_each_segment_and_nested_site(wiki):
    def areas(title):
        return re.findall(r'<area href="([^"]*)"', wiki["pages"][title]["html"])

    segments = {f"#{segment.coordinate}" for segment in packs.labyrinth().segments}
    assert set(areas("Low Lantern")) == segments
    assert set(areas("The Salt Door")) == {
        f"/wiki/The_Salt_Door_site_{at.number}" if at.site else f"#{at.number}"
        for at in packs.site().locations
    }


def test_the_areas_of_a_map_lie_where_it_is_drawn(wiki):
    html = wiki["pages"]["Low Lantern"]["html"]
    drawing = labyrinth_map(
        replace(packs.labyrinth(), title="Low Lantern"), packs.TEMPLATES.words, style="diagram"
    )
    scale = int(re.search(r'<img [^>]*width="(\d+)"', html)[1]) / drawing.width
    for at in drawing.regions:
        box = re.search(rf'<area href="#{at.label}"[^>]*coords="([^"]*)"', html)[1]
        corners = [edge * scale for edge in (at.x, at.y, at.x + at.width, at.y + at.height)]
        assert list(map(int, box.split(","))) == pytest.approx(corners, abs=2)


def test_all_the_prose_is_shown(wiki):
    text = "".join(Html(page["html"]).text for page in wiki["pages"].values())
    for dungeon in (packs.site(), packs.labyrinth()):
        for prose in packs.secrets(dungeon):
            assert prose in text.replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize("text", packs.AWKWARD)
def test_awkward_text_stays_text(wiki, text):
    # MediaWiki puts a no-break space before some punctuation.
    shown = (page["html"].replace("&#160;", " ") for page in wiki["pages"].values())
    html = max(shown, key=lambda html: Html(html).text.count(text))
    assert Html(html).text.count(text) >= key_markdown(
        packs.saying("zzz"), packs.TEMPLATES, map_suffix=None
    ).count("zzz")
    assert text in unescape(re.search(r'<img [^>]*?alt="([^"]*)"', html)[1])
