"""A plan agrees with its key, keeps the source's notation, and is fit to print."""

from dataclasses import replace
from itertools import combinations
from xml.etree import ElementTree

import pytest
import shapely
from plan_sites import PROPS, SETTINGS, distinct_drawings, site_of

from delvepress import roll_site
from delvepress.model.player import player_site
from delvepress.render.maps.plan.draw.arranging import TALL, WIDE, arrange
from delvepress.render.maps.plan.draw.margin import legend_terms
from delvepress.render.maps.plan.draw.sheet import art_of
from delvepress.render.maps.plan.layout import gm_layout
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.maps.site.chart import gm_chart
from delvepress.render.pdf.splice import split_drawing
from delvepress.render.templates import Templates

WORDS = Templates(None).words
ROW = (("centre", "n"), ("centre", "s"))
LOOP = (("n", "ne"), ("ne", "se"), ("s", "se"), ("centre", "s"), ("centre", "n"), ("n", "nw"))


def rooms_of(site):
    return art_of(gm_layout(site), gm_chart(site)).rooms


def groups(drawing, name):
    found = ElementTree.fromstring(drawing.svg()).iterfind(".//{*}g[@class]")
    return {g.get("data-label"): g for g in found if g.get("class").split()[0] == name}


def texts(element):
    return [text.text for text in element.iterfind(".//{*}text")]


def drawn(room):
    """The props that a room shows."""
    terrain = room.terrain
    shown = {piece.prop for piece in (*room.pieces, *room.windows)}
    shown |= {prop for prop, shape in (terrain.patches | terrain.trails).items() if shape.length}
    features = {
        "pool": terrain.water.area,
        "stream": terrain.water.area,
        "pit": terrain.drop.area,
        "bridge": terrain.bridge,
        "railing": room.railed,
        "columns": any(piece.prop is None for piece in room.pieces),
    }
    return shown | {prop for prop, there in features.items() if there}


@pytest.mark.parametrize("setting", ["masonry", "cave"])
def test_every_prop_is_drawn(setting):
    site = site_of(LOOP, "props", shape="chamber", setting=setting, kinds=("normal",))
    for start in range(0, len(PROPS), 18):
        dealt = [PROPS[start + n : start + 18 : 6] for n in range(6)]
        stocked = (replace(at, props=p) for at, p in zip(site.locations, dealt, strict=True))
        stocked = replace(site, locations=tuple(stocked))
        rooms = rooms_of(stocked)
        for at in stocked.locations:
            assert set(at.props) <= drawn(rooms[at.anchor])


@pytest.mark.parametrize("setting", ["masonry", "cave", "hedge"])
def test_a_lake_has_water_with_a_boat_on_it_and_dry_doorways(setting):
    site = site_of(ROW, 1, shape="lake", props=["boat"], setting=setting, kinds=("normal",))
    for room in rooms_of(site).values():
        water = room.terrain.water
        assert water.area > 0.3 * room.chamber.floor.area
        assert not water.intersects(shapely.MultiPoint(room.chamber.doors))
        [boat] = (piece for piece in room.pieces if piece.prop == "boat")
        assert water.buffer(2).contains(boat.footprint)


@pytest.mark.parametrize("setting", ["masonry", "cave"])
@pytest.mark.parametrize(
    ("shape", "props"),
    [
        ("chasm", []),
        ("shaft", ["bridge"]),
        ("lake", ["bridge"]),
        ("chamber", ["bridge"]),
        ("cross", ["bridge", "pit"]),
        ("cavern", ["bridge", "stream"]),
        ("closet", ["bridge", "pool"]),
    ],
)
def test_a_bridge_crosses_something_from_bank_to_bank(shape, props, setting):
    site = site_of(ROW, 2, shape=shape, props=props, setting=setting, kinds=("normal",))
    for room in rooms_of(site).values():
        gap = room.terrain.water.union(room.terrain.drop)
        assert shapely.LineString(room.terrain.bridge).intersection(gap).length > 4
        banks = room.chamber.floor.difference(gap)
        assert all(banks.contains(shapely.Point(end)) for end in room.terrain.bridge)


@pytest.mark.parametrize("index", [5, 400, 700, 1000])
def test_furniture_stands_on_the_floor_clear_of_doors_and_of_other_furniture(index):
    for room in rooms_of(site_of(distinct_drawings()[index], index)).values():
        footprints = [piece.footprint.buffer(-1.6) for piece in room.pieces]
        for footprint in footprints:
            assert footprint.is_empty or room.chamber.floor.contains(footprint)
            assert not footprint.intersects(shapely.MultiPoint(room.chamber.doors))
        assert not any(one.intersects(other) for one, other in combinations(footprints, 2))


@pytest.mark.parametrize("height", [TALL, WIDE])
@pytest.mark.parametrize("index", [5, 400, 700, 1000])
def test_no_name_touches_another_or_a_panel_or_the_edge(index, height):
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
    assert not any(floors.intersects(box) for box in boxes)
    for spot in chart.spots:
        room = at.shape_on_sheet(art.outline.rooms[spot.anchor])
        assert room.contains(shapely.Point(at.labels[spot.label].leader[1]))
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
