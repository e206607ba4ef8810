"""Which dungeons get plans, and the files for virtual tabletops."""

import base64
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
import shapely
from PIL import Image, ImageOps
from plan_reading import polyline
from plan_sites import LOOP, SETTINGS, site_of

from delvepress import render_dungeon, roll_labyrinth, roll_site, write_dungeon
from delvepress.model.site import SitePath
from delvepress.render import vtt

FIRST = "solis@1"


@pytest.fixture
def small_pictures(monkeypatch):
    monkeypatch.setattr(vtt, "PIXELS_PER_CELL", 10)


def is_plan(svg):
    return b"loor plan of" in svg


def test_the_first_edition_keeps_ink_unless_asked():
    site = roll_site("a", theme=FIRST)
    for style, expected in ((None, False), ("plan", True)):
        files = render_dungeon(site, formats=["svg"], map_style=style)
        assert is_plan(files["map.svg"]) == is_plan(files["player/map.svg"]) == expected


def test_the_second_edition_has_plans_unasked_and_so_have_its_wikis(press):
    press("site", "a", "--theme", "solis@2", "--format", "svg", "--wiki", "obsidian")
    maps = list(Path("output").rglob("*.svg"))
    assert any("site-a" not in path.parent.parts for path in maps)
    assert all(is_plan(path.read_bytes()) for path in maps)


@pytest.mark.slow
def test_the_second_edition_has_plans_unasked_in_png_and_pdf():
    site = roll_site("a", theme="solis@2", locations=3)
    unasked, plan, ink = (
        render_dungeon(site, formats=["png", "pdf"], map_style=style)
        for style in (None, "plan", "ink")
    )
    for name in ("map.png", "zine.pdf", "player/handout.pdf"):
        assert unasked[name] == plan[name] != ink[name]


def test_a_region_and_a_labyrinth_keep_their_drawing_and_their_places_get_plans():
    region = roll_site("a", scale="region", depth=1, locations=3, theme=FIRST)
    for dungeon in (region, roll_labyrinth("a", sites=1, playtests=0, theme=FIRST)):
        ink, plan = (render_dungeon(dungeon, formats=["svg"], map_style=s) for s in ("ink", "plan"))
        assert plan["map.svg"] == ink["map.svg"]
        inner = [svg for name, svg in plan.items() if name.startswith("map-")]
        assert inner and all(map(is_plan, inner))


def test_a_folder_keeps_the_style_that_it_was_given(press):
    press("site", "a", "--theme", FIRST, "--format", "svg", "--map-style", "plan")
    press("reroll", "output/site-a", "2")
    assert is_plan(Path("output/site-a/map.svg").read_bytes())


def test_crossing_paths_print_in_ink_with_a_warning(tmp_path, caplog):
    site = site_of((("n", "ne"), ("ne", "se"), ("s", "se")), 1, kinds=("normal",))
    ends = [at.number for at in site.locations if len(site.exits(at.number)) == 1]
    across = [(end, n) for end in ends for n in range(1, 5) if n not in ends]
    new = [pair for pair in across if all({p.start, p.end} != set(pair) for p in site.paths)]
    paths = (*site.paths, *(SitePath(start=a, end=b, type="normal", text="") for a, b in new))
    files = render_dungeon(replace(site, paths=paths), formats=["svg", "vtt"], map_style="plan")
    assert b"Map of" in files["map.svg"] and not any(name.startswith("vtt") for name in files)
    assert "is drawn in the style 'ink'" in caplog.text and "without crossing" in caplog.text
    assert "Skipped the format 'vtt'" in caplog.text


def test_two_locations_get_a_plan():
    files = render_dungeon(site_of((("n", "s"),), 1), formats=["svg"], map_style="plan")
    assert is_plan(files["map.svg"])


def test_a_universal_vtt_file():
    site = site_of((("n", "ne"),), "vtt", shape="nave", setting="masonry", kinds=("blocked",))
    site = replace(site, locations=(site.locations[0], replace(site.locations[1], entrance=False)))
    files = render_dungeon(site, formats=["vtt"])
    scene = json.loads(files["vtt/map.dd2vtt"])
    size = scene["resolution"]["map_size"]
    png = files[f"vtt/map-{size['x']}x{size['y']}.png"]
    assert base64.b64decode(scene.pop("image")) == png and len(png) < 10_000_000
    assert json.loads(files["vtt/map-roll20.json"]) == scene
    assert scene["format"] == 0.3 and scene["resolution"]["pixels_per_grid"] == 140
    assert scene["lights"] == [] and scene["objects_line_of_sight"]
    picture = Image.open(io.BytesIO(png))
    assert picture.size == (140 * size["x"], 140 * size["y"])
    assert scene["portals"]
    for portal in scene["portals"]:
        assert portal["closed"] and not portal["freestanding"]
        assert (
            polyline(portal["bounds"]).centroid.distance(polyline([portal["position"]] * 2)) < 0.01
        )
    # Every wall lies on the ink of the picture.
    for wall in map(polyline, scene["line_of_sight"]):
        points = shapely.line_interpolate_point(
            wall, [n / 50 for n in range(1, 50)], normalized=True
        )
        shades = [picture.getpixel((point.x * 140, point.y * 140))[0] for point in points]
        assert sum(shade < 60 for shade in shades) >= 46


def test_the_picture_is_bare_and_shows_no_secret(small_pictures):
    site = roll_site("secrets", entrances=2, theme=FIRST)
    trapped = tuple(replace(at, props=(*at.props, "spikes", "pit")) for at in site.locations)
    plain = tuple(replace(at, type="feature", entrance=at.number == 1) for at in site.locations)
    paths = tuple(path for path in site.paths if path.type != "hidden")
    secretive, open_ = (
        render_dungeon(version, formats=["vtt"])
        for version in (
            replace(site, locations=trapped),
            replace(site, locations=plain, paths=paths),
        )
    )
    [name] = (name for name in open_ if name.endswith(".png"))
    assert secretive[name] == open_[name]
    assert secretive[name.replace("vtt/", "vtt/secrets/")] != open_[name]
    table = vtt.Tabletop(site)
    assert "<text" not in table.svg(table.seen) + table.svg(table.revealed)


def test_inner_sites_are_exported_and_a_region_is_skipped_aloud(small_pictures, caplog):
    region = roll_site("a", scale="region", depth=2, locations=3, theme=FIRST)
    names = {name for name in render_dungeon(region, formats=["vtt"]) if name.endswith(".dd2vtt")}
    addresses = [site.address.replace(".", "-") for site in region.sites() if site.address]
    assert names == {f"vtt/map-{address}.dd2vtt" for address in addresses}
    assert f"the region “{region.title}”: only a place has a floor plan" in caplog.text


def test_a_labyrinth_exports_its_sites(small_pictures, tmp_path):
    book = roll_labyrinth("a", sites=1, playtests=0, theme=FIRST)
    [built] = write_dungeon(book, tmp_path, formats=["vtt"]).dungeons
    [site] = book.sites()
    assert Path(built.folder, f"vtt/map-{site.address.lower()}.dd2vtt").is_file()


@pytest.mark.parametrize("setting", SETTINGS[:6])
def test_the_picture_holds_the_whole_drawing(setting, small_pictures):
    table = vtt.Tabletop(site_of(LOOP, "edges", shape="hall", setting=setting, kinds=("normal",)))
    picture = Image.open(io.BytesIO(table.png(table.seen))).convert("L")
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    assert left and top and right < picture.width and bottom < picture.height
