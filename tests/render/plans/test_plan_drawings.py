"""A plan keeps the source's notation and is fit to print."""

from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
from plan_sites import LOOP, ROW, SETTINGS, distinct_drawings, rooms_of, site_of

from delvepress import roll_site
from delvepress.model.player import player_site
from delvepress.render.maps.plan.draw.arranging import TALL, WIDE, arrange
from delvepress.render.maps.plan.draw.art import art_of
from delvepress.render.maps.plan.draw.geometry import WALL
from delvepress.render.maps.plan.draw.margin import legend_terms
from delvepress.render.maps.plan.draw.numbers import symbol_centre, symbol_zoom
from delvepress.render.maps.plan.draw.outline import trace
from delvepress.render.maps.plan.layout import gm_layout
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.maps.site.chart import gm_chart
from delvepress.render.maps.site.symbols import reach
from delvepress.render.pdf.splice import split_drawing
from delvepress.render.templates import Templates

WORDS = Templates(None).words


def groups(drawing, name):
    found = ElementTree.fromstring(drawing.svg()).iterfind(".//{*}g[@class]")
    return {g.get("data-label"): g for g in found if g.get("class").split()[0] == name}


def texts(element):
    return [text.text for text in element.iterfind(".//{*}text")]


@pytest.mark.parametrize("height", [TALL, WIDE])
@pytest.mark.parametrize("index", [5, 400, 700, 1000])
def test_no_name_touches_a_wall_another_name_a_panel_or_the_edge(index, height):
    site = site_of(distinct_drawings()[index], index)
    chart = gm_chart(site)
    art = art_of(gm_layout(site), chart)
    at = arrange(art, chart, height, len(legend_terms(chart, art.outline)))
    assert len(at.labels) == len(site.locations)
    panels = [shapely.box(*box) for box in (at.inset, at.compass, at.legend, at.scale_bar)]
    boxes = [shapely.box(*label.box) for label in at.labels.values()] + panels
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))
    floors, sheet = at.shape_on_sheet(art.mass), shapely.box(4, 4, WIDTH - 4, height - 4)
    assert all(sheet.contains(shape) for shape in (*boxes, floors))
    assert not any(floors.dwithin(box, WALL * at.scale) for box in boxes)
    for spot in chart.spots:
        room = at.shape_on_sheet(art.outline.rooms[spot.anchor])
        dot = shapely.Point(at.labels[spot.label].leader[1])
        assert room.contains(dot) and at.labels[spot.label].number == spot.label
        pieces = art.rooms[spot.anchor].pieces
        assert not any(at.shape_on_sheet(piece.footprint).contains(dot) for piece in pieces)
        assert room.contains(shapely.Point(at.on_sheet(art.rooms[spot.anchor].number_at)))


def test_each_location_and_path_is_one_group_with_its_classes():
    site = roll_site("classes", depth=1, entrances=2, theme="solis@1")
    drawing = site_map(site, WORDS, style="plan")
    locations, paths = groups(drawing, "location"), groups(drawing, "path")
    assert drawing.svg().count('class="location') == len(site.locations)
    for at in site.locations:
        group = locations[str(at.number)]
        classes = ["location", at.type, *["entrance"] * at.entrance, *["nested"] * bool(at.site)]
        assert group.get("class").split() == classes
        assert " ".join(texts(group)) == f"{at.number} {at.name}"
    assert {name: group.get("class") for name, group in paths.items()} == {
        f"{path.start}-{path.end}": f"path {path.type}" for path in site.paths
    }
    dotted = [name for name, g in paths.items() if g.find(".//*[@stroke-dasharray]") is not None]
    assert dotted == [f"{p.start}-{p.end}" for p in site.paths if p.type == "hidden"]
    assert [region.label for region in drawing.regions] == list(locations)
    assert all(groups(drawing, name) for name in ("inset", "legend", "compass", "scale"))


def test_the_players_plan_is_the_same_whatever_the_secrets():
    site = roll_site("secrets", entrances=2, theme="solis@1")
    others = tuple(
        replace(at, type="danger", props=("pit",), name="Canary", entrance=at.number == 1)
        for at in site.locations
    )
    paths = tuple(path for path in site.paths if path.type != "hidden")
    one, other = (
        player_site_map(player_site(version), WORDS, style="plan")
        for version in (site, replace(site, locations=others, paths=paths))
    )
    assert one == other and "Floor plan" not in one.svg() and "floor plan" in one.svg()
    assert not any(word in one.svg().lower() for word in ("hidden", "danger", "canary", "inset"))


@pytest.mark.parametrize("setting", SETTINGS)
def test_each_setting_is_small_and_goes_straight_into_a_pdf(setting):
    site = site_of(LOOP, "size", shape="hall", setting=setting)
    drawing = site_map(site, WORDS, style="plan", on_page=True)
    assert "Floor plan" in drawing.svg() and len(drawing.svg().encode()) < 150_000
    assert split_drawing(drawing).operators


def test_a_first_edition_page_gets_the_size_of_its_ink_map():
    site = replace(site_of(LOOP, "size"), format=1)
    ink, plan = (site_map(site, WORDS, style=style, on_page=True) for style in ("ink", "plan"))
    assert (plan.width, plan.height) == (ink.width, ink.height)
    taller = site_map(replace(site, format=2), WORDS, style="plan", on_page=True)
    assert taller.height / taller.width == pytest.approx(120 / 128, abs=0.003)


def test_a_blank_site_has_numbers_alone():
    drawing = site_map(roll_site("blank", blank=True), WORDS, style="plan")
    assert [texts(g) for g in groups(drawing, "location").values()] == [[n] for n in "123456"]
    assert "Floor plan" in drawing.svg()


def test_any_name_stays_text_and_on_the_sheet():
    site = site_of(ROW, "names", kinds=("normal",))
    names = ("<b>&amp;</b>", "W" * 300, "very long " * 40)
    named = (replace(at, name=name) for at, name in zip(site.locations, names, strict=True))
    drawing = site_map(replace(site, locations=tuple(named)), WORDS, style="plan")
    written = [texts(group)[1:] for group in groups(drawing, "location").values()]
    assert written[0] == [names[0]] and all(lines[-1].endswith("…") for lines in written[1:])


def test_a_large_symbol_keeps_off_the_walls():
    site = site_of(LOOP, "symbols", shape="chamber", props=["table", "altar"], setting="masonry")
    for spot in gm_chart(site).spots:
        room, large = rooms_of(site)[spot.anchor], replace(spot, nested=True, entrance=True)
        zoom = symbol_zoom(large, 1.1)
        centre = shapely.Point(symbol_centre(room, large, 1.1, zoom))
        assert room.chamber.floor.contains(centre.buffer((reach(large, zoom) + 0.5) / 1.1))


def test_steps_lead_down_from_the_entrance_and_never_round_a_loop():
    flights = 0
    for seed in range(12):
        site = site_of(LOOP, seed, shape="closet", setting="masonry", kinds=("normal",))
        end = next(at for at in site.locations if len(site.exits(at.number)) == 1)
        outline = trace(gm_layout(site))
        for way in outline.ways:
            if way.steps and len(way.passage.ends) == 2:
                assert end.anchor in way.passage.ends
                room = outline.rooms[end.anchor]
                top, foot = (room.distance(shapely.LineString(way.steps[n])) for n in (0, -1))
                assert (top < foot) == (end.number == 1)
                flights += 1
    assert flights
