"""Site maps, judged from their SVG over every setting, scale and size."""

import math
import re
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import get_args
from xml.etree import ElementTree

import pytest
import shapely
from map_reading import (
    AWKWARD,
    MARKUP,
    SVG,
    WORDS,
    area,
    assert_apart_and_on_paper,
    assert_survives_wikis,
    corners,
    having,
    hull,
    on_paper,
    parse,
    printed,
    text_box,
)
from shapely import affinity

from delvepress.dice import Dice
from delvepress.model.hexagon import ANCHORS, crosses, point, runs_through_centre
from delvepress.model.origin import Origin, SiteOptions
from delvepress.model.player import player_site
from delvepress.model.scenery import Prop, Setting
from delvepress.model.site import (
    LOCATION_TYPES,
    PATH_TYPES,
    Find,
    Location,
    Site,
    SitePath,
    distances,
)
from delvepress.render.maps.sheet import WIDTH
from delvepress.render.maps.site import player_site_map, site_map
from delvepress.render.maps.site.chambers import PLANS
from delvepress.render.maps.site.chart import gm_chart, player_chart
from delvepress.render.maps.site.ground import HEIGHT, build_ground
from delvepress.render.maps.site.props import PROPS
from delvepress.render.maps.site.scene import arrange, terrain
from delvepress.render.maps.site.settings import SETTINGS

SCENERY = list(product(get_args(Setting), ("place", "region")))
SEEDS = range(len(SCENERY))
NAMES = ("Well", "Net Loft", "The Keeper’s Room", "Chapel of Small Mercies", "Counting Floor")
BARE = Site(
    seed="s", theme="t", title="The Salt Door", premise="", frame="", trouble="", art_key="k",
    locations=(), paths=(),
)  # fmt: skip


def drawable_links(dice, count):
    """Anchors and paths of any length that make a connected drawing."""
    for attempt in range(99):
        anchors = dice.at(attempt).shuffle(ANCHORS)[:count]
        links = []
        for pair in dice.at(attempt).shuffle(combinations(anchors, 2)):
            through = runs_through_centre(*pair) and "centre" in anchors
            if len(links) < count and not through and not any(crosses(pair, k) for k in links):
                links.append(pair)
        numbered = [(anchors.index(a) + 1, anchors.index(b) + 1) for a, b in links]
        if len(distances(numbered)) == count:
            return anchors, numbered
    raise AssertionError("no drawing")


@cache
def some_site(seed):
    """Every third one has awkward text, and every fifth a long address."""
    dice = Dice("site-map", seed)
    roll = dice.stream()
    anchors, links = drawable_links(dice, roll.pick((3, 4, 5, 6, 6, 6)))
    names = NAMES if seed % 3 else tuple(AWKWARD.values())
    setting, scale = SCENERY[seed % len(SCENERY)]
    locations = tuple(
        Location(
            number=number,
            anchor=anchor,
            type=roll.pick(LOCATION_TYPES),
            entrance=number == 1 or roll.chance(0.1),
            name=roll.pick(names),
            text="",
            props=tuple(dice.at(number).shuffle(get_args(Prop))[:2]),
            site=BARE if roll.chance(0.15) else None,
        )
        for number, anchor in enumerate(anchors, 1)
    )
    return replace(
        BARE,
        title=roll.pick(names),
        art_key=dice.key(),
        setting=setting,
        scale=scale,
        address="" if seed % 5 else roll.pick(("4", "C2", "4.2.3")),
        locations=locations,
        paths=tuple(
            SitePath(start=a, end=b, type=roll.pick(PATH_TYPES), text="") for a, b in links
        ),
    )


@cache
def built(seed):
    """Drawn, arranged and surveyed together, while the maps' own small caches still hold it."""
    site = some_site(seed)
    forms = (
        site_map(site, WORDS, on_page=True),
        site_map(site, WORDS),
        site_map(site, WORDS, style="diagram", on_page=bool(seed % 2)),
    )
    chart = gm_chart(site)
    return forms, arrange(chart, True), build_ground(chart.layout)


def drawings(seed):
    """Ink on the page and standalone, then the diagram."""
    return built(seed)[0]


def form(element):
    """A circle, or a polygon's number of sides."""
    if "a" in element.get("d"):
        return "circle"
    return len({(round(x, 1), round(y, 1)) for x, y in corners(element)})


@pytest.mark.parametrize("seed", SEEDS)
def test_map_and_model_agree(seed):
    site = some_site(seed)
    for drawing in drawings(seed):
        root, centres = parse(drawing), {}
        for group, at in zip(having(root, "location"), site.locations, strict=True):
            flags = ["entrance"] * at.entrance + ["nested"] * bool(at.site)
            assert group.get("class").split() == ["location", at.type, *flags]
            shapes = group.findall(f"{SVG}path")
            own = {"feature": "circle", "danger": 3, "opportunity": 4}[at.type]
            assert list(map(form, shapes)) == ["circle"] * at.entrance + [6] * bool(at.site) + [own]
            number, *name = group.findall(f"{SVG}text")
            assert number.text == site.label(at.number)
            if at.name in NAMES and len(site.address) < 3:
                assert " ".join(line.text for line in name) == at.name
            centres[at.number] = hull(shapes[-1]).centroid.coords[0]
        for group, path in zip(having(root, "path"), site.paths, strict=True):
            assert group.get("class") == f"path {path.type}"
            inked = [line for line in group if line.get("stroke") == "#000"]
            assert len(inked) == 1 + (path.type == "blocked")
            assert ("stroke-dasharray" in inked[0].attrib) == (path.type == "hidden")
            start, end = corners(inked[0])
            assert math.dist(start, centres[path.start]) + math.dist(end, centres[path.end]) < 1
        # The symbols stand on a regular hexagon, with north at the top.
        places = [
            (complex(*centres[at.number]), complex(*point(at.anchor))) for at in site.locations
        ]
        radii = [(a - b) / (p - q) for (a, p), (b, q) in combinations(places, 2)]
        assert all(abs(radius - abs(radii[0])) < 1 for radius in radii)
        assert [r.label for r in drawing.regions] == [site.label(n) for n in centres]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_label_touches_another_or_a_path_or_the_edge(seed):
    for drawing in drawings(seed):
        root, standalone = parse(drawing), drawing.width > WIDTH
        boxes = {text: text_box(text, fallback=standalone) for text in root.iter(f"{SVG}text")}
        assert_apart_and_on_paper(drawing, list(boxes.values()))
        taken = [hull(line).buffer(1) for group in having(root, "path") for line in group]
        taken += [hull(group[0]).buffer(1) for group in having(root, "location")]
        for text, box in boxes.items():
            in_margin = text.get("y").startswith("-")
            frame = (0, -48, WIDTH, 0) if in_margin else (4, 4, WIDTH - 4, HEIGHT - 4)
            assert shapely.box(*frame).contains(box), text.text
            assert standalone or float(text.get("font-size")) * 120 / drawing.width >= 7.5 * 0.3528
            if text.get("class") != "number":
                assert not shapely.intersects(box, taken).any(), text.text


@pytest.mark.parametrize("seed", SEEDS)
def test_svg_survives_wikis(seed):
    for drawing in drawings(seed):
        assert_survives_wikis(drawing)


@pytest.mark.parametrize("seed", SEEDS)
def test_legend_lists_what_appears(seed):
    site = some_site(seed)
    expected = {thing.type.title() for thing in (*site.locations, *site.paths)} | {"Entrance"}
    expected |= {"Nested site" for at in site.locations if at.site}
    expected |= {"A mile or more"} if site.scale == "region" else set()
    for drawing in drawings(seed):
        (legend,) = having(parse(drawing), "legend")
        assert {text.text for text in legend.iter(f"{SVG}text")} == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_chambers_stay_apart_and_match_the_players(seed):
    site = some_site(seed)
    gm, player = built(seed)[2], build_ground(player_chart(player_site(site)).layout)
    assert all(a.distance(b) > 3 for a, b in combinations(gm.rooms.values(), 2))
    for anchor in player.rooms:
        one, other = (
            affinity.scale(
                affinity.translate(g.rooms[anchor], *(-n for n in g.centres[anchor])),
                1 / g.radius,
                1 / g.radius,
                origin=(0, 0),
            )
            for g in (gm, player)
        )
        # A chord in a hidden wing may shave the GM's.
        assert one.buffer(-1e-6).within(other) and one.area > other.area * 0.9


@pytest.mark.parametrize("seed", SEEDS)
def test_props_stand_in_their_chambers_clear_of_the_marks(seed):
    site = some_site(seed)
    forms, scene, ground = built(seed)
    root = parse(forms[0])
    taken = [hull(line) for group in having(root, "path") for line in group]
    taken += [hull(group[0]) for group in having(root, "location")]
    taken += [shapely.box(*plaque.box) for plaque in scene.cards.values()]
    for at in site.locations:
        here = [
            p for p in scene.pieces if ground.rooms[at.anchor].contains(shapely.Point(p.centre))
        ]
        assert set(at.props) == {piece.prop for piece in here} - {None}
    for piece in scene.pieces:
        assert shapely.distance(shapely.Point(piece.centre), taken).min() > piece.radius


@pytest.mark.parametrize("seed", SEEDS[::5])
def test_player_map_ignores_every_secret(seed):
    site = some_site(seed)
    secret = Find(at=1, text="secret")
    joined = {frozenset((path.start, path.end)) for path in site.paths}
    seen = [at.number for at in player_site(site).locations]
    extra = [pair for pair in combinations(seen, 2) if frozenset(pair) not in joined][:1]
    changed = replace(
        site,
        seed="secret",
        premise="secret",
        locations=tuple(
            replace(
                at, name="secret", text="secret", type="danger", props=("well",), site=BARE,
                entrance=True,
            )
            for at in site.locations
            if at.number in seen
        ),
        paths=(
            *(SitePath(start=a, end=b, type="hidden", text="", clue=secret) for a, b in extra),
            *(
                replace(path, text="secret", key=secret)
                for path in site.paths
                if path.type != "hidden" and path.start in seen
            ),
        ),
    )  # fmt: skip
    for style in ("ink", "diagram"):
        before = player_site_map(player_site(site), WORDS, style=style)
        for kept in (arrange, build_ground, terrain):
            kept.cache_clear()
        assert player_site_map(player_site(changed), WORDS, style=style).svg() == before.svg()
        root = parse(before)
        assert {form(group.findall(f"{SVG}path")[-1]) for group in having(root, "location")} == {8}
        assert len(having(root, "location")) == len(seen)
        assert not re.search("(?i)hidden|danger|feature|opportunity|nested", before.svg())
        assert site.art_key not in before.svg()


def test_users_text_stays_text():
    site = some_site(1)
    first = replace(site.locations[0], name="<i>&{{7*7}}")
    site = replace(site, title=MARKUP, locations=(first, *site.locations[1:]))
    texts = [text.text for text in parse(site_map(site, WORDS)).iter(f"{SVG}text")]
    assert MARKUP in texts and first.name in texts


def test_blank_site_has_no_names_or_props():
    site = next(s for s in map(some_site, SEEDS[1:]) if s.locations[0].anchor != "centre")
    site = replace(
        site, locations=tuple(replace(at, entrance=at.number == 1) for at in site.locations)
    )
    root = parse(site_map(replace(site, blank=True), WORDS))
    assert not [text for text in root.iter(f"{SVG}text") if text.get("class") == "name"]
    assert not len(having(root, "props")[0])


def test_links_cover_their_symbols():
    drawing = drawings(1)[1]
    for region, group in zip(drawing.regions, having(parse(drawing), "location"), strict=True):
        assert area(region).contains(on_paper(drawing, hull(group[0])))


def test_screen_readers_find_the_links_and_not_the_art():
    drawing = drawings(1)[1]
    root = ElementTree.fromstring(drawing.svg({"1": '#a"<', "2": "#b"}))
    assert (parse(drawing).get("role"), root.get("role")) == ("img", "group")
    title, _, art, *anchors = root
    assert (title.text, art.get("aria-hidden")) == (some_site(1).title, "true")
    named = [(anchor.get("href"), anchor.findtext(f"{SVG}title")) for anchor in anchors]
    assert named == [('#a"<', "1"), ("#b", "2")]


def test_a_standalone_gm_map_prints_its_dungeons_whole_rebuild_command():
    inner, seed = some_site(1), "heron-" * 18
    site = replace(inner, seed=seed, origin=Origin(), options=SiteOptions(depth=2))
    command = f"delvepress site {seed} --depth 2 --theme t"
    assert printed(site_map(site, WORDS), "rebuild") == [command]
    assert printed(site_map(inner, WORDS, within=site), "rebuild") == [command]
    assert "heron" not in site_map(site, WORDS, on_page=True).svg()
    assert "heron" not in player_site_map(player_site(site), WORDS).svg()


@pytest.mark.parametrize(("prop", "most"), [("bones", 1), ("tree", 1), ("barrels", 2)])
def test_only_what_comes_in_numbers_is_repeated(prop, most):
    site = some_site(2)
    site = replace(site, locations=tuple(replace(at, props=(prop, prop)) for at in site.locations))
    chart = gm_chart(site)
    drawn = [shapely.Point(p.centre) for p in arrange(chart, True).pieces if p.prop == prop]
    assert (
        max(room.contains(drawn).sum() for room in build_ground(chart.layout).rooms.values())
        == most
    )


def test_every_prop_has_its_own_picture():
    assert set(PROPS) == set(get_args(Prop))
    assert len({figure.marks for figure in PROPS.values()}) == len(PROPS)
    for prop, figure in PROPS.items():
        joints = [joint for mark in figure.marks for joint in mark.joints]
        assert 7 < max(max(abs(z.real), abs(z.imag)) for z in joints) < 11, prop


def test_every_prop_reaches_a_map():
    site, props = some_site(SCENERY.index(("masonry", "place"))), get_args(Prop)
    drawn = set()
    for first in range(0, len(props), 2 * len(site.locations)):
        locations = tuple(
            replace(at, props=props[first + 2 * n :][:2]) for n, at in enumerate(site.locations)
        )
        pieces = arrange(gm_chart(replace(site, locations=locations)), True).pieces
        drawn |= {piece.prop for piece in pieces}
    assert drawn - {None} == set(props)


def test_every_setting_has_a_record_and_a_built_one_has_a_plan_for_each_anchor():
    assert SETTINGS.keys() == set(get_args(Setting))
    for plans in (scale.plans for record in SETTINGS.values() for scale in record):
        assert len(plans) in (0, 7) and set(plans) <= PLANS.keys()


def test_every_setting_has_its_own_terrain_at_each_scale():
    site, terrains = some_site(1), set()
    for setting, scale in SCENERY:
        root = parse(site_map(replace(site, setting=setting, scale=scale), WORDS, on_page=True))
        terrains.add(ElementTree.tostring(having(root, "terrain")[0]))
    assert len(terrains) == len(SCENERY)


@pytest.mark.parametrize(("setting", "scale"), SCENERY)
def test_a_lone_chamber_with_no_doorway_is_drawn(setting, scale):
    only = replace(some_site(1).locations[0], anchor="centre", entrance=True)
    site = replace(BARE, setting=setting, scale=scale, locations=(only,))
    root = parse(player_site_map(player_site(site), WORDS))
    assert len(having(root, "location")) == 1 and len(having(root, "terrain")[0]) > 3
