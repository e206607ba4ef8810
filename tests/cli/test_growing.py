"""The commands that change a dungeon in play, and the files that show it."""

import json

import pypdfium2
import pytest

from delvepress import load_dungeon, render_dungeon, reroll, reveal, roll_labyrinth, roll_site

FOLDER = "output/site-x"


def hidden_path(site):
    return next(f"{p.start}-{p.end}" for p in site.paths if p.type == "hidden")


def text_of(pdf):
    return " ".join(
        word
        for page in pypdfium2.PdfDocument(pdf)
        for word in page.get_textpage().get_text_range().split()
    )


@pytest.mark.parametrize("edition", ["solis@1", "solis@2"])
def test_steps_are_logged_replayed_and_kept_from_a_later_build(press, tmp_path, edition):
    plain = ("--format", "md")
    press("site", "x", "--theme", edition, *plain)
    press("reroll", FOLDER, "story", "clock", "--trouble", "circus")
    press("expand", FOLDER, "4", "--frame", "hollow tree")
    press("entrance", FOLDER, "3")
    press("reveal", FOLDER, "3", hidden_path(load_dungeon(FOLDER)))
    saved = (tmp_path / FOLDER / "dungeon.json").read_bytes()
    site = load_dungeon(FOLDER)
    assert (site.trouble, site.location(4).site.frame) == ("circus", "hollow-tree")
    key = (tmp_path / FOLDER / "key.md").read_text()
    assert "Hidden, now found" in key and "now known" in key

    press("build", f"{FOLDER}/recipe.yaml", "--out", "again", *plain)
    assert (tmp_path / "again/site-x/dungeon.json").read_bytes() == saved
    assert "has your changes" in press("site", "x", "--theme", edition, *plain).err
    assert "a site already" in press("expand", FOLDER, "2", "4", code=2).err
    assert "name the part 'story'" in press("reroll", FOLDER, "2", "--trouble", "war", code=2).err
    assert (tmp_path / FOLDER / "dungeon.json").read_bytes() == saved


def test_a_wiki_that_a_step_leaves_behind_is_named(press):
    press("site", "x", "--format", "json", "--map-style", "diagram", "--wiki", "github")
    assert "still shows site-x as it was" in press("entrance", FOLDER, "3").err
    assert not press("reveal", FOLDER, "3", "--wiki", "github").err


def test_a_recipe_blames_the_line_of_a_bad_step(press, tmp_path):
    (tmp_path / "r.yaml").write_text("dungeons:\n- kind: site\n  rerolls:\n  - 2\n  - expand C2\n")
    assert "line 5" in press("build", "r.yaml", code=2).err


def test_revealing_needs_no_theme(press):
    press("new", "theme", "mine")
    press("site", "x", "--theme", "mine", "--format", "json")
    folder = f"{FOLDER}--theme-mine"
    press("reveal", folder, hidden_path(load_dungeon(folder)))
    assert "--theme" in press("expand", folder, "2", code=2).err
    press("expand", folder, "2", "--theme", "mine")
    assert load_dungeon(folder).location(2).site


def test_a_new_theme_shows_its_own_frame_and_trouble_at_once(press, tmp_path):
    advice = press("new", "theme", "mine").out
    press(*advice.partition("delvepress ")[2].split(), "--format", "json", "--out", "o")
    [site] = map(load_dungeon, (tmp_path / "o").iterdir())
    assert (site.frame, site.trouble) == ("windmill", "goose")
    assert not press("check", "mine").err


@pytest.mark.parametrize("edition", ["solis@1", "solis@2"])
@pytest.mark.parametrize("style", ["plan", "ink", "diagram"])
def test_the_players_map_shows_a_path_once_it_is_found(edition, style):
    site = roll_site("x", theme=edition)
    for dungeon, shown in ((site, 0), (reveal(site, hidden_path(site)), 1)):
        files = render_dungeon(dungeon, formats="svg", map_style=style)
        assert files["player/map.svg"].count(b'class="path hidden"') == shown
        assert files["map.svg"].count(b'class="path hidden"') == 1


@pytest.mark.parametrize("edition", ["solis@1", "solis@2"])
def test_the_handout_and_wiki_follow_and_the_zine_remembers(press, tmp_path, edition):
    press("site", "x", "--theme", edition, "--format", "pdf", "--wiki", "obsidian")
    handout = (tmp_path / FOLDER / "player/handout.pdf").read_bytes()
    path = hidden_path(load_dungeon(FOLDER))
    press("reveal", FOLDER, path, "--wiki", "obsidian")
    assert (tmp_path / FOLDER / "player/handout.pdf").read_bytes() != handout
    assert "now found" in text_of(tmp_path / FOLDER / "zine.pdf")
    pages = (tmp_path / "output/wiki/obsidian").glob("player*/**/*.md")
    assert any(f"{path.replace('-', '–')}: Hidden" in page.read_text() for page in pages)


@pytest.mark.slow
def test_a_found_path_is_open_on_a_tabletop():
    site = roll_site("x", frame="mint")
    scenes = [
        json.loads(render_dungeon(dungeon, formats="vtt")["vtt/map-roll20.json"])
        for dungeon in (site, reveal(site, hidden_path(site)))
    ]
    assert len(scenes[1]["portals"]) > len(scenes[0]["portals"])


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["solis@1", "solis@2"])
def test_a_site_nested_in_a_labyrinths_site_is_printed(edition):
    book = roll_labyrinth("x", playtests=0, theme=edition)
    address = next(book.sites()).address
    book = reroll(book, f"expand {address}.3")
    inner = book.segment(address).site.location(3).site
    files = render_dungeon(book, formats="md,svg,pdf")
    assert inner.location(2).name in files["key.md"].decode()
    assert inner.location(2).name.lower() in text_of(files["zine.pdf"]).lower()
