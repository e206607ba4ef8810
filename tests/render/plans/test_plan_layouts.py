"""A plan has exactly its site's graph, keeps its secrets, and is the same on every machine."""

from dataclasses import replace

import pytest
import shapely
from plan_checks import check_outlines, check_plan
from plan_sites import SHAPES, distinct_drawings, site_of

from delvepress.dice import Dice, digest
from delvepress.model.player import player_site
from delvepress.model.site import SitePath
from delvepress.render.maps.plan.draw.outline import trace
from delvepress.render.maps.plan.layout import gm_layout, hidden, player_layout
from delvepress.render.maps.plan.layout.bays import bay_cells
from delvepress.render.maps.plan.layout.records import Known
from delvepress.render.maps.plan.layout.secrets import possibilities
from delvepress.roll.drawings import drawings

SAMPLE = Dice("plans").shuffle(range(1054))[:20]
CHUNKS = 12
WHEEL = (
    *(("centre", at) for at in ("n", "ne", "se", "s", "sw")),
    ("n", "ne"),
)


def test_the_drawings_are_all_there():
    assert len(distinct_drawings()) == 1054


@pytest.mark.parametrize("index", SAMPLE)
def test_walls_give_the_graph(index):
    check_plan(site_of(distinct_drawings()[index], index))


@pytest.mark.slow
@pytest.mark.parametrize("chunk", range(CHUNKS))
def test_every_drawing_has_a_plan_whose_walls_give_its_graph(chunk):
    for index in range(chunk, len(distinct_drawings()), CHUNKS):
        check_plan(site_of(distinct_drawings()[index], index))


@pytest.mark.parametrize("shape", SHAPES)
def test_six_rooms_of_one_shape(shape):
    site = site_of(WHEEL, shape, shape=shape, kinds=("normal", "normal", "blocked"))
    plan = gm_layout(site)
    assert {room.footprint.shape for room in plan.rooms} == {shape}
    check_outlines(plan, site)


def test_the_flood_fill_notices_a_path_too_many_and_a_hole():
    site = site_of(WHEEL, "wrong", kinds=("normal",), setting="masonry")
    plan = gm_layout(site)
    with pytest.raises(AssertionError):
        check_outlines(plan, replace(site, paths=site.paths[1:]))
    outline = trace(plan)
    hole = shapely.Point(min(shapely.get_coordinates(outline.walls).tolist())).buffer(3)
    with pytest.raises(AssertionError, match="open to the outside"):
        check_outlines(plan, site, walls=outline.walls.difference(hole))


def test_rooms_differ_widely_in_size():
    cells = [
        gm_layout(site_of(WHEEL[:2], 1, shape=shape, kinds=("normal",))).rooms[0].cells.bit_count()
        for shape in ("closet", "chamber", "hall")
    ]
    assert cells[0] <= 15 < cells[1] <= 35 and cells[2] >= 70


def test_a_room_lies_where_the_diagram_has_it():
    site = site_of(WHEEL, "bearings", kinds=("normal",))
    rooms = {room.anchor: room for room in gm_layout(site).rooms}
    for anchor, room in rooms.items():
        south, east = room.y - rooms["centre"].y, room.x - rooms["centre"].x
        assert {"n": south < 0, "s": south > 0, "e": east > 0, "w": east < 0}[anchor[-1]] or (
            anchor == "centre"
        )


@pytest.mark.parametrize("index", SAMPLE[:6])
def test_whatever_secrets_a_drawing_has_were_foreseen(index):
    view = player_site(site_of(distinct_drawings()[index], index))
    known = player_layout(view).known
    seen, lines = tuple(at for at, _ in known.shapes), tuple(line for line, _ in known.paths)
    foreseen = [set(lines + secret.lines) for secret in possibilities(seen, lines)]
    for count in range(max(len(seen), 3), 7):
        for drawing in drawings(count, count):
            whole = {tuple(sorted(line)) for line in drawing}
            if whole >= set(lines) and {at for line in whole for at in line} >= set(seen):
                assert any(whole <= possible for possible in foreseen)


@pytest.mark.parametrize("index", SAMPLE[:5])
def test_the_passages_dug_in_advance_serve_when_no_others_do(index, monkeypatch):
    monkeypatch.setattr(hidden, "_dig_afresh", lambda *_: ())
    check_plan(site_of(distinct_drawings()[index], f"in advance {index}"))


def check_reveals(index):
    """Finds a site's Hidden paths one at a time."""
    site = site_of(distinct_drawings()[index], index, kinds=("normal", "hidden"))
    while True:
        seen = {at.number for at in player_site(site).locations}
        unfound = (p for p in site.paths if p.state == "hidden" and {p.start, p.end} & seen)
        if not (path := next(unfound, None)):
            return
        paths = tuple(replace(p, found=True) if p == path else p for p in site.paths)
        site = replace(site, paths=paths)
        known, plan = player_layout(player_site(site)), gm_layout(site)
        assert set(known.rooms) <= set(plan.rooms) and set(known.passages) <= set(plan.passages)
        check_outlines(plan, site)


@pytest.mark.parametrize("index", SAMPLE[:5])
def test_a_revealed_room_lies_where_the_gm_has_it(index):
    check_reveals(index)


@pytest.mark.slow
def test_a_revealed_room_lies_where_the_gm_has_it_in_many_drawings():
    for index in range(0, len(distinct_drawings()), 8):
        check_reveals(index)


def test_secrets_change_nothing_of_the_players_plan():
    site = site_of(WHEEL[:4], "secrets", kinds=("normal", "blocked"))
    anchors = {at.anchor for at in site.locations}
    unused = next(at for at in ("n", "ne", "se", "s", "sw", "nw") if at not in anchors)
    centre = next(at.number for at in site.locations if at.anchor == "centre")
    vault = replace(site.locations[1], number=6, anchor=unused, shape="hall", entrance=True)
    secret = SitePath(start=centre, end=6, type="hidden", text="")
    richer = replace(site, locations=(*site.locations, vault), paths=(*site.paths, secret))
    known = player_layout(player_site(site))
    assert player_layout(player_site(richer)) == known
    assert set(gm_layout(richer).rooms) > set(known.rooms)
    assert gm_layout(richer).frame == known.frame
    check_plan(richer)


def test_a_layout_knows_only_what_is_in_the_players_view():
    assert set(Known.__annotations__) == {"art_key", "setting", "shapes", "paths", "entrance"}


def test_a_new_shape_for_one_room_leaves_the_size_of_the_others():
    site = site_of(WHEEL, "still", shape="hall", kinds=("normal",))
    changed = replace(site.locations[1], shape="round")
    other = replace(site, locations=(site.locations[0], changed, *site.locations[2:]))
    sizes = [
        {room.anchor: room.footprint.size for room in gm_layout(one).rooms} for one in (site, other)
    ]
    assert {at for at in sizes[0] if sizes[0][at] != sizes[1][at]} <= {changed.anchor}


def test_layouts_are_pinned():
    """They are whole numbers throughout, so another machine must give just the same.

    The sites are made to order, so no theme affects this. A change to `layout/` needs a new digest.
    """
    plans = [
        gm_layout(site_of(distinct_drawings()[index], index, setting=setting))
        for index, setting in zip(SAMPLE, ["masonry"] * 6 + ["cave", "hedge"] * 2, strict=False)
    ]
    rooms = [room for plan in plans for room in plan.rooms]
    ways = [way for plan in plans for way in plan.passages]
    assert any(room.bays for room in rooms) and any(way.wide for way in ways)
    facts = (
        [(room.anchor, room.cells, bay_cells(room)) for room in rooms],
        [(way.ends, way.course, way.wide) for way in ways],
    )
    assert digest(repr(facts), size=8) == "0d40c82533775119"
